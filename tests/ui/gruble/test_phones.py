import pytest

from game.engine.gruble.moves import Judge
from game.engine.gruble.state import BOXES
from game.phones import server
from tests.support.gruble import PAPER, PHONE, a_record, sheet_moves
from tools.phone import Phone


def a_lobby(visitor, *seats):
    return visitor.open(a_record(list(seats), moves=sheet_moves()))


def test_one_phone_in_set_up_makes_phones_the_default_and_reaches_the_record(visitor):
    visitor.click("play/gruble", "add", "add", "way/0/phone", "way/3/paper", "starter/more", "start")

    seats = visitor.stage.scene.session.state.seats
    assert [(seat.phone, seat.paper) for seat in seats] == [(True, False)] * 3 + [(False, True)]


def test_the_lobby_shows_the_address_and_who_has_joined_and_frees_a_seat(visitor):
    session = a_lobby(visitor, PHONE, PHONE)
    phone = Phone(session.phones.server.url)

    phone.sit(1)
    visitor.wait(1)

    assert session.phones.server.url in visitor.words.split("\n")
    assert [line for line in visitor.words.split("\n") if line in ("joined", "not yet")] == ["not yet", "joined"]
    visitor.click("free/1")
    assert phone.get().json["stage"] == "join"


def test_paper_seats_copy_the_sheet_after_the_phones_have_joined(visitor):
    session = a_lobby(visitor, PHONE, PAPER)

    visitor.click("start")
    assert (session.clock.running, "Copy this sheet" in visitor.words) == (False, True)

    visitor.click("start")
    assert session.clock.running


def test_a_typist_beside_phones_is_masked(visitor):
    a_lobby(visitor, {}, PHONE)
    visitor.click("start")

    visitor.type("badger")
    visitor.key("return")

    assert "badger" not in visitor.words


def test_with_no_network_it_says_what_to_try_and_the_seat_can_go_to_the_keyboard(visitor):
    visitor.app.host = None
    session = a_lobby(visitor, PHONE, {"bot": "easy"})
    assert ("no home network" in visitor.words, visitor.can("start")) == (True, False)

    visitor.click("keyboard/0", "answer/switch", "start")
    visitor.type("bear")

    assert session.state.sheets[0][0] == "bear"


def test_the_table_can_choose_another_address_and_is_told_if_it_cannot_be_used(visitor, monkeypatch):
    def listen(host, port, real=server._listen):
        if host != "127.0.0.1":
            raise OSError(99, "Cannot assign requested address")
        return real(host, port)

    monkeypatch.setattr(server, "_listen", listen)
    monkeypatch.setattr("game.session.gruble.phones.home_addresses", lambda: ["unplugged", "127.0.0.1"])
    visitor.app.host = None
    session = a_lobby(visitor, PHONE, {})
    assert "unplugged: Cannot assign requested address" in visitor.words

    visitor.click("address/more")

    assert Phone(session.phones.server.url).get().status == 200


def test_leaving_the_table_stops_the_server(visitor):
    session = a_lobby(visitor, PHONE, {})

    visitor.click("menu", "leave")

    assert session.phones is None


def test_pencils_down_warns_of_a_phone_that_is_out_of_reach(visitor):
    session = a_lobby(visitor, PHONE, PHONE)
    Phone(session.phones.server.url).sit(0)

    visitor.click("start", "finish/others")

    assert "No contact with Player 2." in visitor.words


def a_writing_phone(visitor, *others):
    session = a_lobby(visitor, PHONE, *others)
    phone = Phone(session.phones.server.url)
    phone.sit(0)
    visitor.click("start")
    return session, phone


def play_to_the_end(visitor, session):
    visitor.wait(999)
    for box in BOXES:
        session.play(Judge(*box, ()))
    visitor.wait(9)


def hand_in(visitor, phone):
    phone.post("/words", boxes=[], done=True)
    visitor.wait(1.1)


def test_after_half_a_minute_with_no_phone_the_lobby_says_what_to_do_about_the_firewall(visitor):
    session = a_lobby(visitor, PHONE, {})
    assert "firewall" not in visitor.words

    visitor.wait(30)
    assert all(word in visitor.words for word in ("firewall", "Windows 11", "Public", "Private"))
    assert "code" in visitor.nodes

    Phone(session.phones.server.url).get()
    visitor.wait(1)
    assert "firewall" not in visitor.words


def test_the_pause_screen_reopens_a_sheet_that_was_handed_in(visitor):
    session, phone = a_writing_phone(visitor, PHONE)
    hand_in(visitor, phone)

    visitor.click("pause", "reopen/0", "start")

    assert (session.shift.seats, phone.get().json["stage"]) == ([0, 1], "writing")


def test_a_seat_that_comes_to_the_keyboard_is_covered_until_the_others_have_looked_away(visitor):
    _session, phone = a_writing_phone(visitor, PHONE)
    phone.type(0, "badger")
    visitor.click("pause", "keyboard/0", "answer/switch", "keyboard/1", "answer/switch")

    assert "Player 1's turn to write" in visitor.words
    assert ("look away" in visitor.words, "badger" in visitor.words) == (True, False)


def test_a_typists_words_stay_masked_when_the_last_phone_hands_in(visitor):
    _session, phone = a_writing_phone(visitor, {})
    visitor.type("badger")
    visitor.key("return")

    hand_in(visitor, phone)

    assert ("badger" in visitor.words, "• • • • •" in visitor.words) == (False, True)


def test_late_words_are_put_to_the_table_and_reach_the_box_that_is_being_judged(visitor):
    session, phone = a_writing_phone(visitor, {})
    visitor.type("bee")
    visitor.wait(999)
    visitor.click("start", "refuse/1")

    phone.type(0, "badger")
    visitor.wait(1)
    assert {"1 word from Player 1 came late.", "badger"} <= set(visitor.words.split("\n"))
    visitor.tap("answer/accept")
    assert session.state.sheets[0][0] == ""

    visitor.watch(1)
    visitor.click("answer/accept", "next")
    assert (session.state.sheets[0][0], (0,) in session.state.judgements[0]) == ("badger", True)


def test_enter_decides_nothing_of_late_words_and_they_wait_in_the_top_bar(visitor):
    session, phone = a_writing_phone(visitor, PHONE)
    visitor.wait(999)
    phone.type(0, "badger")
    visitor.wait(1)
    visitor.wait(5)

    visitor.key("return")
    visitor.settle()
    assert (len(session.phones.late), visitor.can("late")) == (1, True)

    visitor.click("late", "answer/refuse")
    assert (session.state.sheets[0][0], visitor.can("late")) == ("", False)


def test_late_words_stop_no_clock_and_stay_secret_while_others_write(visitor):
    session, phone = a_writing_phone(visitor, PHONE)
    session.free_seat(0)
    phone.type(0, "badger")

    visitor.wait(1)
    assert (session.clock.running, "1 word from Player 1 came late." in visitor.words) == (True, True)
    visitor.click("pause")
    assert (visitor.can("answer/accept"), "badger" in visitor.words) == (True, False)

    visitor.settle()
    visitor.click("answer/accept")
    assert session.state.sheets[0][0] == "badger"


def test_the_last_to_hand_in_can_be_reopened_and_everyone_gathers_again_afterwards(visitor):
    session, phone = a_writing_phone(visitor, {"bot": "easy"})
    hand_in(visitor, phone)

    visitor.click("start", "phones", "reopen/0", "close", "start")
    assert (session.clock.running, phone.get().json["stage"]) == (True, "writing")

    hand_in(visitor, phone)
    assert "Gather round" in visitor.words


@pytest.mark.parametrize("covered_by", ["menu", "replay"])
def test_a_phone_is_served_under_a_dialog_and_a_replay(visitor, covered_by):
    session, phone = a_writing_phone(visitor, {})
    play_to_the_end(visitor, session)

    visitor.click(covered_by)
    visitor.wait(600)

    assert phone.get().json["stage"] == "over"


@pytest.mark.parametrize(("answer", "stage"), [("began", "waiting"), ("ended", "keyboard")])
def test_a_rematch_asks_about_a_seat_that_moved_and_the_phone_stays_joined(visitor, answer, stage):
    session, phone = a_writing_phone(visitor, PAPER)
    session.leave_phone(0)
    session.resume()
    play_to_the_end(visitor, session)

    visitor.click("rematch")
    assert "Player 1 moved to the keyboard." in visitor.words
    visitor.click(f"answer/{answer}")

    assert visitor.stage.scene.session is not session
    assert [phone.get().json[key] for key in ("name", "stage")] == ["Player 1", stage]


def test_the_replay_shows_a_word_that_was_accepted_late(visitor):
    moves = [*sheet_moves(), *({"do": "finish", "seat": seat} for seat in (0, 1))]
    moves.append({"do": "amend", "seat": 0, "row": 1, "column": 1, "text": "badger"})
    moves += [{"do": "judge", **box._asdict(), "groups": [] if BOXES.index(box) else [[0]]} for box in BOXES]
    visitor.open(a_record(moves=moves))
    visitor.wait(2)

    visitor.click("replay")
    visitor.key("end")
    visitor.click("player/0")

    assert "badger" in visitor.words


def test_a_classroom_hides_a_coarse_word_that_comes_late(visitor):
    session = visitor.open({**a_record([PHONE, {}], moves=sheet_moves()), "options": {"classroom": True}})
    phone = Phone(session.phones.server.url)
    phone.sit(0)
    visitor.click("start")
    visitor.wait(999)

    phone.type(0, "bullshit")
    visitor.wait(1)

    assert (visitor.can("answer/accept"), "shit" in visitor.words) == (True, False)

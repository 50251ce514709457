"""Joining, writing and coming back, over real connections."""

import hashlib
import socket
import threading

import pytest

from game.engine.gruble.moves import Finish, Judge, Write
from game.engine.gruble.state import BOXES
from game.session.gruble.phones import GRACE
from game.storage.saves import Saves
from tests.support.disk import saved_record
from tests.support.gruble import PAPER, PHONE, a_record, sheet_moves
from tests.support.sessions import rung
from tools.phone import Phone


def seated(session, seat=0):
    phone = Phone(session.phones.server.url)
    assert phone.sit(seat).status == 200
    return phone


def writing(session, seat=0):
    session.resume()
    return seated(session, seat)


def saved_words(home):
    return [move["text"] for move in saved_record(home)["moves"] if move["do"] == "write"]


def test_only_a_game_with_phone_seats_starts_a_server(serve, capsys):
    assert serve([{}, PAPER, {**PHONE, "bot": "easy"}]).phones is None
    assert capsys.readouterr().out == ""


def test_the_join_address_is_printed_and_differs_from_game_to_game(serve, capsys):
    servers = [serve([PHONE, {}]).phones.server for _ in range(2)]

    assert capsys.readouterr().out.splitlines() == [server.url for server in servers]
    assert len({server.url.rpartition("/")[2] for server in servers}) == 2
    assert all(server.url.startswith(f"http://127.0.0.1:{server.port}/") for server in servers)


def test_leaving_the_table_stops_the_server_and_its_threads_and_saves_the_last_words(serve, home):
    threads = set(threading.enumerate())
    session = serve([PHONE, {}])
    phone = writing(session)
    phone.type(0, "bear")

    session.close()

    assert saved_words(home) == ["bear"]
    with pytest.raises(ConnectionRefusedError):
        phone.get()
    for thread in set(threading.enumerate()) - threads:
        thread.join(10)
        assert not thread.is_alive()


def test_phones_write_at_once_with_paper_seats_and_the_first_typist(serve):
    session = serve([{}, PHONE, {}, PAPER, PHONE])

    assert (session.shift.seats, session.shift.typist, session.shift.on_phones) == ([0, 1, 3, 4], 0, [1, 4])


def test_the_clock_starts_when_the_table_says_so(session):
    phone = seated(session)
    assert phone.get().json["stage"] == "waiting"
    assert phone.type(0, "early").status == 409

    session.resume()

    assert (phone.get().json["stage"], phone.get().json["letters"]) == ("writing", list("BCFMS"))


def test_words_reach_the_save_within_a_second_or_so(session, home):
    writing(session).type(6, "Blåbær 🦔")

    session.tick(1.1)

    assert saved_record(home)["moves"][-1] == {"do": "write", "seat": 0, "row": 2, "column": 2, "text": "Blåbær 🦔"}


def test_late_or_repeated_requests_never_replace_newer_text(session):
    phone = writing(session)

    for text, revision in (("bea", 3), ("bear", 4), ("be", 2), ("other", 4), ("bea", 3)):
        phone.type(0, text, revision)

    assert phone.get().json["words"][0] == "bear"


def test_pause_hides_the_sheet_but_takes_what_was_already_typed(session):
    phone = writing(session)
    session.tick(1)
    session.pause()

    reply = phone.type(0, "bear")

    assert (reply.json["stage"], b"bear" in reply.body, "letters" in reply.json) == ("paused", False, False)
    session.resume()
    assert phone.get().json["words"][0] == "bear"


def test_what_was_typed_at_the_bell_counts_within_the_grace_and_not_after(session):
    phone = writing(session)

    assert rung(session, 60) == [0, 1, 2]
    assert rung(session, GRACE - 0.1) == []
    assert phone.type(0, "bear").json["left"] == 0
    session.tick(0.2)

    assert [word["fate"] for word in phone.type(1, "cat").json["late"]] == ["waiting"]
    session.tick(1.1)
    assert (session.state.phase, session.state.sheets[0][:2]) == ("judge", ("bear", ""))


def test_pencils_down_gives_phones_their_grace_even_with_no_time_limit(serve):
    session = serve(record=a_record([PHONE, PAPER], moves=sheet_moves(), seconds=None))
    phone = writing(session)

    session.ring_the_bell([0, 1])
    phone.type(0, "bear")
    session.tick(GRACE)

    assert (session.state.phase, session.state.sheets[0][0]) == ("judge", "bear")


def test_a_phone_can_hand_in_early_and_the_others_write_on(session):
    phone = writing(session)

    reply = phone.post("/words", boxes=[{"box": 0, "text": "bear", "revision": 1}], done=True)
    session.tick(1.1)

    assert (reply.json["stage"], session.state.sheets[0][0]) == ("done", "bear")
    assert (session.shift.seats, session.clock.running) == ([1, 2], True)


def test_a_phone_comes_back_to_its_own_sheet_after_the_app_was_killed(serve, session):
    phone, url = writing(session, 1), session.phones.server.url
    phone.type(0, "bear", 7)
    session.tick(1.1)
    session.phones.stop()

    back = serve()
    back.resume()

    assert back.phones.server.url == url
    phone.type(0, "be", 6)
    assert (phone.get().json["seat"], phone.get().json["words"][0]) == (1, "bear")


def test_if_the_old_port_is_taken_another_serves_the_same_seat(serve, session):
    phone = seated(session, 1)
    session.close()

    with socket.create_server(("127.0.0.1", phone.port)):
        phone.port = serve().phones.server.port

    assert phone.get().json["seat"] == 1


def test_a_copy_of_a_record_has_a_code_of_its_own_and_a_save_holds_no_token(serve, session, home):
    phone = seated(session)
    session.tick(1.1)
    record = saved_record(home)

    assert phone.cookie.partition("=")[2] not in str(record)
    assert serve(record=record).phones.desk.code != session.phones.desk.code


def test_a_seat_switches_to_the_keyboard_with_its_words_and_its_time(serve):
    session = serve([PHONE, PAPER])
    phone = writing(session)
    session.tick(10)
    phone.type(0, "bear")
    session.pause()

    session.leave_phone(0)

    assert (session.shift.typist, session.clock.time_left[0], session.state.sheets[0][0]) == (0, 50, "bear")
    assert phone.get().json["stage"] == "keyboard"


def test_a_phone_cannot_write_on_a_sheet_that_has_gone_to_the_keyboard(session):
    phone = writing(session)
    session.leave_phone(0)
    session.play(Write(0, 1, 1, "bear"))

    assert (phone.type(0, "bat").json["late"][0]["fate"], phone.get().json["stage"]) == ("waiting", "keyboard")
    session.tick(1.1)
    assert session.state.sheets[0][0] == "bear"


def test_a_phone_follows_its_points_for_as_long_as_the_game_is_at_the_table(serve, home):
    session = serve([PHONE, {}])
    phone = writing(session)
    phone.post("/words", boxes=[{"box": 0, "text": "bear", "revision": 1}], done=True)
    session.play(Finish(1))

    session.play(Judge(1, 1, ((0,),)))
    assert phone.get().json["marks"] == [{"standing": "alone", "points": 2}]
    for box in BOXES[1:]:
        session.play(Judge(*box, ()))
    assert [phone.get().json[key] for key in ("stage", "total", "won")] == ["over", 2, True]

    session.tick(3600)
    assert phone.get().json["stage"] == "over"
    assert "phones" not in saved_record(home)["app"]


def test_a_phone_that_missed_the_answer_has_its_seat_and_may_ask_again(session):
    phone = Phone(session.phones.server.url)
    phone.get()
    before = phone.cookie

    phone.sit(1)

    assert (phone.cookie, phone.get().json["seat"], phone.sit(1).status) == (before, 1, 200)


def test_a_save_of_the_first_release_brings_its_phones_back(serve, home):
    token = "a-token-that-the-first-release-gave"
    notes = {"code": "abcdefghjkmnp", "host": "127.0.0.1", "port": 0, "revisions": {"1/0": 7}}
    notes["seats"] = {hashlib.sha256(token.encode()).hexdigest(): 1}
    moves = [*sheet_moves(), {"do": "write", "seat": 1, "row": 1, "column": 1, "text": "bear"}]
    record = {**a_record([{}, PHONE], moves=moves), "app": {"time_left": [250, 250], "phones": notes}}
    Saves(home).write("old", record, finished=False)

    session = serve()
    session.resume()
    phone = Phone(session.phones.server.url)
    phone.cookie = f"seat={token}"

    told = phone.type(0, "be", 6).json
    assert (phone.root, told["seat"], told["sheet"], told["words"][0]) == ("/abcdefghjkmnp", 1, 1, "bear")


def test_a_seat_whose_time_is_up_gets_none_by_going_to_the_keyboard(serve):
    session = serve([PHONE, {"bot": "easy"}])
    session.resume()
    session.tick(60)
    session.pause()

    session.leave_phone(0)
    session.resume()
    session.tick(0)

    assert session.state.phase == "judge"


def test_a_phone_can_give_back_a_seat_until_it_has_written_on_it(session):
    phone = writing(session)
    assert phone.post("/leave").json["stage"] == "join"

    phone.sit(1)
    phone.type(0, "bear")

    assert phone.post("/leave").status == 409


def test_a_seat_that_comes_over_from_a_phone_waits_for_whoever_has_the_keyboard(serve, session):
    session.leave_phone(0)

    assert session.shift.seats == serve().shift.seats == [1, 2]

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

"""The server's guards, each tried on a server of the test's own on 127.0.0.1."""

import json
import socket
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest

from game.phones import server, throttle
from tests.support.gruble import PHONE
from tools.phone import Phone

ROUTES = ("", "/state", "/texts", "/seat", "/words", "/files/phone.js")


@pytest.fixture
def phone(session):
    session.resume()
    phone = Phone(session.phones.server.url)
    phone.sit(0)
    return phone


@pytest.fixture
def stranger(session):
    return Phone(session.phones.server.url)


def connect(phone):
    return socket.create_connection(("127.0.0.1", phone.port), timeout=20)


def raw(phone, text):
    with connect(phone) as connection:
        connection.sendall(text.encode("latin-1"))
        return int(connection.recv(100).split()[1])


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(100) == b""
    return True


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_a_wrong_code_gets_404_on_every_route(phone, method):
    for code in ("", "/", phone.root[:-1], phone.root + "x", phone.root.upper(), "/%C3%A5"):
        assert {phone.send(method, code + route or "/", b"{}").status for route in ROUTES} == {404}


def test_a_seat_that_is_taken_cannot_be_taken_until_the_table_frees_it(session, phone, stranger):
    phone.type(0, "bear")
    assert [stranger.sit(seat).status for seat in (0, 2, 9, -1)] == [409] * 4

    session.free_seat(0)

    assert stranger.sit(0).json["words"][0] == "bear"
    stranger.type(1, "camel")
    reply = phone.type(0, "bat")
    assert (reply.json["stage"], b"camel" in reply.body) == ("join", False)
    assert stranger.get().json["words"][0] == "bear"


def test_one_phone_cannot_hold_two_seats(phone):
    assert phone.sit(1).status == 409


def test_nobody_reads_or_writes_anothers_sheet(session, phone, stranger):
    phone.type(0, "bear")
    stranger.cookie = "seat=guess"
    assert (stranger.type(0, "bat", 99).status, b"bear" in stranger.get().body) == (403, False)

    stranger.sit(1)
    assert stranger.post("/words", seat=0, boxes=[]).status == 400
    stranger.type(0, "bat", 99)
    session.tick(100)

    assert [sheet[0] for sheet in session.state.sheets] == ["bear", "bat", ""]
    assert b"bear" not in stranger.get().body


def test_words_that_were_typed_on_another_sheet_are_refused(phone):
    boxes, own = [{"box": 0, "text": "bear", "revision": 1}], phone.get().json["sheet"]

    assert [phone.post("/words", boxes=boxes, sheet=sheet).status for sheet in (own + 1, own)] == [409, 200]


@pytest.mark.parametrize("route", ["/", "{root}", "{root}/words", "{root}/nothing"])
def test_a_body_over_the_limit_gets_413_before_it_is_sent(phone, route):
    head = f"POST {route.format(root=phone.root)} HTTP/1.1\r\nHost: 127.0.0.1:{phone.port}\r\n"

    assert raw(phone, f"{head}Content-Length: {server.LARGEST_BODY + 1}\r\n\r\n") == 413


def test_the_fullest_sheet_is_under_the_limit(phone):
    boxes = [{"box": box, "text": "🦔" * 60, "revision": 2**53 - 1} for box in range(25)]

    reply = phone.send("POST", f"{phone.root}/words", json.dumps({"boxes": boxes}, ensure_ascii=False).encode())

    assert reply.json["words"] == ["🦔" * 60] * 25


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe",
        b"[]",
        b"[" * 9000,
        b'{"boxes": [{"box": 25, "text": "a", "revision": 1}]}',
        b'{"boxes": [{"box": 0, "text": 7, "revision": 1}]}',
        b'{"boxes": [{"box": 0, "text": "\\ud800", "revision": 1}]}',
        b'{"boxes": [{"box": 0, "text": "\xff", "revision": 1}]}',
        b'{"boxes": [{"box": 0, "text": "a", "revision": 1e400}]}',
        b'{"boxes": [{"box": 0, "text": "%b", "revision": 1}]}' % (b"a" * 61),
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_malformed_body_is_refused_with_its_cause_and_changes_nothing(phone, body):
    reply = phone.send("POST", f"{phone.root}/words", body)

    assert (reply.status, reply.body.startswith(b"malformed request: ")) == (400, True)
    assert not any(phone.get().json["words"])


def test_what_is_not_http_or_not_json_is_refused(phone):
    assert raw(phone, "\x16\x03 hello\r\n\r\n") == 400
    assert phone.send("POST", f"{phone.root}/words", b"{}", **{"Content-Type": "text/plain"}).status == 415
    assert phone.send("DELETE", f"{phone.root}/words").status == 405


@pytest.mark.parametrize("host", ["games.example", "games.example:{port}", "127.0.0.1:1", ""])
def test_a_foreign_host_is_refused(phone, host):
    assert phone.send("GET", phone.root, Host=host.format(port=phone.port)).status == 421


@pytest.mark.parametrize("name", ["index.html", "..%2Fgruble%2Fen.toml", "../../pyproject.toml"])
def test_only_the_pages_own_files_are_served(phone, name):
    assert phone.get(f"/files/{name}").status == 404


def test_the_page_has_a_strict_policy(phone):
    policy = phone.get("").headers["Content-Security-Policy"]

    assert policy.startswith("default-src 'none'")
    assert {source for rule in policy.split(";") for source in rule.split()[1:]} == {"'none'", "'self'"}


def test_a_flood_is_refused_and_the_other_phones_are_not(phone, stranger, monkeypatch):
    monkeypatch.setattr(throttle, "time", SimpleNamespace(monotonic=lambda: -5))

    statuses = [stranger.get().status for _ in range(throttle.MOST_IN_A_SECOND + 5)]

    assert statuses[-6:] == [200] + [429] * 5
    assert phone.type(0, "bear").status == 200


def test_stalled_connections_do_not_shut_the_phones_out(phone):
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(phone)) for _ in range(3 * server.MOST_CONNECTIONS)]

        assert phone.type(0, "bear").status == 200
        assert is_closed(stalled[0])


@pytest.mark.parametrize("limit", ["IDLE_SECONDS", "LONGEST_CONNECTION"])
def test_a_request_that_never_ends_is_timed_out(serve, monkeypatch, limit):
    monkeypatch.setattr(server, "IDLE_SECONDS", 999)
    monkeypatch.setattr(server, limit, 1)

    with connect(Phone(serve([PHONE, {}]).phones.server.url)) as connection:
        connection.sendall(b"GET /")

        assert is_closed(connection)

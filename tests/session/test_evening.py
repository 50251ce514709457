"""Whole games with no scene: each seat's controller plays, as time passes."""

from game.engine import Match
from game.engine.gruble.moves import Write
from game.engine.gruble.state import BOXES
from game.session.controllers import Computer, Person, Script
from game.session.hall import Hall
from game.session.registry import session_for
from game.session.seating import seat_tutorial
from game.storage.gruble import gruble_set
from game.storage.saves import Saves
from tests.support import gruble
from tests.support.disk import saved_record
from tests.support.examples import example
from tests.support.sessions import a_session
from tools.phone import Phone


def a_fight_of_bots(home):
    record = example("grumblestone-midgame")
    return a_session(home, {**record, "seats": [{**seat, "bot": "easy"} for seat in record["seats"]]})


def with_phones(home, record):
    session = session_for(Match.from_record(record), Saves(home))
    session.open(host="127.0.0.1")
    return session


def test_a_whole_evening_with_bots_and_a_phone_needs_no_scene(home):
    fight = a_fight_of_bots(home)
    while fight.tick(0.1):
        pass
    assert fight.is_over

    seats = [{"name": "Ann", "phone": True}, {"name": "Bot", "bot": "hard"}, {"name": "Bob"}]
    words = with_phones(home, {**gruble.a_record(seats, seconds=60), "components": gruble_set("en")})
    while words.turn is not None:
        words.tick(0.1) or words.play(words.match.rules.legal_moves(words.state)[-1])
    phone = Phone(words.phones.server.url)
    phone.sit(0)
    words.resume()
    phone.type(0, "from the phone")
    words.play(Write(2, 1, 1, "typed"))
    for _ in range(63):
        words.tick(1)
    for box in BOXES:
        words.play(words.verdict(box).move)
    words.close()

    assert (words.state.sheets[0][0], words.state.sheets[2][0]) == ("from the phone", "typed")
    assert words.match.summary()["winners"] == [1]
    hall = Hall(Saves(home))
    list(hall.work())
    assert (len(Saves(home).finished()), sorted(hall.grumbliest)) == (2, ["Ann", "Bob"])


def test_the_computer_plays_one_move_a_tick_and_none_while_the_table_holds_it(home):
    session = a_fight_of_bots(home)
    played = len(session.match.steps)

    assert (session.tick(9, hold=True), len(session.match.steps)) == ([], played)
    assert [step.move for step in session.tick(0)] == [session.match.steps[played].move]


def test_saving_plays_no_move(home):
    session = with_phones(home, gruble.a_record([gruble.PHONE, {}], moves=gruble.sheet_moves()))
    phone, before = Phone(session.phones.server.url), session.state
    phone.sit(0)
    session.resume()
    phone.type(0, "bear")

    session.save()

    assert (session.state, saved_record(home)["app"]["phones"]["revisions"]) == (before, {})
    session.close()
    assert session.state.sheets[0][0] == "bear"


def test_each_seat_has_a_controller(home):
    session = with_phones(home, gruble.a_record([{}, {"bot": "easy"}, gruble.PHONE, gruble.PAPER]))
    lesson = seat_tutorial("grumblestone", ["Learner", "Teacher"], Saves(home))

    assert [type(session.controller(seat)) for seat in range(4)] == [Person, Computer, type(session.phones), Person]
    assert [type(lesson.controller(seat)) for seat in range(2)] == [Person, Script]
    session.close()

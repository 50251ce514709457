"""Words that come late, seats that are reopened, and phones that stay for the next game."""

import pytest

from game.engine import Match
from game.engine.gruble.moves import Finish, Judge, Write
from game.engine.gruble.state import BOXES
from game.session.gruble.second_thoughts import can_reopen, decide_on, reopen
from tests.support.disk import files_in, saved_record
from tests.support.gruble import PAPER, PHONE, a_record, sheet_moves
from tools.phone import Phone


@pytest.fixture
def table(serve):
    session = serve([PHONE, {}, {}])
    session.resume()
    return session


@pytest.fixture
def phone(table):
    phone = Phone(table.phones.server.url)
    phone.sit(0)
    return phone


def finish(table, *first_words):
    """The typists write these in the first box, and everyone's time runs out."""
    for seat, word in enumerate(first_words, 1):
        table.play(Write(seat, 1, 1, word))
    while table.shift.seats:
        table.resume()
        table.tick(99)


def accept(table):
    decide_on(table, table.phones.late, accept=True)


def test_an_accepted_word_is_in_the_record_as_an_amendment(table, phone, home):
    finish(table)
    phone.type(1, "cat")

    accept(table)

    assert saved_record(home)["moves"][-1] == {"do": "amend", "seat": 0, "row": 2, "column": 1, "text": "cat"}
    assert Match.from_record(saved_record(home)).state == table.state


@pytest.mark.parametrize(
    ("word", "ruled", "after"),
    [
        ("badger", ((1,), (2,)), ((0,), (1,), (2,))),
        ("Bears", ((1,), (2,)), ((0, 1), (2,))),
        ("bear", ((1, 2),), ((0, 1, 2),)),
        ("bear", ((2,),), ((2,),)),
        ("cat", ((1,), (2,)), ((1,), (2,))),
    ],
)
def test_in_a_judged_box_a_late_word_gets_the_proposal_and_the_tables_rulings_stand(table, phone, word, ruled, after):
    finish(table, "bear", "bison")
    table.match.advance(Judge(1, 1, ruled))
    phone.type(0, word)

    accept(table)

    assert table.state.judgements == (after,)


def test_a_late_word_can_change_who_has_won_and_teaches_the_referee_nothing(table, phone, home):
    finish(table)
    for box in BOXES:
        table.match.advance(Judge(*box, ()))
    phone.type(0, "badger")

    accept(table)

    assert (table.match.summary()["winners"], phone.get().json["won"], len(files_in(home))) == ([0], True, 1)


def test_the_table_is_not_asked_of_blanks_or_of_what_the_sheet_has(table, phone):
    phone.type(0, "bear")
    finish(table)

    phone.type(0, "bear ")
    phone.type(1, " ")

    assert table.phones.late == []


@pytest.mark.parametrize("refused", [False, True])
def test_a_continued_game_remembers_late_words_and_what_was_said_of_them(serve, table, phone, refused):
    finish(table)
    phone.type(0, "bear", 5)
    decide_on(table, table.phones.late * refused, accept=False)
    table.close()

    back = serve()
    phone.type(0, "bear", 5)

    assert [word.typed.text for word in back.phones.late] == ["bear"] * (not refused)


def test_a_late_word_goes_straight_onto_a_sheet_that_is_still_being_typed(table, phone):
    table.leave_phone(0)
    phone.type(0, "bear")

    accept(table)

    assert table.match.steps[-1].move == Write(0, 1, 1, "bear")


def test_a_reopened_seat_has_the_time_that_it_had_left_and_waits_for_the_table(table, phone):
    table.tick(10)
    phone.post("/words", boxes=[], done=True)
    table.tick(1.5)
    table.tick(20)

    reopen(table, 0)

    assert (table.clock.time_left[0], table.clock.running, phone.get().json["stage"]) == (48.5, False, "paused")


def test_a_seat_is_reopened_only_with_time_left_and_before_the_judging(serve):
    table = serve([PHONE, PHONE, {"bot": "easy"}])
    assert not can_reopen(table, 0)
    table.play(Finish(0))
    finish(table)
    assert [can_reopen(table, seat) for seat in (0, 1)] == [True, False]

    table.play(Judge(1, 1, ()))

    assert not can_reopen(table, 0)


def test_phones_follow_their_players_through_rematches_even_if_two_share_a_name(serve, rematch):
    table = serve(record=a_record([{**PHONE, "name": "Ann"}] * 3, moves=sheet_moves()))
    phones, names, sheets = [Phone(table.phones.server.url) for _ in range(3)], table.names, set()
    for seat, phone in enumerate(phones):
        sheets.add(phone.sit(seat).json["sheet"])

    for _ in range(4):
        table = rematch(table)
        assert [phone.get().json["name"] for phone in phones] == names
        sheets |= {phone.get().json["sheet"] for phone in phones}

    assert len(sheets) == 15


def test_a_rematch_gives_moved_seats_back_even_after_continue(serve):
    table = serve([PHONE, PHONE, PAPER, {"bot": "easy"}])
    table.leave_phone(0)
    for seat in (1, 2, 3):
        table.seat_bot(seat, "hard")
    table.close()

    back = serve()
    ways = {seat.name[-1]: (seat.phone, seat.paper, seat.bot) for seat in back.rematch().state.seats}

    assert len(back.seat_changes()) == 3
    assert [ways[n] for n in "1234"] == [(True, False, None)] * 2 + [(False, True, None), (False, False, "hard")]

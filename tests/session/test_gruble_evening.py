"""Gruble's own ways at the table: matches, spells, hints, and the tutorial's score."""

from itertools import product

import pytest

from game.engine.gruble.moves import Finish, Judge, Write
from game.engine.gruble.scoring import match_totals, totals
from game.engine.gruble.verdict import Verdict
from game.session.gruble.seating import seat_gruble
from game.session.hall import Hall
from game.session.seating import grumbliest, recent_losers, seat_tutorial
from game.storage.gruble import GrubleChoices, WriterChair, gruble_set
from game.storage.records import read_match
from game.storage.saves import Saves
from tests.support.disk import continued
from tests.support.gruble import PAPER, a_record, sheet_moves
from tests.support.sessions import a_session, play

NAMES = ["Ann", "Bo", "Cy"]


def a_table(home, language="en", chairs=None, **choices):
    table = GrubleChoices(chairs or [WriterChair(name) for name in NAMES], **choices)
    session = seat_gruble(table, gruble_set(language), NAMES, [0], Saves(home))
    session.open()
    session.deal_quickly()
    return session


def let_win(session, name):
    """On paper, by one box."""
    play(session, *map(Finish, session.state.writing))
    first, *others = session.state.boxes
    return play(session, Judge(*first, ((session.names.index(name),),)), *(Judge(*box, ()) for box in others))


@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_match_repeats_nothing_and_each_sheet_is_a_record_of_its_own(home, language):
    session, starters = a_table(home, language, sheets=4, size=4), []
    for winner in ("Bo", "Cy", "Bo", "Ann"):
        starters.append(session.names[0])
        let_win(session, winner)
        if session.has_sequel:
            session = continued(home).next_sheet()
            session.deal_quickly()

    sheets = [read_match(save.path).summary() for save in Saves(home).finished()]
    assert (len(sheets), Saves(home).unfinished()) == (4, [])
    assert [len({part for sheet in sheets for part in sheet[key]}) for key in ("letters", "categories")] == [16, 16]
    assert dict(zip(session.names, match_totals(session.state), strict=True)) == {"Ann": 2, "Bo": 4, "Cy": 2}
    assert starters == ["Ann", "Bo", "Cy", "Ann"]


def test_each_player_keeps_their_picture_from_sheet_to_sheet(home):
    sequel = let_win(a_table(home, sheets=2, size=3), "Bo").next_sheet()
    assert {name: sequel.state.mascot(seat) for seat, name in enumerate(sequel.names)} == {"Ann": 0, "Bo": 1, "Cy": 2}


def test_a_rematch_starts_the_match_afresh(home):
    last = let_win(a_table(home, sheets=2, size=3), "Bo").next_sheet()
    last.deal_quickly()

    assert let_win(last, "Bo").rematch().match.summary()["match"] == {
        "sheet": 1,
        "sheets": 2,
        "totals": [0, 0, 0],
        "winners": [],
    }


def test_the_grumbliest_lost_the_match_and_not_its_last_sheet(home):
    session = a_table(home, sheets=3, size=3)
    for _ in range(2):
        session = let_win(session, "Bo").next_sheet()
        session.deal_quickly()
    assert grumbliest(NAMES, recent_losers(Saves(home))) == []

    let_win(session, "Ann")

    hall = Hall(Saves(home))
    list(hall.work())
    assert sorted(hall.grumbliest) == ["Ann", "Cy"]
    assert grumbliest(NAMES, recent_losers(Saves(home))) == [0, 2]
    assert "Bo" not in {session.rematch().names[0] for _ in range(20)}


def in_spells(home, seats):
    return a_session(home, a_record(seats, moves=sheet_moves()) | {"options": {"seconds": 90, "spell": 30}})


def spells_of(session):
    """Who has the keyboard, and for how many seconds."""
    while session.shift.seats:
        typist, seconds = session.shift.typist, 0
        session.resume()
        while session.clock.running:
            session.tick(5)
            seconds += 5
        yield typist, seconds


def test_in_spells_the_keyboard_goes_round_and_each_gets_their_own_time(home):
    spells = list(spells_of(in_spells(home, [{}, {"seconds": 150}])))
    assert spells == [(0, 30), (1, 30), (0, 30), (1, 30), (0, 30), (1, 90)]


def test_paper_writes_with_whoever_has_the_keyboard_and_gets_no_more_time(home):
    session = in_spells(home, [{}, {}, PAPER])
    assert [2 in session.state.finished for _spell in spells_of(session)] == [False] * 2 + [True] * 4


def test_a_game_that_is_continued_is_in_the_same_spell(home):
    session = in_spells(home, 2)
    next(spells_of(session))
    session.resume()
    session.tick(10)

    shift = continued(home).shift
    assert (shift.typist, round(shift.spell_left)) == (1, 20)


@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_hint_is_more_than_the_letter_and_less_than_a_word_that_fits(home, language):
    record = a_record([{"child": True}, {}], moves=sheet_moves("BKMSU", ("animal", "fruit", "job", "tool", "town")))
    session = a_session(home, record | {"components": gruble_set(language)})
    state, lexicon = session.state, session.words.lexicon
    hints = {box: hint.removesuffix("…") for box, hint in zip(state.boxes, session.hints(0), strict=True) if hint}

    for box, start in hints.items():
        words = lexicon.referee(state.categories[box.column - 1]).words_for(state.letters[box.row - 1])
        assert any(entry.word.startswith(start) and 1 < len(start) < len(entry.word) for entry in words), start
    assert (len(hints) >= 23, session.hints(1)) == (True, ())


def test_two_children_get_different_hints(home):
    record = a_record([{"child": True}] * 2, moves=sheet_moves())
    session = a_session(home, record | {"components": gruble_set("en")})
    assert session.hints(0)[0] != session.hints(1)[0]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["bear", "monkey mouse", "snake sheap", "banana bluberry"]),
        ("nb", ["bjørn", "marsvin mus", "sau slanje", "banan blåber"]),
    ],
)
def test_a_beginner_who_writes_only_the_four_words_asked_for_does_not_lose_the_tutorial(home, language, words):
    session = seat_tutorial(f"gruble-{language}", NAMES, Saves(home))
    for move in session.script:
        session.match.advance(move)
    rules, lexicon = session.match.rules, session.words.lexicon

    for sheet in product(*map(str.split, words)):
        state = session.state
        for move in (*(Write(0, *box, word) for box, word in zip(state.boxes, sheet, strict=False)), Finish(0)):
            state, _events = rules.apply(state, move)
        for box in state.boxes:
            # The lesson refuses the computer's third word.
            move = Judge(*box, ((0,),)) if box == (3, 1) else Verdict.of(state, box, lexicon).move
            state, _events = rules.apply(state, move)
        assert totals(state)[0] >= totals(state)[1], sheet

"""Totals, marks on paper, open cards, awards, and words that one could have written."""

import pytest

from game.engine.gruble.answers import Spelling
from game.engine.gruble.awards import BestColumn, InTune, RarestWord, awards
from game.engine.gruble.could_have import could_have_written
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Judge, Totals, Write
from game.engine.gruble.refusals import GrubleRefusal
from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.engine.gruble.word_list import Entry, WordList
from game.storage.gruble_dictionaries import full_lexicon
from tests.support.gruble import ENGLISH, PAPER, a_box, a_sheet

FIRST = SheetBox(1, 1)
ALONE, SHARED, NOTHING = Standing
GRADES = {"bear": 5, "bee": 5, "bat": 4, "boar": 3, "bison": 2, "bongo": 1, "bum": 0}


def lexicon_of(state, grades=GRADES):
    words = WordList(Spelling("en", ENGLISH), [Entry(word, grade) for word, grade in grades.items()])
    return Lexicon(state.components, lambda _spelling, _card: words)


def test_totals_end_the_game_and_can_be_corrected():
    game = a_box(PAPER, PAPER).play(Judge(1, 1, ((0,),)), Totals((50, 0)))
    assert (game.phase, game.points) == ("over", [50, 0])

    game.play(Totals((7, 31)))

    assert game.rules.summary(game.state)["winners"] == [1]


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (a_box(PAPER, "bear"), Totals((1, 2)), GrubleRefusal.NOT_ON_PAPER),
        (a_box(PAPER, PAPER), Totals((1,)), GrubleRefusal.BAD_TOTALS),
        (a_box(PAPER, PAPER), Totals((1, 51)), GrubleRefusal.BAD_TOTALS),
        (a_box(PAPER, PAPER), Totals((-1, 2)), GrubleRefusal.BAD_TOTALS),
        (a_box(PAPER, PAPER).judge_the_rest(), Totals((1, 2)), GrubleRefusal.ALL_JUDGED),
        (a_box(PAPER, PAPER).play(Totals((0, 0))), Judge(1, 1, ()), GrubleRefusal.TALLIED),
    ],
)
def test_totals_are_refused_where_they_cannot_be_true(game, move, reason):
    assert game.refuses(move) is reason


def test_a_paper_seat_stays_shared_when_its_partner_is_marked_otherwise():
    verdict = Verdict.of(a_box(PAPER, PAPER, PAPER).state, FIRST).mark(0, SHARED).mark(1, SHARED).mark(1, NOTHING)

    assert ([verdict.standing(seat) for seat in range(3)], verdict.unmatched) == ([SHARED, NOTHING, ALONE], 0)


@pytest.mark.parametrize(("rest", "groups"), [(SHARED, ((0,), (1,), (2, 3))), (NOTHING, ((0,), (1,)))])
def test_the_rest_are_the_paper_seats_that_have_no_mark(rest, groups):
    verdict = Verdict.of(a_box("bear", PAPER, PAPER, PAPER).state, FIRST)

    assert verdict.mark(1, ALONE).mark_the_rest(rest).groups == groups


def test_on_an_open_card_all_count_that_have_the_letter_until_the_table_objects():
    state = a_box("Bus was late", "bus was LATE!", "banana", "Beats me", "cat", "bzzzzzt", open=["animal"]).state
    verdict = Verdict.of(state, FIRST, full_lexicon(state.components))

    assert (verdict.groups, verdict.questions, verdict.is_plain) == (((0, 1), (2,), (3,)), [], False)
    assert verdict.after_objection(1, stands=False).groups == ((2,), (3,))
    assert verdict.after_objection(1, stands=True).groups == verdict.groups


@pytest.mark.parametrize(
    ("grades", "written", "words"),
    [
        (GRADES, [], ["bee", "boar", "bongo"]),
        (GRADES, ["Bee", "bongo"], ["bear", "boar", "bison"]),
        ({"bear": 5, "bee": 5, "badger": 5, "bongo": 1}, [], ["bee", "bear", "bongo"]),
        ({"bum": 0}, [], []),
    ],
)
def test_words_that_one_could_have_written_run_from_common_to_rare(grades, written, words):
    referee = lexicon_of(a_sheet().state, grades).referee("animal")

    assert [entry.word for entry in could_have_written(referee, "B", written)] == words


def test_the_awards_are_drawn_from_the_sheets():
    game = a_sheet(4)
    for column, words in enumerate([("bongo", "bongo", "bison", "bum"), ("bee", "bee", "bat", "bongoo")], 1):
        game.play(*[Write(seat, 1, column, word) for seat, word in enumerate(words)])
    game.finish_writing().judge_the_rest().play(Judge(1, 1, ((0, 1), (2,), (3,))), Judge(1, 2, ((0, 1), (2,))))

    assert awards(game.state, lexicon_of(game.state)) == [RarestWord(2, FIRST), InTune((0, 1), 2), BestColumn(3, 1, 3)]


def test_four_who_shared_on_paper_are_not_taken_to_be_in_tune():
    game = a_box(*[PAPER] * 4).judge_the_rest().play(Judge(1, 1, ((0, 1, 2, 3),)))

    assert awards(game.state, lexicon_of(game.state)) == [BestColumn(0, 1, 1)]

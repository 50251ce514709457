"""Scoring sheets that were written on paper."""

import pytest

from game.bots.gruble import word_move
from game.engine import Match
from game.engine.gruble.quick_deal import quick_deal
from game.engine.gruble.scoring import Standing, standing_in, totals
from game.engine.gruble.verdict import Verdict
from game.storage.gruble import gruble_set
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.records import read_match
from tests.support.gruble import PAPER, a_record
from tests.support.tables import a_judging

FAMILY = ("easy", "easy", "easy", "normal", "normal")
ALONE, SHARED, NOTHING = Standing


def a_usual_sheet(seed, levels=FAMILY):
    """Five computer players write it, so that nobody chose the mix."""
    match = Match.from_record({**a_record(len(levels), seed=seed), "components": gruble_set("en")})
    for move in quick_deal(match.state, seed):
        match.advance(move)
    lexicon = full_lexicon(match.state.components)
    for seat, level in enumerate(levels):
        while seat in match.state.writing:
            match.advance(word_move(level, seed, match.view(seat), seat, lexicon))
    for box in match.state.boxes:
        match.advance(Verdict.of(match.state, box, lexicon).move)
    return match.state


def keys_for(groups):
    """The fewest: mark those who differ from the rest, and then the rest."""
    keys, last = {ALONE: "12345", SHARED: "qwert", NOTHING: "asdfg"}, {ALONE: "return", SHARED: "9", NOTHING: "0"}
    marks = [standing_in(groups, seat) for seat in range(5)]
    rest = max(Standing, key=marks.count)
    return [*(keys[mark][seat] for seat, mark in enumerate(marks) if mark is not rest), last[rest]]


def sweep(visitor, marks):
    first, *others = (f"paper/{seat}/{mark.name.lower()}" for seat, mark in enumerate(marks))
    visitor.point_at(first)
    visitor.press()
    for target in others:
        visitor.point_at(target)
    visitor.release()


def five_on_paper(visitor):
    return a_judging(visitor, *[PAPER] * 5)


def test_five_on_paper_take_at_most_sixty_presses(visitor):
    sheet, session, presses = a_usual_sheet(1), five_on_paper(visitor), 0

    for groups in sheet.judgements:
        if len(keys := keys_for(groups)) > 2:
            sweep(visitor, [standing_in(groups, seat) for seat in range(5)])
            keys, presses = ["return"], presses + 1
        visitor.key(*keys)
        presses += len(keys)

    assert (session.is_over, totals(session.state)) == (True, totals(sheet))
    assert presses <= 60


def test_a_stroke_marks_no_button_whose_corner_it_cuts(visitor):
    session = five_on_paper(visitor)

    sweep(visitor, [ALONE, NOTHING, ALONE, NOTHING, ALONE])
    visitor.key("return")

    assert session.state.judgements == (((0,), (2,), (4,)),)


def test_a_quick_stroke_skips_no_row(visitor):
    session = five_on_paper(visitor)

    visitor.drag("paper/0/shared", "paper/3/shared")
    visitor.key("0")

    assert session.state.judgements == (((0, 1, 2, 3),),)


def test_five_totals_take_at_most_twenty_presses_and_are_saved(visitor):
    session, points = five_on_paper(visitor), [64, 102, 58, 71, 40]
    presses = ["p", *(key for total in points for key in (*str(total), "return"))]

    visitor.key(*presses)

    assert (totals(session.state), "Player 2 wins!" in visitor.words) == (points, True)
    assert totals(read_match(visitor.app.saves.finished()[0].path).state) == points
    assert len(presses) <= 20


@pytest.mark.parametrize("text", ["", "126", "-3", "4.5", "ten", "²"])
def test_a_total_that_cannot_be_true_is_named(visitor, text):
    session = five_on_paper(visitor)
    visitor.click("totals")

    for total in (" 7", text, "0", "125", "3"):
        visitor.type(total)
        visitor.key("return")

    assert visitor.nodes["done"].refusal == "Player 2 needs a total from 0 to 125."
    assert (session.is_over, visitor.stage.keyboard.focused) == (False, "total/1")


def test_totals_can_be_changed_replayed_and_taken_back(visitor):
    session = a_judging(visitor, PAPER, PAPER)
    visitor.key("p", "9", "return", "8", "return")
    visitor.wait(2)

    visitor.click("totals")
    visitor.key("backspace", "5")
    visitor.click("done", "replay", "replay/last")
    assert (totals(session.state), "Player 2 wins!" in visitor.words) == ([5, 8], True)

    visitor.click("back", "undo", "undo")
    assert (session.state.next_box, visitor.can("totals")) == ((1, 1), True)


@pytest.mark.parametrize(
    ("keys", "groups"),
    [
        ("0", ()),
        ("9", ((0, 1, 2, 3, 4),)),
        ("2 0", ((1,),)),
        ("2 2 4 4 0", ((1, 3),)),
        ("1 1 1 9", ((1, 2, 3, 4),)),
        ("1 1 1 1 0", ((0,),)),
        ("q e g return", ((0, 2), (1,), (3,))),
    ],
)
def test_the_keys_mark_each_seat_and_then_the_rest(visitor, keys, groups):
    session = five_on_paper(visitor)

    visitor.key(*keys.split())

    assert session.state.judgements == (groups,)


def test_nobody_and_all_shared_are_one_click_each(visitor):
    session = five_on_paper(visitor)

    visitor.click("rest/nothing", "rest/shared")

    assert session.state.judgements == ((), ((0, 1, 2, 3, 4),))


def test_nobody_is_left_to_share_alone(visitor):
    session = five_on_paper(visitor)

    visitor.key("1", "2", "3", "4", "9")

    assert session.state.judgements == ()
    assert "Only Player 5 is marked Shared" in visitor.nodes["rest/shared"].refusal


def test_a_box_that_is_opened_again_steps_on_from_its_marks(visitor):
    session = five_on_paper(visitor)
    visitor.key("9")
    visitor.click("back")

    visitor.key("1", "1", "2")

    assert session.state.judgements == (((0,), (2, 3, 4)),)


def test_other_words_stay_covered_until_everyone_has_read_aloud(visitor):
    five_on_paper(visitor)
    assert " · " not in visitor.words

    visitor.key("o")
    assert " · " in visitor.words

    visitor.key("return")
    assert " · " not in visitor.words


@pytest.mark.parametrize(
    ("word", "reply"),
    [
        ("Badgers", "It is in our list for this card."),
        ("badgr", "Meant badger."),
        ("banana", "Banana is listed as a fruit, not an animal."),
        ("cat", "Does not start with B."),
        ("because", "Not in our lists. It is in the dictionary."),
    ],
)
def test_a_word_is_looked_up_for_the_box_on_show(visitor, word, reply):
    five_on_paper(visitor)

    visitor.key("l")
    visitor.type(word)
    visitor.key("return")

    assert reply in visitor.words.split("\n")

"""Our own matches of several sheets, and the quick deal."""

import pytest

from game.engine import BadRecord, IllegalMove, Match
from game.engine.gruble.quick_deal import quick_deal
from tests.support.gruble import CATEGORIES, a_record, sheet_moves

EARLIER = {"letters": list("ADEGH"), "categories": ["job", "sport"], "points": [7, 9]}
BLANK_FACE = {"do": "roll", "die": 0, "face": "_"}


def a_later_sheet(*earlier, sheets=3, **details):
    options = {"match": {"sheets": sheets, "earlier": list(earlier or [EARLIER])}}
    return Match.from_record(a_record(**details) | {"options": options})


def deal(match):
    for move in quick_deal(match.state, match.seed):
        match.advance(move)
    return match.summary()


def end_with_one_word(match):
    """The first seat is alone with it."""
    match.play({"do": "write", "seat": 0, "row": 1, "column": 1, "text": "bear"})
    for seat in (0, 1):
        match.play({"do": "finish", "seat": seat})
    for row, column in match.state.boxes:
        match.play({"do": "judge", "row": row, "column": column, "groups": [[0]] * (row == column == 1)})
    return match.summary()


@pytest.mark.parametrize("seed", range(8))
def test_a_quick_deal_fills_the_sheet_from_the_dice_and_the_deck_and_replays(seed):
    match = Match.from_record(a_record(seed=seed))
    summary = deal(match)

    assert (summary["phase"], len(match.steps)) == ("write", 10)
    assert len(set(summary["letters"]) & set("".join(match.state.components.dice))) == 5
    assert len(set(summary["categories"]) & {*CATEGORIES, "job", "sport"}) == 5
    assert Match.from_record(match.to_record()).summary() == summary


@pytest.mark.parametrize("last", [[], [{"do": "letter", "letter": "Q"}, {"do": "draw", "card": "_"}]])
def test_a_quick_deal_goes_on_from_a_blank_and_keeps_what_is_built(last):
    summary = deal(Match.from_record(a_record(moves=[*sheet_moves("B"), BLANK_FACE, *last])))

    assert (summary["phase"], summary["letters"][0], summary["categories"][0]) == ("write", "B", "animal")
    assert len(set(summary["letters"])) == len(set(summary["categories"])) == 5


def test_an_earlier_sheets_letter_is_rolled_again_and_cannot_be_chosen():
    match = a_later_sheet(moves=[{"do": "roll", "die": 0, "face": "A"}])
    assert (match.summary()["phase"], match.summary()["letters"]) == ("roll", [])

    match.play(BLANK_FACE)
    assert {move["letter"] for move in match.legal_moves()}.isdisjoint("ADEGH")
    with pytest.raises(IllegalMove, match="earlier sheet"):
        match.play({"do": "letter", "letter": "A"})


def test_an_earlier_sheets_card_is_neither_drawn_nor_chosen():
    match = a_later_sheet(moves=[{"do": "roll", "die": 0, "face": "B"}])
    with pytest.raises(IllegalMove):
        match.play({"do": "draw", "card": "job"})

    match.play({"do": "draw", "card": "_"})
    with pytest.raises(IllegalMove, match="earlier sheet"):
        match.play({"do": "category", "category": "job"})


def test_when_the_deck_runs_short_the_oldest_cards_come_back():
    oldest = {**EARLIER, "categories": list(CATEGORIES)}
    assert set(deal(a_later_sheet(oldest, EARLIER))["categories"]) == set(CATEGORIES)


def test_when_the_dice_run_out_the_oldest_sheets_letters_come_back():
    earlier = [{**EARLIER, "letters": list(letters)} for letters in ("ABCDE", "FGHIJ", "KLMNO", "PRSTU")]
    letters = deal(a_later_sheet(*earlier, sheets=5))["letters"]

    assert (set(letters[:2]), set(letters[2:]) < set("ABCDE")) == ({"V", "W"}, True)


@pytest.mark.parametrize(("sheets", "winners"), [(3, []), (2, [0, 1])])
def test_the_points_add_up_and_the_match_is_won_only_on_its_last_sheet(sheets, winners):
    summary = end_with_one_word(a_later_sheet(sheets=sheets, moves=sheet_moves()))

    assert summary["winners"] == [0]
    assert summary["match"] == {"sheet": 2, "sheets": sheets, "totals": [9, 9], "winners": winners}


@pytest.mark.parametrize(
    ("earlier", "sheets", "cause"),
    [
        ([EARLIER], 1, "sheets"),
        ([EARLIER], 6, "sheets"),
        ([EARLIER] * 2, 2, "has no sheet 3"),
        ([{**EARLIER, "points": [1]}], 2, "points for 2 seats"),
    ],
)
def test_a_match_that_cannot_be_is_refused_by_name(earlier, sheets, cause):
    with pytest.raises(BadRecord, match=cause):
        a_later_sheet(*earlier, sheets=sheets)

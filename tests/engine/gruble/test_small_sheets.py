"""Our own sheets of 3×3 and 4×4."""

import pytest

from game.bots import make_bot
from game.engine import BadRecord, IllegalMove, Match
from tests.support.gruble import LETTERS, a_record, sheet_moves


def a_small_sheet(size, seats=2):
    return Match.from_record(a_record(seats, moves=sheet_moves(LETTERS[:size])) | {"options": {"size": size}})


@pytest.mark.parametrize("size", [3, 4])
def test_the_writing_begins_once_a_small_sheet_is_full(size):
    summary = a_small_sheet(size).summary()
    assert (summary["phase"], len(summary["letters"]), len(summary["categories"])) == ("write", size, size)


@pytest.mark.parametrize("size", [3, 4])
def test_bots_play_a_small_sheet_to_the_end_down_each_column(size):
    match, bot = a_small_sheet(size), make_bot("expert", seed=1)
    while match.summary()["phase"] != "over":
        match.play(bot.choose(match, next(iter(match.summary()["to_act"]), 0)))
    record, lines = match.to_record(), range(1, size + 1)
    judged = [(move["row"], move["column"]) for move in record["moves"] if move["do"] == "judge"]
    assert judged == [(row, column) for column in lines for row in lines]
    assert all(seat["points"] for seat in match.summary()["seats"])
    assert Match.from_record(record).summary() == match.summary()


@pytest.mark.parametrize("box", [{"row": 4, "column": 1}, {"row": 1, "column": 4}])
def test_no_move_reaches_a_box_off_the_sheet(box):
    match = a_small_sheet(3)
    with pytest.raises(IllegalMove, match="3 rows and 3 columns"):
        match.play({"do": "write", "seat": 0, "text": "mole", **box})
    for seat in (0, 1):
        match.play({"do": "finish", "seat": seat})
    for move in ({"do": "amend", "seat": 0, "text": "mole"}, {"do": "judge", "groups": []}):
        with pytest.raises(IllegalMove, match="3 rows and 3 columns"):
            match.play(move | box)


@pytest.mark.parametrize("size", [2, 6, "3"])
def test_a_sheet_has_three_to_five_lines(size):
    with pytest.raises(BadRecord, match="size"):
        Match.from_record(a_record() | {"options": {"size": size}})

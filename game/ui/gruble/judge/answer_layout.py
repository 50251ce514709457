"""Where each player's row goes in the judging panel."""

from typing import NamedTuple

from game.engine.gruble.scoring import Standing
from game.engine.gruble.verdict import Verdict
from game.ui.gruble.layout import head_and_answers
from game.ui.kit.geometry import REST, Box
from game.ui.kit.prefs import DisplayPrefs

_HEADED_UP_TO = 4


class Block(NamedTuple):
    standing: Standing
    box: Box
    rows: dict[int, Box]
    band: Box
    """Says the standing: above the rows, or beside them."""


def blocks_of(verdict: Verdict, prefs: DisplayPrefs) -> list[Block]:
    """A few typists are sorted under headings. Paper seats keep their places, so their buttons do not move."""
    seats = range(len(verdict.state.seats))
    on_paper = any(seat.paper for seat in verdict.state.seats)
    alone, refused = (
        [n for n in seats if verdict.standing(n) is wanted] for wanted in (Standing.ALONE, Standing.NOTHING)
    )
    sorted_out = [alone, *(list(group) for group in verdict.groups if len(group) > 1), refused]
    bunches = [[seat] for seat in seats] if on_paper else [bunch for bunch in sorted_out if bunch]
    headed = len(seats) <= _HEADED_UP_TO and not on_paper
    heading, gap = (34, 9) if headed else (0, 4 if len(seats) > 6 else 7)
    room = head_and_answers(prefs, len(seats))[1]
    pitch = min(prefs.by_text(66, 74), (room.h + gap - len(bunches) * (heading + gap)) / len(seats))
    blocks, boxes = [], room.down(*(heading + pitch * len(bunch) for bunch in bunches), gap=gap)
    for bunch, box in zip(bunches, boxes, strict=True):
        band, rows = box.down(30, pitch * len(bunch), gap=2) if headed else box.across(28, REST)
        places = dict(zip(bunch, rows.rows(len(bunch), 0), strict=True))
        blocks.append(Block(verdict.standing(bunch[0]), box, places, band))
    return blocks

"""Where each player's row goes in the judging panel."""

from typing import NamedTuple

from game.engine.gruble.scoring import Standing
from game.engine.gruble.verdict import Verdict
from game.ui.gruble.table import PANEL
from game.ui.kit.geometry import Box

_ROOM = PANEL.part(14, 84, 532, 366)
_HEADED_UP_TO = 4


class Block(NamedTuple):
    standing: Standing
    box: Box
    rows: dict[int, Box]
    headed: bool


def blocks_of(verdict: Verdict) -> list[Block]:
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
    pitch = min(66, (_ROOM.h + gap - len(bunches) * (heading + gap)) / len(seats))
    blocks, y = [], _ROOM.y
    for bunch in bunches:
        box = Box(_ROOM.x, y, _ROOM.w, heading + pitch * len(bunch))
        lead = 0 if headed else 28
        rows = {
            seat: box.part(lead, max(0, heading - 2) + n * pitch, box.w - lead, pitch) for n, seat in enumerate(bunch)
        }
        blocks.append(Block(verdict.standing(bunch[0]), box, rows, headed))
        y = box.bottom + gap
    return blocks


def rows_of(verdict: Verdict) -> dict[int, Box]:
    return {seat: row for block in blocks_of(verdict) for seat, row in block.rows.items()}

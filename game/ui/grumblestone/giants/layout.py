"""Where things are in the giant's column."""

from game.engine.grumblestone.mat import SIZE
from game.ui.grumblestone.layout import RIVALS, cell_box
from game.ui.kit.geometry import REST, Box, Point

UNIT = 24
"""A cell of the giant's small mat."""

STAGE, PANEL = RIVALS.down(REST, 322)
PORTRAIT = RIVALS.top(244).middle(244).moved(0, -8)
NAMEPLATE, _BODY = PANEL.down(48, REST)
HEART, NAME = NAMEPLATE.inset(3, 0).across(54, REST, gap=2)

_MIDDLE, BLOW, RAGE, POWER, _lip = _BODY.inset(7, 0).foot(_BODY.h - 4).down(7 * UNIT + 2, REST, 23, 23, 5, gap=2)
_BOARD, _SIDE = _MIDDLE.across(_MIDDLE.h, REST, gap=3)
MAT = _BOARD.inset(2).foot(SIZE * UNIT).right_end(SIZE * UNIT).moved(0, -1)
NEXT, GAINS = _SIDE.down(REST, 66, gap=2)
PURSE = NEXT.foot(24)


def cell_of_mat(row: int, column: int) -> Box:
    return cell_box((row, column), MAT)


def die_places(row: int, column: int) -> tuple[Point, Point]:
    """Beside the row, and above the column."""
    return cell_of_mat(row, 0).moved(-3, 0).centre, cell_of_mat(0, column).moved(0, -2).centre

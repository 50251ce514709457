"""Where things are on GrumbleStone's table."""

import math

from game.engine.grumblestone.components import KINDS, SLOTS, Kind
from game.engine.grumblestone.mat import SIZE, Cell
from game.engine.grumblestone.state import State
from game.ui.kit.geometry import Box, Point

PORTRAIT = Box(18, 60, 196, 196)
STATUS = Box(16, 250, 200, 270)
HEARTS = (50.0, 305.0)
SHIELDS = Box(26, 332, 86, 40)
GRUMBLES = Box(120, 332, 86, 40)
OWNED_PERPETUALS = (34.0, 212.0)
LOG = Box(16, 528, 200, 182)

BOARD = Box(226, 66, 492, 496)
CELL = 68
GRID = Box(296, 136, SIZE * CELL, SIZE * CELL)

ACTIONS = Box(728, 66, 272, 496)
ACTION_TITLE = ACTIONS.part(10, 8, 252, 30)
MAIN_BUTTON = Box(738, 492, 252, 56)
TRAY = Box(738, 106, 252, 170)
DIE_ROWS = (Box(738, 430, 252, 58), Box(738, 492, 252, 58))
DIE = 50
ATTACK = (768.0, 100.0)
PIT = Box(738, 322, 252, 162)

RIVALS = Box(1010, 66, 254, 496)
UPGRADES = Box(226, 572, 774, 138)
BAG = (278.0, 655.0)
SLOT_BOXES = tuple(Box(330 + slot * 133, 582, 126, 102) for slot in range(SLOTS))
PERPETUALS = Box(1010, 572, 254, 138)


def offer_box(slot: int) -> Box:
    """A slot with its price tag."""
    return SLOT_BOXES[slot]._replace(h=118)


def cell_box(cell: Cell) -> Box:
    return GRID.part((cell[1] - 1) * CELL, (cell[0] - 1) * CELL, CELL, CELL)


def cell_at(point: Point) -> Cell:
    """It may lie off the mat."""
    return math.floor((point[1] - GRID.y) / CELL) + 1, math.floor((point[0] - GRID.x) / CELL) + 1


def row_socket(row: int) -> Point:
    return 260, cell_box((row, 1)).cy


def column_socket(column: int) -> Point:
    return cell_box((1, column)).cx, 101


def tray_place(die: int) -> Point:
    return TRAY.cx + (-42, 42)[die], TRAY.cy + (8, -6)[die]


def die_seat(die: int) -> Point:
    return DIE_ROWS[die].at(30, 29)


def perpetual_box(kind: Kind) -> Box:
    return Box(1021 + 121 * KINDS.index(kind), 614, 104, 68)


def rival_boxes(state: State) -> dict[int, Box]:
    """In the order that they will play."""
    count = len(state.players)
    seats = [(state.turn + step) % count for step in range(1, count)]
    return dict(zip(seats, RIVALS.rows(len(seats), 8), strict=True))


def heart_of(state: State, seat: int) -> Point:
    return HEARTS if seat == state.turn else rival_boxes(state)[seat].at(116, 70)


def portrait_of(state: State, seat: int) -> Point:
    return PORTRAIT.centre if seat == state.turn else rival_boxes(state)[seat].at(49, 49)

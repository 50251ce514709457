"""Where things are on GrumbleStone's table."""

import math
from functools import lru_cache

from game.engine.grumblestone.components import KINDS, SLOTS, Kind
from game.engine.grumblestone.mat import SIZE, Cell
from game.engine.grumblestone.state import State
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.prefs import DisplayPrefs

HERO = Box(16, 60, 200, 650)
BOARD = Box(226, 66, 492, 496)
ACTIONS = Box(728, 66, 272, 496)
RIVALS = Box(1010, 66, 254, 496)
SHOP = Box(226, 572, 1038, 138)

CELL = 68
DIE = 50
GRID = Box(296, 136, SIZE * CELL, SIZE * CELL)

CONTROLS = ACTIONS.inset(10, 8).top(474)
ACTION_TITLE, ACTION_ROOM, _gap, MAIN_BUTTON = CONTROLS.down(29, REST, 2, 56, gap=3)
ATTACK, TARGETS = CONTROLS.down(56, REST, gap=8)

UPGRADES, PERPETUALS = SHOP.across(REST, RIVALS.w, gap=10)
BAG, _OFFERS = UPGRADES.inset(6, 10).across(102, REST, gap=2)
OFFERS = _OFFERS.columns(SLOTS, 6)
"""Each is a slot with its price tag."""


SPOILS = ACTION_ROOM.top(92).left_end(OFFERS[0].w)

_ALLY_BANDS = (0, 84, 132, 180)
"""How much of the top of the hero's column so many allies take."""
_STAGES = ((172, 100), (112, 100), (92, 84), (80, 72))
"""The height that they leave for the hero's portrait, at the usual text size and at the largest."""


class HeroLayout:
    """The column of the seat in view. The portrait and the log give way to large text, and to allies."""

    def __init__(self, prefs: DisplayPrefs, state: State) -> None:
        by_text, allies = prefs.by_text, len(state.mode.allies(state))
        self.is_brief = bool(allies) and prefs.large_text
        """There is room for no more of the power than a line."""
        stage = by_text(*_STAGES[allies])
        card = by_text(196, 216) if self.is_brief else by_text(288, 404)
        player, self.log = HERO.foot(HERO.h - _ALLY_BANDS[allies]).down(stage + card, REST, gap=8)
        self.stage, self.nameplate, figures = player.down(stage, by_text(50, 64), REST)
        size = round(stage * 1.15) if allies else by_text(196, 116)
        self.portrait = self.stage.top(size).middle(size)
        self.cards = self.stage.inset(4, 2).left_end(28)
        self.panel = player.foot(player.h - self.stage.h - 18)
        self.health, purse, self.power, _lip = figures.inset(10, 0).down(by_text(48, 54), 42, REST, 8, gap=4)
        self.heart = self.health.left_end(self.health.h).inset(-2)
        self.shields, self.grumbles = purse.columns(2, 8)


class ActionLayout:
    """The action panel in each phase. The tray, the line maps and the pit give way to large text."""

    def __init__(self, prefs: DisplayPrefs) -> None:
        by_text = prefs.by_text
        self.steps, self.tray = ACTION_ROOM.down(REST, by_text(170, 102), gap=8)
        self.tray_dice = [self.tray.moved(side, -2).centre for side in (-42, 42)]
        self.ways, self.advice, dice = CONTROLS.foot(CONTROLS.h - 32).down(REST, by_text(26, 29), by_text(120, 128))
        self.die_rows = dice.rows(2, 4)
        self.die_seats = [row.left_end(by_text(60, 52)).centre for row in self.die_rows]
        self.hand, self.pit = ACTION_ROOM.down(REST, by_text(162, 138), gap=4)


class RivalLayout:
    """A waiting player's panel. The fewer rivals there are, the more it says of the power, and the larger its mat."""

    def __init__(self, prefs: DisplayPrefs, box: Box) -> None:
        by_text = prefs.by_text
        self.header = box.top(by_text(42, 54))
        top, self.power = box.inset(7).down(143, REST, gap=5)
        head, figures, self.threat = top.down(by_text(36, 48), REST, by_text(26, 28), gap=2)
        left, side = figures.across(REST, figures.h - 6, gap=8)
        row, self.pill = left.down(REST, by_text(26, 28), gap=1)
        self.portrait, self.mat = head.top(by_text(48, 44)).left_end(by_text(48, 44)), side.middle(h=side.w)
        self.heart, purse = row.foot(min(row.h, 38)).across(40, REST)
        self.names = self.header.inset(6, 3).right_end(box.right - self.portrait.right - 13)
        self.target = box.left_end(left.w + 8).top(row.bottom - box.y)
        self.is_alone = box == RIVALS
        if self.is_alone:
            _head, row, self.threat, mat, self.power = box.inset(10, 12).down(
                by_text(34, 42), 38, by_text(46, 30), REST, by_text(124, 178), gap=6
            )
            self.portrait = head.top(by_text(72, 44)).left_end(by_text(72, 44))
            self.names = self.names.right_end(self.names.right - self.portrait.right - 7)
            self.heart, purse = row.right_end(by_text(158, 200)).across(40, REST, gap=4)
            self.mat, self.pill = mat.middle(mat.h - 6, mat.h - 6), self.power.top(32)
        self.shields, self.grumbles = purse.columns(2, 1)
        self.cards = self.portrait.foot(20).moved(0, 3)


class AllyLayout:
    """A strip above the hero. The fewer allies there are, the larger its mat."""

    def __init__(self, box: Box) -> None:
        room = box.inset(7, 3).top(box.h - 9)
        left, side = room.across(REST, room.h - 4, gap=6)
        self.mat = side.middle(h=side.w).moved(0, 1)
        self.name, figures = left.down(REST, min(32, left.h / 2 + 1))
        self.portrait, self.heart, self.grumbles = figures.across(min(22, figures.h - 2), REST, left.w * 0.36)
        self.cards = self.portrait


@lru_cache(maxsize=256)
class WatchedLayout:
    """The action panel, while the computer plays in it."""

    def __init__(self) -> None:
        self.board, self.haul, self.deeds = CONTROLS.moved(0, 2).down(CONTROLS.w + 2, 56, REST, gap=6)
        self.grid = self.board.inset(7).top(CONTROLS.w - 14).foot(204).right_end(204)
        self.dice = [self.haul.moved(side, 0).centre for side in (-32, 32)]


WATCHED = WatchedLayout()
WATCHED_DIE = 42


def cell_box(cell: Cell, grid: Box = GRID) -> Box:
    unit = grid.w / SIZE
    return grid.part((cell[1] - 1) * unit, (cell[0] - 1) * unit, unit, unit)


def cell_at(point: Point) -> Cell:
    """It may lie off the mat."""
    return math.floor((point[1] - GRID.y) / CELL) + 1, math.floor((point[0] - GRID.x) / CELL) + 1


def row_socket(row: int) -> Point:
    return 260, cell_box((row, 1)).cy


def column_socket(column: int) -> Point:
    return cell_box((1, column)).cx, 101


def perpetual_box(kind: Kind) -> Box:
    """A stack of cards with its price tag."""
    return PERPETUALS.inset(12, 10).foot(86).columns(len(KINDS), 18)[KINDS.index(kind)].moved(-2, 0)


def offer_box(state: State, tile: str) -> Box:
    return SPOILS if tile == state.spoils else OFFERS[state.market.index(tile)]


def rival_boxes(state: State) -> dict[int, Box]:
    return {} if state.giant else _waiting(state, RIVALS, 8)


def ally_boxes(state: State) -> dict[int, Box]:
    return _waiting(state, HERO.top(_ALLY_BANDS[len(state.players) - 1]).inset(-4, 0), 3) if state.giant else {}


def layout_of(prefs: DisplayPrefs, state: State, seat: int) -> HeroLayout | RivalLayout | AllyLayout:
    if seat == state.turn:
        return HeroLayout(prefs, state)
    return AllyLayout(ally_boxes(state)[seat]) if state.giant else RivalLayout(prefs, rival_boxes(state)[seat])


def _waiting(state: State, room: Box, gap: float) -> dict[int, Box]:
    """In the order that they will play."""
    count = len(state.players)
    seats = [(state.turn + step) % count for step in range(1, count)]
    return dict(zip(seats, room.rows(len(seats), gap), strict=True))

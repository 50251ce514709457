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
    """The column of the player whose turn it is. The portrait and the log give way to large text, and to allies."""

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
        self.tray, self.steps = ACTION_ROOM.down(by_text(170, 102), REST, gap=8)
        self.tray_dice = self.tray.moved(-42, by_text(8, 0)).centre, self.tray.moved(42, -6).centre
        self.ways, self.advice, dice = CONTROLS.foot(CONTROLS.h - 32).down(REST, by_text(26, 29), by_text(120, 128))
        self.die_rows = dice.rows(2, 4)
        self.die_seats = [row.left_end(by_text(60, 52)).centre for row in self.die_rows]
        self.hand, self.pit = ACTION_ROOM.down(REST, by_text(162, 138), gap=4)


class RivalLayout:
    """A waiting player's panel. At large text the portrait moves into the header, and the mat shrinks."""

    def __init__(self, prefs: DisplayPrefs, box: Box) -> None:
        self.header = box.top(56 if prefs.large_text else 42)
        top, self.power = box.inset(7).down(146, REST, gap=5)
        if prefs.large_text:
            head, figures = top.down(44, REST, gap=10)
            left, side = figures.across(REST, 66, gap=7)
            row, self.pill = left.down(REST, 32, gap=4)
            self.portrait, self.mat, self.cards = head.left_end(head.h), side.top(side.w), side.foot(21)
            self.heart, self.purse = row.across(46, REST, gap=2)
        else:
            left, side = top.across(REST, 100, gap=9)
            row, self.purse, self.pill = left.down(84, REST, 26, gap=3)
            self.portrait, self.heart = row.left_end(row.h), row.right_end(43).foot(43)
            self.mat, self.cards = side.foot(side.w).moved(0, -2), self.portrait.foot(25)
        self.names = self.header.inset(6, 3).right_end(box.right - self.portrait.right - 13)
        self.is_alone = box == RIVALS
        if self.is_alone:
            beside = self.mat.top(40).inset(-2, 0)
            self.purse, self.cards = (self.purse, beside.middle(h=30)) if prefs.large_text else (beside, self.cards)
            _figures, mat, self.power = box.inset(10, 12).down(
                prefs.by_text(90, 96), REST, prefs.by_text(130, 184), gap=12
            )
            self.mat, self.pill = mat.middle(mat.h), self.power.top(32)


class AllyLayout:
    """A strip above the hero. The fewer allies there are, the larger its mat."""

    def __init__(self, box: Box) -> None:
        room = box.inset(7, 3).top(box.h - 9)
        left, side = room.across(REST, room.h - 4, gap=6)
        self.mat = side.middle(h=side.w).moved(0, 1)
        self.name, figures = left.down(REST, min(32, left.h / 2 + 1))
        self.portrait, self.heart, self.purse = figures.across(min(26, figures.h - 2), REST, left.w * 0.36)


@lru_cache(maxsize=256)
def cell_box(cell: Cell) -> Box:
    return GRID.part((cell[1] - 1) * CELL, (cell[0] - 1) * CELL, CELL, CELL)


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

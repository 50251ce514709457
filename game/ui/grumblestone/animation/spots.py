"""Where a turn is played: on the board, or in the action panel if a person watches it from their own seat."""

from typing import NamedTuple

from game.engine.grumblestone.icons import HAUL_ICONS
from game.ui.grumblestone.layout import (
    ATTACK,
    DIE,
    GRID,
    WATCHED,
    WATCHED_DIE,
    ActionLayout,
    AllyLayout,
    HeroLayout,
    RivalLayout,
    layout_of,
)
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point


class TurnSpots(NamedTuple):
    grid: Box
    tray: list[Point]
    die_seats: list[Point]
    die: float
    counters: list[Box]
    """For each field of a `Haul`. Each has its icon at its left end."""
    pit: Box

    @classmethod
    def of(cls, ui: Frame, table: GolemTable) -> "TurnSpots":
        if table.is_watched:
            counters = WATCHED.haul.inset(0, 10).columns(len(HAUL_ICONS), 0)
            return cls(WATCHED.grid, WATCHED.dice, WATCHED.dice, WATCHED_DIE, counters, WATCHED.deeds)
        actions, hero = ActionLayout(ui.prefs), HeroLayout(ui.prefs, table.state)
        counters = [ATTACK, hero.heart, hero.shields, hero.grumbles]
        return cls(GRID, actions.tray_dice, actions.die_seats, DIE - 2, counters, actions.pit)

    @property
    def targets(self) -> list[Point]:
        return [box.left_end(box.h).centre for box in self.counters]

    @property
    def sword(self) -> Point:
        return self.targets[0]


def panel_of(ui: Frame, table: GolemTable, seat: int | None = None) -> HeroLayout | RivalLayout | AllyLayout:
    """By default, that of the golem whose turn it is."""
    return layout_of(ui.prefs, table.from_my_seat.state, table.state.turn if seat is None else seat)

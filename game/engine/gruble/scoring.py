"""Gruble's three scoring tables."""

from enum import Enum, auto

from game.engine.gruble.moves import Groups
from game.engine.gruble.state import Phase, State


class Standing(Enum):
    ALONE = auto()
    SHARED = auto()
    NOTHING = auto()


def points_for(standing: Standing, players: int) -> int:
    alone, shared = (2, 1) if players <= 3 else (3, 1) if players == 4 else (5, 2)
    return {Standing.ALONE: alone, Standing.SHARED: shared, Standing.NOTHING: 0}[standing]


def group_of(groups: Groups, seat: int) -> tuple[int, ...]:
    return next((group for group in groups if seat in group), ())


def standing_in(groups: Groups, seat: int) -> Standing:
    size = len(group_of(groups, seat))
    return Standing.NOTHING if size == 0 else Standing.ALONE if size == 1 else Standing.SHARED


def box_points(groups: Groups, players: int) -> tuple[int, ...]:
    return tuple(points_for(standing_in(groups, seat), players) for seat in range(players))


def totals(state: State) -> list[int]:
    players = len(state.seats)
    boxes = [box_points(groups, players) for groups in state.judgements]
    return [sum(points[seat] for points in boxes) for seat in range(players)]


def winners(state: State) -> list[int]:
    """A tie is a shared win."""
    if state.phase is not Phase.OVER:
        return []
    points = totals(state)
    return [seat for seat, total in enumerate(points) if total == max(points)]

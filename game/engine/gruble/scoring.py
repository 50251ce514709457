"""Gruble's three scoring tables."""

from collections.abc import Sequence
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


def most_points(state: State) -> int:
    """What a seat gets that is alone in every box."""
    return len(state.boxes) * points_for(Standing.ALONE, len(state.seats))


def totals(state: State) -> list[int]:
    if state.tally:
        return list(state.tally)
    players = len(state.seats)
    boxes = [box_points(groups, players) for groups in state.judgements]
    return [sum(points[seat] for points in boxes) for seat in range(players)]


def winners(state: State) -> list[int]:
    """A tie is a shared win."""
    return _best(totals(state)) if state.phase is Phase.OVER else []


def earlier_totals(state: State) -> list[int]:
    """What each seat brings from the earlier sheets of a match."""
    earlier = state.options.match.earlier if state.options.match else ()
    return [sum(sheet.points[seat] for sheet in earlier) for seat in range(len(state.seats))]


def match_totals(state: State) -> list[int]:
    """With this sheet as far as it is judged. A single sheet is a match of one."""
    return [before + now for before, now in zip(earlier_totals(state), totals(state), strict=True)]


def match_winners(state: State) -> list[int]:
    """Nobody until the last sheet is over."""
    return _best(match_totals(state)) if state.phase is Phase.OVER and not has_sheets_left(state) else []


def has_sheets_left(state: State) -> bool:
    return state.options.match is not None and not state.options.match.is_last


def places(points: Sequence[int]) -> list[int]:
    """From 1. Equal totals share a place."""
    return [1 + sum(other > total for other in points) for total in points]


def _best(points: list[int]) -> list[int]:
    return [seat for seat, total in enumerate(points) if total == max(points)]

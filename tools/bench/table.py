"""The table that drawing is measured at."""

from typing import Any

from game.bots.grumblestone.arena import Entrant, Series
from game.engine.grumblestone.state import Phase
from game.storage.grumblestone import grumblestone_set

_ROUND = 9


def four_golems(phase: Phase | None = None) -> dict[str, Any]:
    """Four people's game, as round 9 begins or first comes to this phase."""
    match = Series(grumblestone_set(), [Entrant("normal")] * 4, 1).play(0)
    moves = next(n for n, state in enumerate(match.positions) if state.round == _ROUND and phase in (None, state.phase))
    record = match.to_record()
    seats = [{key: value for key, value in seat.items() if key != "bot"} for seat in record["seats"]]
    return {**record, "seats": seats, "moves": record["moves"][:moves]}

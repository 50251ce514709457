"""Whose seat the table is seen from."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from game.bots.memory import once_per_position
from game.engine.grumblestone.state import Phase, State
from game.engine.protocol import Level


def seat_in_view(state: State, bots: Sequence[Level | None], also: Collection[int] = ()) -> int:
    """The next person to play, or with none left whoever's turn it is. Those in `also` count though they are out."""
    seats = [(state.turn + step) % len(bots) for step in range(len(bots))]
    return next((seat for seat in seats if not bots[seat] and (state.players[seat].alive or seat in also)), state.turn)


@once_per_position
def seen_from(state: State, seat: int) -> State:
    """As if this seat were about to roll. The panels draw the active golem large, so this keeps a person in place."""
    phase = state.phase if state.phase in (Phase.DEAL, Phase.OVER) else Phase.ROLL
    return replace(state, turn=seat, phase=phase, dice=(), rows=(), columns=(), spoils=None)

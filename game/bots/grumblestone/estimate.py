"""Each player's chance to win, as fitted to self-play by `tools/golems/fit.py`."""

import math
from functools import cache

import msgspec

from game.bots.grumblestone.features import features_of, seats_in_order
from game.bots.grumblestone.network import ONE, Network, NetworkWeights
from game.bots.grumblestone.stock import Stocks
from game.engine.grumblestone.state import State
from game.storage.paths import assets

WEIGHTS_FILE = assets() / "grumblestone" / "estimate.json"

_SUREST = 40 * ONE


class Estimate:
    """It keeps what it has seen of one game's tiles, so make a new one for each search or game."""

    def __init__(self) -> None:
        self._stocks = Stocks()

    def chances(self, state: State) -> list[float]:
        """For every seat: before the roll, or, once the dice have fired, if the turn ends here."""
        chances = [0.0] * len(state.players)
        if state.ending:
            return [float(seat in state.winners) for seat in range(len(chances))]
        seats = seats_in_order(state)
        scores = networks()[len(seats)].scores(features_of(state, seats, self._stocks.of(state)))
        best = max(scores)
        odds = [_two_to_the(max(score - best, -_SUREST)) for score in scores]
        total = math.fsum(odds)
        for seat, share in zip(seats, odds, strict=True):
            chances[seat] = share / total
        return chances

    def value(self, state: State, seat: int) -> float:
        return self.chances(state)[seat]


@cache
def networks() -> dict[int, Network]:
    """One for each number of living golems."""
    weights = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[int, NetworkWeights])
    return {living: Network(fitted) for living, fitted in weights.items()}


def _two_to_the(score: int) -> float:
    """To within 0.3%. The C library's `pow` may differ in its last bit from one machine to the next."""
    whole, rest = divmod(score, ONE)
    part = rest / ONE
    return math.ldexp(1 + part * (0.66 + 0.34 * part), whole)

"""Each player's chance to win, as fitted to self-play by `tools/golems/fit.py`."""

import math
from functools import cache

import msgspec

from game.bots.grumblestone.features import features_of, seats_in_order
from game.bots.grumblestone.giant_features import giant_features
from game.bots.grumblestone.network import ONE, Network, NetworkWeights
from game.bots.grumblestone.search import at_next_turn
from game.bots.grumblestone.stock import Stocks
from game.engine.grumblestone.state import State
from game.storage.paths import assets

WEIGHTS_FILE = assets() / "grumblestone" / "estimate.json"

GIANT_WEIGHTS_FILE = WEIGHTS_FILE.with_name("giant-estimate.json")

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
        if state.giant:
            return [_against_a_giant(at_next_turn(state))] * len(chances)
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


@cache
def giant_network() -> Network:
    return Network(msgspec.json.decode(GIANT_WEIGHTS_FILE.read_bytes(), type=NetworkWeights))


def _against_a_giant(state: State) -> float:
    """The network weighs the golems against a player whose features are all 0."""
    if state.ending or state.giant is None:
        return float(bool(state.winners))
    features = giant_features(state, state.giant)
    golems, giant = giant_network().scores([features, ((),) * len(features)])
    return 1 / (1 + _two_to_the(max(-_SUREST, min(giant - golems, _SUREST))))


def _two_to_the(score: int) -> float:
    """To within 0.3%. The C library's `pow` may differ in its last bit from one machine to the next."""
    whole, rest = divmod(score, ONE)
    part = rest / ONE
    return math.ldexp(1 + part * (0.66 + 0.34 * part), whole)

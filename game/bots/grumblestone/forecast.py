"""The chances that are shown to people.

Among three or four, the rest gang up on a leader more than the estimate knows. So it is weighed once more, along with
hearts and mats, by weights that `tools/golems/calibration.py` fits.
"""

import math
from functools import cache
from operator import mul

import msgspec

from game.bots.grumblestone.estimate import Estimate
from game.engine.grumblestone.state import State
from game.storage.paths import assets

WEIGHTS_FILE = assets() / "grumblestone" / "forecast.json"

_FAINTEST = 1e-4


def forecast(estimate: Estimate, state: State) -> list[float]:
    chances = estimate.chances(state)
    weights = _weights().get(sum(player.alive for player in state.players))
    if weights is None or state.ending or state.giant:
        return chances
    odds = [
        math.exp(sum(map(mul, weights, omens(chance, player.hearts, player.mat.covered)))) * player.alive
        for chance, player in zip(chances, state.players, strict=True)
    ]
    return [share / math.fsum(odds) for share in odds]


def omens(chance: float, hearts: int, covered: int) -> tuple[float, ...]:
    return math.log(max(chance, _FAINTEST)), chance, math.log(max(hearts, 1)), covered / 10


@cache
def _weights() -> dict[int, list[float]]:
    """By the number of living golems."""
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[int, list[float]])

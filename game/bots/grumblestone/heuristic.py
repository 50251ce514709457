"""Judging a position by rules of thumb, as a person does. Everything is counted in hearts."""

from typing import NamedTuple

from game.bots.grumblestone.features import rolls_that_give
from game.bots.grumblestone.holes import holes_in
from game.bots.grumblestone.stock import Stocks
from game.engine.grumblestone.icons import haul_of
from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.state import Player, State

_WON = 1000
_LOW_HEARTS = 7
_NEARLY_FULL = 27
"""In a crowd, a rival with this many cells covered is the one to hit."""


class HeuristicWeights(NamedTuple):
    attack: float = 1.15
    """What an icon is worth each time that it fires. So are the next three."""
    healing: float = 0.8
    shields: float = 0.8
    income: float = 0.9
    life: float = 1
    harm: float = 1
    caution: float = 0.8
    """How much more each of a golem's last few hearts counts, its own or a rival's."""
    savings: float = 0.5
    perpetuals: float = 1
    powers: float = 4
    cover: float = 0.2
    tidiness: float = 1
    spite: float = 30
    """For keeping a rival from filling their mat."""


class HeuristicEvaluator:
    def __init__(self, weights: HeuristicWeights) -> None:
        self._weights = weights
        self._stocks = Stocks()

    def value(self, state: State, seat: int) -> float:
        player, weights = state.players[seat], self._weights
        if not player.hearts or state.ending:
            return _WON if seat in state.winners else -_WON
        harm = 0.0
        for rival in state.players:
            if rival is not player and rival.hearts:
                nearly_full = bool(weights.spite) and len(state.players) > 2 and rival.mat.covered >= _NEARLY_FULL
                harm -= weights.harm * (1 + nearly_full) * self._life(rival) + self._threat(state, rival)
        kept = weights.life * self._life(player) + 0.6 * weights.shields * player.shields
        saved = weights.savings * min(player.grumbles, 12)
        return kept + saved + self._mat(player, state.round) + harm / (len(state.players) - 1)

    def _life(self, player: Player) -> float:
        return player.hearts + self._weights.caution * (min(player.hearts, _LOW_HEARTS) + _LOW_HEARTS)

    def _threat(self, state: State, rival: Player) -> float:
        price = self._stocks.of(state).price_to_fill(rival.mat) if self._weights.spite else None
        if price is None:
            return 0
        return self._weights.spite * rolls_that_give(rival.mat.giving("grumbles"), price - rival.grumbles) / 36

    def _mat(self, player: Player, round_number: int) -> float:
        weights, mat = self._weights, player.mat
        attack, hearts, shields, grumbles = map(float, haul_of(tuple([mask.bit_count() for mask in mat.icons])))
        # An icon fires in one turn of three, and a perpetual in every turn.
        attack += 3 * weights.perpetuals * player.perpetuals.count("attack")
        shields += 3 * weights.perpetuals * player.perpetuals.count("shield")
        turns_left = max(4, 13 - round_number)
        fighting = (weights.attack * attack + weights.healing * hearts + weights.shields * shields) * turns_left / 3
        earning = weights.income * grumbles * max(1, 10 - round_number) / 3
        lines = player.level + (mat.best_row + mat.best_column) / (2 * SIZE)
        holes = holes_in(mat.cover)
        clutter = holes.singles + 0.4 * holes.regions + 0.12 * holes.shore
        return fighting + earning + weights.powers * lines + weights.cover * mat.covered - weights.tidiness * clutter

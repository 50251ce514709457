"""Judging a position by rules of thumb, as a person does. Everything is counted in hearts."""

from typing import NamedTuple

from game.bots.grumblestone.holes import holes_in
from game.bots.grumblestone.stock import Stocks
from game.bots.grumblestone.yields import line_yields, plain_icons, rolls_that_give
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.state import Player, State

_WON = 1000
_LOW_HEARTS = 7
_GIANT_ROUNDS = 11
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
    menace: float = 0.5
    """How much the icons on a giant's mat count, beside those on one's own."""
    haste: float = 1.6
    """What a giant's heart is worth. Its rage only grows, so time is short."""


class HeuristicEvaluator:
    def __init__(self, weights: HeuristicWeights) -> None:
        self._weights = weights
        self._stocks = Stocks()
        self._mats: dict[object, float] = {}

    def value(self, state: State, seat: int) -> float:
        if state.giant and not state.ending:
            return self._against(state.giant, state)
        player, weights = state.players[seat], self._weights
        if not player.hearts or state.ending:
            return _WON if seat in state.winners else -_WON * (1 + bool(state.giant))
        harm = 0.0
        for rival in state.players:
            if rival is not player and rival.hearts:
                nearly_full = bool(weights.spite) and len(state.players) > 2 and rival.mat.covered >= _NEARLY_FULL
                harm -= weights.harm * (1 + nearly_full) * self._life(rival.hearts) + self._threat(state, rival)
        kept = weights.life * self._life(player.hearts) + 0.6 * weights.shields * player.shields
        saved = weights.savings * min(player.grumbles, 12)
        return kept + saved + self._mat(player, state.round, max(4, 13 - state.round)) + harm / (len(state.players) - 1)

    def _against(self, giant: Giant, state: State) -> float:
        """The same for every seat. A tile that guards counts for more on the mat of whoever is weakest."""
        weights, players = self._weights, state.players
        usual = sum([player.hearts for player in players]) / len(players)
        turns_left = max(2, _GIANT_ROUNDS - state.round)
        attack, hearts, shields, grumbles = plain_icons(giant.mat)
        menace = (attack + 0.8 * (hearts + shields) + 0.5 * grumbles + 3 * giant.level) / 3
        giant_hearts = min(giant.hearts + giant.threat.hearts, giant.max_hearts)
        value = -weights.haste * giant_hearts - weights.menace * menace * turns_left * len(players)
        for player in players:
            left = player.hearts - (giant.blow(player.shields).damage if player is state.active else 0)
            need = round(min(2, usual / player.hearts), 1) if weights.caution else 1
            if (key := (player.mat, player.perpetuals, need)) not in self._mats:
                self._mats[key] = self._mat(player, state.round, turns_left, need)
            saved = weights.savings * min(player.grumbles, 12) * (not (giant.power.steals and weights.caution))
            value += weights.life * self._life(left) + saved + self._mats[key] - _WON * (left <= 0)
        return value

    def _life(self, hearts: int) -> float:
        return hearts + self._weights.caution * (min(hearts, _LOW_HEARTS) + _LOW_HEARTS)

    def _threat(self, state: State, rival: Player) -> float:
        price = self._stocks.of(state).price_to_fill(rival.mat) if self._weights.spite else None
        if price is None:
            return 0
        return self._weights.spite * rolls_that_give(line_yields(rival.mat, "grumbles"), price - rival.grumbles) / 36

    def _mat(self, player: Player, round_number: int, turns_left: int, need: float = 1) -> float:
        weights, mat = self._weights, player.mat
        attack, hearts, shields, grumbles = map(float, plain_icons(mat, player.power.prism))
        # An icon fires in one turn of three, and a perpetual in every turn.
        attack += 3 * weights.perpetuals * player.perpetuals.count("attack")
        shields += 3 * weights.perpetuals * player.perpetuals.count("shield")
        hearts, shields = need * hearts, need * shields
        fighting = (weights.attack * attack + weights.healing * hearts + weights.shields * shields) * turns_left / 3
        earning = weights.income * grumbles * max(1, 10 - round_number) / 3
        lines = player.level + (mat.best_row + mat.best_column) / (2 * SIZE)
        holes = holes_in(mat.cover)
        clutter = holes.singles + 0.4 * holes.regions + 0.12 * holes.shore
        return fighting + earning + weights.powers * lines + weights.cover * mat.covered - weights.tidiness * clutter

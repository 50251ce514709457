"""Judging a position by rules of thumb, as a person does. Everything is counted in hearts."""

from typing import NamedTuple

from game.bots.grumblestone.features import rolls_that_give
from game.bots.grumblestone.holes import holes_in
from game.bots.grumblestone.stock import Stocks
from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.state import Player, State

_WON = 1000
_LOW_HEARTS = 7
_NEARLY_FULL = 27
"""In a crowd, a rival with this many cells covered is the one to hit."""


class Taste(NamedTuple):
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


class Thumb:
    def __init__(self, taste: Taste) -> None:
        self._taste = taste
        self._stocks = Stocks()

    def value(self, state: State, seat: int) -> float:
        player, taste = state.players[seat], self._taste
        if not player.hearts or state.ending:
            return _WON if seat in state.winners else -_WON
        harm = 0.0
        for rival in state.players:
            if rival is not player and rival.hearts:
                nearly_full = bool(taste.spite) and len(state.players) > 2 and rival.mat.covered >= _NEARLY_FULL
                harm -= taste.harm * (1 + nearly_full) * self._life(rival) + self._threat(state, rival)
        kept = taste.life * self._life(player) + 0.6 * taste.shields * player.shields
        saved = taste.savings * min(player.grumbles, 12)
        return kept + saved + self._mat(player, state.round) + harm / (len(state.players) - 1)

    def _life(self, player: Player) -> float:
        return player.hearts + self._taste.caution * (min(player.hearts, _LOW_HEARTS) + _LOW_HEARTS)

    def _threat(self, state: State, rival: Player) -> float:
        price = self._stocks.of(state).price_to_fill(rival.mat) if self._taste.spite else None
        if price is None:
            return 0
        return self._taste.spite * rolls_that_give(rival.mat.icons[3], price - rival.grumbles) / 36

    def _mat(self, player: Player, round_number: int) -> float:
        taste, mat = self._taste, player.mat
        attack, hearts, shields, grumbles = (float(mask.bit_count()) for mask in mat.icons)
        # An icon fires in one turn of three, and a perpetual in every turn.
        attack += 3 * taste.perpetuals * player.perpetuals.count("attack")
        shields += 3 * taste.perpetuals * player.perpetuals.count("shield")
        turns_left = max(4, 13 - round_number)
        fighting = (taste.attack * attack + taste.healing * hearts + taste.shields * shields) * turns_left / 3
        earning = taste.income * grumbles * max(1, 10 - round_number) / 3
        lines = player.level + (mat.best_row + mat.best_column) / (2 * SIZE)
        holes = holes_in(mat.cover)
        clutter = holes.singles + 0.4 * holes.regions + 0.12 * holes.shore
        return fighting + earning + taste.powers * lines + taste.cover * mat.covered - taste.tidiness * clutter

"""The levels: how each judges a position, and how far it looks."""

import random
from typing import NamedTuple

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.heuristic import HeuristicEvaluator, HeuristicWeights
from game.bots.grumblestone.search import Effort, Evaluator, Search
from game.bots.grumblestone.second_look import Foresight
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Deal, Move, Roll
from game.engine.grumblestone.state import Phase, State


class PlayStyle(NamedTuple):
    effort: Effort
    weights: HeuristicWeights | None = None
    """Without one it plays for its estimated chance to win."""
    second_looks: int = 0


# A beginner counts every icon alike, spends at once, lays a tile in the first gap even over printed icons, gives no
# thought to powers, perpetuals or a rival's mat, and is as free with the last hearts as with the first.
_BEGINNER = HeuristicWeights(
    1, 1, 1, 1, life=0.8, caution=0, savings=0.3, perpetuals=0.4, powers=0, tidiness=0, spite=0, menace=0, haste=1
)

_MOST_CHANGES = 4
"""In one turn. A set with hundreds of hearts would otherwise have it fishing for dice all evening."""

STYLES = {
    "easy": PlayStyle(Effort(placements=0), _BEGINNER),
    "normal": PlayStyle(Effort(), HeuristicWeights()),
    "hard": PlayStyle(Effort(purchases=2)),
    "expert": PlayStyle(Effort(changes=2, purchases=4, baskets=8, placements=10, shops_ahead=True), second_looks=14),
}


class GolemBot:
    def __init__(self, level: str, seed: int = 0, style: PlayStyle | None = None) -> None:
        """A level that has no style plays at random."""
        self._style, self._luck = style or STYLES.get(level), random.Random(seed)
        self._foresight = Foresight()

    def move(self, state: State, seat: int) -> Move:
        if (style := self._style) is None:
            return self._luck.choice(GRUMBLESTONE.legal_moves(state))
        if state.phase in (Phase.DEAL, Phase.ROLL):
            return Deal() if state.phase is Phase.DEAL else Roll()
        evaluator: Evaluator = HeuristicEvaluator(style.weights) if style.weights else Estimate()
        search = Search(evaluator, style.effort, seat)
        if state.phase is Phase.TUMBLE:
            return search.tumble(
                state, max(0, min(style.effort.changes, _MOST_CHANGES - state.rerolls - state.nudges))
            ).move
        if state.phase is Phase.RUMBLE:
            return search.rumble(state).move
        baskets = search.grumble(state)
        if style.second_looks and not state.giant:
            return self._foresight.best(baskets, evaluator, seat, style.second_looks).first
        return baskets[0].first

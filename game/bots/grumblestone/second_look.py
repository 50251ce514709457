"""A second look at the best baskets, through the next player's whole turn: every roll, and what they would buy."""

import math

from game.bots.grumblestone.search import Basket, Effort, Evaluator, Search, after
from game.engine.chance import Chance
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import End, Roll
from game.engine.grumblestone.state import Phase, State

_REPLY = Effort(changes=0, purchases=2)
_ROLLS = [(first, second) for first in NUMBERS for second in NUMBERS]
_CLOSE = 0.35
"""A basket gets a second look if it is this near the best, as a share of p × (1 − p) for the best's chance p."""
_SHOPPING_TRIPS = 2


class Foresight:
    """It remembers one turn's second looks, since the same baskets come up again after each purchase."""

    def __init__(self) -> None:
        self._turn: object = None
        self._seen: dict[object, float] = {}

    def best(self, baskets: list[Basket], evaluator: Evaluator, seat: int, count: int) -> Basket:
        """`count` is shared out over the living golems, because each makes a position dearer to judge."""
        top = baskets[0]
        count //= len(top.state.rivals) + 1
        # The first look already tells apart two ways to lay the same tiles. It is weaker on what is left to the rival.
        rivals: dict[object, Basket] = {}
        for basket in baskets:
            if top.value - basket.value <= _CLOSE * top.value * (1 - top.value) and len(rivals) < count:
                rivals.setdefault((basket.state.market, basket.state.active.grumbles), basket)
        if top.state.ending or len({basket.first for basket in rivals.values()}) == 1:
            return top
        return max(rivals.values(), key=lambda basket: basket.value + 2 * self._value(basket.state, evaluator, seat))

    def _value(self, state: State, evaluator: Evaluator, seat: int) -> float:
        turn = state.components, state.options, state.round, state.turn, state.bag, state.freeze
        if turn != self._turn:
            self._turn, self._seen = turn, {}
        key = state.players, state.market
        if key not in self._seen:
            replies = (_reply(state, dice, number, evaluator) for number, dice in enumerate(_ROLLS))
            self._seen[key] = math.fsum(evaluator.value(reply, seat) for reply in replies) / len(_ROLLS)
        return self._seen[key]


def _reply(state: State, dice: tuple[int, int], number: int, evaluator: Evaluator) -> State:
    # The draws are guesses, the same ones for every basket, so that luck does not choose between them.
    for move in (End(), Roll(dice)):
        if state.ending:
            return state
        state = after(state, GRUMBLESTONE.with_chance(state, move, Chance(0, number)))
    search = Search(evaluator, _REPLY, state.turn)
    state = after(state, search.tumble(state, 0).move)
    if state.phase is Phase.RUMBLE:
        state = after(state, search.rumble(state).move)
    for _ in range(_SHOPPING_TRIPS):
        if state.phase is not Phase.GRUMBLE or not (basket := search.grumble(state)[0]).moves:
            break
        state = basket.state
    return state

"""Looks through the rest of a turn: the dice by their odds, whom to attack, and what to buy.

Every position comes from the engine's `apply`, so no rule is written twice. How far the search goes is counted in
moves, never in time, so a position always gives the same choice.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from game.bots.grumblestone.holes import snug_places
from game.bots.grumblestone.stock import winning_purchase
from game.engine.chance import Chance
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.grumble import perpetual_purchases
from game.engine.grumblestone.mat import NUMBERS, Mat
from game.engine.grumblestone.moves import Banish, End, Give, Move, Place, Reroll
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.tiles import Cells
from game.engine.grumblestone.tumble import die_changes, ways_to_assign

_IMPATIENCE = 0.0003
"""Taken off for each change of a die, so that a golem that is sure to win gets on with it."""


class Evaluator(Protocol):
    def value(self, state: State, seat: int) -> float:
        """How good it is for this seat if the turn ends here."""


class Effort(NamedTuple):
    changes: int = 1
    """How many rerolls and nudges it looks ahead."""
    purchases: int = 1
    """How many purchases it looks ahead."""
    baskets: int = 1
    """How many of the best baskets it tries adding another purchase to."""
    placements: int = 1
    """How many places it tries for a tile. With none it takes the first that fits."""
    shops_ahead: bool = False
    """Whether it chooses its dice by what their grumbles would buy."""


class Choice(NamedTuple):
    value: float
    move: Move


class Basket(NamedTuple):
    value: float
    moves: tuple[Move, ...]
    state: State

    @property
    def first(self) -> Move:
        return self.moves[0] if self.moves else End()


def after(state: State, move: Move) -> State:
    return GRUMBLESTONE.apply(state, move)[0]


def at_next_turn(state: State) -> State:
    """If the dice have fired and the turn ends here. The tiles that are drawn are a guess."""
    if state.phase not in (Phase.RUMBLE, Phase.GRUMBLE):
        return state
    return after(replace(state, phase=Phase.GRUMBLE), GRUMBLESTONE.with_chance(state, End(), Chance(0, 0)))


class Search:
    """For one seat, within one turn."""

    def __init__(self, evaluator: Evaluator, effort: Effort, seat: int) -> None:
        self._evaluator, self._effort, self._seat = evaluator, effort, seat
        self._tumbles: dict[object, Choice] = {}
        self._rumbles: dict[object, float] = {}
        self._attacks: dict[object, Move] = {}
        self._spoils: dict[str, Move] = {}
        self._shopping: dict[object, tuple[Move, ...]] = {}

    def tumble(self, state: State, changes: int) -> Choice:
        """Keeping the dice comes first, so that a change is made only if it is better."""
        key = state.dice, _figures(state), state.reroll_price, state.nudge_price, changes
        if (known := self._tumbles.get(key)) is None:
            known = self._tumbles[key] = max(self.tumble_choices(state, changes), key=_value)
        return known

    def rumble(self, state: State) -> Choice:
        return max(self.rumble_choices(state), key=_value)

    def rumble_choices(self, state: State) -> Iterator[Choice]:
        return (Choice(self._worth(after(state, move)), move) for move in state.mode.attacks(state))

    def grumble(self, state: State) -> list[Basket]:
        """Baskets of purchases, the empty one included. The best comes first."""
        if self._effort.placements and (won := self._fill_the_mat(state)):
            return [won]
        baskets = open_baskets = [Basket(self._evaluator.value(state, self._seat), (), state)]
        seen = set()
        for _ in range(self._effort.purchases):
            fuller = []
            for basket in open_baskets:
                for move in self._purchases(basket.state):
                    bought = after(basket.state, move)
                    player = bought.active
                    # The same things in another order are the same basket.
                    mats = [other.mat for other in bought.players] if bought.giant else [player.mat]
                    key = *mats, player.grumbles, *sorted(player.perpetuals), bought.market, bought.spoils
                    if key not in seen:
                        seen.add(key)
                        fuller.append(Basket(self._evaluator.value(bought, self._seat), (*basket.moves, move), bought))
            baskets = baskets + fuller
            open_baskets = self._worth_adding_to(fuller)
        return sorted(baskets, key=_value, reverse=True)

    def tumble_choices(self, state: State, changes: int) -> Iterator[Choice]:
        for way in ways_to_assign(state):
            yield Choice(self._fired(after(state, way)), way)
        if not changes:
            return
        for change in die_changes(state):
            outcomes = [Reroll(change.die, face) for face in NUMBERS] if isinstance(change, Reroll) else [change]
            values = [self.tumble(after(state, outcome), changes - 1).value for outcome in outcomes]
            yield Choice(math.fsum(values) / len(values) - _IMPATIENCE, change)
        for perpetual in perpetual_purchases(state):
            # Bought now, it counts this turn.
            yield Choice(self.tumble(after(state, perpetual), 0).value, perpetual)

    def _fired(self, state: State) -> float:
        key = state.haul.attack, _figures(state)
        if (value := self._rumbles.get(key)) is None:
            if state.phase is not Phase.RUMBLE:
                value = self._worth(state)
            elif state.giant:
                value = self._worth(after(state, self._likely_attack(state)))
            else:
                value = self.rumble(state).value
            self._rumbles[key] = value
        return value

    def _likely_attack(self, state: State) -> Move:
        """What to do to a giant hardly depends on the rest of the haul, so it is worked out once for each attack."""
        key = state.haul.attack, state.can_boost
        if key not in self._attacks:
            self._attacks[key] = self.rumble(state).move
        return self._attacks[key]

    def _use_of(self, state: State, spoils: str) -> Move:
        """Likewise, once for each tile."""
        if spoils not in self._spoils:
            uses = self._uses(state, spoils, min(1, self._effort.placements))
            self._spoils[spoils] = max(uses, key=lambda use: self._evaluator.value(after(state, use), self._seat))
        return self._spoils[spoils]

    def _worth(self, state: State) -> float:
        """Of a position after the attack."""
        if state.phase is Phase.GRUMBLE:
            if self._effort.placements and (won := self._fill_the_mat(state)):
                return won.value
            if state.spoils:
                state = after(state, self._use_of(state, state.spoils))
            if self._effort.shops_ahead:
                for move in self._shopping_list(state):
                    state = after(state, move)
        return self._evaluator.value(state, self._seat)

    def _shopping_list(self, state: State) -> tuple[Move, ...]:
        """What is worth buying hardly depends on the blow before it, so it is worked out once for each purse."""
        key = state.active.grumbles, state.active.perpetuals, *[player.mat for player in state.players]
        if key not in self._shopping:
            quick = self._effort._replace(baskets=2, placements=2)
            self._shopping[key] = Search(self._evaluator, quick, self._seat).grumble(state)[0].moves
        return self._shopping[key]

    def _fill_the_mat(self, state: State) -> Basket | None:
        moves = []
        while not state.ending and (move := winning_purchase(state)):
            moves.append(move)
            state = after(state, move)
        return Basket(self._evaluator.value(state, self._seat), tuple(moves), state) if moves else None

    def _purchases(self, state: State) -> Iterator[Move]:
        for name, price in state.offers:
            if price <= state.active.grumbles:
                yield from self._uses(state, name, self._effort.placements)
        yield from perpetual_purchases(state)

    @staticmethod
    def _uses(state: State, name: str, count: int) -> Iterator[Move]:
        tile = state.components.tile(name)

        def places(mat: Mat, count: int) -> list[Cells]:
            return snug_places(tile, mat, count) if count else tile.fits(mat)[:1]

        yield from (Place(name, cells) for cells in places(state.active.mat, count))
        for seat in state.mode.allies(state):
            yield from (Give(name, seat, cells) for cells in places(state.players[seat].mat, min(count, 1)))
        yield Banish(name)

    def _worth_adding_to(self, baskets: list[Basket]) -> list[Basket]:
        """The best that can pay for more. At most two lay the same tiles, so that cheap ones get a turn."""
        chosen: list[Basket] = []
        for basket in sorted(baskets, key=_value, reverse=True):
            state = basket.state
            can_buy = not state.ending and (state.spoils or state.active.grumbles >= state.components.slot_costs[0])
            if can_buy and sum(other.state.market == state.market for other in chosen) < 2:
                chosen.append(basket)
        return chosen[: self._effort.baskets]


def _value(option: Choice | Basket) -> float:
    return option.value


def _figures(state: State) -> tuple[object, ...]:
    """All that the dice can change about the players."""
    player = state.active
    return player.grumbles, player.shields, player.perpetuals, *[other.hearts for other in state.players]

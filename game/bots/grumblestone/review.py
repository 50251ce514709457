"""A finished game gone through again: how the chances moved, where the game turned, and what was better."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.forecast import forecast
from game.bots.grumblestone.search import Choice, Effort, Search, after
from game.engine.grumblestone.moves import Assign, AttackMove, Banish, End, Give, Move, Nudge, Perpetual, Place, Reroll
from game.engine.grumblestone.state import Phase, State

_EFFORT = Effort(changes=1, purchases=3, baskets=3, placements=4)
_NOTICEABLE = 0.02
_SLIP = 0.06
_TURNING = 0.08
_MOST_TURNING_POINTS = 3


class Better(NamedTuple):
    move: Move
    chance: float
    instead_of: float

    @property
    def gain(self) -> float:
        return self.chance - self.instead_of


class Turn(NamedTuple):
    """From the position before its roll to the one before the next."""

    start: int
    end: int


class Review:
    def __init__(self, positions: Sequence[State], moves: Sequence[Move]) -> None:
        self._positions, self._moves, self._estimate = positions, moves, Estimate()
        phases = enumerate(pairwise(positions), 1)
        starts = [n for n, (last, state) in phases if state.phase is Phase.ROLL and _turn_of(last) != _turn_of(state)]
        self.chances = {n: forecast(self._estimate, positions[n]) for n in [*starts, len(moves)]}
        """Each seat's chance to win, by position: at the start of every turn, and at the end."""
        self.better: dict[int, Better] = {}
        """By position, as far as `work` has come."""

    def work(self) -> Iterator[float]:
        """Looks for better moves, one at a time. Yields the share that is done."""
        for number, move in enumerate(self._moves):
            if better := self._better(self._positions[number], move):
                self.better[number] = better
            yield (number + 1) / len(self._moves)

    @property
    def slips(self) -> list[int]:
        return [number for number, better in self.better.items() if better.gain >= _SLIP]

    @property
    def turning_points(self) -> list[Turn]:
        """The few turns that moved somebody's chance most, in the order that they were played."""
        turns = sorted((Turn(*ends) for ends in pairwise(self.chances)), key=self.swing, reverse=True)
        return sorted(turn for turn in turns[:_MOST_TURNING_POINTS] if self.swing(turn) >= _TURNING)

    def swing(self, turn: Turn) -> float:
        return max(self._swings(turn))

    def most_moved(self, turn: Turn) -> int:
        """The seat whose turn it was, unless another's chance moved clearly more."""
        swings, actor = self._swings(turn), self._positions[turn.start].turn
        return actor if swings[actor] + _NOTICEABLE >= max(swings) else swings.index(max(swings))

    def crux(self, turn: Turn) -> int:
        """The position in this turn where most was thrown away, or else the one with the dice just rolled."""
        thrown = [(better.gain, number) for number, better in self.better.items() if turn.start <= number < turn.end]
        return max(thrown)[1] if thrown else min(turn.start + 1, turn.end - 1)

    def chances_at(self, position: int) -> list[float]:
        """As they stood when that turn began."""
        return self.chances[max((n for n in self.chances if n <= position), default=min(self.chances))]

    def _swings(self, turn: Turn) -> list[float]:
        return [abs(late - early) for early, late in zip(self.chances[turn.start], self.chances[turn.end], strict=True)]

    def _better(self, state: State, move: Move) -> Better | None:
        search = Search(self._estimate, _EFFORT, state.turn)
        played: float | None = None
        if state.phase is Phase.GRUMBLE and isinstance(move, Place | Give | Banish | Perpetual | End):
            basket = search.grumble(state)[0]
            best = Choice(basket.value, basket.first)
            bought = state if isinstance(move, End) else after(state, move)
            done = isinstance(move, End) or bought.phase is not Phase.GRUMBLE
            played = self._estimate.value(bought, state.turn) if done else search.grumble(bought)[0].value
        elif isinstance(move, Assign | Reroll | Nudge | AttackMove):
            choices = list(
                search.rumble_choices(state) if isinstance(move, AttackMove) else search.tumble_choices(state, 1)
            )
            best = max(choices, key=lambda choice: choice.value)
            played = next(choice.value for choice in choices if choice.move == as_chosen(move))
        return (
            Better(best.move, best.value, played) if played is not None and best.value - played >= _NOTICEABLE else None
        )


def as_chosen(move: Move) -> Move:
    """As the rules list it: without the chance that followed."""
    match move:
        case Reroll(die):
            return Reroll(die)
        case Assign(rows, columns):
            return Assign(tuple(sorted(rows)), tuple(sorted(columns)))
        case End():
            return End()
    return move


def _turn_of(state: State) -> tuple[int, int, bool]:
    return state.round, state.turn, state.phase is Phase.DEAL

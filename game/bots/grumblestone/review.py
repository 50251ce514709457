"""A finished game gone through again: how the chances moved, where the game turned, and why."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from game.bots.grumblestone.estimate import Estimate
from game.engine.grumblestone.moves import Assign, End, Move, Reroll
from game.engine.grumblestone.state import Phase, State

NOTICEABLE = 0.02
SLIP = 0.06
_TURNING = 0.08
_MOST_TURNING_POINTS = 3
_DECIDED = 0.05
"""This near to won or lost, no move can cost much."""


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


class Source(Enum):
    DICE = auto()
    BAG = auto()
    CHOICE = auto()


class Swing(NamedTuple):
    position: int
    source: Source
    change: list[float]
    """Of each seat's chance."""


class TurnReport(NamedTuple):
    swings: list[Swing]
    better: dict[int, Better]


class Account(NamedTuple):
    """One seat's way from the first point of the graph to the last. The parts add up to its result."""

    start: float
    dice: float
    bag: float
    own_choices: float
    other_choices: float
    rest: float
    """Whom the others chose to hit, and what the estimate did not foresee."""


class Review:
    def __init__(self, positions: Sequence[State]) -> None:
        self._positions, estimate = positions, Estimate()
        phases = enumerate(pairwise(positions), 1)
        starts = [n for n, (last, state) in phases if state.phase is Phase.ROLL and _turn_of(last) != _turn_of(state)]
        self.chances = {n: estimate.chances(positions[n]) for n in [*starts, len(positions) - 1]}
        """Each seat's chance to win, by position: at the start of every turn, and at the end."""
        self.turns = [Turn(*ends) for ends in pairwise(self.chances)]
        widest = sorted(self.turns, key=self.swing, reverse=True)[:_MOST_TURNING_POINTS]
        self.turning_points = sorted(turn for turn in widest if self.swing(turn) >= _TURNING)
        self.swings: dict[Turn, list[Swing]] = {}
        """For the turns that have been examined. It only grows, and so does `better`."""
        self.better: dict[int, Better] = {}

    def add(self, turn: Turn, report: TurnReport) -> None:
        self.swings[turn] = report.swings
        self.better |= report.better

    @property
    def slips(self) -> list[int]:
        return sorted(number for number, better in self.better.items() if better.gain >= SLIP)

    def slips_of(self, seat: int) -> list[int]:
        return [position for position in self.slips if self._positions[position].turn == seat]

    def actor(self, turn: Turn) -> int:
        return self._positions[turn.start].turn

    def swing(self, turn: Turn) -> float:
        return max(map(abs, self._changes(turn)))

    def most_moved(self, turn: Turn) -> int:
        """The seat whose turn it was, unless another's chance moved clearly more."""
        sizes, actor = [abs(change) for change in self._changes(turn)], self.actor(turn)
        return actor if sizes[actor] + NOTICEABLE >= max(sizes) else sizes.index(max(sizes))

    def cause(self, turn: Turn) -> Swing | None:
        """The roll, draw or slip that did most to move the graph that way, if any did a third of it."""
        seat = self.most_moved(turn)
        change = self._changes(turn)[seat]
        told = [s for s in self.swings.get(turn, ()) if s.source is not Source.CHOICE or s.position in self.better]
        likely = [swing for swing in told if swing.change[seat] * change > change**2 / 3]
        return max(likely, key=lambda swing: abs(swing.change[seat]), default=None)

    def crux(self, turn: Turn) -> int:
        """The position that shows its cause: before a slip or a draw, or with the dice just rolled."""
        cause = self.cause(turn)
        return min(cause.position + (cause.source is Source.DICE) if cause else turn.start + 1, turn.end - 1)

    def chances_at(self, position: int) -> list[float]:
        """As they stood when that turn began."""
        return self.chances[max((n for n in self.chances if n <= position), default=min(self.chances))]

    def account(self, seat: int) -> Account:
        def total(source: Source, turns: Sequence[Turn]) -> float:
            return math.fsum(change for turn in turns for change in self._parts(turn, source, seat))

        own = [turn for turn in self.turns if self.actor(turn) == seat]
        others = [turn for turn in self.turns if self.actor(turn) != seat]
        luck = total(Source.DICE, self.turns), total(Source.BAG, self.turns)
        told = self.chances_at(0)[seat], *luck, total(Source.CHOICE, own), total(Source.CHOICE, others)
        return Account(*told, rest=self.chances[max(self.chances)][seat] - math.fsum(told))

    def open_turns(self, seat: int) -> list[Turn]:
        """The seat's turns that began with its game neither won nor lost."""
        own = (turn for turn in self.turns if self.actor(turn) == seat)
        return [turn for turn in own if _DECIDED < self.chances[turn.start][seat] < 1 - _DECIDED]

    def costs(self, seat: int) -> list[float]:
        """Of its choices, in each of its open turns."""
        return [abs(math.fsum(self._parts(turn, Source.CHOICE, seat))) for turn in self.open_turns(seat)]

    def cost_per_turn(self, seat: int) -> float | None:
        return fmean(costs) if (costs := self.costs(seat)) else None

    def _parts(self, turn: Turn, source: Source, seat: int) -> Iterator[float]:
        return (swing.change[seat] for swing in self.swings.get(turn, ()) if swing.source is source)

    def _changes(self, turn: Turn) -> list[float]:
        return [late - early for early, late in zip(self.chances[turn.start], self.chances[turn.end], strict=True)]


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

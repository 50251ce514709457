"""What a series of games adds up to."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from game.bots.cores import on_cores
from game.bots.grumblestone.arena import GolemMatch, Series
from game.engine.grumblestone.events import Ending

_Z95 = statistics.NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    hits: int
    tries: int

    @property
    def rate(self) -> float:
        return self.hits / self.tries if self.tries else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds for few tries and for rates near 0 or 1."""
        tries, square = self.tries + _Z95**2, _Z95**2
        middle = (self.hits + square / 2) / tries
        reach = _Z95 * math.sqrt(self.hits * (1 - self.rate) + square / 4) / tries
        return max(0, middle - reach), min(1, middle + reach)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.rate:.1%} ({100 * low:.1f}–{100 * high:.1f})"


class Outcome(NamedTuple):
    entrants: list[int]
    golems: list[str]
    winners: tuple[int, ...]
    ending: Ending | None
    rounds: int
    moves: int

    @classmethod
    def of(cls, match: GolemMatch, entrants: list[int]) -> "Outcome":
        state = match.state
        golems = [player.golem for player in state.players]
        return cls(entrants, golems, state.winners, state.ending, state.round, len(match.steps))


@dataclass
class Figures:
    moves: int = 0
    rounds: list[int] = field(default_factory=list)
    wins_by_entrant: Counter[int] = field(default_factory=Counter)
    wins_by_seat: Counter[int] = field(default_factory=Counter)
    wins_by_golem: Counter[str] = field(default_factory=Counter)
    games_by_golem: Counter[str] = field(default_factory=Counter)
    endings: Counter[Ending | None] = field(default_factory=Counter)

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "Figures":
        figures = cls()
        for outcome in outcomes:
            figures.moves += outcome.moves
            figures.rounds.append(outcome.rounds)
            figures.endings[outcome.ending] += 1
            figures.games_by_golem.update(outcome.golems)
            for seat in outcome.winners:
                figures.wins_by_seat[seat] += 1
                figures.wins_by_entrant[outcome.entrants[seat]] += 1
                figures.wins_by_golem[outcome.golems[seat]] += 1
        return figures

    @property
    def games(self) -> int:
        return len(self.rounds)

    @property
    def median_rounds(self) -> float:
        return statistics.median(self.rounds)

    def share(self, games: int) -> Share:
        return Share(games, self.games)

    def golem(self, golem: str) -> Share:
        return Share(self.wins_by_golem[golem], self.games_by_golem[golem])


def outcomes(series: Series, games: int, jobs: int) -> Iterator[Outcome]:
    return on_cores(partial(outcome_of, series), games, jobs)


def outcome_of(series: Series, number: int) -> Outcome:
    return Outcome.of(series.play(number), series.seating(number))

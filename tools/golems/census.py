"""Everything that is counted about a set, over many games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise, permutations
from typing import NamedTuple

from tqdm import tqdm

from game.bots.cores import on_cores
from game.bots.grumblestone.arena import Series
from game.bots.grumblestone.figures import Figures, Outcome, Share
from game.engine.grumblestone.moves import Place
from game.engine.grumblestone.state import Phase


class Visit(NamedTuple):
    outcome: Outcome
    levels: list[int]
    perpetuals: int
    affordable: Counter[str]
    """For each tile, the turns in which the player could have paid for it."""
    laid: list[str]


@dataclass
class Census:
    figures: Figures
    levels: Counter[int] = field(default_factory=Counter)
    with_perpetuals: int = 0
    affordable: Counter[str] = field(default_factory=Counter)
    laid: Counter[str] = field(default_factory=Counter)
    met: Counter[tuple[str, str]] = field(default_factory=Counter)
    beat: Counter[tuple[str, str]] = field(default_factory=Counter)

    @classmethod
    def of(cls, visits: Iterable[Visit]) -> "Census":
        visits = list(visits)
        census = cls(Figures.of(visit.outcome for visit in visits))
        for outcome, levels, perpetuals, affordable, laid in visits:
            census.levels.update(levels)
            census.with_perpetuals += perpetuals > 0
            census.affordable += affordable
            census.laid.update(laid)
            for (seat, golem), (_, rival) in permutations(enumerate(outcome.golems), 2):
                census.met[golem, rival] += 1
                census.beat[golem, rival] += seat in outcome.winners
        return census

    def unlocked(self, level: int) -> Share:
        return Share(sum(count for reached, count in self.levels.items() if reached >= level), self.levels.total())

    def worst_pairing(self) -> tuple[tuple[str, str], Share]:
        shares = {pair: Share(self.beat[pair], games) for pair, games in self.met.items()}
        return max(shares.items(), key=lambda item: item[1].rate)


def take_census(series: Series, games: int, jobs: int) -> Census:
    return Census.of(tqdm(on_cores(partial(_visit, series), games, jobs), total=games, leave=False, disable=None))


def _visit(series: Series, number: int) -> Visit:
    match = series.play(number)
    affordable: Counter[str] = Counter()
    for before, step in pairwise(match.steps):
        if (state := step.state).phase is Phase.GRUMBLE and before.state.phase is not Phase.GRUMBLE:
            affordable.update(tile for tile in state.market if tile and state.tile_price(tile) <= state.active.grumbles)
    players = match.state.players
    return Visit(
        Outcome.of(match, series.seating(number)),
        [player.level for player in players],
        sum(len(player.perpetuals) for player in players),
        affordable,
        [step.move.tile for step in match.steps if isinstance(step.move, Place)],
    )

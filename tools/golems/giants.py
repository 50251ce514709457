"""Measures a set's giants, or tunes their hearts and rewrites the set: `python3 tools/dev.py giants`."""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.figures import Figures, Share, outcomes
from game.engine.grumblestone.components import MOST_PLAYERS
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.sets import read_set
from tools.golems.players import AlwaysSmashes, OnlyStrikes

_GOLEMS = range(1, MOST_PLAYERS + 1)
_GENTLEST, _FIERCEST = 0.76, 0.17
"""How often normal golems should win. The other giants are spread evenly between, in the order of the set."""
_ENDLESS = 999
_NORMAL = Entrant("normal")


class Arena(NamedTuple):
    components: Mapping[str, Any]
    games: int
    seed: int
    jobs: int

    def play(self, giant: str, entrant: Entrant, golems: int) -> Figures:
        series = Series(self.components, [entrant] * golems, self.seed, {"giant": giant})
        return Figures.of(outcomes(series, self.games, self.jobs))

    def reaches(self, giant: str, entrant: Entrant, golems: int) -> list[int]:
        """How many hearts each game takes from a giant that cannot fall: it would have won against any fewer."""
        card = {**self.components["giants"][giant], "hearts": [_ENDLESS] * MOST_PLAYERS}
        series = Series({**self.components, "giants": {giant: card}}, [entrant] * golems, self.seed, {"giant": giant})
        return sorted(on_cores(partial(_reach, series), self.games, self.jobs))


def _reach(series: Series, number: int) -> int:
    return max(_ENDLESS - state.giant.hearts for state in series.play(number).positions if state.giant)


def _wins(figures: Figures) -> Share:
    return figures.share(figures.wins_by_seat[0])


def tune(arena: Arena, path: Path) -> Iterator[str]:
    giants = list(arena.components["giants"])
    for number, giant in enumerate(giants):
        wanted = _GENTLEST + (_FIERCEST - _GENTLEST) * number / max(1, len(giants) - 1)
        hearts = [max(1, arena.reaches(giant, _NORMAL, golems)[int((1 - wanted) * arena.games)]) for golems in _GOLEMS]
        document: Any = tomlkit.parse(path.read_text(encoding="utf-8"))
        document["giants"][giant]["hearts"] = hearts
        path.write_text(tomlkit.dumps(document), encoding="utf-8")
        yield f"{giant}: hearts {hearts}, for {wanted:.0%}"


def normals(arena: Arena) -> Iterator[str]:
    games, wins = Counter[str](), Counter[str]()
    for giant in arena.components["giants"]:
        for golems in _GOLEMS:
            figures = arena.play(giant, _NORMAL, golems)
            yield f"{giant}, {golems} normal: {_wins(figures)}, median rounds {figures.median_rounds:g}"
            if golems == 1:
                games, wins = games + figures.games_by_golem, wins + figures.wins_by_golem
    yield f"alone, over all giants: mean {statistics.mean(wins[golem] / games[golem] for golem in games):.1%}"
    yield from (f"  {golem}: {Share(wins[golem], games[golem])}" for golem in games)


def levels(arena: Arena) -> Iterator[str]:
    for level in ("easy", "hard"):
        yield f"{_middling(arena)}, one {level}: {_wins(arena.play(_middling(arena), Entrant(level), 1))}"


def plans(arena: Arena) -> Iterator[str]:
    for golems in _GOLEMS:
        for name, kind in (("only strike", OnlyStrikes), ("always smash", AlwaysSmashes)):
            figures = arena.play(_middling(arena), Entrant("normal", kind=kind), golems)
            yield f"{_middling(arena)}, {golems} that {name}: {_wins(figures)}"


def _middling(arena: Arena) -> str:
    giants: list[str] = list(arena.components["giants"])
    return giants[len(giants) // 2]


def main() -> None:
    parts = {part.__name__: part for part in (normals, levels, plans)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--components", type=Path, default=GRUMBLESTONE_SET)
    parser.add_argument("--tune", action="store_true", help="set the hearts; give it a seed of its own")
    parser.add_argument("--only", action="append", choices=parts)
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    arena = Arena(read_set(arguments.components), arguments.games, arguments.seed, arguments.jobs)
    reports = (
        [tune(arena, arguments.components)] if arguments.tune else [parts[n](arena) for n in arguments.only or parts]
    )
    for report in reports:
        for line in report:
            print(line, flush=True)


if __name__ == "__main__":
    main()

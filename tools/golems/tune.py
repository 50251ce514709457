"""Evens out the golems of the shipped set, and rewrites it: `python3 tools/dev.py tune`.

Play says how far each golem is from an even share. The estimate says what a change to its hearts, grumbles or mat would
do, which would take thousands of games to learn by play. Each round makes the few changes that promise most.
"""

import argparse
from collections.abc import Iterator, Mapping
from typing import Any

import tomlkit
from msgspec.structs import replace

from game.bots.cores import cores
from game.bots.grumblestone.arena import Entrant, Series, line_up, new_fight
from game.bots.grumblestone.estimate import Estimate
from game.engine.grumblestone.components import Golem, read_components
from game.engine.grumblestone.mat import SIZE
from game.storage.grumblestone import GRUMBLESTONE_SET, grumblestone_set
from tools.golems.census import take_census

Golems = dict[str, Golem]
Shares = dict[tuple[int, str], float]
"""By the number of players and the golem."""

_PLAYERS = (2, 4)
_WIDEST_HEARTS = 1.5
_MOST_GRUMBLES = 3
_PRINTED = range(8, 15)
_WORTH_A_CHANGE = 0.00015


def estimated(components: Mapping[str, Any], golems: Golems) -> Shares:
    shares = dict.fromkeys([(players, golem) for players in _PLAYERS for golem in golems], 0.0)
    for players in _PLAYERS:
        opening, estimate = new_fight(components, list(golems)[:players], 0).state, Estimate()
        line_ups = [line_up(list(golems), players, number) for number in range(0, 120, 1 if players == 2 else 3)][:40]
        seated = {
            name: replace(
                opening.active,
                golem=name,
                hearts=golem.hearts,
                max_hearts=golem.max_hearts,
                grumbles=golem.grumbles,
                mat=golem.printed,
            )
            for name, golem in golems.items()
        }
        for names in line_ups:
            chances = estimate.chances(replace(opening, players=tuple(seated[name] for name in names)))
            for name, chance in zip(names, chances, strict=True):
                shares[players, name] += chance / sum(name in others for others in line_ups)
    return shares


def changes(golem: Golem) -> Iterator[Golem]:
    """A mat gains only icons that it has, beside one of their kind, so that it keeps its character."""
    for by in (-2, -1, 1, 2):
        yield replace(golem, hearts=golem.hearts + by, max_hearts=golem.max_hearts + by)
    for grumbles in (golem.grumbles - 1, golem.grumbles + 1):
        if 0 <= grumbles <= _MOST_GRUMBLES:
            yield replace(golem, grumbles=grumbles)
    cells = "".join(golem.mat)
    for icon in sorted(set(cells) - {"."}):
        last = cells.rindex(icon)
        bare = min((n for n, mark in enumerate(cells) if mark == "."), key=lambda n: abs(n - last))
        for place, mark in ((bare, icon), (last, "."))[: 1 + (cells.count(icon) > 1)]:
            changed = cells[:place] + mark + cells[place + 1 :]
            if len(changed) - changed.count(".") in _PRINTED:
                yield replace(golem, mat=tuple(changed[n : n + SIZE] for n in range(0, len(changed), SIZE)))


def improved(components: Mapping[str, Any], measured: Shares, most: int) -> Golems:
    golems = read_components(components).golems
    before = estimated(components, golems)

    def unevenness(trial: Golems) -> float:
        hearts = [golem.hearts for golem in trial.values()]
        if max(hearts) > _WIDEST_HEARTS * min(hearts):
            return float("inf")
        after = estimated(components, trial)
        return sum((measured[key] + after[key] - before[key] - 1 / key[0]) ** 2 for key in measured)

    for _ in range(most):
        best = min(({**golems, name: new} for name, golem in golems.items() for new in changes(golem)), key=unevenness)
        if unevenness(best) > unevenness(golems) - _WORTH_A_CHANGE:
            break
        golems = best
    return golems


def rewrite(golems: Golems) -> None:
    document: Any = tomlkit.parse(GRUMBLESTONE_SET.read_text(encoding="utf-8"))
    for name, golem in golems.items():
        for key in Golem.__struct_fields__:
            document["golems"][name][key] = getattr(golem, key)
    GRUMBLESTONE_SET.write_text(tomlkit.dumps(document), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=2000, help="in each round, for each number of players")
    parser.add_argument("--changes", type=int, default=6, help="the most in one round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for number in range(arguments.rounds):
        components, measured = grumblestone_set(), Shares()
        for players in _PLAYERS:
            series = Series(components, [Entrant("hard")] * players, arguments.seed + number)
            figures = take_census(series, arguments.games, arguments.jobs).figures
            rates = {golem: figures.golem(golem).rate for golem in components["golems"]}
            measured |= {(players, golem): rate for golem, rate in rates.items()}
            print(f"{players} players:", ", ".join(f"{golem} {rate:.1%}" for golem, rate in rates.items()), flush=True)
        rewrite(improved(components, measured, arguments.changes))


if __name__ == "__main__":
    main()

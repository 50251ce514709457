"""Evens out the golems of a set, and rewrites it: `python3 tools/dev.py tune`.

Each round plays many copies of the set, with every golem changed a little. For each kind of table it fits what the
golems' traits are worth, and then keeps the changes that promise the most even shares at all the tables together.
"""

import argparse
import random
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tomlkit
from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import Entrant, Series
from game.engine.decoding import plain
from game.engine.grumblestone.components import Golem, read_components
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.sets import read_set
from tools.golems.habits import HitsAnyone
from tools.golems.traits import Floats, changed, traits

Golems = dict[str, Golem]

_TRIES = 5000
_WORTH_A_CHANGE = 0.05
_NEWTON_STEPS = 6


class Company(NamedTuple):
    entrant: Entrant
    players: int
    leeway: float
    """How far a golem may be from an even share."""


COMPANIES = [
    *(Company(Entrant(level), players, 0.1) for level in ("easy", "normal") for players in (2, 3, 4)),
    *(Company(Entrant("hard"), players, 0.05) for players in (2, 3, 4)),
    Company(Entrant("normal", kind=HitsAnyone), 4, 0.1),
]


def terms(golems: Golems, name: str) -> Floats:
    """A golem's power, which only its name stands for, and its traits."""
    return np.concatenate([[other == name for other in golems], traits(golems[name])])


def trial(components: Mapping[str, Any], seed: int, number: int) -> list[tuple[Floats, Floats]]:
    """One game in each company: every seat's terms, and whether it won."""
    luck = random.Random(f"{seed}/{number}")
    golems = {name: changed(old, luck, luck.randrange(5)) for name, old in read_components(components).golems.items()}
    games = []
    for entrant, players, _ in COMPANIES:
        series = Series({**components, "golems": plain(golems)}, [entrant] * players, seed)
        state = series.play(number).state
        won = np.array([seat in state.winners for seat in range(players)], np.float64)
        games.append((np.array([terms(golems, player.golem) for player in state.players]), won))
    return games


def fitted(games: Sequence[tuple[Floats, Floats]], golems: int) -> Floats:
    """A multinomial logistic regression. Traits are held near 0, since many of them overlap."""
    seats, won = map(np.array, zip(*(game for game in games if game[1].any()), strict=True))
    weights = np.zeros(seats.shape[2])
    doubt = np.where(np.arange(len(weights)) < golems, 0.5, 30)
    for _ in range(_NEWTON_STEPS):
        odds = np.exp(seats @ weights)
        chances = odds / odds.sum(1, keepdims=True)
        centred = seats - (chances[..., None] * seats).sum(1, keepdims=True)
        curvature = np.einsum("ns,nsi,nsj->ij", chances, centred, centred) + np.diag(doubt)
        weights += np.linalg.solve(curvature, np.einsum("ns,nsi->i", won, centred) - doubt * weights)
    return weights


def unevenness(golems: Golems, weights: Floats) -> float:
    total = 0.0
    for company, odds in zip(COMPANIES, np.exp(weights @ np.array([terms(golems, n) for n in golems]).T), strict=True):
        shares = odds / (odds + (company.players - 1) * (odds.sum() - odds) / (len(odds) - 1))
        total += (((shares - 1 / company.players) / company.leeway) ** 4).sum()
    return total


def evened(golems: Golems, weights: Floats, luck: random.Random) -> Golems:
    least = unevenness(golems, weights)
    for _ in range(_TRIES):
        name = luck.choice(list(golems))
        tried = {**golems, name: changed(golems[name], luck, luck.randint(1, 3))}
        if (now := unevenness(tried, weights)) < least - _WORTH_A_CHANGE:
            golems, least = tried, now
    return golems


def rewrite(path: Path, golems: Golems) -> None:
    document: Any = tomlkit.parse(path.read_text(encoding="utf-8"))
    for name, golem in golems.items():
        document["golems"][name].update(plain(golem))
    path.write_text(tomlkit.dumps(document), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--components", type=Path, default=GRUMBLESTONE_SET)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=3000, help="in each round, for each kind of table")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    trials: list[list[tuple[Floats, Floats]]] = []
    for seed in range(arguments.seed, arguments.seed + arguments.rounds):
        components = read_set(arguments.components)
        played = on_cores(partial(trial, components, seed), arguments.games, arguments.jobs)
        trials += tqdm(played, total=arguments.games, leave=False, disable=None)
        before = dict(read_components(components).golems)
        weights = np.array([fitted(games, len(before)) for games in zip(*trials, strict=True)])
        after = evened(before, weights, random.Random(seed))
        rewrite(arguments.components, after)
        print(
            f"Unevenness {unevenness(before, weights):.1f}, now expected {unevenness(after, weights):.1f}", flush=True
        )


if __name__ == "__main__":
    main()

"""Fits the estimate of each player's chance to win: `python3 tools/dev.py fit`.

Each round plays games with the estimate as it stands, keeps them in dist/lessons, and fits it afresh to the latest.
"""

import argparse
import itertools
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import new_fight
from game.bots.grumblestone.estimate import GIANT_WEIGHTS_FILE, WEIGHTS_FILE, giant_network, networks
from game.bots.grumblestone.features import features_of
from game.bots.grumblestone.giant_features import giant_features
from game.bots.grumblestone.stock import Stock
from game.storage.files import write_atomically
from game.storage.grumblestone import grumblestone_set
from tools.golems.learning import Learner, Positions
from tools.golems.self_play import Lesson, giant_lesson, lesson

LESSONS = Path(__file__).resolve().parents[2] / "dist" / "lessons"


def play_a_round(
    folder: Path, play: Callable[[int, bool, int], Lesson], games: int, jobs: int, *, by_thumb: bool
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    number = len(list(folder.glob("*.npz")))
    played = iter(tqdm(on_cores(partial(play, number, by_thumb), games, jobs), f"Round {number}", games, disable=None))
    parts = []
    while lessons := list(itertools.islice(played, 500)):
        parts.append(Positions.of(lessons))
    np.savez(folder / f"{number:03}.npz", **vars(Positions.joined(parts)))


def fit(folder: Path, rounds: int, epochs: int, *, giants: bool) -> None:
    positions = Positions.joined([Positions(**np.load(path)) for path in sorted(folder.glob("*.npz"))[-rounds:]])
    learner = Learner(positions, seed=0)
    learner.learn(epochs)
    components = grumblestone_set()
    options = {"giant": next(iter(components["giants"]))} if giants else {}
    state = new_fight(components, list(components["golems"])[:2], 0, options).state
    features = giant_features(state, state.giant) if state.giant else features_of(state, [0, 1], Stock(state))[0]
    weights = learner.weights([len(group) for group in features])
    path, fitted = (GIANT_WEIGHTS_FILE, weights[2]) if giants else (WEIGHTS_FILE, weights)
    write_atomically(path, msgspec.json.encode(fitted).decode() + "\n")
    networks.cache_clear()
    giant_network.cache_clear()
    print(f"Fitted to {len(positions.won):,} positions of {np.count_nonzero(positions.turns_left == 0):,} games.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6, help="with 0, it only fits to the games that it has")
    parser.add_argument("--games", type=int, default=5000, help="in each round")
    parser.add_argument("--keep", type=int, default=5, help="how many of the latest rounds to fit to")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--afresh", action="store_true", help="play the first round without the estimate")
    parser.add_argument("--giants", action="store_true", help="fit the estimate for fights with a giant")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    folder, play = (LESSONS / "giants", giant_lesson) if arguments.giants else (LESSONS, lesson)
    for number in range(max(1, arguments.rounds)):
        if arguments.rounds:
            play_a_round(folder, play, arguments.games, arguments.jobs, by_thumb=arguments.afresh and number == 0)
        fit(folder, arguments.keep, arguments.epochs, giants=arguments.giants)


if __name__ == "__main__":
    main()

"""Fits the estimate of each player's chance to win: `python3 tools/dev.py fit`.

Each round plays games with the estimate as it stands, keeps them in dist/lessons, and fits it afresh to the latest.
"""

import argparse
import itertools
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import new_fight
from game.bots.grumblestone.estimate import WEIGHTS_FILE, networks
from game.bots.grumblestone.features import features_of
from game.bots.grumblestone.stock import Stock
from game.storage.files import write_atomically
from game.storage.grumblestone import grumblestone_set
from tools.golems.learning import Learner, Positions
from tools.golems.self_play import lesson

LESSONS = Path(__file__).resolve().parents[2] / "dist" / "lessons"


def play_a_round(games: int, jobs: int, *, by_thumb: bool) -> None:
    LESSONS.mkdir(parents=True, exist_ok=True)
    number = len(list(LESSONS.glob("*.npz")))
    played = iter(
        tqdm(on_cores(partial(lesson, number, by_thumb), games, jobs), f"Round {number}", games, disable=None)
    )
    parts = []
    while lessons := list(itertools.islice(played, 500)):
        parts.append(Positions.of(lessons))
    np.savez(LESSONS / f"{number:03}.npz", **vars(Positions.joined(parts)))


def fit(rounds: int, epochs: int) -> None:
    positions = Positions.joined([Positions(**np.load(path)) for path in sorted(LESSONS.glob("*.npz"))[-rounds:]])
    learner = Learner(positions, seed=0)
    learner.learn(epochs)
    components = grumblestone_set()
    state = new_fight(components, list(components["golems"])[:2], 0).state
    groups = [len(group) for group in features_of(state, [0, 1], Stock(state))[0]]
    write_atomically(WEIGHTS_FILE, msgspec.json.encode(learner.weights(groups)).decode() + "\n")
    networks.cache_clear()
    print(f"Fitted to {len(positions.won):,} positions of {np.count_nonzero(positions.turns_left == 0):,} games.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6, help="with 0, it only fits to the games that it has")
    parser.add_argument("--games", type=int, default=5000, help="in each round")
    parser.add_argument("--keep", type=int, default=5, help="how many of the latest rounds to fit to")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--afresh", action="store_true", help="play the first round without the estimate")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for number in range(max(1, arguments.rounds)):
        if arguments.rounds:
            play_a_round(arguments.games, arguments.jobs, by_thumb=arguments.afresh and number == 0)
        fit(arguments.keep, arguments.epochs)


if __name__ == "__main__":
    main()

"""Checks that luck averages zero, and that the cost of choices ranks the levels: `python3 tools/dev.py coaching`."""

import argparse
import math
import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import combinations, pairwise
from statistics import fmean, stdev

from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.review import Source
from game.engine.protocol import LEVELS
from game.session.grumblestone.study import reviewed
from game.storage.grumblestone import grumblestone_set

_LUCK = {"luck of a roll or reroll": Source.DICE, "luck of a draw": Source.BAG}
_REST = "size of a game's rest"
_STANDARD_ERRORS = 3

Samples = dict[str, list[float]]


def measure(players: int, seed: int, number: int) -> Samples:
    """The levels meet each other in turn. Luck is the mover's, since over all seats it is zero by definition."""
    tables = list(combinations(LEVELS, players))
    lap, table = divmod(number, len(tables))
    series = Series(grumblestone_set(), [Entrant(level) for level in tables[table]], seed + table)
    review = reviewed(series.play(lap))
    samples = {tables[table][entrant]: review.costs(seat) for seat, entrant in enumerate(series.seating(lap))}
    swings = [(swing, review.actor(turn)) for turn, swings in review.swings.items() for swing in swings]
    luck = {
        name: [swing.change[seat] for swing, seat in swings if swing.source is source] for name, source in _LUCK.items()
    }
    return {**samples, **luck, _REST: [abs(review.account(seat).rest) for seat in range(players)]}


def standard_error(values: Sequence[float]) -> float:
    return stdev(values) / math.sqrt(len(values))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each level")
    parser.add_argument("--players", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--seed", type=int, default=3001)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    if arguments.games < 3:
        parser.error("it takes 3 games for the levels to meet")
    games, samples = arguments.games * len(LEVELS) // arguments.players, defaultdict[str, list[float]](list)
    played = on_cores(partial(measure, arguments.players, arguments.seed), games, arguments.jobs)
    for game in tqdm(played, total=games, leave=False, disable=None):
        for name, values in game.items():
            samples[name] += values
    print(f"{games} games. Points of chance to win, with one standard error; for a level, the cost per turn.")
    for name in (*LEVELS, *_LUCK, _REST):
        values = samples[name]
        print(f"{name:<28}{100 * fmean(values):>7.2f} ± {100 * standard_error(values):.2f}  of {len(values)}")
    ranked = all(fmean(samples[weak]) > fmean(samples[strong]) for weak, strong in pairwise(LEVELS))
    even = all(abs(fmean(samples[name])) <= _STANDARD_ERRORS * standard_error(samples[name]) for name in _LUCK)
    print("The levels are in order:", "met" if ranked else "MISSED")
    print(f"Luck is within {_STANDARD_ERRORS} standard errors of zero:", "met" if even else "MISSED")
    return 0 if ranked and even else 1


if __name__ == "__main__":
    sys.exit(main())

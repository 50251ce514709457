"""Measures the levels against each other, with seats and golems rotated: `python3 tools/dev.py strength`."""

import argparse
from typing import NamedTuple

from tqdm import tqdm

from game.bots.cores import cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.figures import Figures, outcomes
from game.storage.grumblestone import grumblestone_set
from tools.golems.players import EVEN_HANDED, LEANING, ONE_IDEA, EchoBlind

EASY, NORMAL, HARD, EXPERT = map(Entrant, ("easy", "normal", "hard", "expert"))


class Trial(NamedTuple):
    entrants: list[Entrant]
    target: float
    games: int
    set_name: str = "default"


TRIALS = {
    "easy against random": Trial([EASY, Entrant("random")], 0.90, 1000),
    "normal against easy": Trial([NORMAL, EASY], 0.65, 1000),
    "hard against normal": Trial([HARD, NORMAL], 0.60, 1000),
    **{f"{name} against even-handed": Trial([bot, EVEN_HANDED], 0.40, 1000) for name, bot in LEANING.items()},
    "expert against hard": Trial([EXPERT, HARD], 0.60, 1000),
    "expert against three hards": Trial([EXPERT, HARD, HARD, HARD], 0.33, 1920),
    **{f"expert against {name}": Trial([EXPERT, bot], 0.75, 200) for name, bot in ONE_IDEA.items()},
    "expert against three normals": Trial([EXPERT, NORMAL, NORMAL, NORMAL], 0.40, 200),
    "normal against one blind to echoes": Trial([NORMAL, Entrant("normal", kind=EchoBlind)], 0.60, 1000, "echo"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the matches whose names hold one of these")
    parser.add_argument("--seed", type=int, default=1001)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for name, (entrants, target, games, set_name) in TRIALS.items():
        if not arguments.names or any(part in name for part in arguments.names):
            played = outcomes(Series(grumblestone_set(set_name), entrants, arguments.seed), games, arguments.jobs)
            figures = Figures.of(tqdm(played, name, games, leave=False, disable=None))
            wins = figures.share(figures.wins_by_entrant[0])
            verdict = "met" if wins.rate >= target else "MISSED"
            print(f"{name:<40}{games:>6} games  {wins!s:<20} target {target:.0%} {verdict}", flush=True)


if __name__ == "__main__":
    main()

"""Checks the estimate on games that it was not fitted to: `python3 tools/dev.py calibrate`."""

import argparse
from functools import partial

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from game.bots.arena import Entrant, Series, cores, on_cores
from game.bots.grumblestone.estimate import Estimate
from game.engine.grumblestone.state import Phase
from game.storage.sets import grumblestone_set

Table = NDArray[np.float64]

_POWERS = np.arange(0.25, 6, 0.25)


def forecasts(series: Series, number: int) -> list[list[tuple[float, int, bool]]]:
    """At the start of each turn, for each seat: its estimate, its hearts, and whether it went on to win."""
    match, estimate = series.play(number), Estimate()
    starts = [step.state for step in match.steps if step.state.phase is Phase.ROLL]
    won = [seat in match.state.winners for seat in range(len(match.state.players))]
    return [list(zip(estimate.forecast(s), [p.hearts for p in s.players], won, strict=True)) for s in starts]


def brier(chances: Table, won: Table, living: NDArray[np.bool_]) -> float:
    return float(np.mean((chances - won)[living] ** 2))


def report(positions: Table) -> None:
    chances, hearts, won = positions.transpose(2, 0, 1)
    living = hearts > 0
    # The rival is given every advantage: its one parameter is chosen on these very games.
    by_hearts = min(brier(hearts**power / (hearts**power).sum(1, keepdims=True), won, living) for power in _POWERS)
    print(f"  Brier score {brier(chances, won, living):.4f}; from hearts alone {by_hearts:.4f}")
    tenths = np.minimum(chances * 10, 9).astype(int)
    for tenth in range(10):
        if (rows := living & (tenths == tenth)).any():
            said, happened = chances[rows].mean(), won[rows].mean()
            print(f"  said {said:6.1%}  won {happened:6.1%}  off by {100 * (happened - said):+5.1f}  ({rows.sum():,})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each number of players")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--seed", type=int, default=1002)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    for players in arguments.players:
        series = Series(grumblestone_set(), [Entrant("hard")] * players, arguments.seed)
        games = on_cores(partial(forecasts, series), arguments.games, arguments.jobs)
        shown = tqdm(games, total=arguments.games, leave=False, disable=None)
        positions = np.array([position for game in shown for position in game], np.float64)
        print(f"{players} players, {arguments.games} games, {len(positions):,} positions")
        report(positions)


if __name__ == "__main__":
    main()

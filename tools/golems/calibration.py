"""Checks the forecast on games that it was not fitted to, or with --fit fits it: `python3 tools/dev.py calibrate`."""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.forecast import WEIGHTS_FILE, forecast, omens
from game.engine.grumblestone.state import Phase, State
from game.storage.grumblestone import grumblestone_set

Table = NDArray[np.float64]

_POWERS = np.arange(0.25, 6, 0.25)
_CROWDS = (3, 4)
_NEWTON_STEPS = 12
_FITTING_SEED, _CHECKING_SEED = 2001, 1008


def turn_starts(series: Series, judge: Callable[[Estimate, State], list[float]], number: int) -> Table:
    """At the start of each turn, for each seat: its chance, hearts and covered cells, and whether it went on to win."""
    match, estimate = series.play(number), Estimate()
    return np.array(
        [
            [
                (chance, player.hearts, player.mat.covered, seat in match.state.winners)
                for seat, (chance, player) in enumerate(zip(judge(estimate, state), state.players, strict=True))
            ]
            for state in match.positions
            if state.phase is Phase.ROLL
        ],
        np.float64,
    )


def fitted(tables: Sequence[Table], living: int) -> list[float]:
    """A multinomial logistic regression, on the positions with so many golems alive."""
    seats = [position[position[:, 1] > 0] for table in tables for position in table]
    seats = [position for position in seats if len(position) == living and position[:, 3].any()]
    terms = np.array([[omens(*seat[:3]) for seat in position] for position in seats])
    won, weights = np.array(seats)[..., 3], np.zeros(terms.shape[2])
    for _ in range(_NEWTON_STEPS):
        odds = np.exp(terms @ weights)
        chances = odds / odds.sum(1, keepdims=True)
        centred = terms - (chances[..., None] * terms).sum(1, keepdims=True)
        curvature = np.einsum("ns,nsi,nsj->ij", chances, centred, centred)
        weights += np.linalg.solve(curvature, np.einsum("ns,nsi->i", won, centred))
    return [round(float(weight), 3) for weight in weights]


def write_weights(tables: Sequence[Table]) -> None:
    WEIGHTS_FILE.write_text(json.dumps({living: fitted(tables, living) for living in _CROWDS}) + "\n", encoding="utf-8")


def brier(chances: Table, won: Table, living: NDArray[np.bool_]) -> float:
    return float(np.mean((chances - won)[living] ** 2))


def report(positions: Table) -> None:
    chances, hearts, _covered, won = positions.transpose(2, 0, 1)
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
    parser.add_argument("--games", type=int, default=4000, help="for each number of players")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4], help="to check")
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--seed", type=int, default=_CHECKING_SEED, help="to check")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()

    def play(players: int, seed: int, judge: Callable[[Estimate, State], list[float]]) -> Table:
        series = Series(grumblestone_set(), [Entrant("hard")] * players, seed)
        games = on_cores(partial(turn_starts, series, judge), arguments.games, arguments.jobs)
        return np.concatenate(list(tqdm(games, total=arguments.games, leave=False, disable=None)))

    if arguments.fit:
        write_weights([play(players, _FITTING_SEED, Estimate.chances) for players in _CROWDS])
        return
    for players in arguments.players:
        positions = play(players, arguments.seed, forecast)
        print(f"{players} players, {arguments.games} games, {len(positions):,} positions")
        report(positions)


if __name__ == "__main__":
    main()

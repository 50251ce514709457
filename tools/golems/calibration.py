"""Checks the estimate on games that it was not fitted to: `python3 tools/dev.py calibrate`."""

import argparse
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from game.bots.cores import cores, on_cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.estimate import WEIGHTS_FILE, Estimate
from game.bots.grumblestone.network import NetworkWeights
from game.engine.grumblestone.state import Phase
from game.storage.files import write_atomically
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.sets import read_set

Table = NDArray[np.float64]

_POWERS = np.arange(0.25, 6, 0.25)
_TEMPERS = np.arange(0.5, 1.3, 0.02)
_FAINTEST = 1e-12


def turn_starts(series: Series, number: int) -> Table:
    """At the start of each turn, for each seat: its chance, its hearts, and whether it went on to win."""
    match, estimate = series.play(number), Estimate()
    return np.array(
        [
            [
                (chance, player.hearts, seat in match.state.winners)
                for seat, (chance, player) in enumerate(zip(estimate.chances(state), state.players, strict=True))
            ]
            for state in match.positions
            if state.phase is Phase.ROLL
        ],
        np.float64,
    )


def best_temper(positions: Table, living: int) -> float:
    """The power of the chances that makes the results likeliest, in the positions with so many golems alive."""
    chances, hearts, won = positions.transpose(2, 0, 1)
    rows = ((hearts > 0).sum(1) == living) & won.any(1)
    powers = chances[rows] ** _TEMPERS[:, None, None]
    return float(_TEMPERS[np.log((powers * won[rows]).sum(2) / powers.sum(2) + _FAINTEST).mean(1).argmax()])


def temper(tables: dict[int, Table]) -> None:
    """To scale every weight is to raise the odds to that power."""
    networks = msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=dict[int, NetworkWeights])
    for living in tables.keys() - {2}:
        factor, old = best_temper(tables[living], living), networks[living]
        scaled = (np.rint(np.array(part) * factor).astype(int).tolist() for part in (old.own, old.shared, old.bias))
        networks[living] = NetworkWeights(old.groups, *scaled)
        print(f"The network for {living} golems is scaled by {factor:.2f}.")
    write_atomically(WEIGHTS_FILE, msgspec.json.encode(networks).decode() + "\n")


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
    parser.add_argument("--games", type=int, default=4000, help="for each number of players")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--components", type=Path, default=GRUMBLESTONE_SET)
    parser.add_argument("--temper", action="store_true", help="rescale the estimate; give it a seed of its own")
    parser.add_argument("--seed", type=int, default=1008)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    tables = {}
    for players in arguments.players:
        series = Series(read_set(arguments.components), [Entrant("hard")] * players, arguments.seed)
        games = on_cores(partial(turn_starts, series), arguments.games, arguments.jobs)
        positions = tables[players] = np.concatenate(
            list(tqdm(games, total=arguments.games, leave=False, disable=None))
        )
        print(f"{players} players, {arguments.games} games, {len(positions):,} positions")
        report(positions)
    if arguments.temper:
        temper(tables)


if __name__ == "__main__":
    main()

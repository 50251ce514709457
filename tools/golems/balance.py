"""Measures a GrumbleStone set under hard bots: `python3 tools/dev.py balance`."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from game.bots.cores import cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.figures import Share
from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.state import HEAD_STARTS, USUAL_LANDSLIDE_ROUND
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.sets import read_set
from tools.golems.census import Census, take_census


def report(census: Census, players: int) -> Iterator[tuple[str, object]]:
    figures = census.figures
    for seat in range(players):
        yield f"seat {seat + 1} wins", figures.share(figures.wins_by_seat[seat])
    for golem in sorted(figures.games_by_golem):
        yield f"{golem} wins", figures.golem(golem)
    if players == 2:
        (winner, loser), share = census.worst_pairing()
        yield "worst pairing", f"{share}, {winner} over {loser}"
    yield "median rounds", f"{figures.median_rounds:g}"
    yield "reach round 25", figures.share(sum(rounds >= USUAL_LANDSLIDE_ROUND for rounds in figures.rounds))
    yield "won by a full mat", figures.share(figures.endings[Ending.FULL_MAT])
    yield "unlock power", census.unlocked(1)
    yield "unlock superpower", census.unlocked(2)
    yield "a perpetual is bought", figures.share(census.with_perpetuals)
    for title, tries in (
        ("of games", dict.fromkeys(census.affordable, figures.games)),
        ("of turns", census.affordable),
    ):
        rates = sorted((Share(census.laid[tile], count).rate, tile) for tile, count in tries.items())
        ends = [", ".join(f"{tile} {rate:.0%}" for rate, tile in part) for part in (rates[:3], rates[-3:])]
        yield f"tile laid, {title}", " … ".join(ends)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--components", type=Path, default=GRUMBLESTONE_SET)
    parser.add_argument("--games", type=int, default=2000, help="for each number of players")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--head-start", action="store_true")
    parser.add_argument("--seed", type=int, default=1006)
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    components = read_set(arguments.components)
    for players in arguments.players:
        options = {"head_start": HEAD_STARTS[players]} if arguments.head_start else {}
        series = Series(components, [Entrant("hard")] * players, arguments.seed, options)
        census = take_census(series, arguments.games, arguments.jobs)
        print(f"{players} players, {arguments.games} games")
        for name, figure in report(census, players):
            print(f"  {name:<24}{figure}", flush=True)


if __name__ == "__main__":
    main()

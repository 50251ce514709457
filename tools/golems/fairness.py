"""Holds a set to the targets for fairness, at every kind of table: `python3 tools/dev.py fairness`."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.bots.cores import cores
from game.bots.grumblestone.arena import Entrant
from game.bots.grumblestone.figures import Figures, outcomes
from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.state import HEAD_STARTS
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.sets import read_set
from tools.golems.chart import chart
from tools.golems.habits import HABITS, TARGETING, SeriesWithMemories

Span = tuple[float, float]


class Targets(NamedTuple):
    golems_under_hard: Span
    golems: Span
    first_seat: Span
    seats_with_head_start: Span
    full_mats: Span
    rounds: Span


TARGETS = {
    2: Targets((45, 55), (40, 60), (0, 62), (46, 54), (8, 35), (8, 14)),
    3: Targets((28, 39), (23, 43), (0, 42), (29, 38), (10, 45), (0, 16)),
    4: Targets((20, 30), (15, 35), (0, 32), (21, 29), (10, 45), (0, 17)),
}
"""By the number of players, in per cent and in rounds."""
LEVELS = {level: Entrant(level) for level in ("easy", "normal", "hard")}
_ANY = (0, 100)
_HEADS = ("Table", "Golems win", "First seat", "Seats, with the head start", "Full mats", "Median rounds")


def cell(values: Iterable[float], target: Span) -> str:
    """The least and the most. Bold misses its target."""
    low, high = target
    ends = sorted({min(values := list(values)), max(values)})
    return "–".join(f"{end:.3g}" if low <= end <= high else f"**{end:.3g}**" for end in ends)


def row(name: str, players: int, plain: Figures, evened: Figures | None) -> list[str]:
    targets = TARGETS[players]
    golems = [100 * plain.golem(golem).rate for golem in plain.games_by_golem]
    seats = [100 * evened.share(evened.wins_by_seat[seat]).rate for seat in range(players)] if evened else []
    full_mats = round(100 * plain.share(plain.endings[Ending.FULL_MAT]).rate, 1)
    return [
        f"{players} {name}",
        cell(golems, targets.golems_under_hard if name == "hard" else targets.golems),
        cell([100 * plain.share(plain.wins_by_seat[0]).rate], targets.first_seat if name in LEVELS else _ANY),
        cell(seats, targets.seats_with_head_start) if seats else "",
        cell([full_mats], targets.full_mats if name in ("normal", "hard") else _ANY),
        cell([plain.median_rounds], targets.rounds if name in LEVELS else _ANY),
    ]


def main() -> None:
    bots = LEVELS | HABITS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--components", type=Path, default=GRUMBLESTONE_SET)
    parser.add_argument("--games", type=int, default=4200, help="for each table; hard plays half as many")
    parser.add_argument("--players", type=int, nargs="+", default=list(TARGETS), choices=TARGETS)
    parser.add_argument("--bots", nargs="+", default=list(bots), choices=bots)
    parser.add_argument("--seed", type=int, default=3001)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--chart", type=Path, help="draw the golems' wins under normal to this SVG file")
    arguments = parser.parse_args()
    components, charted = read_set(arguments.components), {}

    def play(name: str, players: int, **options: object) -> Figures:
        series = SeriesWithMemories(components, [bots[name]] * players, arguments.seed, options)
        games = arguments.games // (2 if name == "hard" else 1)
        return Figures.of(tqdm(outcomes(series, games, arguments.jobs), name, games, leave=False, disable=None))

    print(f"| {' | '.join(_HEADS)} |\n{'|---' * len(_HEADS)}|")
    for players in arguments.players:
        for name in arguments.bots:
            if players == 2 and name in TARGETING:
                continue
            plain = play(name, players)
            evened = play(name, players, head_start=HEAD_STARTS[players]) if name in LEVELS else None
            print(f"| {' | '.join(row(name, players, plain, evened))} |", flush=True)
            if name == "normal":
                charted[players] = plain
    if arguments.chart:
        arguments.chart.write_text(chart(charted), encoding="utf-8")


if __name__ == "__main__":
    main()

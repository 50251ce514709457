"""`grumblebox simulate`."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.bots.cores import cores
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.figures import Figures, Share, outcomes
from game.engine.games import game_of_set
from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.state import HEAD_STARTS
from game.engine.protocol import ALL_LEVELS
from game.language import N_, _
from game.storage.files import BadFile
from game.storage.grumblestone import GRUMBLESTONE_SET
from game.storage.sets import read_set

PURPOSE = N_("play GrumbleStone between computer golems, and report who wins")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    levels = _("2 to 4 levels, with commas between: {levels}").format(levels=", ".join(ALL_LEVELS))
    parser.add_argument("--bots", required=True, type=_levels, metavar="LEVELS", help=levels)
    parser.add_argument("--games", type=_count, default=100, metavar="N", help=_("how many games (100)"))
    parser.add_argument("--seed", type=int, default=0, metavar="N", help=_("the same seed gives the same games (0)"))
    parser.add_argument("--components", type=Path, default=GRUMBLESTONE_SET, metavar="FILE", help=_("a set, in TOML"))
    parser.add_argument("--head-start", action="store_true", help=_("play with the head start house rule"))
    parser.add_argument("--giant", metavar="ID", help=_("1 to 4 bots fight this giant of the set together"))
    parser.add_argument("--jobs", type=_count, default=cores(), metavar="N", help=_("how many cores to use (all)"))
    parser.add_argument("--json", action="store_true", help=_("print the figures as JSON"))
    parser.set_defaults(misuse=parser.error)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    bots, components = arguments.bots, _set_for(arguments.components, len(arguments.bots))
    options = _options(arguments, components)
    series = Series(components, [Entrant(level) for level in bots], arguments.seed, options)
    played = outcomes(series, arguments.games, arguments.jobs)
    figures = Figures.of(tqdm(played, total=arguments.games, unit=" " + _("games"), leave=False, disable=None))
    golems = list(components["golems"])
    print(json.dumps(_as_data(figures, bots, golems)) if arguments.json else "\n".join(_report(figures, bots, golems)))


def _options(arguments: argparse.Namespace, components: dict[str, Any]) -> dict[str, Any]:
    count, giants = len(arguments.bots), components.get("giants", {})
    if arguments.giant is None:
        if count < FEWEST_PLAYERS:
            arguments.misuse(_("name 2 to 4 levels, not {count}").format(count=count))
        return {"head_start": HEAD_STARTS[count]} if arguments.head_start else {}
    if arguments.head_start:
        arguments.misuse(_("the house rules do not apply against a giant"))
    if arguments.giant not in giants:
        problem = (
            _("unknown giant {giant!r}; the giants of this set are {giants}") if giants else _("this set has no giants")
        )
        arguments.misuse(problem.format(giant=arguments.giant, giants=", ".join(giants)))
    return {"giant": arguments.giant}


def _levels(text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    for level in levels:
        if level not in ALL_LEVELS:
            problem = _("unknown level {level!r}; the levels are {levels}")
            raise argparse.ArgumentTypeError(problem.format(level=level, levels=", ".join(ALL_LEVELS)))
    if not len(levels) <= MOST_PLAYERS:
        raise argparse.ArgumentTypeError(_("name 2 to 4 levels, not {count}").format(count=len(levels)))
    return levels


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(_("{text!r} is not a whole number from 1 up").format(text=text))
    return int(text)


def _set_for(path: Path, players: int) -> dict[str, Any]:
    components = read_set(path)
    if game_of_set(components) is not GRUMBLESTONE:
        raise BadFile(path, _("this is a Gruble set, not a GrumbleStone set"))
    if (golems := len(components["golems"])) < players:
        raise BadFile(
            path, _("it has {golems} golems, too few for {players} bots").format(golems=golems, players=players)
        )
    return components


def _as_data(figures: Figures, bots: list[str], golems: list[str]) -> dict[str, Any]:
    return {
        "games": figures.games,
        "moves": figures.moves,
        "wins_by_bot": [figures.wins_by_entrant[number] for number in range(len(bots))],
        "wins_by_seat": [figures.wins_by_seat[seat] for seat in range(len(bots))],
        "golems": {name: {"games": figures.golem(name).tries, "wins": figures.golem(name).hits} for name in golems},
        "endings": {ending.value: figures.endings[ending] for ending in _endings(figures)},
        "median_rounds": figures.median_rounds,
    }


def _endings(figures: Figures) -> dict[Ending, str]:
    endings = {Ending.KNOCKOUT: _("knockout"), Ending.FULL_MAT: _("full mat"), Ending.LANDSLIDE: _("landslide")}
    of_giants = {Ending.TOPPLED: _("toppled"), Ending.CRUMBLED: _("crumbled")}
    return endings | of_giants if of_giants.keys() & figures.endings.keys() else endings


def _report(figures: Figures, bots: list[str], golems: list[str]) -> Iterator[str]:
    heading = _("Games: {games}. Moves: {moves}. Median rounds: {rounds:g}. In brackets: 95% intervals.")
    yield heading.format(games=figures.games, moves=figures.moves, rounds=figures.median_rounds)
    seats = [_("seat {number}").format(number=seat + 1) for seat in range(len(bots))]
    sections: dict[str, list[tuple[str, Share]]] = {
        _("Wins by bot"): [(level, figures.share(figures.wins_by_entrant[n])) for n, level in enumerate(bots)],
        _("Wins by seat"): [(seat, figures.share(figures.wins_by_seat[n])) for n, seat in enumerate(seats)],
        _("Wins by golem"): [(golem, figures.golem(golem)) for golem in golems if figures.golem(golem).tries],
        _("Endings"): [(name, figures.share(figures.endings[ending])) for ending, name in _endings(figures).items()],
    }
    for title, rows in sections.items():
        yield f"\n{title}"
        for name, share in rows:
            yield f"  {name:<12}{f'{share.hits}/{share.tries}':>12}  {share}"

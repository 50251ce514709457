"""`grumblebox replay`."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.cli.terminal import harmless
from game.language import N_, _, listed
from game.storage.records import read_match

PURPOSE = N_("play a game record out and print where it stands")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=_("a game record, in JSON"))
    parser.add_argument("--json", action="store_true", help=_("print the summary as JSON"))


def run(arguments: argparse.Namespace) -> None:
    match = read_match(arguments.file)
    summary = match.summary()
    if arguments.json:
        print(json.dumps(summary))
        return
    names = [seat["name"] for seat in match.to_record()["seats"]]
    lines = _gruble(summary, names) if summary["game"] == "gruble" else _grumblestone(summary, names)
    for line in (*lines, _outcome(summary, names)):
        print(harmless(line))


def _grumblestone(summary: dict[str, Any], names: list[str]) -> Iterator[str]:
    yield _("GrumbleStone, round {round}").format(**summary)
    levels = (_("no power"), _("power"), _("superpower"))
    line = _("  {name}: hearts {hearts}, grumbles {grumbles}, shields {shields}, cells covered {covered}, {level}")
    for name, seat in zip(names, summary["seats"], strict=True):
        yield line.format(name=name, level=levels[seat["power"]], **seat)


def _gruble(summary: dict[str, Any], names: list[str]) -> Iterator[str]:
    yield _("Gruble")
    yield _("  Letters: {letters}").format(letters=" ".join(summary["letters"]))
    yield _("  Categories: {categories}").format(categories=", ".join(summary["categories"]))
    for name, seat in zip(names, summary["seats"], strict=True):
        yield _("  {name}: points {points}").format(name=name, **seat)


def _outcome(summary: dict[str, Any], names: list[str]) -> str:
    if summary["winners"]:
        return _("The game is over, won by {names}.").format(names=listed([names[n] for n in summary["winners"]]))
    if summary["phase"] == "over":
        return _("The game is over, and nobody won.")
    to_act = listed([names[seat] for seat in summary["to_act"]]) or _("the whole table")
    return _("Phase: {phase}. To act: {names}.").format(phase=summary["phase"], names=to_act)

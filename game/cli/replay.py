"""`grumblebox replay`."""

import argparse
import json
from pathlib import Path
from typing import Any

from game.cli.terminal import harmless
from game.language import N_, _, listed
from game.session.registry import session_for
from game.storage.paths import home
from game.storage.records import read_match
from game.storage.saves import Saves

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
    session = session_for(match, Saves(home()))
    for line in (*session.report(), _outcome(summary, session.names)):
        print(harmless(line))


def _outcome(summary: dict[str, Any], names: list[str]) -> str:
    if summary["winners"]:
        return _("The game is over, won by {names}.").format(names=listed([names[n] for n in summary["winners"]]))
    if summary["phase"] == "over":
        return _("The game is over, and nobody won.")
    to_act = listed([names[seat] for seat in summary["to_act"]]) or _("the whole table")
    return _("Phase: {phase}. To act: {names}.").format(phase=summary["phase"], names=to_act)

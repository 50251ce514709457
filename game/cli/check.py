"""`grumblebox check`."""

import argparse
import json
from pathlib import Path

from game.language import N_, _
from game.storage.sets import read_set

PURPOSE = N_("check a component set, and name each mistake and where it is")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help=_("a component set, in TOML"))
    parser.add_argument("--json", action="store_true", help=_("print the set as a record would hold it"))


def run(arguments: argparse.Namespace) -> None:
    components = read_set(arguments.file)
    if arguments.json:
        print(json.dumps(components))
    else:
        print(_("{file}: the set {name!r} has no mistakes.").format(file=arguments.file, name=components["name"]))

"""The example records and the example GrumbleStone set."""

import json
from pathlib import Path

import tomli

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
RECORDS = (
    "gruble-finished",
    "gruble-judging",
    "grumblestone-full-mat",
    "grumblestone-knockout",
    "grumblestone-landslide",
    "grumblestone-midgame",
)


EXPANSIONS = ("echo-duel", "giant-alone", "giant-together")


def example(name):
    return json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def summary_of(name):
    return example(f"{name}.summary")


def example_set():
    return tomli.loads((EXAMPLES / "components.toml").read_text(encoding="utf-8"))

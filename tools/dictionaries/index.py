"""The index: which lists have each word, and which words are coarse. It is made from this repository alone."""

from collections.abc import Iterator
from pathlib import Path

from game.engine.gruble.answers import Spelling, readings
from game.engine.gruble.dictionary import COARSE, LISTED
from game.storage.files import read_toml
from game.storage.gruble import gruble_set
from game.storage.paths import assets
from game.storage.word_lists import read_entries

_COARSE_WORDS = Path(__file__).parent / "coarse.toml"


def index_records(spelling: Spelling) -> set[str]:
    return {*_listings(spelling), *_coarse(spelling)}


def _listings(spelling: Spelling) -> Iterator[str]:
    """Of the classic cards alone. That a word belongs on a beach or in a garden says nothing of what it is not."""
    for category in gruble_set(spelling.language)["categories"]:
        path = assets() / "words" / spelling.language / f"{category}.txt"
        entries = sorted(read_entries(path), key=lambda entry: entry.commonness)
        best = {
            spelling.key(reading): entry.commonness
            for entry in entries
            for name in (entry.word, *entry.forms)
            for reading in readings(name)
        }
        yield from (f"{LISTED}{key} {commonness}{category}" for key, commonness in best.items())


def _coarse(spelling: Spelling) -> Iterator[str]:
    tables = read_toml(_COARSE_WORDS)
    for table in (tables["everywhere"], tables[spelling.language]):
        yield from (f"{COARSE}{spelling.key(word)} " for word in table["words"].split())
        yield from (f"{COARSE} {spelling.key(part)}" for part in table["parts"].split())

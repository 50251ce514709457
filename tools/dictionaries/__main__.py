"""Rebuilds assets/dictionaries. Needs the `dictionaries` extra, and Debian's wamerican-large and wbritish-large."""

import argparse
import sys
from pathlib import Path

from marisa_trie import Trie

from game.engine.gruble.answers import Spelling
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.storage.gruble_dictionaries import index_path, words_path
from tools.dictionaries.index import index_records
from tools.dictionaries.words import SCOWL, word_records


def write(path: Path, records: set[str]) -> None:
    path.write_bytes(Trie(sorted(records)).tobytes())
    print(f"{path.name}: {len(records):,} records, {path.stat().st_size / 1000:,.0f} kB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dictionaries", description=__doc__)
    parser.add_argument("--index", action="store_true", help="only the index of the lists, which needs neither")
    only_index = parser.parse_args().index
    if not only_index and not all(path.exists() for path in SCOWL):
        sys.exit("The English words are missing: install Debian's wamerican-large and wbritish-large")
    for language in GRUBLE_LANGUAGES:
        spelling = Spelling(language, gruble_set(language)["alphabet"])
        write(index_path(language), index_records(spelling))
        if not only_index:
            write(words_path(language), word_records(spelling))


if __name__ == "__main__":
    main()

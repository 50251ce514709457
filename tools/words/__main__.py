"""Rebuilds the lists. Needs the `words` extra, and Debian's wordnet-base and wnorwegian."""

import argparse
import sys
from pathlib import Path

from game.engine.gruble.answers import Spelling
from game.engine.gruble.categories import SHIPPED_LISTS
from game.storage.gruble import gruble_set
from tools.words.building import MOST_ENTRIES, MOST_FORMS, build
from tools.words.dropped import Dropped
from tools.words.geonames import GeoNames
from tools.words.sources import BOKMAAL, NYNORSK, InstalledSources
from tools.words.wordnet import DATABASE, WordNet

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "words"


def main() -> None:
    sets = {language: gruble_set(language) for language in ("en", "nb")}
    parser = argparse.ArgumentParser(prog="python -m tools.words", description=__doc__)
    parser.add_argument("categories", nargs="*", metavar="CATEGORY", help="only these (default: all)")
    parser.add_argument("--out", type=Path, default=OUTPUT, help="the folder to write to (default: assets/words)")
    arguments = parser.parse_args()
    if unknown := [category for category in arguments.categories if category not in SHIPPED_LISTS]:
        parser.error(f"no such category: {', '.join(unknown)}")
    for path, package in ((DATABASE, "wordnet-base"), (BOKMAAL, "wnorwegian"), (NYNORSK, "wnorwegian")):
        if not path.exists():
            sys.exit(f"{path} is missing: install Debian's {package}")

    wordnet, geonames = WordNet(), GeoNames()
    for language, components in sets.items():
        sources = InstalledSources(language, wordnet, geonames, Dropped.read())
        spelling = Spelling(language, components["alphabet"])
        folder = arguments.out / language
        folder.mkdir(parents=True, exist_ok=True)
        for category in arguments.categories or SHIPPED_LISTS:
            words = build(category, spelling, sources)
            print(f"{language}/{category}: {len(words.entries)} entries, {words.forms()} forms")
            if words.is_too_long():
                sys.exit(f"a list may have at most {MOST_ENTRIES} entries and {MOST_FORMS} forms")
            (folder / f"{category}.txt").write_text(words.text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

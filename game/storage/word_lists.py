"""Gruble's word lists on disk. A line is a word, or `word | commonness | other form | other form`."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from game.engine.decoding import Mistake
from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import Entry, WordList
from game.storage.files import BadFile, read_text
from game.storage.gruble_list_lines import bad_line, barred_entry
from game.storage.gruble_own_words import ListFile, OwnLists, read_own_lists
from game.storage.paths import assets


def parse_entries(text: str) -> list[Entry]:
    """Of a list in our own form. Raises `ValueError`, naming the line."""
    entries = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip(" \t|") and not line.lstrip().startswith("#"):
            if not (entry := barred_entry(line)):
                raise Mistake("", bad_line(number))
            entries.append(entry)
    return entries


def read_entries(path: Path) -> list[Entry]:
    """Raises `BadFile`."""
    try:
        return parse_entries(read_text(path))
    except Mistake as mistake:
        raise BadFile(path, mistake.text) from None


def word_list(
    spelling: Spelling,
    category: str,
    home: Path | None = None,
    tell: Callable[[BadFile], object] = lambda _trouble: None,
) -> WordList | None:
    """The shipped list, with the player's own words from `home`. What is wrong with those is told, and left out."""
    shipped = _shipped().get((spelling.language, category))
    own = OwnLists(home, spelling.language).files(category) if home else ()
    if not (shipped or own):
        return None
    words, troubles = read_list(spelling, shipped, own)
    for trouble in troubles:
        tell(trouble)
    return words


@lru_cache(maxsize=10)
def read_list(spelling: Spelling, shipped: Path | None, own: tuple[ListFile, ...]) -> tuple[WordList, list[BadFile]]:
    lines, troubles = read_own_lists(file.path for file in own)
    added = [line.entry for of_file in lines.values() for line in of_file if line.entry]
    return WordList(spelling, (read_entries(shipped) if shipped else []) + added), troubles


@cache
def _shipped() -> dict[tuple[str, str], Path]:
    return {(path.parent.name, path.stem): path for path in (assets() / "words").glob("*/*.txt")}

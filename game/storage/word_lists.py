"""Gruble's word lists on disk. A line is a word, or `word | commonness | other form | other form`."""

from functools import cache, lru_cache
from pathlib import Path

from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import COMMONEST, Entry, WordList
from game.storage.files import BadFile, read_text
from game.storage.paths import assets

_GRADES = {str(grade): grade for grade in range(COMMONEST + 1)}


def parse_entries(text: str) -> list[Entry]:
    """Raises `ValueError`, naming the line."""
    entries = []
    for number, line in enumerate(text.splitlines(), 1):
        word, *rest = [field.strip() for field in line.split("|")]
        if word.startswith("#") or not (word or any(rest)):
            continue
        grade = rest[0] if rest and rest[0] else "0"
        if not word or grade not in _GRADES:
            raise ValueError(f"line {number} must begin with a word, a bar, and a number from 0 to {COMMONEST}")
        entries.append(Entry(word, _GRADES[grade], tuple(filter(None, rest[1:]))))
    return entries


def read_entries(path: Path) -> list[Entry]:
    """Raises `BadFile`."""
    try:
        return parse_entries(read_text(path))
    except ValueError as error:
        raise BadFile(path, str(error)) from None


@lru_cache(maxsize=10)
def word_list(spelling: Spelling, category: str) -> WordList | None:
    """Raises `BadFile`."""
    path = _shipped().get((spelling.language, category))
    return WordList(spelling, read_entries(path)) if path else None


def has_word_list(spelling: Spelling, category: str) -> bool:
    return (spelling.language, category) in _shipped()


@cache
def _shipped() -> dict[tuple[str, str], Path]:
    """Looked up rather than joined to a path, because a category may be anything that a player typed."""
    return {(path.parent.name, path.stem): path for path in (assets() / "words").glob("*/*.txt")}

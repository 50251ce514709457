"""Gruble's word lists on disk. A line is a word, or `word | commonness | other form | other form`."""

from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from urllib.parse import quote

from game.engine.decoding import Mistake
from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import COMMONEST, Entry, WordList
from game.engine.phrase import Phrase
from game.storage.files import BadFile, read_text, write_atomically
from game.storage.paths import assets

_OWN_GRADE = 3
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
            raise Mistake(
                "",
                Phrase(
                    "line {line} must begin with a word, a bar, and a number from 0 to {most}",
                    line=number,
                    most=COMMONEST,
                ),
            )
        entries.append(Entry(word, _GRADES[grade], tuple(filter(None, rest[1:]))))
    return entries


def read_entries(path: Path) -> list[Entry]:
    """Raises `BadFile`."""
    try:
        return parse_entries(read_text(path))
    except Mistake as mistake:
        raise BadFile(path, mistake.text) from None


def word_list(spelling: Spelling, category: str, home: Path | None = None) -> WordList | None:
    """The shipped list, with the player's own words from `home`. Raises `BadFile`."""
    files = _files(spelling.language, category, home)
    return read_list(spelling, files) if files else None


def has_word_list(language: str, category: str, home: Path | None = None) -> bool:
    return bool(_files(language, category, home))


@lru_cache(maxsize=10)
def read_list(spelling: Spelling, files: tuple[tuple[Path, int], ...]) -> WordList:
    """Each file comes with a number that changes when it does, so that an edit is seen."""
    return WordList(spelling, [entry for path, _ in files for entry in read_entries(path)])


class OwnWords:
    """The words that a player has added to one category."""

    def __init__(self, home: Path, language: str, category: str) -> None:
        self.path = _own_path(home, language, category)

    def words(self) -> list[str]:
        """Raises `BadFile`."""
        return [entry.word for entry in read_entries(self.path)] if self.path.exists() else []

    def add(self, word: str) -> None:
        """Raises `BadFile` and `OSError`."""
        if word := " ".join(word.replace("|", " ").split()).lstrip("# "):
            write_atomically(self.path, "".join([*self._lines(), f"{word} | {_OWN_GRADE}\n"]))

    def remove(self, word: str) -> None:
        """Raises `BadFile` and `OSError`."""
        write_atomically(self.path, "".join(line for line in self._lines() if line.split("|")[0].strip() != word))

    def _lines(self) -> list[str]:
        return [f"{line}\n" for line in read_text(self.path).splitlines()] if self.path.exists() else []


def _own_path(home: Path, language: str, category: str) -> Path:
    """Quoted, because a category may be anything that a player typed."""
    return home / "words" / language / f"{quote(category, safe='', errors='replace')}.txt"


def _files(language: str, category: str, home: Path | None) -> tuple[tuple[Path, int], ...]:
    files = [(shipped, 0)] if (shipped := _shipped().get((language, category))) else []
    if home:
        with suppress(OSError):
            own = _own_path(home, language, category)
            files.append((own, own.stat().st_mtime_ns + own.stat().st_size))
    return tuple(files)


@cache
def _shipped() -> dict[tuple[str, str], Path]:
    return {(path.parent.name, path.stem): path for path in (assets() / "words").glob("*/*.txt")}

"""The words that a player has added to Gruble's cards: `words/LANGUAGE/CARD.txt` in the player's folder."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from urllib.parse import quote, unquote

from game.engine.decoding import caseless
from game.engine.gruble.answers import base_language
from game.engine.gruble.word_list import Entry
from game.storage.files import BadFile, read_text, write_atomically
from game.storage.gruble_list_lines import ListLine, barred_line, read_lines

OWN_GRADE = 3
"""Of a word that is added in the workshop."""
_SUFFIXES = (".txt", ".csv", ".tsv")
_LONGEST_STEM = 100
_SET_OR_RECORD = re.compile(r"\A\s*\{|^\s*(name|dice|slot_costs)\s*=", re.MULTILINE)


class ListFile(NamedTuple):
    path: Path
    stamp: tuple[int, int]
    """It changes when the file does."""


class OwnLists:
    """Which files there are in one language, under any of its codes."""

    def __init__(self, home: Path, language: str) -> None:
        self._paths: dict[str, list[Path]] = {}
        with suppress(OSError):
            for path in sorted((home / "words").glob("*/*")):
                if path.suffix.lower() in _SUFFIXES and base_language(path.parent.name) == base_language(language):
                    self._paths.setdefault(caseless(unquote(path.stem)), []).append(path)

    def files(self, card: str) -> tuple[ListFile, ...]:
        files = []
        for name in dict.fromkeys(map(caseless, (card, unquote(_stem(card))))):
            for path in self._paths.get(name, ()):
                with suppress(OSError):
                    files.append(_stamped(path))
        return tuple(files)


class OwnWords:
    """Those of one card. The files are read again only when they have changed."""

    def __init__(self, home: Path, language: str, card: str) -> None:
        self.card = card
        self.path = home / "words" / base_language(language) / f"{_stem(card)}.txt"
        """Where new words go."""
        self._home, self._language = home, language
        self._files: tuple[ListFile, ...] = ()
        self._lines: dict[Path, list[ListLine]] = {}
        self._troubles: list[BadFile] = []
        self._entries: list[Entry] = []
        self._known: set[str] = set()

    @property
    def entries(self) -> Sequence[Entry]:
        self._look()
        return self._entries

    @property
    def troubles(self) -> Sequence[BadFile]:
        self._look()
        return self._troubles

    def lacking(self, entries: Iterable[Entry]) -> list[Entry]:
        """Those that say something new, once each."""
        self._look()
        return list({names: entry for entry in entries if not (names := _names(entry)) <= self._known}.values())

    def add(self, *words: Entry | str) -> None:
        """Raises `BadFile` and `OSError`."""
        self._look()
        entries = [tidy for word in words if (tidy := _tidied(word)).word]
        added = [ListLine(barred_line(entry), entry) for entry in entries]
        if added:
            # Read, so that a file which cannot be read is not written over.
            text = read_text(self.path) if self.path.exists() else ""
            ending = "\n" if text and not text.endswith("\n") else ""
            write_atomically(self.path, text + ending + "".join(f"{line.text}\n" for line in added))
            self._lines.setdefault(self.path, []).extend(added)
            self._entries += entries
            self._known.update(*map(_names, entries))
            self._files = OwnLists(self._home, self._language).files(self.card)

    def remove(self, *entries: Entry) -> None:
        """Raises `OSError`."""
        self._look()
        unwanted = set(entries)
        for path, lines in self._lines.items():
            if len(kept := [line for line in lines if line.entry not in unwanted]) < len(lines):
                write_atomically(path, "".join(f"{_settled(line)}\n" for line in kept))
                self._lines[path] = kept
        self._entries = [entry for entry in self._entries if entry not in unwanted]
        self._known.difference_update(*map(_names, entries))
        # What is wrong is told by its line, and the lines have moved.
        self._files = () if self._troubles else OwnLists(self._home, self._language).files(self.card)

    def _look(self) -> None:
        if (files := OwnLists(self._home, self._language).files(self.card)) != self._files:
            self._files = files
            self._lines, self._troubles = read_own_lists(file.path for file in files)
            self._entries = [line.entry for lines in self._lines.values() for line in lines if line.entry]
            self._known = {caseless(name) for entry in self._entries for name in (entry.word, *entry.forms)}


def read_own_lists(paths: Iterable[Path]) -> tuple[dict[Path, list[ListLine]], list[BadFile]]:
    """The lines of each file that can be read, and all that is wrong."""
    lines, troubles = {}, []
    for path in paths:
        try:
            lines[path] = read_lines(read_text(path))
            if problems := [line.problem for line in lines[path] if line.problem]:
                troubles.append(BadFile(path, *problems))
        except BadFile as error:
            troubles.append(error)
    return lines, troubles


def is_word_list(path: Path) -> bool:
    """Notepad puts .txt after the name of a set or a record too."""
    try:
        return path.suffix.lower() in _SUFFIXES and not _SET_OR_RECORD.search(read_text(path))
    except BadFile:
        return False


def _stem(card: str) -> str:
    """A card may be called anything, but a file's name is short, and on Windows never CON or NUL."""
    stem = quote(card, safe="", errors="replace")
    if len(stem) <= _LONGEST_STEM and not PureWindowsPath(stem).is_reserved():
        return stem
    start = quote(card[:6].replace(".", ""), safe="", errors="replace")
    return f"{start}~{hashlib.blake2b(stem.encode(), digest_size=8).hexdigest()}"


def _stamped(path: Path) -> ListFile:
    status = path.stat()
    return ListFile(path, (status.st_mtime_ns, status.st_size))


def _names(entry: Entry) -> frozenset[str]:
    return frozenset(map(caseless, (entry.word, *entry.forms)))


def _tidied(word: Entry | str) -> Entry:
    entry = Entry(word, OWN_GRADE) if isinstance(word, str) else word
    return entry._replace(word=" ".join(entry.word.replace("|", " ").split()).lstrip("#;, "))


def _settled(line: ListLine) -> str:
    """How a loose line is read depends on the others, so it is given bars before any of them goes."""
    is_loose = line.entry and not line.problem and "|" not in line.text and line.entry.word != line.text.strip()
    return barred_line(line.entry) if line.entry and is_loose else line.text

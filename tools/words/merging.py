"""One word list while it is put together, and the rules for what is the same entry."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import Entry

Inflect = Callable[[str], Iterable[str]]


class Offer(NamedTuple):
    """An entry from open data."""

    entry: Entry
    aliases: tuple[str, ...] = ()
    """Names by which a written list may already have it. They are looked for, and never added."""


class Draft:
    """Takes the written entries first, then `inflect`, then the offers: each step gives way to those before it."""

    def __init__(self, spelling: Spelling, inflections: Inflect) -> None:
        self._key = spelling.key
        self._inflections = inflections
        self._entries: dict[str, Entry] = {}
        # From the key of every word and form to the key of its entry. A shared form leads to the first that had it.
        self._owners: dict[str, str] = {}
        self._offered: set[str] = set()

    def entries(self) -> list[Entry]:
        return [self._entries[key] for key in sorted(self._entries)]

    def write(self, entry: Entry) -> None:
        """Adds a written entry with all its forms, even those that other entries have too."""
        key = self._key(entry.word)
        if old := self._entries.get(key):
            # 0 is a warning, so it outweighs any other grade.
            self._grade(key, old.commonness and entry.commonness and max(old.commonness, entry.commonness))
        else:
            self._start(entry)
        self._add_forms(key, entry.forms)

    def include(self, entry: Entry, ceiling: int) -> None:
        """Adds a written entry from a narrower category. What this list says of a word stands, except against a 0."""
        key = self._owners.get(self._key(entry.word))
        if key is None:
            key = self._start(entry._replace(commonness=min(entry.commonness, ceiling)))
        elif not entry.commonness:
            self._grade(key, 0)
        self._add_forms(key, (form for form in entry.forms if self._key(form) not in self._entries))

    def inflect(self) -> None:
        # Worked out for all before any is added, so that a form of two entries ("axes") goes to both.
        found = {
            key: self._unknown(self._inflected((entry.word, *entry.forms))) for key, entry in self._entries.items()
        }
        for key, forms in found.items():
            self._add_forms(key, forms)

    def offer(self, offer: Offer) -> bool:
        """Adds what is new in an offer, as an entry or as forms of one, and tells whether anything was."""
        entry = offer.entry
        new = self._unknown([entry.word, *entry.forms])
        inflected = self._inflected(new)
        written = [key for key in self._owners_of(offer.aliases) if key not in self._offered]
        # By its plural, "pea" finds an entry "peas".
        key = next(iter(self._owners_of([entry.word]) + written + self._owners_of(inflected)), None)
        if key is None:
            key = self._start(entry)
            self._offered.add(key)
        self._add_forms(key, new + self._unknown(inflected))
        return bool(new)

    def _owners_of(self, words: Iterable[str]) -> list[str]:
        return [self._owners[key] for word in words if (key := self._key(word)) in self._owners]

    def _inflected(self, words: Iterable[str]) -> list[str]:
        return [form for word in words for form in self._inflections(word)]

    def _unknown(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if self._key(word) not in self._owners]

    def _start(self, entry: Entry) -> str:
        key = self._key(entry.word)
        self._entries[key] = entry._replace(forms=())
        self._owners[key] = key
        return key

    def _grade(self, key: str, commonness: int) -> None:
        self._entries[key] = self._entries[key]._replace(commonness=commonness)

    def _add_forms(self, key: str, forms: Iterable[str]) -> None:
        entry = self._entries[key]
        spellings: dict[str, str] = {}
        for spelling in (entry.word, *entry.forms, *forms):
            spellings.setdefault(self._key(spelling), spelling)
        for form_key in spellings:
            self._owners.setdefault(form_key, key)
        self._entries[key] = entry._replace(forms=tuple(spellings.values())[1:])

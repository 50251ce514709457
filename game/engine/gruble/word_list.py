"""The words that are known to fit one category."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import fuzz, process

from game.engine.gruble.answers import Spelling, readings
from game.engine.gruble.slips import LEAST_ALIKE

COMMONEST = 5
WELL_KNOWN = 3

_STANDS_OUT = 2
_FEW = 6


class Entry(NamedTuple):
    word: str
    commonness: int = 0
    """From 5, everyone's first thought, down to 1. At 0 a word is accepted, but the app never writes or shows it."""
    forms: tuple[str, ...] = ()
    """Other spellings, inflected forms, and a person's surname."""


class WordList:
    def __init__(self, spelling: Spelling, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.showable = [entry for entry in entries if entry.commonness]
        self._spelling = spelling
        self._with_article: set[str] = set()
        self._names: dict[str, str] = {}
        self._words = self._index([(entry.word, entry) for entry in entries])
        self._forms = self._index([(form, entry) for entry in entries for form in entry.forms])
        self._by_first_letter = {first: list(keys) for first, keys in groupby(sorted(self._names), lambda key: key[:1])}
        self._well_known = [key for key, found in self._words.items() if found[0].commonness >= WELL_KNOWN]

    def find(self, answer: str) -> Sequence[Entry]:
        """Usually one entry or none. A surname that several share means the best known, if one stands out."""
        key = self._key_of(answer)
        # One entry's word outranks another's form: "Queen" is the band before it is anybody's surname.
        found = self._words.get(key) or self._forms.get(key, [])
        best = max([entry.commonness for entry in found], default=0)
        return [entry for entry in found if entry.commonness > best - _STANDS_OUT]

    def could_be(self, answer: str) -> Sequence[Entry]:
        return self._under(self._key_of(answer))

    def has_article(self, answer: str) -> bool:
        """Whether this is a listed name whose article is part of it."""
        keys = self._spelling.name_keys(answer)
        return len(keys) > 1 and keys[0] in self._with_article

    def look_alikes(self, key: str) -> list[tuple[str, str, Entry]]:
        """The few that have most letters in common with a key: each one's key, text and entry.

        Only the well known may begin with another letter, which leaves a tenth of a long list to compare.
        """
        alike = {
            other
            for keys in (self._by_first_letter.get(key[:1], []), self._well_known)
            for other, _, _ in process.extract(key, keys, scorer=fuzz.ratio, score_cutoff=100 * LEAST_ALIKE, limit=_FEW)
        }
        return [(other, self._names[other], self._under(other)[0]) for other in alike]

    def _key_of(self, answer: str) -> str:
        keys = (key for reading in readings(answer) for key in self._spelling.name_keys(reading))
        return next((key for key in keys if self._under(key)), "")

    def _under(self, key: str) -> list[Entry]:
        return self._words.get(key, []) + self._forms.get(key, [])

    def _index(self, names: list[tuple[str, Entry]]) -> dict[str, list[Entry]]:
        index: dict[str, list[Entry]] = {}
        for name, entry in names:
            keys = self._spelling.name_keys(name)
            if len(keys) > 1:
                self._with_article.add(keys[0])
            for key in (*keys, self._spelling.key(readings(name)[-1])) if "&" in name else keys:
                self._names.setdefault(key, name)
                if entry not in (found := index.setdefault(key, [])):
                    found.append(entry)
        return index

"""The words that are known to fit one category."""

from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from game.engine.gruble.answers import Spelling

COMMONEST = 5

_STANDS_OUT = 2
_ONE_SLIP_FROM = 4
_TWO_SLIPS_FROM = 8


class Entry(NamedTuple):
    word: str
    commonness: int = 0
    """From 5, everyone's first thought, down to 1. At 0 a word is accepted, but the app never writes or shows it."""
    forms: tuple[str, ...] = ()
    """Other spellings, inflected forms, and a person's surname."""


class WordList:
    def __init__(self, spelling: Spelling, entries: Sequence[Entry]) -> None:
        self.showable = [entry for entry in entries if entry.commonness]
        self._spelling = spelling
        self._with_article: set[str] = set()
        self._words = self._index([(entry.word, entry) for entry in entries])
        self._forms = self._index([(form, entry) for entry in entries for form in entry.forms])
        self._keys = list(self._words | self._forms)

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

    def near(self, answer: str) -> list[str]:
        """Words and forms that are a slip of the finger away, the likeliest first."""
        key = self._spelling.key(answer)
        slips = (len(key) >= _ONE_SLIP_FROM) + (len(key) >= _TWO_SLIPS_FROM)
        close = process.extract(key, self._keys, scorer=OSA.distance, score_cutoff=slips, limit=None) if slips else []
        ranked = sorted(
            (distance, -entry.commonness, name != entry.word, name)
            for other, distance, _ in close
            for entry in self._under(other)
            for name in (entry.word, *entry.forms)
            if entry.commonness and other in self._spelling.name_keys(name)
        )
        return [name for *_, name in ranked]

    def _key_of(self, answer: str) -> str:
        readings = [answer, *(answer.replace("&", f" {word} ") for word in ("and", "og") if "&" in answer)]
        keys = (key for reading in readings for key in self._spelling.name_keys(reading))
        return next((key for key in keys if self._under(key)), "")

    def _under(self, key: str) -> list[Entry]:
        return self._words.get(key, []) + self._forms.get(key, [])

    def _index(self, names: list[tuple[str, Entry]]) -> dict[str, list[Entry]]:
        index: dict[str, list[Entry]] = {}
        for name, entry in names:
            keys = self._spelling.name_keys(name)
            if len(keys) > 1:
                self._with_article.add(keys[0])
            for key in keys:
                if entry not in (found := index.setdefault(key, [])):
                    found.append(entry)
        return index

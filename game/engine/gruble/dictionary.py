"""What is known of a word outside one category: whether it exists, and which lists have it."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine.gruble.answers import Spelling

Records = Callable[[str], list[str]]
"""Gives the rest of each record that starts with this text. A record is a key, a space, and one fact about it."""

EDGE = "_"
# What a key starts with, unless it is a word's or a name's.
LISTED, RUN, COARSE = "@", "#", "!"

_NOUN_ENDINGS = {"en": ("s", "es"), "nb": ("e", "a", "en", "et", "er", "ar", "ene", "ane")}
# The Norwegian dictionary has base forms only, and the language makes new compounds at will.
_ENDINGS = {"nb": (*_NOUN_ENDINGS["nb"], "ne", "r", "n", "t")}
_LINKS = {"nb": ("", "s", "e")}
_SHORTEST_PART = 3
_SHORTEST_COMPOUND = 7


class Usage(StrEnum):
    WORD = "w"
    FIRST_NAME = "f"
    SURNAME = "s"
    PLACE = "p"
    OTHER_NAME = "n"


class Listing(NamedTuple):
    commonness: int
    category: str


class Dictionary:
    """It is handed a way to look up records, so the engine reads no file. Without one it knows nothing."""

    def __init__(self, spelling: Spelling, records: Records | None = None) -> None:
        self.spelling, self.is_empty = spelling, records is None
        self._records = records or (lambda _start: [])

    def usages(self, key: str) -> set[Usage]:
        return {Usage(fact) for fact in self._records(f"{key} ")}

    def listings(self, key: str) -> list[Listing]:
        """The shipped lists that have it, first the one where it is best known."""
        found = [Listing(int(fact[0]), fact[1:]) for fact in self._records(f"{LISTED}{key} ")]
        return sorted(found, key=lambda listing: (-listing.commonness, listing.category))

    def has(self, key: str) -> bool:
        return bool(self.usages(key) or self.listings(key))

    def could_be_word(self, key: str) -> bool:
        """Whether it is a word, an inflected form of one, or two put together."""
        if self._is_form(key):
            return True
        cuts = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1) if len(key) >= _SHORTEST_COMPOUND else ()
        return any(
            len(first := key[:cut].removesuffix(link)) >= _SHORTEST_PART
            and self._is_word(first)
            and self._is_form(key[cut:])
            for link in _LINKS.get(self.spelling.language, ())
            for cut in cuts
        )

    def are_forms(self, one: str, other: str) -> bool:
        """Whether two keys look like forms of one noun, in Bokmål or Nynorsk: "quokkas", "dykkar"."""
        if one[: _SHORTEST_PART + 1] != other[: _SHORTEST_PART + 1]:
            return False
        endings = ("", *_NOUN_ENDINGS.get(self.spelling.language, ()))
        stems, others = ({key.removesuffix(ending) for ending in endings} for key in (one, other))
        return not stems.isdisjoint(others)

    def is_coarse(self, answer: str) -> bool:
        key = self.spelling.key(answer)
        words = [key, *self.spelling.words(answer.replace("-", " "))]
        return any(self._records(f"{COARSE}{word} ") for word in words) or any(
            part in word for part in self._records(f"{COARSE} ") for word in words[1:]
        )

    def surprise(self, key: str) -> int:
        """How unlike the language's words and names it is spelt: the bits of each letter, given the two before."""
        return sum(int((self._records(f"{RUN}{run} ") or self._records(f"{RUN} "))[0]) for run in letter_runs(key))

    def _is_word(self, key: str) -> bool:
        return Usage.WORD in self.usages(key)

    def _is_form(self, key: str) -> bool:
        endings = (ending for ending in _ENDINGS.get(self.spelling.language, ()) if key.endswith(ending))
        stems = (stem for ending in endings if len(stem := key.removesuffix(ending)) >= _SHORTEST_PART)
        return self._is_word(key) or any(self._is_word(stem) for stem in stems)


def letter_runs(key: str) -> Iterator[str]:
    """Every three letters in a row, with the word's edges."""
    padded = f"{EDGE * 2}{key}{EDGE}"
    return (padded[start : start + 3] for start in range(len(key) + 1))

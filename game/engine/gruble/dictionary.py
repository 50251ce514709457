"""What is known of a word outside one category: whether it exists, and which lists have it."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from rapidfuzz.distance import OSA

from game.engine.gruble.answers import Spelling

Records = Callable[[str], list[str]]
"""Gives the rest of each record that starts with this text. A record is a key, a space, and one fact about it."""

EDGE = "_"
# What a key starts with, unless it is a word's or a name's.
LISTED, RUN, COARSE = "@", "#", "!"

_NOUN_ENDINGS = {"en": ("s", "es"), "nb": ("e", "a", "en", "et", "er", "ar", "ene", "ane")}
# What may join the parts, and how short the first and the last may be.
_COMPOUNDS = {"en": (("",), 4, 4), "nb": (("", "s", "e"), 3, 2)}
# Signs that stand in for letters inside a word: "sh1t".
_DISGUISES = str.maketrans("013457@$!", "oieastasi")
_DISGUISED = re.compile(r"[013457@$!]+(?=[^\W\d])|(?<=[^\W\d])[013457@$]+")
_BEGINNING = 3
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
        """The classic cards' lists that have it, first the one where it is best known."""
        found = [Listing(int(fact[0]), fact[1:]) for fact in self._records(f"{LISTED}{key} ")]
        return sorted(found, key=lambda listing: (-listing.commonness, listing.category))

    def listed_near(self, key: str) -> set[str]:
        """Keys of the shipped lists that are one slip of the finger from this one, and have its first letter."""
        found: set[str] = set()
        for cut in range(1, len(key) + 1):
            head, tail = key[:cut], key[cut:]
            # Few words share three letters, so from there on it is quicker to compare than to guess.
            if cut >= _BEGINNING:
                listed = (head + record.partition(" ")[0] for record in self._records(LISTED + head))
                return found | {other for other in listed if OSA.distance(key, other, score_cutoff=1) == 1}
            put_in = (head + letter + rest for letter in self.spelling.alphabet.lower() for rest in (tail, tail[1:]))
            slips = (head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:], *put_in)
            found.update(other for other in slips if self._records(f"{LISTED}{other} "))
        return found

    def has(self, key: str) -> bool:
        return bool(self.usages(key) or self.listings(key))

    def is_inflected(self, key: str) -> bool:
        """The Norwegian dictionary has base forms only. An ending may replace a last e: "kake", "kaka"."""
        endings = _NOUN_ENDINGS["nb"] if self.spelling.language == "nb" else ()
        stems = (key.removesuffix(ending) for ending in endings if key.endswith(ending))
        return any(self._is_word(stem) or self._is_word(f"{stem}e") for stem in stems if len(stem) >= _SHORTEST_PART)

    def is_compound(self, key: str) -> bool:
        """Of two words. Short words begin and end too many others by chance, above all in English."""
        links, first, last = _COMPOUNDS.get(self.spelling.language, ((), 0, 0))
        cuts = range(first, len(key) - last + 1) if len(key) >= _SHORTEST_COMPOUND else ()
        return any(
            len(head := key[:cut].removesuffix(link)) >= first
            and self._is_word(head)
            and (self._is_word(key[cut:]) or self.is_inflected(key[cut:]))
            for link in links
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
        """A coarse word has a record of its own. The parts that are coarse inside any word are under no key."""
        plain = _DISGUISED.sub(lambda found: found[0].translate(_DISGUISES), answer)
        key, words = self.spelling.key(plain), self.spelling.words(plain.replace("-", " "))
        if any(self._records(f"{COARSE}{word} ") for word in (key, *words) if word):
            return True
        return any(part == key or part in word for part in self._records(f"{COARSE} ") for word in words)

    def surprise(self, key: str) -> int:
        """How unlike the language's words and names it is spelt: the bits of each letter, given the two before."""
        return sum(int((self._records(f"{RUN}{run} ") or self._records(f"{RUN} "))[0]) for run in letter_runs(key))

    def _is_word(self, key: str) -> bool:
        return Usage.WORD in self.usages(key)


def letter_runs(key: str) -> Iterator[str]:
    """Every three letters in a row, with the word's edges."""
    padded = f"{EDGE * 2}{key}{EDGE}"
    return (padded[start : start + 3] for start in range(len(key) + 1))

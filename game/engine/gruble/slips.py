"""Whether one word is a slip of another, by the keys or by ear. docs/referee.md says how the numbers were found."""

import re
from enum import Enum, auto

from rapidfuzz.distance import OSA, Indel

from game.engine.gruble.sounds import VOWELS, consonants, sound

LEAST_ALIKE = 0.5
"""The share of their letters that a slip and its word have in common."""

_OTHER_START = 2
_FOR_EACH_GRADE = 0.8
_LONG = 12
_DIGITS = re.compile(r"\d")


class Leeway(Enum):
    """How far from a word an answer may lie and still be its slip. The more it looks like a word itself, the less."""

    NONE = auto()
    DOUBLING = auto()
    """It is a Norwegian word that no list has. Children's commonest slip there makes one often: "kat", "hat"."""
    BY_EAR = auto()
    """It is a phrase of real words, as "grass cutter" is."""
    CLOSE = auto()
    """It might be a compound or a full name, as "pankake" and "Roald Dal" might."""
    LAST_HOPE = auto()
    """If it is no slip it is nonsense: "frg"."""
    NAME = auto()
    """It may be a first name or a surname that we lack, and each of those has many spellings."""
    NARROW = auto()
    """It is a phrase, or may be a place or a title that we lack."""
    WIDE = auto()

    @property
    def is_for_a_word(self) -> bool:
        return self in (Leeway.NONE, Leeway.DOUBLING)


def slip_cost(typed: str, meant: str, commonness: int, language: str, leeway: Leeway) -> float | None:
    """How unlikely it is that one key was meant as the other, or None if it is no slip of it."""
    if leeway is Leeway.NONE or Indel.normalized_similarity(typed, meant) < LEAST_ALIKE:
        return None
    if _DIGITS.findall(typed) != _DIGITS.findall(meant):
        return None
    heard, said = sound(typed, language), sound(meant, language)
    by_ear, by_consonants = OSA.distance(heard, said), OSA.distance(consonants(heard), consonants(said))
    other_start = heard[:1] != said[:1] and typed[:1] != meant[:1]
    distance = Indel.distance(typed, meant) + by_ear + by_consonants + _OTHER_START * other_start
    cost = distance - _FOR_EACH_GRADE * commonness
    length = min(len(typed) + 1, len(meant), _LONG)
    # A key has å for aa, and a slip can make an aa.
    by_keys = min(OSA.distance(typed, meant), OSA.distance(typed.replace("å", "aa"), meant))
    one_key = by_keys == 1 and length >= 3
    one_vowel = by_ear == 1 and by_consonants == 0 and length >= 7
    match leeway:
        case Leeway.DOUBLING:
            return cost if commonness >= 4 and typed != meant and _single(typed) == _single(meant) else None
        case Leeway.NAME:
            return cost if commonness >= 4 and length >= 5 and (one_key or by_ear == 0) else None
        case Leeway.BY_EAR:
            is_slip = one_vowel
        case Leeway.CLOSE:
            is_slip = one_vowel or (one_key and length + commonness >= 10)
        case Leeway.LAST_HOPE:
            is_slip = one_key or cost <= 0.4 * length - 2
        case Leeway.NARROW:
            is_slip = (one_key and length + commonness >= 9) or cost <= 0.4 * length - 2
        case Leeway.WIDE:
            is_slip = one_key or cost <= 0.65 * length + 1
    return cost if is_slip or by_ear == 0 else None


def _single(key: str) -> str:
    return re.sub(rf"([^{VOWELS}])\1", r"\1", key)

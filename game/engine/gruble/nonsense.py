"""Answers that are no words at all: a run of keys, a repeated letter or pair, or a string that nobody could say."""

import re

from game.engine.gruble.dictionary import Dictionary, letter_runs
from game.engine.gruble.sounds import LATIN, VOWELS

_ROWS = ("qwertyuiopå", "asdfghjkløæ", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz")
_RUNS = " ".join(way for row in _ROWS for way in (row, row[::-1]))
_SHORTEST_RUN = 4
# The first letter is the row's, so a pattern may start after it.
_REPEATS = re.compile(r"(.)\1*|.(.)\2{2,}|.?(.{2,4})\3{2,}.?")
# Only a dictionary can tell these from "dodo" and "bee".
_SHORT_REPEATS = re.compile(r"(.)(.)\1\2\1?|.(.)\3")
_STUCK_KEY = re.compile(r"(.)\1{3}")
_LONGEST_INITIALS = 5

# Bits of surprise: what a word may cost, and what three keys in a row add. Words run along the top row too often.
_TO_BEGIN, _FOR_A_NAME, _FOR_EACH_LETTER = 7, 7, 3.9
_KEYS_IN_A_ROW, _MASHED = 8, "qwe ewq asdfghjkløæ æølkjhgfds zxcvbnm mnbvcxz"


def is_pattern(key: str, dictionary: Dictionary) -> bool:
    """For a key that the dictionary lacks."""
    if not LATIN.fullmatch(key):
        return key.isalpha() and len(key) > 2 and len(set(key)) == 1
    if any(len(run) >= _SHORTEST_RUN and run in _RUNS for run in (key, key[1:])):
        return True
    return bool(_REPEATS.fullmatch(key) or (not dictionary.is_empty and _SHORT_REPEATS.fullmatch(key)))


def is_unsayable(answer: str, dictionary: Dictionary, *, name: bool) -> bool:
    """A name may be stranger than a word, and may be initials or hold a number: "KFUM", "U2"."""
    words = dictionary.spelling.words(answer.replace("-", " "))
    parts = LATIN.findall(" ".join(words))
    letters, key = "".join(parts), "".join(words)
    if dictionary.is_empty or not letters or any(len(word) > 3 and dictionary.has(word) for word in words):
        return False
    if len(key) <= _LONGEST_INITIALS and name and (answer.isupper() or letters != key):
        return False
    if set(letters).isdisjoint(VOWELS) or _STUCK_KEY.search(letters):
        return True
    strange = [part for part in parts if len(part) > 1 and not (len(parts) > 1 and dictionary.has(part))]
    mashed = sum(run in _MASHED for part in strange for run in letter_runs(part))
    bits = sum(map(dictionary.surprise, strange)) + _KEYS_IN_A_ROW * mashed
    return bits > _TO_BEGIN + _FOR_A_NAME * name + _FOR_EACH_LETTER * sum(len(part) + 1 for part in strange)

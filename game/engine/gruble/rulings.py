"""What a table has decided about words, for later games."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from game.engine.gruble.answers import Spelling

RulingKind = Literal["accepted", "refused", "same", "different"]


class Ruling(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where the table decided what the lists could not, or decided otherwise."""

    language: str
    category: str
    kind: RulingKind
    words: tuple[str, ...]
    letter: str = ""
    """The letter that a word was accepted for, although it does not start with it."""


def subject(spelling: Spelling, words: Iterable[str], letter: str = "") -> tuple[str, ...]:
    """What a ruling is about. A later ruling on the same subject replaces it."""
    return letter, *sorted(map(spelling.key, words))

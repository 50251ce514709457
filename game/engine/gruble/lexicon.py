"""What the word lists know."""

from typing import NamedTuple

COMMONEST = 5


class Entry(NamedTuple):
    word: str
    commonness: int = 0
    """From 5, everyone's first thought, down to 1. At 0 a word is accepted, but the app never writes or shows it."""
    forms: tuple[str, ...] = ()
    """Other spellings, inflected forms, and a person's surname."""

"""Gruble's moves, as the record spells them."""

from typing import Annotated

import msgspec

from game.engine.gruble.components import DICE, SIZE
from game.engine.protocol import BaseMove

LONGEST_TEXT = 60

Line = Annotated[int, msgspec.Meta(ge=1, le=SIZE)]
Groups = tuple[tuple[int, ...], ...]
"""Each group holds the seats whose answers are accepted and the same."""


class Roll(BaseMove, frozen=True):
    die: Annotated[int, msgspec.Meta(ge=0, lt=DICE)]
    face: str | None = None


class Letter(BaseMove, frozen=True):
    letter: str


class Draw(BaseMove, frozen=True):
    card: str | None = None


class Category(BaseMove, frozen=True):
    category: str


class Write(BaseMove, frozen=True):
    seat: int
    row: Line
    column: Line
    text: str


class Finish(BaseMove, frozen=True):
    seat: int


class Reopen(BaseMove, frozen=True):
    seat: int


class Amend(BaseMove, frozen=True):
    """A word that came after the seat had finished, and that the table lets count."""

    seat: int
    row: Line
    column: Line
    text: str


class Judge(BaseMove, frozen=True):
    row: Line
    column: Line
    groups: Groups


class Totals(BaseMove, frozen=True, tag="tally"):
    """Each seat's total, from a table that scores its paper sheets by itself."""

    points: tuple[int, ...]


Move = Roll | Letter | Draw | Category | Write | Finish | Reopen | Amend | Judge | Totals

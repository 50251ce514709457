"""A match of several sheets, by our own rules. Each sheet is a game that carries what it needs of the earlier ones."""

from collections.abc import Collection, Sequence
from typing import Annotated

import msgspec

from game.engine.decoding import Mistake
from game.engine.phrase import Phrase
from game.engine.protocol import Count

MOST_SHEETS = 5


class PlayedSheet(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    letters: tuple[str, ...]
    categories: tuple[str, ...]
    points: tuple[Count, ...]
    """For each seat, in the present sheet's order."""


class SheetSeries(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What players call a match. In the code, a `Match` is one game."""

    sheets: Annotated[int, msgspec.Meta(ge=2, le=MOST_SHEETS)]
    earlier: tuple[PlayedSheet, ...] = ()

    @property
    def number(self) -> int:
        """The present sheet's, from 1."""
        return len(self.earlier) + 1

    @property
    def is_last(self) -> bool:
        return self.number == self.sheets

    def check(self, seats: int) -> None:
        if self.number > self.sheets:
            raise Mistake(
                "options.match",
                Phrase("a match of {count} sheets has no sheet {number}", count=self.sheets, number=self.number),
            )
        if any(len(sheet.points) != seats for sheet in self.earlier):
            raise Mistake("options.match", Phrase("each earlier sheet needs points for {count} seats", count=seats))

    def resting_letters(self, unused: Collection[str]) -> frozenset[str]:
        """The earlier sheets' letters. When they leave none of the `unused`, the oldest sheet's come back."""
        for oldest in range(len(self.earlier)):
            resting = frozenset(letter for sheet in self.earlier[oldest:] for letter in sheet.letters)
            if not resting.issuperset(unused):
                return resting
        return frozenset()

    def resting_cards(self, cards: Collection[str], size: int) -> Sequence[str]:
        """The earlier sheets' cards, apart from the oldest where the deck could not fill a sheet without them."""
        latest_first = dict.fromkeys(card for sheet in reversed(self.earlier) for card in sheet.categories)
        return [card for card in latest_first if card in cards][: len(cards) - size]

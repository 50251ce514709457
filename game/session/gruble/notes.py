"""What a save of Gruble holds beside the record."""

from datetime import date

import msgspec

from game.phones.gruble.notes import PhoneNotes
from game.session.gruble.moved_seats import Ways
from game.session.session import Notes


class GrubleNotes(Notes):
    time_left: list[float | None] | None = None
    clocks_started: list[int] = msgspec.field(default_factory=list)
    """The seats whose clock has been started. With no limit, nothing else shows it."""
    first_typist: int | None = None
    """A seat that comes over from a phone waits for whoever has the keyboard."""
    first_ways: Ways = msgspec.field(default_factory=list)
    """Noted when a seat first changes hands."""
    phones: PhoneNotes | None = None
    quick_deal: bool = False
    """The sheet is dealt as it comes to the table, and so is the one after it."""
    followed: bool = False
    """The next sheet of its match has been started."""
    alone: bool = False
    """One person against the levels, scored by rarity."""
    day: date | None = None
    """It is the first try at that day's sheet."""

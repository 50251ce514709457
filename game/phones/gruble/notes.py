"""What a save holds so that the phones find their way back, and none of their words is forgotten."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.gruble.state import BOXES
from game.phones.seats import JoinCode, new_code

Revision = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Fate = Literal["waiting", "accepted", "refused", "needless"]


class Typed(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A box as a phone had it. The higher revision is the newer, in whatever order they arrive."""

    box: Annotated[int, msgspec.Meta(ge=0, lt=len(BOXES))]
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]
    revision: Revision


class LateWord(msgspec.Struct, frozen=True):
    """It came when its phone could no longer write on the sheet, so the table decides."""

    phone: str
    seat: int
    typed: Typed
    fate: Fate


class PhoneNotes(msgspec.Struct):
    code: JoinCode = msgspec.field(default_factory=new_code)
    host: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, lt=2**16)] = 0
    seats: dict[str, int] = {}
    revisions: dict[str, Revision] = {}
    freed: dict[str, int] = {}
    late: list[LateWord] = []
    earlier_games: Annotated[int, msgspec.Meta(ge=0, lt=2**32)] = 0
    """How many have been played under this code."""

    def carried_on(self, new_seats: Mapping[int, int]) -> "PhoneNotes":
        """For the next game: the same address, and each phone in the seat that its player has there."""
        seats = {phone: new_seats[seat] for phone, seat in self.seats.items() if seat in new_seats}
        return PhoneNotes(self.code, self.host, self.port, seats, earlier_games=self.earlier_games + 1)

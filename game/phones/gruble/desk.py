"""Where the table and the phones meet: the phones leave their words here, and the table its clocks."""

import time
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec

from game.engine.gruble.moves import LONGEST_TEXT, Finish, Write
from game.engine.gruble.state import BOXES, State
from game.phones.seats import JoinCode, PhoneSeats, Refused, new_code

Revision = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class Typed(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A box as a phone had it. The higher revision is the newer, in whatever order they arrive."""

    box: Annotated[int, msgspec.Meta(ge=0, lt=len(BOXES))]
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]
    revision: Revision


class PhoneNotes(msgspec.Struct):
    """What a save holds so that the phones find their way back."""

    code: JoinCode = msgspec.field(default_factory=new_code)
    host: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, lt=2**16)] = 0
    seats: dict[str, int] = {}
    revisions: dict[str, Revision] = {}


class SheetStatus(NamedTuple):
    """The game as the window last showed it to the desk."""

    state: State
    names: Sequence[str]
    time_left: Sequence[float | None]
    running: bool
    begun: bool

    @property
    def phone_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.state.seats) if seat.on_phone]


class Desk(PhoneSeats):
    def __init__(self, table: SheetStatus, notes: PhoneNotes) -> None:
        super().__init__(notes.code, notes.seats)
        self._table, self._shown_at = table, time.monotonic()
        self._sheets = {
            seat: [
                Typed(box, text, notes.revisions.get(f"{seat}/{box}", 0))
                for box, text in enumerate(table.state.sheets[seat])
            ]
            for seat in table.phone_seats
        }
        self._shut = set(table.state.finished)

    # The table's side.

    def show(self, table: SheetStatus) -> None:
        with self._lock:
            self._table, self._shown_at = table, time.monotonic()

    def shut(self, seat: int) -> None:
        """Takes no more words for this seat."""
        with self._lock:
            self._shut.add(seat)

    def collect(self, seat: int) -> tuple[list[Write | Finish], dict[str, int]]:
        """The moves that bring this seat's sheet up to date, and the revisions to save along with them."""
        (boxes, handed_in), state = self.sheet(seat), self._table.state
        written = [Write(seat, *BOXES[t.box], t.text) for t in boxes if t.text != state.sheets[seat][t.box]]
        return [*written, *[Finish(seat)] * handed_in], {f"{seat}/{t.box}": t.revision for t in boxes if t.revision}

    # The phones' side.

    def take(self, seat: int) -> str:
        if seat not in self._table.phone_seats:
            raise Refused("that is not a phone seat")
        return super().take(seat)

    def leave(self, seat: int) -> None:
        """For a phone that picked the wrong name. Once there are words, only the table can free a seat."""
        if any(typed.text for typed in self.sheet(seat)[0]):
            raise Refused("only the table can free a seat that has been written on")
        self.free(seat)

    def write(self, seat: int, boxes: Sequence[Typed], *, done: bool) -> None:
        """A paused game still takes words: they were typed before the phone heard of the pause."""
        with self._lock:
            if seat in self._shut or seat not in self._table.phone_seats or not self._table.begun:
                raise Refused("it is not the time to write")
            sheet = self._sheets[seat]
            for typed in boxes:
                if typed.revision > sheet[typed.box].revision:
                    sheet[typed.box] = typed
            if done:
                self._shut.add(seat)

    def look(self) -> SheetStatus:
        """With the clocks as they stand now."""
        with self._lock:
            table, since = self._table, (time.monotonic() - self._shown_at) * self._table.running
        return table._replace(time_left=[left and max(0, left - since) for left in table.time_left])

    def sheet(self, seat: int) -> tuple[list[Typed], bool]:
        """The boxes, and whether they are handed in."""
        with self._lock:
            return list(self._sheets.get(seat, ())), seat in self._shut

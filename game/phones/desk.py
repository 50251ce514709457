"""Where the table and the phones meet. The window's thread and the server's both use it, so it has the only lock."""

import hashlib
import secrets
import threading
import time
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec

from game.engine.gruble.moves import LONGEST_TEXT, Finish, Write
from game.engine.gruble.state import BOXES, State

# Without the letters and digits that look alike, for those who type the address. 13 of them make 64 bits.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 13
_SILENCE = 4
"""Seconds without a word from a phone, after which the table is told that it is away."""

Revision = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]


class Typed(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A box as a phone had it. The higher revision is the newer, in whatever order they arrive."""

    box: Annotated[int, msgspec.Meta(ge=0, lt=len(BOXES))]
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]
    revision: Revision


class PhoneNotes(msgspec.Struct):
    """What a save holds so that the phones find their way back."""

    code: Annotated[str, msgspec.Meta(pattern=rf"\A[a-z2-9]{{{_CODE_LENGTH}}}\Z")] = msgspec.field(
        default_factory=lambda: "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
    )
    host: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, lt=2**16)] = 0
    seats: dict[str, int] = {}
    """By the hash of each phone's token, so that a save gives no token away."""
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


class Refused(Exception):
    """Its text says why."""


class Desk:
    def __init__(self, table: SheetStatus, keepsake: PhoneNotes) -> None:
        self.code = keepsake.code
        self._lock = threading.Lock()
        self._table, self._shown_at = table, time.monotonic()
        self._seats = dict(keepsake.seats)
        self._sheets = {
            seat: [
                Typed(box, text, keepsake.revisions.get(f"{seat}/{box}", 0))
                for box, text in enumerate(table.state.sheets[seat])
            ]
            for seat in table.phone_seats
        }
        self._shut = set(table.state.finished)
        self._heard: dict[int, float] = {}

    # The table's side.

    def show(self, table: SheetStatus) -> None:
        with self._lock:
            self._table, self._shown_at = table, time.monotonic()

    def shut(self, seat: int) -> None:
        """Takes no more words for this seat."""
        with self._lock:
            self._shut.add(seat)

    def free(self, seat: int) -> None:
        """Its words stay, for whichever phone takes it next."""
        with self._lock:
            self._seats = {token: taken for token, taken in self._seats.items() if taken != seat}

    def collect(self, state: State) -> tuple[list[Write | Finish], PhoneNotes]:
        """The moves that bring `state` up to date, and what to save along with them."""
        with self._lock:
            seats = [seat for seat in self._sheets if seat in state.writing and state.seats[seat].on_phone]
            moves: list[Write | Finish] = [
                Write(seat, *BOXES[typed.box], typed.text)
                for seat in seats
                for typed in self._sheets[seat]
                if typed.text != state.sheets[seat][typed.box]
            ]
            moves += [Finish(seat) for seat in seats if seat in self._shut]
            revisions = {f"{s}/{t.box}": t.revision for s in seats for t in self._sheets[s] if t.revision}
            return moves, PhoneNotes(self.code, seats=dict(self._seats), revisions=revisions)

    def is_taken(self, seat: int) -> bool:
        with self._lock:
            return seat in self._seats.values()

    def is_present(self, seat: int) -> bool:
        return self.is_taken(seat) and time.monotonic() < self._heard.get(seat, -_SILENCE) + _SILENCE

    # The phones' side.

    def seat_of(self, token: str) -> int | None:
        with self._lock:
            seat = self._seats.get(_hashed(token))
            if seat is not None:
                self._heard[seat] = time.monotonic()
            return seat

    def take(self, seat: int) -> str:
        """Returns the seat's new token."""
        with self._lock:
            if seat not in self._table.phone_seats:
                raise Refused("that is not a phone seat")
            if seat in self._seats.values():
                raise Refused("that seat is taken")
            token = secrets.token_urlsafe(24)
            self._seats[_hashed(token)], self._heard[seat] = seat, time.monotonic()
            return token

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


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()

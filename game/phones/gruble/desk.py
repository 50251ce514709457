"""Where the table and the phones meet: the phones leave their words here, and the table its clocks."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.gruble.components import MOST_PLAYERS
from game.engine.gruble.moves import Finish, Write
from game.engine.gruble.state import State
from game.phones.gruble.floor import Floor
from game.phones.gruble.notes import Fate, LateWord, PhoneNotes, Typed
from game.phones.seats import PhoneSeats, Refused


class SheetStatus(NamedTuple):
    """The game as the window last showed it to the desk."""

    state: State
    names: Sequence[str]
    time_left: Sequence[float | None]
    running: bool
    begun: bool
    hints: Mapping[int, Sequence[str]]
    """By seat: one for each box, or none."""

    @property
    def phone_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.state.seats) if seat.on_phone]


class Desk(PhoneSeats):
    def __init__(self, table: SheetStatus, notes: PhoneNotes) -> None:
        seats = range(len(table.names))
        taken, freed = ({p: seat for p, seat in noted.items() if seat in seats} for noted in (notes.seats, notes.freed))
        super().__init__(notes.code, taken, freed)
        self._table, self._shown_at = table, time.monotonic()
        self._earlier_games = notes.earlier_games
        self._sheets = [
            [Typed(box, text, notes.revisions.get(f"{seat}/{box}", 0)) for box, text in enumerate(sheet)]
            for seat, sheet in enumerate(table.state.sheets)
        ]
        late = [word for word in notes.late if word.seat in seats and word.typed.box < len(table.state.boxes)]
        self._late = {(word.phone, word.seat, word.typed.box): word for word in late}
        self._handed_in = set(table.state.finished)
        self._withdrawn: set[int] = set()
        self.floor = Floor()

    # The table's side.

    def show(self, table: SheetStatus) -> None:
        with self._lock:
            self._table, self._shown_at = table, time.monotonic()

    def hand_in(self, seat: int) -> None:
        with self._lock:
            self._handed_in.add(seat)

    def reopen(self, seat: int) -> None:
        with self._lock:
            self._handed_in.discard(seat)
            self._withdrawn.discard(seat)

    def withdraw(self, seat: int) -> None:
        """The seat is about to leave its phone. What comes from now on is late."""
        with self._lock:
            self._withdrawn.add(seat)

    def collect(self, seat: int) -> tuple[list[Write | Finish], dict[str, int]]:
        """The moves that bring this seat's sheet up to date, and the revisions to save along with them."""
        (boxes, handed_in), state = self.sheet(seat), self._table.state
        written = [Write(seat, *state.boxes[t.box], t.text) for t in boxes if t.text != state.sheets[seat][t.box]]
        return [*written, *[Finish(seat)] * handed_in], {f"{seat}/{t.box}": t.revision for t in boxes if t.revision}

    @property
    def late(self) -> list[LateWord]:
        with self._lock:
            return list(self._late.values())

    def decide(self, word: LateWord, fate: Fate) -> None:
        """An accepted word outranks whatever another phone has put in its box."""
        with self._lock:
            key, sheet, box = (word.phone, word.seat, word.typed.box), self._sheets[word.seat], word.typed.box
            if self._late.get(key) == word:
                self._late[key] = replace(word, fate=fate)
            if fate == "accepted":
                sheet[box] = replace(word.typed, revision=max(word.typed.revision, sheet[box].revision + 1))

    # The phones' side.

    def take(self, seat: int, phone: str | None = None) -> str:
        if seat not in self._table.phone_seats:
            raise Refused("that is not a phone seat")
        return super().take(seat, phone)

    def leave(self, phone: str) -> None:
        """For a phone that picked the wrong name."""
        with self._lock:
            if phone in self._seats and not self.may_leave(self._seats[phone]):
                raise Refused("only the table can free a seat that has been written on")
            super().leave(phone)

    def may_leave(self, seat: int) -> bool:
        return not any(typed.text for typed in self.sheet(seat)[0])

    def last_seat_of(self, phone: str) -> int | None:
        """The one that it has, or else the one that the table took from it."""
        with self._lock:
            return self._seats.get(phone, self._freed.get(phone))

    def sheet_number(self, seat: int) -> int:
        """No two sheets under one code have the same."""
        return self._earlier_games * MOST_PLAYERS + seat

    def is_open_to(self, phone: str, seat: int) -> bool:
        with self._lock:
            return self._seats.get(phone) == seat and self._is_open(seat)

    def write(self, phone: str, seat: int, boxes: Sequence[Typed], *, done: bool) -> None:
        """A paused game still takes words: they were typed before the phone heard of the pause."""
        with self._lock:
            if any(typed.box >= len(self._sheets[seat]) for typed in boxes):
                raise Refused("the sheet has no such box")
            if not self.is_open_to(phone, seat):
                for typed in boxes:
                    self._keep_late(phone, seat, typed)
                return
            if not self._table.begun:
                raise Refused("it is not the time to write")
            sheet = self._sheets[seat]
            for typed in boxes:
                if typed.revision > sheet[typed.box].revision:
                    sheet[typed.box] = typed
                    self._late.pop((phone, seat, typed.box), None)
            if done:
                self._handed_in.add(seat)

    def look(self) -> SheetStatus:
        """With the clocks as they stand now."""
        with self._lock:
            table, since = self._table, (time.monotonic() - self._shown_at) * self._table.running
        return table._replace(time_left=[left and max(0, left - since) for left in table.time_left])

    def sheet(self, seat: int) -> tuple[list[Typed], bool]:
        """The boxes, and whether they are handed in."""
        with self._lock:
            return list(self._sheets[seat]), seat in self._handed_in

    def _is_open(self, seat: int) -> bool:
        return seat in self._table.phone_seats and seat not in self._handed_in | self._withdrawn

    def _keep_late(self, phone: str, seat: int, typed: Typed) -> None:
        key, known = (phone, seat, typed.box), self._sheets[seat][typed.box]
        if key in self._late and typed.revision <= self._late[key].typed.revision:
            return
        # A freed phone's word is news even if another phone has written there since.
        arrived = typed.revision <= known.revision if phone in self._seats else typed.revision == known.revision
        on_the_sheet = known.text if seat in self._table.phone_seats else self._table.state.sheets[seat][typed.box]
        needless = arrived or typed.text.strip() in ("", on_the_sheet.strip())
        self._late[key] = LateWord(phone, seat, typed, "needless" if needless else "waiting")

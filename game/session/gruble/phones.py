"""The controller of the phone seats: one game's web server, and what a save must remember of it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.engine.gruble.moves import Finish, Write
from game.engine.gruble.scoring import has_sheets_left
from game.engine.gruble.state import Phase, State
from game.phones.addresses import home_addresses
from game.phones.gruble.desk import Desk, SheetStatus
from game.phones.gruble.notes import LateWord, PhoneNotes
from game.session.clock import Clock
from game.storage.files import cause_of

if TYPE_CHECKING:
    from game.phones.server import Server

GRACE = 2.0
"""Seconds after the bell in which a phone's last words may still arrive."""
PATIENCE = 30.0
"""Seconds for which the code is on the screen, with no phone getting through, before the firewall is suspected."""
_BETWEEN_SAVES = 1.0


class Phones:
    def __init__(self, status: SheetStatus, clock: Clock, notes: PhoneNotes, only_host: str | None) -> None:
        self._clock = clock
        self._notes = self._saved = notes
        self._unsaved_for = self._waited = 0.0
        self.desk = Desk(status, notes)
        self.server: Server | None = None
        self.trouble: str | None = None
        """Why it cannot listen on the chosen address."""
        self.addresses: list[str] = []
        self._only_host = only_host
        self.host = self._notes.host
        self.listen()

    @staticmethod
    def are_needed(state: State, notes: PhoneNotes | None) -> bool:
        """For seats that have yet to write on them, and for phones that have joined, whatever became of their seats."""
        if state.phase is Phase.OVER:
            return notes is not None and has_sheets_left(state)
        if any(seat.on_phone for seat in state.seats):
            return state.phase is not Phase.JUDGE or notes is not None
        return bool(notes and (notes.seats or notes.freed))

    def listen(self, host: str | None = None) -> None:
        """Looks at the network afresh, and starts or moves the server. The last port is tried first."""
        # Flask takes a tenth of a second to load, and most evenings never need it.
        from game.phones.gruble.routes import make_app
        from game.phones.server import Server

        self.stop()
        self.addresses, self.trouble = [self._only_host] if self._only_host else home_addresses(), None
        self.host = next((found for found in (host, self.host, *self.addresses) if found in self.addresses), "") or ""
        if not self.host:
            return
        try:
            self.server = Server(partial(make_app, self.desk), self.desk.code, self.host, self._notes.port)
        except OSError as error:
            self.trouble = cause_of(error)
            return
        self._notes = replace(self._notes, host=self.host, port=self.server.port)
        with suppress(OSError):
            print(self.server.url, flush=True)

    def tick(self, seconds: float) -> bool:
        """Whether there is something to play or to save. Words wait up to a second: each phone has its own copy."""
        table = self.desk.look()
        writers = [seat for seat in table.phone_seats if seat in table.state.writing]
        self._unsaved_for += seconds
        self._waited += seconds * (table.state.phase is Phase.WRITE)
        due = [seat for seat in writers if self._clock.overdue.get(seat, 0) >= GRACE]
        for seat in due:
            self.desk.hand_in(seat)
        if due or self._unsaved_for <= _BETWEEN_SAVES:
            return bool(due)
        return any(self.desk.collect(seat)[0] for seat in writers) or self._to_note() != self._saved

    def moves(self, seat: int) -> list[Write | Finish]:
        """The revisions are noted only here, so that a save never claims a word that it lacks."""
        moves, revisions = self.desk.collect(seat)
        self._notes = replace(self._notes, revisions=self._notes.revisions | revisions)
        return moves

    @property
    def seem_shut_out(self) -> bool:
        return self._waited >= PATIENCE and not self.desk.was_reached

    @property
    def late(self) -> list[LateWord]:
        """The words that wait for the table, by seat and in the order of judging."""
        waiting = [word for word in self.desk.late if word.fate == "waiting"]
        return sorted(waiting, key=lambda word: (word.seat, word.typed.box, word.typed.revision))

    def to_save(self) -> PhoneNotes:
        self._saved, self._unsaved_for = self._to_note(), 0
        return self._saved

    def carried_on(self, names: Sequence[str]) -> PhoneNotes:
        """The notes that bring these phones into a game of these players, which opens once this one has closed."""
        seats = {seat: names.index(name) for seat, name in enumerate(self.desk.look().names) if name in names}
        return self._to_note().carried_on(seats)

    def stop(self) -> None:
        if self.server:
            self.server.stop()
            self.server = None

    def _to_note(self) -> PhoneNotes:
        return replace(self._notes, seats=self.desk.taken, freed=self.desk.freed, late=self.desk.late)

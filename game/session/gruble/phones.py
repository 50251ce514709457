"""The controller of the phone seats: one game's web server, and what a save must remember of it."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.engine.gruble.moves import Finish, Write
from game.phones.addresses import home_addresses
from game.phones.gruble.desk import Desk, PhoneNotes, SheetStatus
from game.storage.files import cause_of

if TYPE_CHECKING:
    from game.phones.server import Server

GRACE = 2.0
"""Seconds after the bell in which a phone's last words may still arrive."""
LINGER = 10.0
"""Seconds after the game for which phones can still fetch the final score."""


class Phones:
    def __init__(self, status: SheetStatus, notes: PhoneNotes, only_host: str | None) -> None:
        self._notes = notes
        self.desk = Desk(status, notes)
        self.server: Server | None = None
        self.trouble: str | None = None
        """Why it cannot listen on the chosen address."""
        self.addresses: list[str] = []
        self._only_host = only_host
        self.host = self._notes.host
        self.listen()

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

    def moves(self, seat: int) -> list[Write | Finish]:
        """The revisions are noted only here, so that a save never claims a word that it lacks."""
        moves, revisions = self.desk.collect(seat)
        self._notes = replace(self._notes, revisions=self._notes.revisions | revisions)
        return moves

    @property
    def notes(self) -> PhoneNotes:
        return replace(self._notes, seats=self.desk.taken)

    def stop(self) -> None:
        if self.server:
            self.server.stop()
            self.server = None

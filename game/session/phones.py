"""One game's web server: where it listens, and what a save must remember of it."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.engine.decoding import Mistake, decode, plain
from game.engine.gruble.moves import Finish, Write
from game.engine.gruble.state import State
from game.phones.addresses import home_addresses
from game.phones.desk import Desk, PhoneNotes, SheetStatus
from game.storage.files import cause_of

if TYPE_CHECKING:
    from game.phones.server import Server


class Phones:
    def __init__(self, table: SheetStatus, saved: object, only_host: str | None) -> None:
        try:
            self._keepsake = decode(saved, PhoneNotes)
        except Mistake:
            self._keepsake = PhoneNotes()
        self.desk = Desk(table, self._keepsake)
        self.server: Server | None = None
        self.trouble: str | None = None
        """Why it cannot listen on the chosen address."""
        self.addresses: list[str] = []
        self._only_host = only_host
        self.host = self._keepsake.host
        self.listen()

    def listen(self, host: str | None = None) -> None:
        """Looks at the network afresh, and starts or moves the server. The last port is tried first."""
        # Flask takes a tenth of a second to load, and most evenings never need it.
        from game.phones.server import Server

        self.stop()
        self.addresses, self.trouble = [self._only_host] if self._only_host else home_addresses(), None
        self.host = next((found for found in (host, self.host, *self.addresses) if found in self.addresses), "") or ""
        if not self.host:
            return
        try:
            self.server = Server(self.desk, self.host, self._keepsake.port)
        except OSError as error:
            self.trouble = cause_of(error)
            return
        self._keepsake = replace(self._keepsake, host=self.host, port=self.server.port)
        with suppress(OSError):
            print(self.server.url, flush=True)

    def collect(self, state: State) -> tuple[list[Write | Finish], Any]:
        """The phones' moves, and the note to save with them."""
        moves, keepsake = self.desk.collect(state)
        return moves, plain(replace(keepsake, host=self._keepsake.host, port=self._keepsake.port))

    def stop(self) -> None:
        if self.server:
            self.server.stop()
            self.server = None

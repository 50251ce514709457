"""Keeps one game's file up to date."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

import msgspec

from game import __version__
from game.engine.decoding import Mistake, decode, plain
from game.storage.files import cause_of
from game.storage.saves import Saves

N = TypeVar("N", bound=msgspec.Struct)


class Autosave:
    def __init__(self, saves: Saves, record: Mapping[str, Any], game_id: str | None) -> None:
        """Without an id the game is saved under a new one, so it can never overwrite another."""
        self.saves = saves
        self.id = game_id or saves.new_id(record["game"])
        self.is_new = game_id is None
        self.trouble: str | None = None
        """Why the last save failed. Play goes on regardless."""
        self._app = {"started": _now()} | (record["app"] if isinstance(record.get("app"), dict) else {})

    def notes(self, kind: type[N]) -> N:
        """A game's own notes from the record's `app`. One that is damaged has its default."""
        notes = kind()
        for note in msgspec.structs.fields(kind):
            with suppress(KeyError, Mistake):
                setattr(notes, note.name, decode(self._app[note.name], note.type))
        return notes

    def write(self, record: Mapping[str, Any], notes: msgspec.Struct, *, finished: bool) -> None:
        stamp = hashlib.blake2b(ascii(record).encode(), digest_size=8).hexdigest()
        if self.saves.stamps(self.id) - {str(self._app.get("stamp")), stamp}:
            # Another copy of the program has played on in this file, so the game forks.
            self.id = self.saves.new_id(record["game"])
        own = plain(notes)
        app = self._app | own | {"id": self.id, "played": _now(), "version": __version__, "stamp": stamp}
        app = {key: value for key, value in app.items() if value is not None or key not in own}
        try:
            self.saves.write(self.id, {**record, "app": app}, finished=finished)
            self._app, self.trouble = app, None
        except OSError as error:
            self.trouble = cause_of(error)


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")

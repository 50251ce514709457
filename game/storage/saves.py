"""The player's saved games: one record each, with the finished ones kept apart."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.records import write_record


class Save(NamedTuple):
    played: datetime
    path: Path


class Saves:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._unfinished = home / "saves"
        self._finished = home / "finished"

    @staticmethod
    def new_id(game: str) -> str:
        """A file name that no other game has. Nothing that a player typed goes into it."""
        return f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"

    def write(self, game_id: str, record: Mapping[str, Any], *, finished: bool) -> None:
        """Raises `OSError`."""
        right, wrong = (self._finished, self._unfinished) if finished else (self._unfinished, self._finished)
        write_record(right / f"{game_id}.json", record)
        (wrong / f"{game_id}.json").unlink(missing_ok=True)

    @staticmethod
    def delete(save: Save) -> None:
        """Raises `OSError`."""
        save.path.unlink(missing_ok=True)

    def unfinished(self) -> list[Save]:
        """The last played comes first."""
        return _listing(self._unfinished)

    def finished(self) -> list[Save]:
        return _listing(self._finished)


def _listing(folder: Path) -> list[Save]:
    saves = []
    with suppress(OSError):
        for path in folder.glob("*.json"):
            # Another copy of the program may move a file at any moment.
            with suppress(OSError):
                saves.append(Save(datetime.fromtimestamp(path.stat().st_mtime), path))
    return sorted(saves, reverse=True)

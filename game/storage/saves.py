"""The player's saved games: one record each, with the finished ones kept apart."""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.engine import Match
from game.storage.files import BadFile, NotOurs, read_json, set_aside
from game.storage.records import read_match, salvage, write_record


class Save(NamedTuple):
    played: datetime
    path: Path


class Repair(NamedTuple):
    damage: BadFile
    """Its path is where the file now lies."""
    salvaged: Match[Any, Any, Any] | None
    game_id: str


class Saves:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.repairs: list[Repair] = []
        """Those that the player has yet to be told of."""
        self._unfinished = home / "saves"
        self._finished = home / "finished"

    @staticmethod
    def new_id(game: str) -> str:
        """A file name that no other game has. Nothing that a player typed goes into it."""
        return f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"

    def open(self, save: Save) -> Match[Any, Any, Any]:
        """A damaged one is set aside, and what is good of it is saved in its place. Raises `BadFile` if nothing is."""
        try:
            return read_match(save.path)
        except NotOurs:
            raise
        except BadFile as error:
            match = salvage(save.path)
            try:
                aside = set_aside(save.path, self.home / "damaged")
            except OSError:
                raise error from None
            self.repairs.append(Repair(BadFile(aside, *error.causes), match, save.path.stem))
            if match is None:
                raise
        with suppress(OSError):
            self.write(save.path.stem, match.to_record(), finished=match.summary()["phase"] == "over")
        return match

    def stamps(self, game_id: str) -> set[str]:
        """Those in this game's files. A stamp is a digest of the record, so it tells whether the game has moved."""
        stamps = set()
        for folder in (self._unfinished, self._finished):
            with suppress(BadFile, LookupError, TypeError):
                stamps.add(read_json(folder / f"{game_id}.json")["app"]["stamp"])
        return stamps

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

"""A small file of the player's that carries a format version."""

import json
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.decoding import Mistake, decode
from game.engine.phrase import Phrase
from game.storage.files import BadFile, NotOurs, Unreadable, cause_of, read_json, set_aside, write_atomically
from game.storage.merging import merged


class Versioned(msgspec.Struct):
    format: int = 1


V = TypeVar("V", bound=Versioned)


class VersionedFile(Generic[V]):
    """A file that cannot be used gives the defaults, and is never written over."""

    def __init__(self, path: Path, kind: type[V]) -> None:
        self.path = path
        self.values = kind()
        self._kind = kind
        self.trouble: BadFile | None = None
        self._writable = True
        try:
            self.values = self._read() or self.values
        except OSError as error:
            self.trouble, self._writable = BadFile(self.path, cause_of(error)), False
        self._saved = msgspec.to_builtins(self.values)

    def save(self) -> None:
        """Only what has changed here, since another copy of the program may have changed the rest. Raises `OSError`."""
        stored = self._read() if self._writable else None
        if not self._writable:
            return
        ours = msgspec.to_builtins(self.values)
        data = merged(self._saved, ours, msgspec.to_builtins(stored)) if stored else ours
        try:
            self._checked(data)
        except Mistake as mistake:
            raise Unreadable(mistake.text) from None
        write_atomically(self.path, json.dumps(data, indent=1, ensure_ascii=False) + "\n")
        self._saved = ours

    def tidied(self, data: object) -> object:
        """Puts right what a person may have typed another way."""
        return data

    def check(self, values: V) -> None:
        """Raises `Mistake` for what the types cannot say."""

    def _checked(self, data: object) -> V:
        values = decode(self.tidied(data), self._kind)
        self.check(values)
        return values

    def _read(self) -> V | None:
        if not self.path.exists():
            return None
        try:
            data, newest = decode(read_json(self.path), dict[str, Any]), self.values.format
            if (version := decode(data.get("format", newest), int, "format")) > newest:
                self._writable = False
                self.trouble = BadFile(
                    self.path, Phrase("format {version} is from a newer version of Grumblebox", version=version)
                )
            else:
                return self._checked(data)
        except NotOurs as error:
            self.trouble, self._writable = error, False
        except BadFile as error:
            self._set_aside(*error.causes)
        except Mistake as mistake:
            self._set_aside(mistake.text)
        return None

    def _set_aside(self, *causes: str) -> None:
        self.trouble = BadFile(set_aside(self.path, self.path.parent), *causes)

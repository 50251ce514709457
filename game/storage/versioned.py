"""A small file of the player's that carries a format version."""

import json
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.engine.decoding import Mistake, decode
from game.engine.phrase import Phrase
from game.storage.files import BadFile, NotOurs, cause_of, read_json, set_aside, write_atomically


class Versioned(msgspec.Struct):
    format: int = 1


V = TypeVar("V", bound=Versioned)


class VersionedFile(Generic[V]):
    """A file that cannot be used gives the defaults, and is never written over."""

    def __init__(self, path: Path, kind: type[V]) -> None:
        self.path = path
        self.values = kind()
        self.trouble: BadFile | None = None
        self._writable = True
        try:
            self._load(kind)
        except OSError as error:
            self.trouble, self._writable = BadFile(self.path, cause_of(error)), False

    def save(self) -> None:
        """Raises `OSError`."""
        if self._writable:
            text = json.dumps(msgspec.to_builtins(self.values), indent=1, ensure_ascii=False)
            write_atomically(self.path, text + "\n")

    def tidied(self, data: object) -> object:
        """Puts right what a person may have typed another way."""
        return data

    def check(self, values: V) -> None:
        """Raises `Mistake` for what the types cannot say."""

    def _load(self, kind: type[V]) -> None:
        if not self.path.exists():
            return
        try:
            data, newest = decode(read_json(self.path), dict[str, Any]), self.values.format
            if (version := decode(data.get("format", newest), int, "format")) > newest:
                self._writable = False
                self.trouble = BadFile(
                    self.path, Phrase("format {version} is from a newer version of Grumblebox", version=version)
                )
            else:
                values = decode(self.tidied(data), kind)
                self.check(values)
                self.values = values
        except NotOurs as error:
            self.trouble, self._writable = error, False
        except BadFile as error:
            self._set_aside(*error.causes)
        except Mistake as mistake:
            self._set_aside(mistake.text)

    def _set_aside(self, *causes: str) -> None:
        self.trouble = BadFile(set_aside(self.path, self.path.parent), *causes)

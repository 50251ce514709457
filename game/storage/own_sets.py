"""The player's own component sets: TOML files in one folder. The shipped sets are never written."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.errors import BadComponents
from game.engine.games import game_of_set, mistakes_in
from game.storage.files import LARGEST_SET, BadFile, read_text, read_toml, write_atomically
from game.storage.set_file import SetFile
from game.storage.sets import read_set

_LONGEST_STEM = 40


class OwnSet(NamedTuple):
    path: Path
    game: str | None
    """None if the file is too broken to tell."""
    name: str
    is_sound: bool


class OwnSets:
    def __init__(self, home: Path) -> None:
        self.folder = home / "sets"

    def listed(self) -> list[OwnSet]:
        paths = []
        with suppress(OSError):
            paths = [path for path in self.folder.iterdir() if path.suffix.lower() == ".toml"]
        return sorted(map(_entry, paths), key=lambda entry: (entry.name.casefold(), entry.path))

    def free_path(self, name: str) -> Path:
        """Named after the set, in the few characters that are safe everywhere."""
        letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        stem = "-".join(["set", *re.findall(r"[a-z0-9]+", letters)])[:_LONGEST_STEM].rstrip("-")
        paths = (self.folder / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
        return next(path for path in paths if not path.exists())

    def take_in(self, source: Path) -> OwnSet:
        """A copy of a sound set, unless the same one is here already. Raises `BadFile` and `OSError`."""
        components = read_set(source)
        for entry in self.listed():
            with suppress(BadFile):
                if entry.name == components["name"] and read_set(entry.path) == components:
                    return entry
        path = self.free_path(components["name"])
        write_atomically(path, read_text(source), LARGEST_SET)
        return _entry(path)


def write_set(path: Path, components: Mapping[str, Any]) -> None:
    """Raises `OSError`."""
    SetFile(path).write(components)


def _entry(path: Path) -> OwnSet:
    try:
        data = read_toml(path)
        name = data.get("name")
        name = name if isinstance(name, str) and name.strip() else path.stem
        return OwnSet(path, game_of_set(data).name, name, is_sound=not mistakes_in(data))
    except (BadFile, BadComponents):
        return OwnSet(path, None, path.stem, is_sound=False)

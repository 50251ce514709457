"""A set that is being edited. Every change is saved at once, mistakes and all, and can be undone."""

import copy
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from game.engine.games import mistakes_in
from game.storage.files import cause_of
from game.storage.own_sets import write_set

LONGEST_NAME = 30


class Parts(Protocol):
    name: str

    def as_set(self) -> dict[str, Any]: ...


P = TypeVar("P", bound=Parts)


class Draft(Generic[P]):
    def __init__(self, path: Path, parts: P) -> None:
        self.path, self.parts = path, parts
        self.mistakes = mistakes_in(parts.as_set())
        self.save_trouble: str | None = None
        self._earlier: list[P] = []
        self._subject: object = None

    @contextmanager
    def changing(self, subject: object = None) -> Iterator[P]:
        """Changes in a row to one `subject`, such as the letters of a name, are undone together."""
        before = copy.deepcopy(self.parts)
        yield self.parts
        if self.parts != before:
            if subject is None or subject != self._subject:
                self._earlier.append(before)
            self._subject = subject
            self.save()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.parts, self._subject = self._earlier.pop(), None
        self.save()

    def save(self) -> None:
        components = self.parts.as_set()
        self.mistakes = mistakes_in(components)
        try:
            write_set(self.path, components)
            self.save_trouble = None
        except OSError as error:
            self.save_trouble = cause_of(error)


def id_for(name: str, fallback: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", name.lower())) or fallback
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in taken)

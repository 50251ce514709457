"""A set that is being edited. Every change is saved at once, mistakes and all, and can be undone."""

import copy
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

from game.engine.decoding import Mistake
from game.engine.games import mistakes_in
from game.storage.files import BadFile, Unreadable, cause_of
from game.storage.merging import merged
from game.storage.set_file import OutsideEdit, SetFile

_LOOK_EVERY = 0.5
"""Seconds between looks at the file, which another program may be editing."""
LONGEST_NAME = 30


class Parts(Protocol):
    name: str

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        """Raises `Mistake` if editing it would lose anything."""

    def as_set(self) -> dict[str, Any]: ...

    def own_mistakes(self) -> list[str]:
        """Those that a game would let pass."""


P = TypeVar("P", bound=Parts)


class Notice(Enum):
    TAKEN_IN = auto()
    """An edit that another program made to the file."""
    REFUSED = auto()
    """A change that would take the set past a limit. `refusal` says which."""
    HELD_BACK = auto()
    """A change that cannot be saved until the player has chosen between it and the file."""


class Draft(Generic[P]):
    def __init__(self, path: Path, parts: P) -> None:
        self.path, self.parts = path, parts
        self.notify: Callable[[Notice], object] = lambda _notice: None
        self.save_trouble: str | None = None
        self.refusal = ""
        self.clashes = False
        """Another program has changed the file, in a way that cannot be joined with what is here."""
        self.spoilt: BadFile | None = None
        """Why, if it is because the file can no longer be opened here."""
        self._file = SetFile(path)
        self._saved = parts.as_set()
        self._earlier: list[P] = []
        self._subject: object = None
        self._asked = False
        self._unlooked = 0.0
        self._proofread()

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

    def before(self, subject: object) -> P:
        """The parts before the present run of changes to `subject`. What was typed on the way must leave no mark."""
        return self._earlier[-1] if subject == self._subject else self.parts

    def end_run(self) -> None:
        self._subject = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_saved(self) -> bool:
        return self.parts.as_set() == self._saved and not self.save_trouble

    def undo(self) -> None:
        self.parts, self._subject = self._earlier.pop(), None
        self.save()

    def save(self) -> None:
        self._join()
        if not self.clashes:
            self._write()
        elif not (self.is_saved or self._asked):
            self._asked = True
            self.notify(Notice.HELD_BACK)
        self._proofread()

    def watch_the_file(self, seconds: float) -> bool:
        """Now and then takes in what another program has written. Returns whether there was anything to look at."""
        self._unlooked += seconds
        if self._unlooked < _LOOK_EVERY:
            return False
        self._unlooked = 0
        try:
            changed = self.clashes or self._file.outside_edit() is not None
        except BadFile:
            changed = True
        if changed:
            self.save()
        return changed

    def settle(self, *, keep_mine: bool) -> Path | None:
        """Ends a clash. If the file has to give way whole, returns where it is kept."""
        self._join(keep_mine)
        aside = None
        if self.clashes and keep_mine:
            try:
                aside = self._file.put_aside()
            except OSError as error:
                self.save_trouble = cause_of(error)
        self.save()
        return aside

    def _join(self, keep_mine: bool | None = None) -> None:
        self.spoilt, self.clashes = None, False
        try:
            if edit := self._file.outside_edit():
                self.clashes = not self._take_in(edit, keep_mine)
        except BadFile as error:
            self.spoilt, self.clashes = error, True
        self._asked &= self.clashes

    def _take_in(self, edit: OutsideEdit, keep_mine: bool | None) -> bool:
        """Returns whether it could be."""
        try:
            theirs, ours = self.parts.of(edit.data).as_set(), self.parts.as_set()
        except Mistake as mistake:
            raise BadFile(self.path, *mistakes_in(edit.data) or [mistake.text]) from None
        mine, the_files = merged(self._saved, ours, theirs), merged(self._saved, theirs, ours)
        if mine != the_files and keep_mine is None:
            return False
        try:
            joined = self.parts.of(the_files if keep_mine is False else mine)
        except Mistake:
            if keep_mine is not False:
                return False
            joined = self.parts.of(theirs)
        self._file.accept(edit)
        self._saved = theirs
        if joined.as_set() != ours:
            # Going back past this would take the other program's edit out unseen.
            self.parts, self._earlier, self._subject = joined, [], None
            self.notify(Notice.TAKEN_IN)
        return True

    def _write(self) -> None:
        components = self.parts.as_set()
        try:
            if components != self._saved or not self.path.exists():
                self._file.write(components)
            self._saved, self.save_trouble = components, None
        except Unreadable as error:
            self.parts, self._subject, self.refusal = self.parts.of(self._saved), None, cause_of(error)
            self.notify(Notice.REFUSED)
        except OSError as error:
            self.save_trouble = cause_of(error)

    def _proofread(self) -> None:
        self.mistakes = (*mistakes_in(self.parts.as_set()), *self.parts.own_mistakes())


def free_id(stem: str, taken: Collection[str], joint: str = "-") -> str:
    return next(key for n in count(1) if (key := stem if n == 1 else f"{stem}{joint}{n}") not in taken)

"""The file of a set that is open in the workshop. A text editor may have it open too."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.decoding import Mistake
from game.engine.limits import check_size
from game.storage.files import (
    LARGEST_SET,
    BadFile,
    Unreadable,
    parse_toml,
    read_text,
    set_aside,
    with_plain_spaces,
    write_atomically,
)

_LEFT_ALONE = ("game", "format")


class OutsideEdit(NamedTuple):
    text: str
    data: dict[str, Any]


class SetFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._text = ""
        """What the file is known to hold."""
        self._original = OutsideEdit("", {})
        """As another program left it. Each save starts from this, so a change that is undone leaves no trace."""
        with suppress(BadFile):
            if edit := self.outside_edit():
                self.accept(edit)

    def outside_edit(self) -> OutsideEdit | None:
        """What another program has written since. Raises `BadFile` if that cannot be read."""
        if not self.path.exists() or (text := read_text(self.path, LARGEST_SET)) == self._text:
            return None
        return OutsideEdit(text, self._parsed(text))

    def accept(self, edit: OutsideEdit) -> None:
        self._text, self._original = edit.text, edit

    def put_aside(self) -> Path:
        """Moves the file, as it is, among the damaged ones. Raises `OSError`."""
        return set_aside(self.path, self.path.parent.parent / "damaged")

    def write(self, components: Mapping[str, Any]) -> None:
        """Raises `OSError`, and `Unreadable` if the set is past a limit."""
        # Only here, because importing tomlkit would slow every start.
        from game.storage.toml_edits import with_values

        values = {key: self._original.data[key] for key in _LEFT_ALONE if key in self._original.data}
        try:
            text = with_values(with_plain_spaces(self._original.text), values | dict(components))
            self._parsed(text)
        except BadFile as error:
            raise Unreadable(error.causes[0]) from None
        except ValueError as error:
            raise Unreadable(str(error)) from None
        write_atomically(self.path, text, LARGEST_SET)
        self._text = text

    def _parsed(self, text: str) -> dict[str, Any]:
        data = parse_toml(self.path, text)
        try:
            check_size(data)
        except Mistake as mistake:
            raise BadFile(self.path, mistake.text) from None
        return data

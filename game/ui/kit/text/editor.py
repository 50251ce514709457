"""The caret and the selection in one line of text."""

import re
from collections.abc import Callable

from game.ui.kit import clipboard
from game.ui.kit.text.stretches import stops
from game.ui.kit.text.typeset import printable


class LineEditor:
    def __init__(self, text: str, longest: int, now: float) -> None:
        self.text = text
        self.caret = self.anchor = len(text)
        self.composing = ""
        """A dead key or an input method's text, not yet committed."""
        self.scrolled = 0.0
        self.touched = now
        self._longest = longest

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def move(self, to: int, *, select: bool = False) -> None:
        self.caret = max(0, min(to, len(self.text)))
        if not select:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, typed: str) -> None:
        """Replaces the selection. What would not fit is left out."""
        start, end = self.selection
        tail = self.text[end:]
        # Cleaned together with the text before it, so that a ring typed after "a" makes "å".
        head = printable(self.text[:start] + typed[: 10 * self._longest])[: max(start, self._longest - len(tail))]
        self.text, self.composing = head + tail, ""
        self.move(len(head))

    def press(self, key: str, refused: Callable[[], object], line_break: str = " ") -> bool:
        """Returns whether the key was the editor's to use. `refused` is called if the clipboard takes nothing."""
        *modifiers, name = key.split("+")
        select, by_word = "shift" in modifiers, "ctrl" in modifiers
        start, end = self.selection
        if key == "ctrl+a":
            self.select_all()
        elif key in ("ctrl+v", "shift+insert"):
            lines = (" ".join(line.split()) for line in clipboard.paste().splitlines())
            if pasted := line_break.join(filter(None, lines)):
                self.insert(pasted)
        elif key in ("ctrl+c", "ctrl+x"):
            if start < end and not clipboard.copy(self.text[start:end]):
                refused()
            elif key == "ctrl+x":
                self.insert("")
        elif name in ("backspace", "delete"):
            if start == end:
                self.move(self._step(name == "delete", by_word), select=True)
            self.insert("")
        elif name in ("home", "end"):
            self.move(0 if name == "home" else len(self.text), select=select)
        elif name in ("left", "right"):
            return self._arrow(name == "right", select, by_word)
        else:
            return False
        return True

    def _arrow(self, forward: bool, select: bool, by_word: bool) -> bool:
        start, end = self.selection
        if start < end and not select:
            self.move(end if forward else start)
            return True
        before = self.caret
        self.move(self._step(forward, by_word), select=select)
        return select or self.caret != before

    def _step(self, forward: bool, by_word: bool) -> int:
        if not by_word:
            places = stops(self.text)[:: 1 if forward else -1]
            return next(
                (place for place in places if (place > self.caret if forward else place < self.caret)), self.caret
            )
        rest = self.text[self.caret :] if forward else self.text[: self.caret][::-1]
        distance = len(re.findall(r"^\s*\S*", rest)[0])
        return self.caret + (distance if forward else -distance)

"""Keys: the focus, typing into fields, and hotkeys."""

import pygame

from game.language import _
from game.ui.kit.frame import Field, Node
from game.ui.kit.input import focus
from game.ui.kit.input.host import DOUBLE_CLICK, InputHost
from game.ui.kit.input.keys import name_of, native_name_of
from game.ui.kit.text.editor import LineEditor
from game.ui.kit.text.typeset import printable

_LEAVING = ("tab", "shift+tab", "return", "shift+return", "up", "down", "left", "right")
_HUSH = 1.5


class Keyboard:
    def __init__(self, stage: InputHost) -> None:
        self.focused: str | None = None
        self.editor: LineEditor | None = None
        self.navigating = False
        """The player moves the focus by keys, so it must always be somewhere to be seen."""
        self._stage = stage
        self._held: set[int] = set()
        self._quiet = self._hushed_until = 0.0
        self._spent: int | None = None
        """A key that worked as a hotkey, or is held with Ctrl. Its character must not land in a field."""
        self._run: tuple[str, float] = ("", 0)
        """The key that handed the table over, and until when another tap on it belongs to the same run."""

    def focus(self, node_id: str | None) -> None:
        if node_id != self.focused:
            self.focused, self.editor = node_id, None

    def let_go(self) -> None:
        """The window lost the keyboard, so no key will be seen coming up."""
        self._held.clear()
        self._spent = None

    def hush(self, quiet: float = _HUSH) -> None:
        """Ignores keys until the typing has stopped, for when the screen has changed under a typist's hands."""
        self._quiet, self._hushed_until = quiet, self._stage.now + quiet

    def listen(self) -> None:
        self._hushed_until = 0

    def editing(self) -> tuple[LineEditor, Field] | None:
        """The field in focus, with an editor that holds its text."""
        node = self._stage.frame.nodes.get(self.focused or "")
        if node is None or node.field is None:
            return None
        if self.editor is None or self.editor.text != printable(node.field.text):
            self.editor = LineEditor(printable(node.field.text), node.field.longest, self._stage.now)
        return self.editor, node.field

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._spent = None if event.key == self._spent else self._spent
        elif self._stage.now < self._hushed_until:
            self.hush(self._quiet)
        elif event.type == pygame.KEYDOWN:
            repeated = event.key in self._held
            self._held.add(event.key)
            self._spent = self._spent if repeated else None
            self._key_down(event, repeated)
        elif self._spent is None and (editing := self.editing()):
            editor, field = editing
            if event.type == pygame.TEXTEDITING:
                editor.composing = printable(event.text)
            elif printable(event.text):
                editor.insert(event.text)
            self._commit(editor, field)

    def _key_down(self, event: pygame.Event, repeated: bool) -> None:
        key = name_of(event)
        if key.startswith("ctrl+"):
            self._spent = event.key
        editing = self.editing()
        focused = self._stage.frame.nodes.get(self.focused or "")
        attended = focused if editing or self.navigating else self._stage.pointer.node
        if attended and attended.takes_key and not repeated and attended.takes_key(key):
            self._spent = event.key
            return
        if editing and self._edit(key, *editing, repeated):
            return
        if key in ("tab", "shift+tab"):
            self._move_focus(-1 if key == "shift+tab" else 1)
        elif key in focus.ARROWS and not editing:
            self._arrow(key, event.key)
        elif not repeated and (not editing or key in ("escape", "f1") or key.startswith("ctrl+")):
            native = native_name_of(event)
            self._hotkey(native if self._stage.frame.node_for_key(native, carrying=False) else key, event.key)

    def _edit(self, key: str, editor: LineEditor, field: Field, repeated: bool) -> bool:
        if editor.composing and key not in ("tab", "shift+tab"):
            return True
        if editor.press(key, lambda: self._stage.toast(_("The clipboard is busy. Try again.")), field.line_break):
            self._commit(editor, field)
            return True
        if key not in _LEAVING:
            return False
        # A held key stops at the end of the text, and does not run on through the other fields.
        if repeated or (field.leave and field.leave(key)):
            return True
        if key in ("return", "up", "down"):
            self._move_focus(-1 if key == "up" else 1, fields_only=True)
        return not key.endswith("tab")

    def _commit(self, editor: LineEditor, field: Field) -> None:
        editor.touched = self._stage.now
        if editor.text != printable(field.text):
            field.change(editor.text)

    def _hotkey(self, key: str, code: int) -> None:
        stage = self._stage
        carrying = stage.pointer.carried is not None

        def target() -> Node | None:
            focused = stage.frame.nodes.get(self.focused or "")
            if focused and focused.action and not focused.refusal and key in ("return", "space") and not carrying:
                return focused
            return stage.frame.node_for_key(key, carrying=carrying)

        if target() is None and key not in ("space", "return", "escape"):
            return
        node = stage.once_still(target)
        if key == self._run[0] and stage.now < self._run[1]:
            self._run = key, stage.now + DOUBLE_CLICK
        elif node and node.refusal:
            stage.toast(node.refusal)
        elif node and node.action:
            self._spent = code
            self._run = key if node.hands_over else "", stage.now + DOUBLE_CLICK
            node.action()
        elif key == "escape":
            stage.pointer.let_go()

    def _arrow(self, key: str, code: int) -> None:
        frame = self._stage.frame
        if (steered := frame.steered()) and steered.steer:
            steered.steer(*focus.ARROWS[key])
        elif frame.node_for_key(key, carrying=False):
            self._hotkey(key, code)
        elif here := frame.nodes.get(self.focused or ""):
            self._go_to(focus.neighbour(frame.nodes.values(), here, key) or here)
        else:
            self._move_focus(1)

    def _move_focus(self, step: int, *, fields_only: bool = False) -> None:
        nodes = self._stage.frame.nodes
        stops = [node for node in focus.stops(nodes.values()) if node.field or not fields_only]
        if self.focused in nodes:
            # It may rest on something that is no stop, reached by the arrows.
            order = list(nodes.values())[::step]
            here = order.index(nodes[self.focused]) + 1
            self._go_to(next((node for node in order[here:] + order[:here] if node in stops), None))
        elif stops:
            self._go_to(stops[-1] if step < 0 else focus.landing(stops) or stops[0])

    def _go_to(self, node: Node | None) -> None:
        if node:
            self.focus(node.id)
            self.navigating |= not node.field
            self._stage.show_tip_of_focus()

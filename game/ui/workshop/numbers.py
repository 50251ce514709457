"""The numbers of a set. Each is stepped, turned with the wheel, or typed: in its field, or with the pointer on it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.language import _
from game.ui.kit.frame import Frame, Node
from game.ui.kit.widgets.controls import stepper
from game.ui.kit.widgets.text_field import text_field

_DIGITS = 3
_MOST = 999
_PAUSE = 1.5
"""Seconds, after which a digit that is typed outside the field begins a new number."""


@dataclass
class _Typed:
    node_id: str = ""
    digits: str = ""
    until: float | None = None


class NumberSteppers:
    def __init__(self) -> None:
        self._typed = _Typed()

    def draw(self, ui: Frame, node: Node, value: int, least: int, change: Callable[[int], object]) -> None:
        def allowed(number: int) -> int:
            return min(max(number, least), _MOST)

        def write(text: str) -> None:
            self._typed = _Typed(node.id, "".join(filter(str.isdecimal, text)))
            if self._typed.digits:
                change(allowed(int(self._typed.digits)))

        def take(key: str) -> bool:
            if key == "backspace":
                write(str(value)[:-1])
            elif key.isdecimal():
                write(digits + key if len(digits) < _DIGITS else key)
            return key == "backspace" or key.isdecimal()

        tip = "\n".join([node.tip, _("Type a number, click, or turn the wheel")]).strip()
        field = Node(f"{node.id}/number", node.box.inset(44, 2), tip)
        has_focus = ui.input.focused == field.id
        digits = self._digits(ui, node.id, has_focus=has_focus)
        if digits and allowed(int(digits)) != value:
            digits = ""
        ui.add(Node(f"{node.id}/wheel", node.box, scroll=lambda by: change(allowed(value - by))))
        shown, at_ends = "" if has_focus else str(value), (value <= least, value >= _MOST)
        stepper(ui, replace(node, tip=tip, takes_key=take), shown, lambda by: change(value + by), at_ends=at_ends)
        # The field starts empty, so what is typed takes the number's place.
        field = field if has_focus else replace(field, takes_key=take)
        text_field(ui, field, digits, write, _DIGITS, hint=str(value), framed=False)

    def _digits(self, ui: Frame, node_id: str, *, has_focus: bool) -> str:
        typed, now = self._typed, ui.input.now
        if typed.node_id != node_id:
            return ""
        typed.until = typed.until or now + _PAUSE
        if not has_focus and now >= typed.until:
            typed.digits = ""
        elif not has_focus:
            ui.redraw_in(typed.until - now)
        return typed.digits

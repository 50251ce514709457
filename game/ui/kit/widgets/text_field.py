"""A one-line text field. The editor holds the caret; this draws it."""

from collections.abc import Callable
from dataclasses import replace

from game.ui.kit.frame import Field, Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.text.editor import LineEditor
from game.ui.kit.text.stretches import stops
from game.ui.kit.text.typeset import LINE_HEIGHT, caret_offset, printable, width_of
from game.ui.kit.theme import INK, MUTED, PEN, SEAM, SKY, WHITE, TextStyle, body, bold
from game.ui.kit.widgets.shapes import slab

_PADDING = 10
_BLINK = 0.55
_BLINKS_FOR = 10
"""Seconds, after which the caret holds still and the window can sleep."""


def text_field(
    ui: Frame,
    node: Node,
    text: str,
    change: Callable[[str], object],
    longest: int,
    *,
    hint: str = "",
    size: float = 19,
    leave: Callable[[str], bool] | None = None,
    framed: bool = True,
    line_break: str = " ",
) -> bool:
    """Returns whether it has the focus. Unless it is `framed`, it draws nothing without the focus."""
    inner = node.box.inset(_PADDING, 3)
    style = bold(max(size, min(ui.grown(bold(size)).size, inner.h // LINE_HEIGHT)), PEN)

    def caret_at(editor: LineEditor, point: Point) -> int:
        x = point[0] - inner.x + editor.scrolled
        return min(stops(editor.text), key=lambda place: abs(caret_offset(editor.text, place, style) - x))

    hovered = ui.add(replace(node, field=Field(text, change, longest, caret_at, leave, line_break)))
    editor = ui.input.editor if ui.input.focused == node.id else None
    if editor or framed:
        slab(ui, node.box, WHITE, 10, 3 if editor else 2, INK if hovered else SEAM)
    if (editor or framed) and not text and not (editor and editor.composing):
        ui.text(hint, inner.right_end(inner.w - 3), body(size - 1, MUTED))
    if editor:
        _draw_editing(ui, editor, inner, style)
    elif framed and text:
        ui.text(printable(text), inner, bold(size, PEN))
    return editor is not None


def _draw_editing(ui: Frame, editor: LineEditor, box: Box, style: TextStyle) -> None:
    text = editor.text[: editor.caret] + editor.composing + editor.text[editor.caret :]

    def offset(index: int) -> float:
        return caret_offset(text, index, style)

    caret = offset(editor.caret + len(editor.composing))
    editor.scrolled = max(0, caret - box.w, min(editor.scrolled, caret, width_of(text, style) - box.w))
    line = box.middle(h=style.size * 1.3).moved(-editor.scrolled, 0)
    with ui.clipped(box.inset(-3, 0)):
        start, end = sorted(map(offset, editor.selection))
        if start < end:
            slab(ui, line.part(start, 0, end - start, line.h), SKY, 3)
        if editor.composing:
            start, end = sorted((offset(editor.caret), caret))
            slab(ui, line.part(start, line.h - 2, end - start, 2), PEN, 1)
        ui.unfitted(text, (line.x, box.cy), style)
        still_for = ui.input.now - editor.touched
        if still_for < _BLINKS_FOR:
            ui.redraw_in(_BLINK - still_for % _BLINK)
        if still_for >= _BLINKS_FOR or still_for // _BLINK % 2 == 0:
            slab(ui, line.part(caret - 1, 0, 2, line.h), INK, 1)

"""A note that lies over the table, as tall as its text: a hint, or a word from the tutorial."""

from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.text.typeset import size_of
from game.ui.kit.theme import TEAL, WHITE, bold, display
from game.ui.kit.widgets.shapes import header, panel

_HEAD = 38
_BUTTONS = 44


def draw_bubble(ui: Frame, node_id: str, room: Box, glyph: str, title: str, text: str) -> Box:
    """It stands on the foot of `room`. Returns the row for its buttons."""
    words = size_of(text, ui.grown(bold(17)), room.w - 28)[1]
    height = min(_HEAD + words + _BUTTONS + 36, CANVAS.h - 70)
    box = Box(room.x, room.bottom - height, room.w, height).kept_in(CANVAS.inset(6))
    ui.add(Node(node_id, box, title, aside=True))
    ui.cover(box)
    panel(ui, box, WHITE, 18, 6)
    header(ui, box._replace(h=_HEAD), TEAL, 18, 3)
    ui.glyph(glyph, box.at(24, 19), WHITE)
    ui.text(title, box.part(42, 2, box.w - 52, _HEAD - 4), display(18, WHITE))
    ui.text(text, box.part(14, _HEAD + 9, box.w - 28, height - _HEAD - _BUTTONS - 36), bold(17), top=True)
    return box.part(12, height - _BUTTONS - 16, box.w - 24, _BUTTONS)

"""A note that lies over the table, as tall as its text: a hint, or a word from the tutorial."""

from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.text.typeset import size_of
from game.ui.kit.theme import TEAL, WHITE, bold, display
from game.ui.kit.widgets.shapes import header, panel

_WIDER = 68


def bubble_pages(ui: Frame, room: Box, text: str, foot: float) -> list[str]:
    """Its lines, gathered so that no page needs small type."""
    style, height = bold(ui.prefs.by_text(16, 21)), room.h - _head(ui) - foot - 36
    first, *lines = text.split("\n")
    pages = [first]
    for line in lines:
        if size_of(longer := f"{pages[-1]}\n{line}", style, room.w + _WIDER - 28)[1] <= height:
            pages[-1] = longer
        else:
            pages.append(line)
    return pages


def _head(ui: Frame) -> float:
    return ui.prefs.by_text(38, 42)


def draw_bubble(ui: Frame, node_id: str, room: Box, glyph: str, title: str, text: str, foot: float = 44) -> Box:
    """It stands on the foot of `room`, and grows wider rather than above it. Returns its `foot`, for buttons."""
    head = _head(ui)
    for width in (room.w, room.w + _WIDER):
        height = head + size_of(text, ui.grown(bold(17)), width - 28)[1] + foot + 36
        if height <= room.h:
            break
    box = room.left_end(width).foot(min(height, room.h)).kept_in(CANVAS.inset(6))
    band, words, row, _lip = box.down(head, REST, foot, 7, gap=9)
    mark, heading = band.inset(10, 2).across(28, REST, gap=4)
    ui.add(Node(node_id, box, title, aside=True))
    ui.cover(box)
    panel(ui, box, WHITE, 18, 6)
    header(ui, band, TEAL, 18, 3)
    ui.glyph(glyph, mark.centre, WHITE)
    ui.text(title, heading, display(18, WHITE))
    ui.text(text, words.inset(14, 0), bold(17), top=True)
    return row.inset(12, 0)

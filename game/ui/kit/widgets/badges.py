"""Small shapes that carry a word or a number."""

from game.ui.kit import svg
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.svg import Figure, paint
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import KEY_SIDE, WHITE, TextStyle, display
from game.ui.kit.widgets.shapes import slab

_WIDEST_CAP = 58


def pill(ui: Canvas, text: str, centre: Point, fill: str, style: TextStyle, line: float = 2.5) -> None:
    box = Box.around(centre, round(width_of(text, style)) + 18, style.size + 10)
    slab(ui, box, fill, box.h / 2, line)
    ui.label(text, centre, style)


def burst(ui: Canvas, text: str, centre: Point, fill: str, radius: float = 21) -> None:
    outline = svg.path(svg.starburst(10, radius, radius * 0.8), paint(fill, 2.8))
    ui.figure(Figure(outline, Box.around((0, 0), 2 * radius + 4)), centre)
    ui.label(text, centre, display(radius * 0.9, WHITE))


def keycap_width(key: str) -> float:
    return min(max(24, round(width_of(key, display(14))) + 12), _WIDEST_CAP)


def keycap(ui: Frame, key: str, centre: Point) -> None:
    if ui.hands_off:
        return
    box = Box.around(centre, keycap_width(key), 24)
    slab(ui, box, KEY_SIDE, 6, 2)
    slab(ui, box.part(1, 1, box.w - 2, 18.5), WHITE, 5)
    if width_of(key, display(14)) + 12 > _WIDEST_CAP:
        # Only the space bar has so long a name.
        ui.glyph("space", (box.cx, box.cy - 2), size=40)
    else:
        ui.label(key, (box.cx, box.cy - 1.5), display(14))

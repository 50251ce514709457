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
    size = min(ui.grown(style).size, ui.prefs.by_text(style.size, style.size + 5))
    box = Box.around(centre, round(width_of(text, style._replace(size=size))) + 18, size + 10)
    slab(ui, box, fill, box.h / 2, line)
    ui.label(text, centre, style)


def burst(ui: Canvas, text: str, centre: Point, fill: str, radius: float = 21) -> None:
    style, radius = display(radius * 0.9, WHITE), radius + ui.prefs.by_text(0, 3)
    outline = svg.path(svg.starburst(10, radius, radius * 0.8), paint(fill, 2.8))
    ui.figure(Figure(outline, Box.around((0, 0), 2 * radius + 4)), centre)
    ui.label(text, centre, style)


def keycap_width(key: str, size: float = 14) -> float:
    return _WIDEST_CAP if _is_space_bar(key) else max(size + 10, round(width_of(key, display(size))) + 12)


def keycap(ui: Frame, key: str, centre: Point) -> None:
    if ui.hands_off:
        return
    size = ui.prefs.by_text(14, 18)
    box = Box.around(centre, keycap_width(key, size), size + 10)
    face = box.inset(1).top(size + 4.5)
    slab(ui, box, KEY_SIDE, 6, 2)
    slab(ui, face, WHITE, 5)
    if _is_space_bar(key):
        ui.glyph("space", face.centre, size=40)
    else:
        ui.label(key, face.centre, display(14))


def _is_space_bar(key: str) -> bool:
    """No other key has so long a name."""
    return width_of(key, display(14)) + 12 > _WIDEST_CAP

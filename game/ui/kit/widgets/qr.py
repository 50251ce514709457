"""A QR code."""

from functools import lru_cache

from game.ui.kit import svg
from game.ui.kit.geometry import Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.svg import Figure, paint
from game.ui.kit.theme import INK, WHITE
from game.ui.kit.widgets.shapes import slab

_QUIET = 4
"""Squares of white that a camera needs round the code."""


def qr_code(ui: Canvas, text: str, box: Box) -> None:
    slab(ui, box, WHITE, 16, 3)
    # Whole pixels for each square, so that no edge is grey.
    figure = _squares(text)
    pixels = int(box.w * ui.viewport.scale / (figure.bounds.w + 2 * _QUIET))
    square = max(pixels, 1) / ui.viewport.scale
    ui.figure(figure, Box.around(box.centre, square * figure.bounds.w).corner, scale=square)


@lru_cache(maxsize=4)
def _squares(text: str) -> Figure:
    import segno

    rows = segno.make_qr(text, error="m").matrix
    outline = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return Figure(svg.path(outline, paint(INK)), Box(0, 0, len(rows), len(rows)))

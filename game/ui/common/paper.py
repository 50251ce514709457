"""The pad that score sheets are written on."""

from functools import lru_cache

from game.ui.kit import svg
from game.ui.kit.geometry import Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.svg import Figure, Shadow, paint
from game.ui.kit.theme import FOLD, INK, MARGIN_LINE, PAPER, RULED_LINE, UNDERSHEET
from game.ui.kit.widgets.shapes import slab

_FOLD = 26


def pad(ui: Canvas, box: Box) -> None:
    ui.figure(_pad(box.w, box.h), box.centre)


def rule_across(ui: Canvas, box: Box, y: float) -> None:
    slab(ui, Box(box.x + 8, y - 0.8, box.w - 16, 1.6), RULED_LINE, 0)


def rule_down(ui: Canvas, x: float, top: float, bottom: float) -> None:
    slab(ui, Box(x - 0.8, top, 1.6, bottom - top), RULED_LINE, 0)


def margin(ui: Canvas, box: Box, x: float) -> None:
    for left in (x - 4.7, x - 0.7):
        slab(ui, Box(left, box.y + 8, 1.4, box.h - 16), MARGIN_LINE, 0)


@lru_cache(maxsize=8)
def _pad(w: float, h: float) -> Figure:
    box = Box.around((0, 0), w, h)
    notch = [(box.right, box.bottom - _FOLD), (box.right - _FOLD, box.bottom)]
    tilt = 700 / w
    markup = (
        svg.placed(svg.rect(box.moved(0, 5), 6, paint(FOLD, 2.5)), angle=tilt)
        + svg.placed(svg.rect(box.moved(0, 3), 6, paint(UNDERSHEET, 2.5)), angle=-0.65 * tilt)
        + svg.path(svg.polygon([box.corner, (box.right, box.y), *notch, (box.x, box.bottom)]), paint(PAPER, 3))
        + svg.path(svg.polygon([*notch, (box.right - _FOLD, box.bottom - _FOLD)]), paint(FOLD, 2.5))
    )
    return Figure(markup, box.inset(-15), Shadow(svg.rect(box.moved(0, 8), 8, paint(INK)), 7, opacity=0.6))

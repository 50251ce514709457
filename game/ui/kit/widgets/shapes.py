"""The shapes that every screen is built from."""

from functools import lru_cache, partial

from game.ui.kit import svg
from game.ui.kit.geometry import Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.svg import Figure, Shadow, paint, stroke
from game.ui.kit.theme import CREAM, GOLD, INK, WARM_SHADE, WHITE, is_light, mix

_PLAIN_FROM = 24
"""How far beyond a corner a shadow or a glow still bends."""
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def panel(ui: Canvas, box: Box, fill: str = CREAM, radius: float = 16, lip: float = 5, *, shadow: bool = True) -> None:
    """A raised slab with a light top edge and a dark lip."""
    ui.rectangle(partial(_panel, fill, radius, lip, shadow), box, radius + lip + _PLAIN_FROM)


def slab(
    ui: Canvas, box: Box, fill: str, radius: float = 12, line: float = 0, ink: str = INK, *, dash: float = 0
) -> None:
    """A flat rounded rectangle."""
    if not dash or fill != "none":
        ui.rectangle(partial(_slab, radius, fill, 0 if dash else line, ink), box, max(radius + line + 2, _PLAIN_FROM))
    if dash:
        ui.figure(_dashes(box.w, box.h, radius, line, ink, dash), box.corner)


def header(ui: Canvas, box: Box, fill: str, radius: float, line: float) -> None:
    """A band with only its top corners rounded."""
    ui.rectangle(partial(_header, fill, radius, line), box, radius + _PLAIN_FROM)


def disc(ui: Canvas, centre: Point, radius: float, fill: str, line: float = 0) -> None:
    ui.figure(_disc(radius, line, paint(fill, line)), centre)


def glow(ui: Canvas, centre: Point, radius: float, colour: str, blur: float, opacity: float = 1) -> None:
    shadow = Shadow(svg.circle((0, 0), radius, paint(INK)), blur, colour, opacity)
    ui.figure(Figure("", Box.around((0, 0), 2 * radius), shadow), centre)


@lru_cache(maxsize=256)
def die(size: float, fill: str, pips: int = 0, pip_colour: str = CREAM, angle: float = 0, lift: float = 0) -> Figure:
    box, radius = Box.around((0, 0), size), size * 0.24
    markup = (
        svg.rect(box, radius, paint(mix(fill, INK, 0.38)))
        + svg.rect(box._replace(h=size * 0.88), radius, paint(mix(fill, WHITE, 0.45)))
        + svg.rect(box.part(size * 0.07, size * 0.09, size * 0.93, size * 0.79), size * 0.2, paint(fill))
        + svg.rect(box, radius, stroke(max(2, size * 0.055)))
    )
    silhouette = svg.placed(svg.rect(box, radius, paint(INK)), (lift * 0.6, 3 + lift), angle)
    shadow = Shadow(silhouette, 3 + lift * 0.3) if size > 32 else None
    blank, dots = Figure(svg.placed(markup, angle=angle), box.inset(-size * 0.2 - lift), shadow), ""
    for pip in _PIPS.get(pips, ()):
        x, y = size * ((pip % 3 - 1) * 0.235 + 0.01), size * ((pip // 3 - 1) * 0.22 - 0.04)
        dots += svg.circle((x, y - size * 0.018), size * 0.095, paint(mix(fill, INK, 0.5)))
        dots += svg.circle((x, y), size * 0.088, paint(pip_colour))
    return Figure(svg.placed(dots, angle=angle), blank.bounds, ground=blank) if dots else blank


def halo(ui: Canvas, box: Box, radius: float, colour: str = GOLD) -> None:
    """A glowing ring that marks what is current."""
    ui.rectangle(partial(_halo, radius, colour), box, radius + _PLAIN_FROM)


@lru_cache(maxsize=64)
def _halo(radius: float, colour: str, w: float, h: float) -> Figure:
    box = Box(0, 0, w, h)
    ring = svg.rect(box, radius, stroke(4, mix(colour, WHITE, 0.4)))
    return Figure(ring, box.inset(-5), Shadow(svg.rect(box, radius, stroke(8)), 5, colour, 1))


@lru_cache(maxsize=512)
def _panel(fill: str, radius: float, lip: float, shadow: bool, w: float, h: float) -> Figure:
    box, light = Box(0, 0, w, h), is_light(fill)
    markup = (
        svg.rect(box, radius, paint(mix(fill, WARM_SHADE if light else INK, 0.38)))
        + svg.rect(Box(0, 0, w, h - lip), radius, paint(mix(fill, WHITE, 0.55 if light else 0.16)))
        + svg.rect(Box(0, 4, w, h - lip - 4), radius, paint(fill))
        + svg.rect(box, radius, stroke(3))
    )
    under = Shadow(svg.rect(box.moved(0, 7), radius, paint(INK)), 6) if shadow else None
    return Figure(markup, box.inset(-2), under)


@lru_cache(maxsize=512)
def _slab(radius: float, fill: str, line: float, ink: str, w: float, h: float) -> Figure:
    box = Box(0, 0, w, h)
    return Figure(svg.rect(box, radius, paint(fill, line, ink)), box.inset(-line))


@lru_cache(maxsize=64)
def _dashes(w: float, h: float, radius: float, line: float, ink: str, dash: float) -> Figure:
    outline = svg.dashes([(0, 0), (w, 0), (w, h), (0, h)], radius, dash)
    return Figure(svg.path(outline, stroke(line, ink)), Box(0, 0, w, h).inset(-line))


@lru_cache(maxsize=64)
def _header(fill: str, r: float, line: float, w: float, h: float) -> Figure:
    outline = f"M0 {h}V{r}A{r} {r} 0 0 1 {r} 0H{w - r}A{r} {r} 0 0 1 {w} {r}V{h}Z"
    return Figure(svg.path(outline, paint(fill, line)), Box(0, 0, w, h).inset(-line))


@lru_cache(maxsize=128)
def _disc(radius: float, line: float, style: str) -> Figure:
    return Figure(svg.circle((0, 0), radius, style), Box.around((0, 0), 2 * (radius + line)))

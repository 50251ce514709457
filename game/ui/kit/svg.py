"""Builds SVG. Every shape is drawn from it at the window's own resolution, so no edge is jagged or blurred."""

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.storage.paths import assets
from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import INK


class Shadow(NamedTuple):
    """A blurred silhouette under a figure. In a light colour it is a glow."""

    markup: str
    blur: float
    colour: str = "#150c22"
    opacity: float = 0.5


class Figure(NamedTuple):
    """A drawing about its own origin. `bounds` holds all of it but the blur of its shadow."""

    markup: str
    bounds: Box
    shadow: Shadow | None = None

    def moved(self, x: float, y: float) -> "Figure":
        """The same drawing about another origin."""
        shadow = self.shadow and self.shadow._replace(markup=placed(self.shadow.markup, (x, y)))
        return Figure(placed(self.markup, (x, y)), self.bounds.moved(x, y), shadow)


def paint(fill: str = "none", line: float = 0, ink: str = INK, opacity: float = 1, dash: float = 0) -> str:
    stroke = f' stroke="{ink}" stroke-width="{line:.2f}" stroke-linejoin="round" stroke-linecap="round"' if line else ""
    dashes = f' stroke-dasharray="{dash} {dash}"' if dash else ""
    return f'fill="{fill}" fill-rule="evenodd" opacity="{opacity}"{stroke}{dashes}'


def stroke(line: float, ink: str = INK, opacity: float = 1, dash: float = 0) -> str:
    return paint("none", line, ink, opacity, dash)


def rect(box: Box, radius: float, style: str) -> str:
    radius = min(radius, box.w / 2, box.h / 2)
    if "dasharray" in style:
        # The loader can throw a spike from the seam of a dashed shape that is closed. An open one has no seam.
        x, y, right, bottom, r = box.x, box.y, box.right, box.bottom, radius
        arc = f"A{r} {r} 0 0 1"
        top_half = f"M{x + r} {y}H{right - r}{arc} {right} {y + r}V{bottom - r}{arc} {right - r} {bottom}"
        return path(f"{top_half}H{x + r}{arc} {x} {bottom - r}V{y + r}{arc} {x + r - 0.5} {y}", style)
    return f'<rect x="{box.x:.2f}" y="{box.y:.2f}" width="{box.w:.2f}" height="{box.h:.2f}" rx="{radius:.2f}" {style}/>'


def circle(centre: Point, radius: float, style: str) -> str:
    return f'<circle cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{radius:.2f}" {style}/>'


def path(outline: str, style: str) -> str:
    return f'<path d="{outline}" {style}/>'


def placed(markup: str, at: Point = (0, 0), angle: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({at[0]:.2f} {at[1]:.2f}) rotate({angle:.1f}) scale({scale:.4f})">{markup}</g>'


def polygon(corners: Sequence[Point], radius: float = 0) -> str:
    """An outline for `path`, with its corners rounded."""
    if not radius:
        return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z"

    def towards(corner: Point, other: Point) -> str:
        share = min(radius / max(math.dist(corner, other), 1e-6), 0.5)
        return f"{corner[0] + (other[0] - corner[0]) * share:.2f} {corner[1] + (other[1] - corner[1]) * share:.2f}"

    curves = (
        f"{towards(corner, corners[n - 1])}Q{corner[0]:.2f} {corner[1]:.2f} {towards(corner, after)}"
        for n, (corner, after) in enumerate(zip(corners, [*corners[1:], corners[0]], strict=True))
    )
    return "M" + "L".join(curves) + "Z"


def starburst(points: int, outer: float, inner: float) -> str:
    angles = (n * math.pi / points for n in range(2 * points))
    return polygon([(r * math.sin(a), -r * math.cos(a)) for a, r in zip(angles, [outer, inner] * points, strict=True)])


@cache
def art(name: str) -> Figure:
    """A file under `assets/art`, with its middle at the origin."""
    source = (assets() / "art" / f"{name}.svg").read_text(encoding="utf-8")
    width, height, markup = re.findall(r'(?s)<svg[^>]*viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', source)[0]
    bounds = Box.around((0, 0), float(width), float(height))
    return Figure(placed(markup, bounds.corner), bounds)


def inlay(name: str, centre: Point, width: float, angle: float = 0) -> str:
    """A file's art as part of a larger figure."""
    figure = art(name)
    return placed(figure.markup, centre, angle, width / figure.bounds.w)

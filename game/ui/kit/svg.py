"""Builds SVG. Every shape is drawn from it at the window's own resolution, so no edge is jagged or blurred."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from game.storage.paths import assets
from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import INK, SHADOW

_ARC_STEPS = 6


class Shadow(NamedTuple):
    """A blurred silhouette under a figure. In a light colour it is a glow."""

    markup: str
    blur: float
    colour: str = SHADOW
    opacity: float = 0.5


class Inlay(NamedTuple):
    """A figure that is laid over another. Its sprite is shared by all that have it."""

    figure: "Figure"
    centre: Point
    width: float
    opacity: float = 1


class Figure(NamedTuple):
    """A drawing about its own origin. `bounds` holds all of it but the blur of its shadow."""

    markup: str
    bounds: Box
    shadow: Shadow | None = None
    inlays: tuple[Inlay, ...] = ()
    ground: "Figure | None" = None
    """It is drawn on this, whose sprite is shared by all that have it."""

    def moved(self, x: float, y: float) -> "Figure":
        """The same drawing about another origin."""
        shadow = self.shadow and self.shadow._replace(markup=placed(self.shadow.markup, (x, y)))
        inlays = tuple(inlay._replace(centre=(inlay.centre[0] + x, inlay.centre[1] + y)) for inlay in self.inlays)
        ground = self.ground and self.ground.moved(x, y)
        return Figure(placed(self.markup, (x, y)), self.bounds.moved(x, y), shadow, inlays, ground)


def paint(fill: str = "none", line: float = 0, ink: str = INK, opacity: float = 1) -> str:
    stroke = f' stroke="{ink}" stroke-width="{line:.2f}" stroke-linejoin="round" stroke-linecap="round"' if line else ""
    return f'fill="{fill}" fill-rule="evenodd" opacity="{opacity}"{stroke}'


def stroke(line: float, ink: str = INK, opacity: float = 1) -> str:
    return paint("none", line, ink, opacity)


def rect(box: Box, radius: float, style: str) -> str:
    radius = min(radius, box.w / 2, box.h / 2)
    return f'<rect x="{box.x:.2f}" y="{box.y:.2f}" width="{box.w:.2f}" height="{box.h:.2f}" rx="{radius:.2f}" {style}/>'


def circle(centre: Point, radius: float, style: str) -> str:
    return f'<circle cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{radius:.2f}" {style}/>'


def path(outline: str, style: str) -> str:
    return f'<path d="{outline}" {style}/>'


def rounded(box: Box, radius: float) -> str:
    """An outline for `path`. One path of many outlines is quicker to draw than as many elements."""
    r, w, h = (round(length, 2) for length in (radius, box.w - 2 * radius, box.h - 2 * radius))
    arc = f"a{r} {r} 0 0 1"
    return f"M{box.x + r:.2f} {box.y:.2f}h{w}{arc} {r} {r}v{h}{arc} {-r} {r}h{-w}{arc} {-r} {-r}v{-h}{arc} {r} {-r}Z"


def placed(markup: str, at: Point = (0, 0), angle: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({at[0]:.2f} {at[1]:.2f}) rotate({angle:.1f}) scale({scale:.4f})">{markup}</g>'


def polygon(corners: Sequence[Point], radius: float = 0) -> str:
    """An outline for `path`, with its corners rounded."""
    if not radius:
        return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "Z"

    def towards(corner: Point, other: Point) -> str:
        return "{:.2f} {:.2f}".format(*_towards(corner, other, radius))

    curves = (
        f"{towards(corner, corners[n - 1])}Q{corner[0]:.2f} {corner[1]:.2f} {towards(corner, after)}"
        for n, (corner, after) in enumerate(zip(corners, [*corners[1:], corners[0]], strict=True))
    )
    return "M" + "L".join(curves) + "Z"


def dashes(corners: Sequence[Point], radius: float, length: float) -> str:
    """An outline for `path`, in dashes that go a whole number of times round it."""
    points = []
    for n, corner in enumerate(corners):
        x, y = corner
        (in_x, in_y), (out_x, out_y) = (_towards(corner, corners[(n + by) % len(corners)], radius) for by in (-1, 1))
        for step in range(_ARC_STEPS + 1):
            done, left = math.sin(step * math.pi / 2 / _ARC_STEPS), math.cos(step * math.pi / 2 / _ARC_STEPS)
            points.append(
                (
                    x + (in_x - x) * (1 - done) + (out_x - x) * (1 - left),
                    y + (in_y - y) * (1 - done) + (out_y - y) * (1 - left),
                )
            )
    points.append(points[0])
    reached = [0, *accumulate(map(math.dist, points, points[1:]))]
    count = max(1, round(reached[-1] / (2 * length)))

    def at(dash: float) -> str:
        distance = reached[-1] * dash / count
        n = bisect_right(reached, distance) - 1
        return "{:.2f} {:.2f}".format(*_towards(points[n], points[n + 1], distance - reached[n], most=1))

    return "".join(f"M{at(dash)}L{at(dash + 1 / 6)}L{at(dash + 1 / 3)}L{at(dash + 1 / 2)}" for dash in range(count))


def _towards(start: Point, end: Point, distance: float, most: float = 0.5) -> Point:
    share = min(distance / max(math.dist(start, end), 1e-6), most)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def starburst(points: int, outer: float, inner: float) -> str:
    angles = (n * math.pi / points for n in range(2 * points))
    return polygon([(r * math.sin(a), -r * math.cos(a)) for a, r in zip(angles, [outer, inner] * points, strict=True)])


@cache
def art(name: str) -> Figure:
    """A file under `assets/art`, with its middle at the origin. "golems/amber#cheer" is Amber in that mood."""
    name, _, mood = name.partition("#")
    (width, height), markup = _read(name)
    # A file shows the calm mood, and hides the others.
    markup = markup.replace('class="calm"', 'class="calm" display="none"')
    bounds = Box.around((0, 0), width, height)
    return Figure(placed(markup.replace(f'class="{mood or "calm"}" display="none"', ""), bounds.corner), bounds)


def _read(name: str) -> tuple[Point, str]:
    """A file's size, and all that is inside its root."""
    source = (assets() / "art" / f"{name}.svg").read_text(encoding="utf-8")
    root, _, markup = source[source.index("<svg") : source.rindex("</svg>")].partition(">")
    _left, _top, width, height = map(float, root.partition('viewBox="')[2].partition('"')[0].split())
    return (width, height), markup

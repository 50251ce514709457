"""Draws a tile as one carved stone."""

import math
import random
import zlib
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.engine.grumblestone.components import Components
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import Cell
from game.engine.grumblestone.tiles import Cells, cornered, extent
from game.ui.grumblestone import colours
from game.ui.kit import svg
from game.ui.kit.geometry import Box, Point
from game.ui.kit.svg import Figure, Inlay, Shadow, paint, stroke
from game.ui.kit.theme import INK, WHITE, mix

_TONES = (colours.SANDSTONE, colours.GRANITE, colours.CLAY, colours.MOSS)
_CARVED_FROM = 20
"""Below this size of cell a stone is flat: the detail would be noise."""
_SPECKLINGS = 4

Loop = list[Point]


def icon_art(icon: Icon) -> str:
    return f"icons/{icon.name.lower()}"


class Stone(NamedTuple):
    """A tile in one position. Its figure has cell (0, 0) at the origin."""

    cells: Cells
    icons: tuple[Icon, ...]
    tone: str

    @classmethod
    def of(cls, components: Components, tile_id: str, cells: Cells | None = None) -> "Stone":
        tile = components.tile(tile_id)
        tone = _TONES[zlib.crc32(tile_id.encode(errors="replace")) % len(_TONES)]
        return cls(cells or tile.cells, tile.icons, tone)

    def figure(self, unit: float, *, lift: float = 0, dim: bool = False) -> Figure:
        return _figure(self._replace(tone=colours.UNAFFORDABLE) if dim else self, unit, lift, dim)

    def fitted(self, box: Box, largest: float) -> tuple["Stone", float, Point]:
        """The stone moved to the origin, with the size of cell and the corner that centre it in the box."""
        height, width = extent(self.cells)
        unit = min(largest, box.w / width, box.h / height)
        return (
            self._replace(cells=cornered(self.cells)),
            unit,
            Box.around(box.centre, width * unit, height * unit).corner,
        )


def outline(cells: Collection[Cell], unit: float, inset: float) -> list[Loop]:
    """The corners of every edge round these cells, holes too, clockwise and drawn in by `inset`."""
    edges: set[tuple[Cell, Cell]] = set()
    for row, column in cells:
        corners = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
        beside = ((row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1))
        edges |= {(corners[n], corners[(n + 1) % 4]) for n in range(4) if beside[n] not in cells}
    loops = []
    while edges:
        first = edge = min(edges)
        loop: Loop = []
        while True:
            (from_x, from_y), (x, y) = edge
            dx, dy = x - from_x, y - from_y
            # Right first, so that cells which meet only at a corner stay apart.
            nx, ny = next((a, b) for a, b in ((-dy, dx), (dx, dy), (dy, -dx)) if ((x, y), (x + a, y + b)) in edges)
            if (nx, ny) != (dx, dy):
                loop.append((x * unit - inset * (dy + ny), y * unit + inset * (dx + nx)))
            edge = (x, y), (x + nx, y + ny)
            edges.remove(edge)
            if edge == first:
                break
        loops.append(loop)
    return loops


def traced(loops: Sequence[Loop], radius: float, dash: float = 0) -> str:
    return "".join(svg.dashes(loop, radius, dash) if dash else svg.polygon(loop, radius) for loop in loops)


def bounds_of(cells: Collection[Cell], unit: float) -> Box:
    rows, columns = zip(*cells, strict=True)
    height, width = extent(tuple(cells))
    return Box(min(columns) * unit, min(rows) * unit, width * unit, height * unit)


@lru_cache(maxsize=256)
def _figure(stone: Stone, unit: float, lift: float, dim: bool) -> Figure:
    luck = random.Random("".join(stone.icons) + stone.tone)
    side, rim, face = (outline(stone.cells, unit, unit * inset) for inset in (0.04, 0.058, 0.145))
    rim, face = ([_raised(loop, unit * 0.085) for loop in loops] for loops in (rim, face))
    carved = unit > _CARVED_FROM
    if carved:
        for number, loop in enumerate(side):
            chips = [[luck.uniform(0.07, 0.19) * unit for _ in range(2)] + [luck.random()] for _ in loop]
            for loops, depth in ((rim, 0.9), (face, 0.6), (side, 1)):
                loops[number] = _chipped(loops[number], chips, depth, unit)
    edge = traced(side, unit * (0.05 if carved else 0.15))
    markup = svg.path(edge, paint(mix(stone.tone, colours.STONE_SIDE, 0.6)))
    if carved:
        markup += "".join(_bevel(outer, inner, stone.tone, dim) for outer, inner in zip(rim, face, strict=True))
    markup += svg.path(traced(face, 0) if carved else traced(rim, unit * 0.15), paint(stone.tone, 0.8, stone.tone))
    size, inlays = unit * (0.62 if unit > 2 * _CARVED_FROM else 0.7 if carved else 0.8), []
    for (row, column), icon in zip(stone.cells, stone.icons, strict=True):
        lay = partial(Inlay, centre=((column + 0.5) * unit, (row + 0.46) * unit), opacity=0.6 if dim else 1)
        if unit > 2 * _CARVED_FROM:
            inlays.append(lay(_speckles(stone.tone, luck.randrange(_SPECKLINGS)), width=unit))
        if icon is not Icon.NONE:
            inlays.append(lay(svg.art(icon_art(icon)), width=size))
        elif carved:
            inlays.append(lay(_spiral(stone.tone), width=unit))
    if dim:
        markup += svg.path(edge, paint(stone.tone, opacity=0.4))
    markup += svg.path(edge, stroke(max(1.3, unit * 0.043)))
    under = svg.placed(svg.path(edge, paint(INK)), (1 + lift * 0.7, 3 + lift))
    shadow = Shadow(under, 2.5 + lift * 0.35, opacity=0.6) if carved else None
    return Figure(markup, bounds_of(stone.cells, unit).inset(-2 - lift), shadow, tuple(inlays))


def _raised(loop: Loop, thickness: float) -> Loop:
    """The top face: every edge that looks south is lifted, to show the stone's side."""
    south = {n % len(loop) for end in range(len(loop)) if loop[end][0] < loop[end - 1][0] for n in (end - 1, end)}
    return [(x, y - thickness * (n in south)) for n, (x, y) in enumerate(loop)]


def _chipped(loop: Loop, chips: Sequence[Sequence[float]], depth: float, unit: float) -> Loop:
    """Knocks off each corner, and puts a slight dent in each edge."""
    chipped = []
    for n, ((x, y), (before, after, dent)) in enumerate(zip(loop, chips, strict=True)):
        following = loop[(n + 1) % len(loop)]
        (in_x, in_y), (out_x, out_y) = _heading(loop[n - 1], (x, y)), _heading((x, y), following)
        share = depth if in_x * out_y - in_y * out_x > 0 else 0.35
        along, sunk = (0.35 + 0.3 * dent) * math.dist((x, y), following), 0.028 * unit * dent
        chipped += [
            (x - in_x * before * share, y - in_y * before * share),
            (x + out_x * after * share, y + out_y * after * share),
            (x + out_x * along - out_y * sunk, y + out_y * along + out_x * sunk),
        ]
    return chipped


def _heading(start: Point, end: Point) -> Point:
    length = math.dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _bevel(outer: Loop, inner: Loop, tone: str, dim: bool) -> str:
    facets = defaultdict[str, str](str)
    for n in range(len(outer)):
        dx, dy = _heading(outer[n - 1], outer[n])
        light = round(dx * 0.85 - dy * 0.5, 1)
        colour = (
            mix(tone, colours.STONE_LIGHT, light * (0.3 if dim else 0.85))
            if light > 0
            else mix(tone, colours.STONE_SHADE, -light * 0.42)
        )
        facets[colour] += svg.polygon([outer[n - 1], outer[n], inner[n], inner[n - 1]])
    return "".join(svg.path(shapes, paint(colour, 0.5, colour)) for colour, shapes in facets.items())


@cache
def _speckles(tone: str, seed: int) -> Figure:
    luck = random.Random(seed)

    def near(reach: float) -> Point:
        return luck.uniform(-reach, reach), luck.uniform(-reach, reach) * 0.85

    patches = (mix(tone, WHITE, 0.22), mix(tone, colours.STONE_SHADE, 0.1), mix(tone, WHITE, 0.22))
    markup = "".join(svg.circle(near(11.5), luck.uniform(5.5, 9.5), paint(colour)) for colour in patches)
    grit = paint(mix(tone, INK, 0.3), opacity=0.6)
    markup += "".join(svg.circle(near(21), luck.uniform(0.6, 1.5), grit) for _ in range(5))
    return Figure(markup, Box.around((0, 0), 68, 44))


@cache
def _spiral(tone: str) -> Figure:
    spiral = "M0 0a2.5 2.5 0 0 1 5 0a5 5 0 0 1 -10 0a7.5 7.5 0 0 1 13 -5"
    lit = svg.placed(svg.path(spiral, stroke(2, mix(tone, WHITE, 0.6))), (0, 1.1))
    return Figure(lit + svg.path(spiral, stroke(2, mix(tone, INK, 0.27))), Box.around((0, 0), 52, 26))

"""The fixed drawings of a mat: the board, the glow of lit lines, the ice, and the small mats."""

import random
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import product

from game.engine.grumblestone.components import Components
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, NUMBERS, SIZE, Cell
from game.engine.grumblestone.state import Player, State
from game.engine.grumblestone.tiles import Laid
from game.ui.common.characters import CHARACTERS
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone, icon_art, outline, traced
from game.ui.grumblestone.layout import CELL, GRID, cell_box, column_socket, row_socket
from game.ui.grumblestone.table import Lines
from game.ui.kit import svg
from game.ui.kit.geometry import Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.svg import Figure, Inlay, Shadow, paint, stroke
from game.ui.kit.theme import FROST, GOLD, ICE, INK, WHITE, mix
from game.ui.kit.widgets.shapes import slab

CELL_ORIGIN = GRID.x - CELL, GRID.y - CELL
"""Where cell (0, 0) would be: the place to draw anything that is given in mat cells."""

Patch = Callable[[frozenset[Cell]], Figure]
"""Draws a region where four cells meet. It is given those of them that are in the region, from (-1, -1) to (0, 0)."""

_WELL = Box(0, 0, CELL, CELL).inset(2.5)
_SOCKET = Box.around((0, 0), 46)
_PATCH = Box.around((0, 0), CELL + 4)


def cells_of(lines: Lines, first: int = 1) -> frozenset[Cell]:
    along = range(first, SIZE + 1)
    return frozenset([(r, n) for r in lines.rows for n in along] + [(n, c) for c in lines.columns for n in along])


def draw_wells(ui: Canvas, colour: str) -> None:
    """The recessed cells and the dice sockets."""
    slab(ui, GRID.inset(-5), mix(colour, INK, 0.92), 14, 3)
    wells = [_recess(_WELL, 9, mix(colour, INK, 0.83), mix(colour, INK, shade)) for shade in (0.6, 0.66)]
    for cell in CELLS:
        ui.figure(wells[sum(cell) % 2], cell_box(cell).corner)
    socket = _recess(_SOCKET, 13, mix(colour, INK, 0.8), mix(colour, INK, 0.55), mix(colour, WHITE, 0.22))
    for number in NUMBERS:
        ui.figure(socket, row_socket(number))
        ui.figure(socket, column_socket(number))


def draw_lit_floor(ui: Canvas, lines: Lines, again: Collection[Cell] = ()) -> None:
    """The gold under the tiles. It runs out over the sockets, and to the cells that fire `again`."""
    _draw_region(ui, cells_of(lines, first=0).union(again), _floor)
    for cell in sorted(cells_of(lines).union(again)):
        ui.figure(_recess(_WELL, 9, colours.LIT_CELL_WALL, colours.LIT_CELL), cell_box(cell).corner)


def draw_lit_veil(ui: Canvas, lines: Lines, again: Collection[Cell] = ()) -> None:
    """Over the tiles: warms the lit lines and dims the rest."""
    _draw_region(ui, cells_of(lines).union(again), _warmth)
    _draw_region(ui, set(CELLS) - cells_of(lines).union(again), _shade)


def draw_ice(ui: Canvas, number: int) -> None:
    cells = cells_of(Lines((number,), (number,)))
    _draw_region(ui, cells, _ice)
    for row, column in sorted(cells):
        ui.figure(_frost(None if (row - 1, column) in cells else column), cell_box((row, column)).corner)


def _draw_region(ui: Canvas, cells: Collection[Cell], patch: Patch) -> None:
    """Patch by patch. Four cells can meet in few ways, so the same few sprites make every region."""
    for near, box, origin in _patches(frozenset(cells)):
        with ui.clipped(box):
            ui.figure(patch(near), origin)


@lru_cache(maxsize=64)
def _patches(cells: frozenset[Cell]) -> list[tuple[frozenset[Cell], Box, Point]]:
    corners = defaultdict[Cell, list[Cell]](list)
    for (row, column), down, across in product(sorted(cells), (0, 1), (0, 1)):
        corners[row + down, column + across].append((-down, -across))
    patches = []
    for (row, column), near in corners.items():
        x, y = cell_box((row, column)).corner
        # Beyond the sockets it stops short of the board's outline.
        patches.append((frozenset(near), Box.around((x, y), CELL), (x + 3 * (not column), y + 3 * (not row))))
    return patches


@lru_cache(maxsize=32)
def _recess(box: Box, radius: float, wall: str, floor: str, lip: str = "none") -> Figure:
    markup = svg.rect(box.moved(0, 2), radius, paint(lip)) + svg.rect(box, radius, paint(wall))
    return Figure(markup + svg.rect(box.foot(box.h - 4), radius, paint(floor)), box.inset(-2))


@cache
def _floor(cells: frozenset[Cell]) -> Figure:
    edge = traced(outline(cells, CELL, 0), 14)
    markup = svg.path(edge, paint(colours.LIT_LINE, opacity=0.4)) + svg.path(edge, stroke(4, colours.LIT_RIM))
    return Figure(markup, _PATCH, Shadow(svg.path(edge, stroke(9)), 6, colours.LIT_LINE, 1))


@cache
def _warmth(cells: frozenset[Cell]) -> Figure:
    return Figure(svg.path(traced(outline(cells, CELL, 4), 9), paint(colours.LIT_LINE, opacity=0.36)), _PATCH)


@cache
def _shade(cells: frozenset[Cell]) -> Figure:
    return Figure(svg.path(traced(outline(cells, CELL, 2), 6), paint(colours.UNLIT, opacity=0.2)), _PATCH)


@cache
def _ice(cells: frozenset[Cell]) -> Figure:
    edge = traced(outline(cells, CELL, 1), 10)
    return Figure(svg.path(edge, paint(ICE, opacity=0.6)) + svg.path(edge, stroke(3, FROST)), _PATCH)


@cache
def _frost(icicles: int | None) -> Figure:
    """The glints on a frozen cell. Those at the top of the ice have icicles, whose lengths this number seeds."""
    markup = svg.path("M10 24l14-14M46 58l12-12", stroke(2.5, WHITE, 0.5))
    if icicles is not None:
        luck = random.Random(icicles)
        points = (f"M{8 + 14 * n} 2l5 {luck.randint(6, 14)}L{18 + 14 * n} 2Z" for n in range(4))
        markup += svg.path("".join(points), paint(colours.ICICLE))
    return Figure(markup, _WELL.inset(-1))


def draw_small_mat(ui: Canvas, state: State, player: Player, box: Box) -> None:
    printed = state.components.golems[player.golem].mat
    draw_thumbnail(ui, state.components, CHARACTERS[player.golem].dark, printed, player.laid, box)


def draw_thumbnail(
    ui: Canvas, components: Components, colour: str, printed: tuple[str, ...], laid: Collection[Laid], box: Box
) -> None:
    unit = box.w / SIZE
    origin = box.at(-unit, -unit)
    ui.figure(_small_mat(colour, printed, unit), box.corner)
    for tile, cells in laid:
        ui.figure(Stone.of(components, tile, cells).figure(unit), origin)


@lru_cache(maxsize=32)
def _small_mat(colour: str, printed: tuple[str, ...], unit: float) -> Figure:
    whole = Box(0, 0, SIZE * unit, SIZE * unit)
    markup = svg.rect(whole.inset(-3), 7, paint(mix(colour, INK, 0.75), 2.5))
    boxes, size = whole.grid(SIZE, SIZE, 0), unit * (0.72 if unit < 24 else 0.56)
    wells = "".join(svg.rounded(box.inset(unit * 0.05), unit * 0.15) for box in boxes)
    marks = zip(boxes, map(Icon, "".join(printed)), strict=True)
    icons = tuple(Inlay(svg.art(icon_art(icon)), box.centre, size) for box, icon in marks if icon is not Icon.NONE)
    return Figure(markup + svg.path(wells, paint(mix(colour, INK, 0.45))), whole.inset(-5), inlays=icons)


@lru_cache(maxsize=128)
def line_map(lines: Lines, colour: str, size: float, again: tuple[Cell, ...] = ()) -> Figure:
    """A thumbnail of which cells fire: gold once, white more often."""
    whole = Box.around((0, 0), size)
    markup = svg.rect(whole.inset(-3), 6, paint(mix(colour, INK, 0.92)))
    cells = ["", "", ""]
    for (row, column), box in zip(CELLS, whole.grid(SIZE, SIZE, 0), strict=True):
        times = lines.rows.count(row) + lines.columns.count(column) + again.count((row, column))
        cells[min(times, 2)] += svg.rounded(box.inset(0.8), size / 34)
    markup += "".join(map(svg.path, cells, map(paint, (mix(colour, INK, 0.6), GOLD, WHITE))))
    return Figure(markup, whole.inset(-3))

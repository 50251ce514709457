"""The fixed drawings of a mat: the board, the glow of lit lines, the ice, and the small mats."""

import random
from functools import lru_cache

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, NUMBERS, SIZE, Cell
from game.engine.grumblestone.state import Player, State
from game.ui.common.characters import CHARACTERS
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone, bounds_of, icon_art, outline, traced
from game.ui.grumblestone.layout import BOARD, CELL, GRID, cell_box, column_socket, row_socket
from game.ui.grumblestone.table import Lines
from game.ui.kit import svg
from game.ui.kit.geometry import Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.svg import Figure, Shadow, paint, stroke
from game.ui.kit.theme import FROST, GOLD, ICE, INK, WHITE, mix

CELL_ORIGIN = GRID.x - CELL, GRID.y - CELL
"""Where cell (0, 0) would be: the place to draw anything that is given in mat cells."""


def cells_of(lines: Lines, first: int = 1) -> frozenset[Cell]:
    along = range(first, SIZE + 1)
    return frozenset([(r, n) for r in lines.rows for n in along] + [(n, c) for c in lines.columns for n in along])


@lru_cache(maxsize=8)
def wells(colour: str) -> Figure:
    """The recessed cells and the dice sockets, in canvas units."""
    markup = svg.rect(GRID.inset(-5), 14, paint(mix(colour, INK, 0.92), 3))
    for cell in CELLS:
        box = cell_box(cell).inset(2.5)
        markup += svg.rect(box, 9, paint(mix(colour, INK, 0.83)))
        markup += svg.rect(box.part(0, 4, box.w, box.h - 4), 9, paint(mix(colour, INK, 0.6 + 0.06 * (sum(cell) % 2))))
    for number in NUMBERS:
        for centre in (row_socket(number), column_socket(number)):
            box = Box.around(centre, 46)
            markup += svg.rect(box.moved(0, 2), 13, paint(mix(colour, WHITE, 0.22)))
            markup += svg.rect(box, 13, paint(mix(colour, INK, 0.8)))
            markup += svg.rect(box.part(0, 4, box.w, box.h - 4), 13, paint(mix(colour, INK, 0.55)))
    return Figure(markup, BOARD)


@lru_cache(maxsize=64)
def lit_floor(lines: Lines) -> Figure:
    """The gold under the tiles, from `CELL_ORIGIN`. It runs out over the sockets."""
    reach = cells_of(lines, first=0)
    loops = [[(max(x, 3), max(y, 3)) for x, y in loop] for loop in outline(reach, CELL, 0)]
    edge = traced(loops, 14)
    markup = svg.path(edge, paint(colours.LIT_LINE, opacity=0.4))
    for row, column in sorted(cells_of(lines)):
        box = Box(column * CELL, row * CELL, CELL, CELL).inset(2.5)
        markup += svg.rect(box, 9, paint(colours.LIT_CELL_WALL)) + svg.rect(
            box.part(0, 4, box.w, box.h - 4), 9, paint(colours.LIT_CELL)
        )
    markup += svg.path(edge, stroke(4, colours.LIT_RIM))
    return Figure(markup, bounds_of(reach, CELL).inset(-5), Shadow(svg.path(edge, stroke(9)), 6, colours.LIT_LINE, 1))


@lru_cache(maxsize=64)
def lit_veil(lines: Lines) -> Figure:
    """Over the tiles: warms the lit lines and dims the rest."""
    lit = cells_of(lines)
    markup = svg.path(traced(outline(lit, CELL, 4), 9), paint(colours.LIT_LINE, opacity=0.36))
    markup += svg.path(traced(outline(set(CELLS) - lit, CELL, 2), 6), paint(colours.UNLIT, opacity=0.2))
    return Figure(markup, bounds_of(CELLS, CELL))


@lru_cache(maxsize=8)
def ice(number: int) -> Figure:
    cells = cells_of(Lines((number,), (number,)))
    edge, luck = traced(outline(cells, CELL, 1), 10), random.Random(number)
    markup = svg.path(edge, paint(ICE, opacity=0.6))
    for row, column in sorted(cells):
        x, y = column * CELL, row * CELL
        markup += svg.path(f"M{x + 10} {y + 24}l14-14M{x + 46} {y + 58}l12-12", stroke(2.5, WHITE, 0.5))
        if (row - 1, column) not in cells:
            icicles = (
                f"M{x + 8 + 14 * n} {y + 2}l5 {luck.randint(6, 14)}L{x + 18 + 14 * n} {y + 2}Z" for n in range(4)
            )
            markup += svg.path("".join(icicles), paint(colours.ICICLE))
    return Figure(markup + svg.path(edge, stroke(3, FROST)), bounds_of(cells, CELL).inset(-2))


def draw_small_mat(ui: Canvas, state: State, player: Player, box: Box) -> None:
    unit = box.w / SIZE
    origin = box.at(-unit, -unit)
    ui.figure(_small_mat(CHARACTERS[player.golem].dark, state.components.golems[player.golem].mat, unit), box.corner)
    for tile, cells in player.laid:
        ui.figure(Stone.of(state.components, tile, cells).figure(unit), origin)


@lru_cache(maxsize=32)
def _small_mat(colour: str, printed: tuple[str, ...], unit: float) -> Figure:
    whole = Box(0, 0, SIZE * unit, SIZE * unit)
    markup = svg.rect(whole.inset(-3), 7, paint(mix(colour, INK, 0.75), 2.5))
    for box, mark in zip(whole.grid(SIZE, SIZE, 0), "".join(printed), strict=True):
        markup += svg.rect(box.inset(unit * 0.05), unit * 0.15, paint(mix(colour, INK, 0.45)))
        if mark != Icon.NONE:
            markup += svg.inlay(icon_art(Icon(mark)), box.centre, unit * (0.72 if unit < 24 else 0.56))
    return Figure(markup, whole.inset(-5))


@lru_cache(maxsize=128)
def line_map(lines: Lines, colour: str, size: float) -> Figure:
    """A thumbnail of which cells fire: gold once, white twice."""
    whole = Box.around((0, 0), size)
    markup = svg.rect(whole.inset(-3), 6, paint(mix(colour, INK, 0.92)))
    for (row, column), box in zip(CELLS, whole.grid(SIZE, SIZE, 0), strict=True):
        times = lines.rows.count(row) + lines.columns.count(column)
        markup += svg.rect(box.inset(0.8), size / 34, paint((mix(colour, INK, 0.6), GOLD, WHITE)[times]))
    return Figure(markup, whole.inset(-3))

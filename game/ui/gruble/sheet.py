"""The score sheet: letters down the side, categories along the top."""

from typing import NamedTuple

from game.engine.gruble.components import BLANK
from game.engine.gruble.state import SheetBox
from game.language import _
from game.ui.common import paper
from game.ui.gruble import colours
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.growth import held_to
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.theme import GOLD, LEAF, MINT, PALE_HIGHLIGHT, PARCHMENT, SALMON, SEAM, black, display
from game.ui.kit.widgets.shapes import die, slab

DIE_COLOURS = (colours.BUTTER, SALMON, colours.CORNFLOWER, LEAF)
_TILTS = (-4, 3, 0, -3, 4)


class Grid(NamedTuple):
    sheet: Box
    size: int
    foot: float = 58
    """The room under the last row."""

    @property
    def lines(self) -> range:
        return range(1, self.size + 1)

    def _cut(self, row: int, column: int) -> Box:
        """Row 0 has the categories and column 0 the letters. After the last row come the sums."""
        line = self.sheet.down(66, *[REST] * self.size, self.foot)[row]
        return line.across(62, *[REST] * self.size, 10)[column]

    def cell(self, box: SheetBox) -> Box:
        return self._cut(*box)

    def letter(self, row: int) -> Point:
        return self._cut(row, 0).centre

    def heading(self, ui: Canvas, column: int) -> Box:
        return self._cut(0, column).foot(61).inset(ui.prefs.by_text(5, 2), ui.prefs.by_text(8, 3))

    def total(self, column: int) -> Box:
        return self._cut(self.size + 1, column).top(self.foot - 6)


def letter_die(
    ui: Canvas,
    letter: str,
    centre: Point,
    size: float,
    fill: str,
    angle: float = 0,
    *,
    spin: float = 0,
    zoom: float = 1,
) -> None:
    """`angle` is how it lies, and `spin` is motion."""
    ui.figure(die(size, fill, angle=angle), centre, angle=spin, zoom=zoom)
    if letter != BLANK:
        # The display face has little beyond Western Europe's letters, and a set may have any alphabet.
        style = display(size * 0.62) if letter < "\u0100" else black(size * 0.62)
        with ui.picture():
            ui.label(letter, (centre[0], centre[1] - size * 0.03), style, angle=angle + spin, zoom=zoom)


def draw_category(ui: Canvas, title: str, box: Box, fill: str = MINT) -> None:
    slab(ui, box, fill, 9, 2.5)
    ui.text(title, box.inset(4, 2), held_to(ui, black(17), 22), "centre")


def draw_sheet(ui: Frame, table: GrubleTable, grid: Grid, current: SheetBox | None = None) -> None:
    """The sheet as far as it is built, with nothing written in it."""
    sheet, state, first, last = (
        grid.sheet,
        table.state,
        grid.cell(table.state.boxes[0]),
        grid.cell(table.state.boxes[-1]),
    )
    paper.pad(ui, sheet)
    if current:
        cell = grid.cell(current)
        slab(ui, grid.cell(SheetBox(1, current.column)).top(grid.size * cell.h), PALE_HIGHLIGHT, 0)
        slab(ui, cell.right_end(cell.right - sheet.inset(8).x), PALE_HIGHLIGHT, 0)
    paper.margin(ui, sheet, first.x)
    paper.rule_across(ui, sheet, last.bottom)
    for line in grid.lines:
        place, heading = Box.around(grid.letter(line), 44), grid.heading(ui, line)
        paper.rule_across(ui, sheet, grid.cell(SheetBox(line, 1)).y)
        if line > 1:
            paper.rule_down(ui, grid.cell(SheetBox(1, line)).x, heading.y, last.bottom)
        if line <= len(state.letters):
            letter = state.letters[line - 1]
            ui.add(Node(f"row/{line}", place, _("Every word in this row starts with {letter}.").format(letter=letter)))
            fill = GOLD if current and current.row == line else PARCHMENT
            letter_die(ui, letter, place.centre, place.w, fill, _TILTS[line - 1])
        else:
            slab(ui, place, "none", 11, 2, SEAM, dash=6)
        if line <= len(state.categories):
            title = table.title(state.categories[line - 1])
            ui.add(Node(f"column/{line}", heading, title))
            draw_category(ui, title, heading, GOLD if current and current.column == line else MINT)
        else:
            slab(ui, heading, "none", 9, 2, SEAM, dash=6)

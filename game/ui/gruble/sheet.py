"""The score sheet: five letters down the side, five categories along the top."""

from typing import NamedTuple

from game.engine.gruble.components import BLANK, SIZE
from game.engine.gruble.state import SheetBox
from game.language import _
from game.ui.common import paper
from game.ui.gruble import colours
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.theme import GOLD, LEAF, MINT, PALE_HIGHLIGHT, PARCHMENT, SALMON, SEAM, black, display
from game.ui.kit.widgets.shapes import die, slab

LINES = range(1, SIZE + 1)
DIE_COLOURS = (colours.BUTTER, SALMON, colours.CORNFLOWER, LEAF)
_TILTS = (-4, 3, 0, -3, 4)


class Grid(NamedTuple):
    sheet: Box
    foot: float = 58
    """The room under the last row."""

    @property
    def boxes(self) -> Box:
        return self.sheet.part(68, 66, self.sheet.w - 80, self.sheet.h - 66 - self.foot)

    def cell(self, box: SheetBox) -> Box:
        return self.boxes.rows(SIZE, 0)[box.row - 1].columns(SIZE, 0)[box.column - 1]

    def letter(self, row: int) -> Point:
        return self.sheet.x + 34, self.cell(SheetBox(row, 1)).cy

    def heading(self, column: int) -> Box:
        cell = self.cell(SheetBox(1, column))
        return Box(cell.x + 5, cell.y - 53, cell.w - 10, 45)

    def total(self, column: int) -> Box:
        cell = self.cell(SheetBox(SIZE, column))
        return Box(cell.x, cell.bottom, cell.w, self.foot - 6)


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
        ui.label(letter, (centre[0], centre[1] - size * 0.03), style, angle=angle + spin, zoom=zoom)


def draw_sheet(ui: Frame, table: GrubleTable, grid: Grid, current: SheetBox | None = None) -> None:
    """The sheet as far as it is built, with nothing written in it."""
    sheet, boxes, state = grid.sheet, grid.boxes, table.state
    paper.pad(ui, sheet)
    if current:
        cell = grid.cell(current)
        slab(ui, Box(cell.x, boxes.y, cell.w, boxes.h), PALE_HIGHLIGHT, 0)
        slab(ui, Box(sheet.x + 8, cell.y, cell.right - sheet.x - 8, cell.h), PALE_HIGHLIGHT, 0)
    paper.margin(ui, sheet, boxes.x)
    paper.rule_across(ui, sheet, boxes.bottom)
    for line in LINES:
        paper.rule_across(ui, sheet, grid.cell(SheetBox(line, 1)).y)
        if line > 1:
            paper.rule_down(ui, grid.cell(SheetBox(1, line)).x, boxes.y - 52, boxes.bottom)
        place, heading = Box.around(grid.letter(line), 44), grid.heading(line)
        if line <= len(state.letters):
            letter = state.letters[line - 1]
            ui.add(Node(f"row/{line}", place, _("Every word in this row starts with {letter}.").format(letter=letter)))
            letter_die(
                ui, letter, place.centre, 44, GOLD if current and current.row == line else PARCHMENT, _TILTS[line - 1]
            )
        else:
            slab(ui, place, "none", 11, 2, SEAM, dash=6)
        if line <= len(state.categories):
            title = table.title(state.categories[line - 1])
            ui.add(Node(f"column/{line}", heading, title))
            slab(ui, heading, GOLD if current and current.column == line else MINT, 9, 2.5)
            ui.text(title, heading.inset(4, 2), black(17), "centre")
        else:
            slab(ui, heading, "none", 9, 2, SEAM, dash=6)

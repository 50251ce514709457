"""The ice and the lit lines of a mat that is smaller than the board."""

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, SIZE, Mat
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import icon_art
from game.ui.grumblestone.firing import Firing
from game.ui.grumblestone.layout import cell_box
from game.ui.grumblestone.table import Lines
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import ICE, WHITE, display
from game.ui.kit.widgets.shapes import slab


def draw_lit_lines(ui: Frame, grid: Box, mat: Mat, lines: Lines, frozen: int | None, prism: int = 0) -> None:
    with ui.faded(0.45):
        for cell in (cell for cell in CELLS if frozen in cell):
            slab(ui, cell_box(cell, grid), ICE, 3)
    times = Firing.of(mat, lines, prism).times
    for cell in times:
        with ui.faded(0.75 if mat.is_covered(cell) else 1):
            slab(ui, cell_box(cell, grid).inset(0.5), colours.LIT_LINE, 4)
        if (icon := mat.icon_at(cell)) is not Icon.NONE:
            ui.art(icon_art(icon), cell_box(cell, grid).centre, grid.w / SIZE * 0.9)
    rows = [cell_box((row, 1), grid).left_end(grid.w) for row in lines.rows]
    for line in rows + [cell_box((1, column), grid).top(grid.h) for column in lines.columns]:
        slab(ui, line.inset(-1), "none", 6, 2.5, colours.LIT_RIM)
    with ui.picture():
        for cell, count in times.items():
            if count > 1 and mat.icon_at(cell) is not Icon.NONE:
                ui.label(f"×{count}", cell_box(cell, grid).foot(8).right_end(14).centre, display(14, WHITE, 2))

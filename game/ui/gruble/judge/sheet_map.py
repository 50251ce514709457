"""The sheet in small: how far the judging has come, how each box went, and the way back to it."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.moves import Groups
from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import SheetBox
from game.language import _
from game.ui.gruble import colours
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.sheet import letter_die
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import GOLD, PAPER, PARCHMENT
from game.ui.kit.widgets.shapes import panel, slab

_MOST_STARS = 3


def draw_sheet_map(
    ui: Frame, table: GrubleTable, room: Box, current: SheetBox | None, open_box: Callable[[SheetBox], None]
) -> None:
    state = table.state
    panel(ui, room, PAPER, 14, 4)
    lines = [row.across(38, *[REST] * state.size) for row in room.top(room.h - 4).inset(8, 10).rows(state.size, 0)]
    for row, (letter, line) in enumerate(zip(state.letters, lines, strict=True), 1):
        letter_die(ui, letter, line[0].centre, 29, GOLD if current and current.row == row else PARCHMENT)
    for box in state.boxes:
        cell, groups = lines[box.row - 1][box.column], state.judgement(box)
        node = partial(Node, f"box/{box.row}/{box.column}", cell, action=partial(open_box, box), aside=True)
        if groups is not None:
            on = ui.add(node(tip=table.box_title(box) + "\n" + _("Click to judge this box again.")))
        elif box == state.next_box:
            on = ui.add(node(tip=_("The next box to judge")))
        else:
            ui.add(node(refusal=_("Face down until the judging reaches it.")))
            on = False
        if box == current:
            slab(ui, cell.inset(1.5), GOLD, 8, 2.5)
            ui.glyph("scales", cell.centre)
        elif groups is None:
            slab(ui, cell.inset(3), colours.FACE_DOWN, 7, 2 * on)
            ui.glyph("question", cell.centre, colours.FACE_DOWN_MARK, 17)
        else:
            _draw_outcome(ui, cell, groups, on=on)


def _draw_outcome(ui: Frame, cell: Box, groups: Groups, *, on: bool) -> None:
    """A star for each who was alone, as many as fit."""
    alone = min(_MOST_STARS, sum(len(group) == 1 for group in groups))
    look = STANDINGS[Standing.ALONE if alone else Standing.SHARED if groups else Standing.NOTHING]
    slab(ui, cell.inset(3), look.stamp, 7, 2 * on)
    size = 12 if alone > 1 else 16
    for place in cell.middle(size * max(1, alone)).columns(max(1, alone), 0):
        ui.glyph(look.glyph, place.centre, size=size)

"""One player's sheet, as far as it has been judged."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.scoring import Standing, points_for, standing_in
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.ui.gruble import colours
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.sheet import Grid, draw_sheet
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import MUTED, PALE_HIGHLIGHT, PAPER, PEN, RED, TEAL, black, body, display
from game.ui.kit.widgets.shapes import slab


def draw_marked_sheet(
    ui: Frame, table: GrubleTable, seat: int, room: Box, open_box: Callable[[SheetBox], None] | None = None
) -> None:
    state, (tab, sheet) = table.state, room.down(42, REST)
    grid, tab = Grid(sheet, state.size), tab.inset(14, 0).left_end(ui.prefs.by_text(250, 300))
    slab(ui, tab.top(56), PAPER, 12, 3)
    draw_sheet(ui, table, grid)
    slab(ui, tab.foot(0).inset(1.5, -4), PAPER, 0)
    portrait, name = tab.inset(8, 0).foot(38).across(36, REST, gap=6)
    ui.art(table.mascot(seat).art, portrait.centre, 36)
    ui.text(table.names[seat], name, held_to(ui, black(22), 27))
    sums: dict[int, list[int]] = {line: [] for line in grid.lines}
    for box in state.boxes:
        cell, groups = grid.cell(box), state.judgement(box)
        if groups is None:
            slab(ui, cell.inset(9, 10), colours.FACE_DOWN, 9)
            ui.glyph("question", cell.centre, colours.FACE_DOWN_MARK, 24)
            continue
        standing = standing_in(groups, seat)
        sums[box.column].append(points_for(standing, len(state.seats)))
        tip = (table.answer(seat, box) + "\n" + _("Click to judge this box again.")).strip()
        if open_box and ui.add(Node(f"cell/{box.row}/{box.column}", cell, tip, partial(open_box, box), aside=True)):
            slab(ui, cell.inset(3), PALE_HIGHLIGHT, 10)
        _draw_answer(ui, table, seat, box, cell, standing)
    ui.text(_("Sum"), grid.total(0).inset(7, 0), display(16, MUTED), "centre")
    for column, points in sums.items():
        if len(points) == len(grid.lines):
            ui.label(str(sum(points)), grid.total(column).centre, display(24, PEN))
        elif points:
            ui.text(_("{points} so far").format(points=sum(points)), grid.total(column), display(17, PEN), "centre")


def _draw_answer(ui: Frame, table: GrubleTable, seat: int, box: SheetBox, cell: Box, standing: Standing) -> None:
    look, text, refused = STANDINGS[standing], table.answer(seat, box), standing is Standing.NOTHING
    size = min(30, max(19, round(cell.w / 8)))
    # A long answer takes the whole box, and its points move into the corner.
    long = width_of(text, body(14)) > 1.7 * cell.w
    room, stamp = cell.inset(4, 1).down(REST, 17) if long else cell.inset(4).down(REST, 22)
    stamp = stamp.right_end(44) if long else stamp.middle(ui.prefs.by_text(48, 54))
    if not text and table.state.seats[seat].paper:
        ui.glyph("paper", room.centre, MUTED)
    elif not text and (missed := Verdict.of(table.state, box, table.lexicon).missed(1)):
        example = _("e.g. {word}").format(word=printable(missed[0]))
        ui.text(example, cell.inset(4), held_to(ui, body(18, TEAL), 22), "centre")
        return
    else:
        width = ui.text(text or "–", room, held_to(ui, body(size, MUTED if refused else PEN), size + 5), "centre")
        if refused and text:
            slab(ui, room.middle(width + 6, 2), RED, 1)
    slab(ui, stamp, look.stamp, 11)
    glyph, points = stamp.inset(5, 0).columns(2, 0)
    ui.glyph(look.glyph, glyph.centre, size=15)
    ui.label(str(points_for(standing, len(table.names))), points.centre, display(16))

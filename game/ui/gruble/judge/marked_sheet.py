"""One player's sheet during and after the judging."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.scoring import Standing, points_for, standing_in
from game.engine.gruble.state import Phase, SheetBox
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.ui.gruble import colours
from game.ui.gruble.judge.missed import missed_words
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.layout import SHEET, held_to
from game.ui.gruble.sheet import Grid, draw_sheet
from game.ui.gruble.table import GrubleTable, Reveal
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import MUTED, PALE_GOLD, PALE_HIGHLIGHT, PEN, RED, TEAL, body, bold, display
from game.ui.kit.widgets.shapes import panel, slab

_STAMPING = 0.18


def draw_marked_sheet(
    ui: Frame, table: GrubleTable, seat: int, verdict: Verdict | None, open_box: Callable[[SheetBox], None]
) -> None:
    state, grid = table.state, Grid(SHEET, table.state.size)
    draw_sheet(ui, table, grid, verdict.box if verdict else None)
    sums: dict[int, list[int]] = {line: [] for line in grid.lines}
    for box in state.boxes:
        cell, groups = grid.cell(box), state.judgement(box)
        node_id, reopen = f"box/{box.row}/{box.column}", partial(open_box, box)
        if groups is not None:
            standing = standing_in(groups, seat)
            sums[box.column].append(points_for(standing, len(state.seats)))
            tip = (table.answer(seat, box) + "\n" + _("Click to judge this box again.")).strip()
            if ui.add(Node(node_id, cell, tip, reopen, aside=True)):
                slab(ui, cell.inset(3), PALE_HIGHLIGHT, 10)
            if not verdict or box != verdict.box:
                _draw_answer(ui, table, seat, box, standing)
        else:
            later = "" if box == state.next_box else _("Face down until the judging reaches it.")
            ui.add(Node(node_id, cell, "" if later else _("The next box to judge"), reopen, later, aside=True))
            slab(ui, cell.inset(9, 10), colours.FACE_DOWN, 9)
            ui.glyph("question", cell.centre, colours.FACE_DOWN_MARK, 24)
    if verdict:
        panel(ui, grid.cell(verdict.box).inset(-4).moved(0, 1), PALE_GOLD, 13, 5)
        if table.playing(Reveal):
            ui.glyph("question", grid.cell(verdict.box).centre, size=28)
        else:
            _draw_answer(ui, table, seat, verdict.box, verdict.standing(seat), current=True)
    ui.text(_("Sum"), grid.total(0).inset(7, 0), display(16, MUTED), "centre")
    for column, points in sums.items():
        if len(points) == len(grid.lines):
            ui.label(str(sum(points)), grid.total(column).centre, display(24, PEN))
        elif points:
            ui.text(_("{points} so far").format(points=sum(points)), grid.total(column), display(17, PEN), "centre")
    if not sums[grid.lines[-2]]:
        ui.art("props/pencil", grid.total(grid.lines[-2]).right_end(20).centre, 160, angle=-5)


def _draw_answer(
    ui: Frame, table: GrubleTable, seat: int, box: SheetBox, standing: Standing, *, current: bool = False
) -> None:
    cell, look, text = Grid(SHEET, table.state.size).cell(box), STANDINGS[standing], table.answer(seat, box)
    refused = standing is Standing.NOTHING
    style = held_to(ui.prefs, (bold if current else body)(20 if current else 19, MUTED if refused else PEN), 24)
    # A long answer takes the whole box, and its points move into the corner.
    long = width_of(text, body(14)) > 1.7 * cell.w
    room, stamp = cell.inset(4, 1).down(REST, 17) if long else cell.inset(4).down(REST, 22)
    stamp = stamp.right_end(44) if long else stamp.middle(ui.prefs.by_text(48, 54))
    if not text and table.state.seats[seat].paper:
        ui.glyph("paper", room.centre, MUTED)
    elif not text and table.state.phase is Phase.OVER and (missed := missed_words(table, box, 1)):
        ui.text(_("e.g. {word}").format(word=missed[0]), room, body(14, TEAL), "centre")
    else:
        width = ui.text(text or "–", room, style, "centre")
        if refused and text:
            slab(ui, room.middle(width + 6, 2), RED, 1)
    if table.state.order(box) == len(table.state.judgements) - 1 and not current:
        stamp = stamp.inset(-round(ui.towards(("stamp", box), 0, _STAMPING, start=9)))
    slab(ui, stamp, look.stamp, 11, 2 if current else 0)
    glyph, points = stamp.inset(5, 0).columns(2, 0)
    ui.glyph(look.glyph, glyph.centre, size=15)
    ui.label(str(points_for(standing, len(table.names))), points.centre, display(16))

"""The players in the order of their points, which in a match are the running totals. They move as points land."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.gruble.scoring import match_totals, places, totals
from game.language import _, ngettext
from game.ui.common.characters import avatar
from game.ui.common.levels import level_mark
from game.ui.gruble.labels import members_text
from game.ui.gruble.series import sheet_text
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.growth import held_to
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import CREAM, NOTE, PALE_GOLD, PLUM, WHITE, black, bold, display
from game.ui.kit.widgets.shapes import halo, panel, slab

_OVERTAKING = 0.6
_COUNTING = 0.35


def draw_standings(
    ui: Frame,
    table: GrubleTable,
    room: Box,
    show_sheet: Callable[[int], None] | None = None,
    more: Mapping[int, int] = {},
    open_seat: int | None = None,
) -> dict[int, Point]:
    """`more` is what the box on show adds. Returns where each total stands."""
    state, count = table.state, len(table.names)
    if sheet := sheet_text(state):
        title, room = room.down(30, REST, gap=6)
        ui.add(Node("match", title, _("The totals of the whole match so far")))
        slab(ui, title.top(title.h + 24), PLUM, 15, 2.5)
        ui.text(sheet, title.inset(10, 1), held_to(ui, display(17, CREAM), 21), "centre")
    before = match_totals(state)
    points = [total + more.get(seat, 0) for seat, total in enumerate(before)]
    order = sorted(table.seats, key=lambda seat: -points[seat])
    rows, ranks, scores = room.rows(count, 8 if count <= 5 else 4), places(points), {}
    # Whoever overtakes passes in front.
    for seat in reversed(order):
        row = rows[order.index(seat)]
        row = row._replace(y=ui.towards(("standing", seat), row.y, _OVERTAKING))
        if seat in more:
            note = _("{total} + {more} this box").format(total=before[seat], more=more[seat])
        elif sheet:
            note = _("{points} on this sheet").format(points=totals(state)[seat])
        else:
            note = ngettext("{count} point", "{count} points", points[seat]).format(count=points[seat])
        members = members_text(state.seats[seat].members)
        look = _("Show {name}'s sheet").format(name=table.names[seat]) if show_sheet else ""
        tip = "\n".join(filter(None, (table.names[seat], members, note, look)))
        on = ui.add(Node(f"player/{seat}", row, tip, show_sheet and partial(show_sheet, seat), aside=True))
        leads = ranks[seat] == 1 and points[seat] > min(points)
        panel(ui, row, PALE_GOLD if leads else WHITE if on and show_sheet else CREAM, 14, 4)
        if seat == open_seat:
            halo(ui, row, 14)
        shown = round(ui.towards(("total", seat), points[seat], _COUNTING))
        line = note if seat in more or sheet else members
        scores[seat] = _draw_row(ui, table, seat, row.top(row.h - 4), shown, line, leads=leads)
    return scores


def _draw_row(ui: Frame, table: GrubleTable, seat: int, row: Box, total: int, line: str, *, leads: bool) -> Point:
    mascot, name, inside = table.mascot(seat), table.names[seat], row.inset(8, 3)
    name_style, line_style = held_to(ui, black(21), 26), held_to(ui, bold(15, NOTE), 19)
    if row.h > 110:
        portrait, words = inside.across(min(122, row.h - 14), REST, gap=8)
        foot = 24 * bool(line or table.state.next_box)
        title, score, note = words.middle(h=min(words.h, 110 + foot)).down(32, REST, foot)
        portrait = portrait.middle(h=portrait.w)
        ui.standing_art(mascot.art + "#cheer" * leads, portrait.centre, portrait.w, 0.02 * ui.breath())
        ui.text(name, title, name_style, "centre")
        ui.label(str(total), score.centre, display(min(60, round(score.h * 0.85))))
    else:
        size = min(40, round(row.h * 0.62))
        portrait, words, score = inside.across(min(58, inside.h - 2), REST, size * 1.9, gap=7)
        portrait = portrait.middle(h=portrait.w)
        avatar(ui, mascot, portrait.centre, portrait.w, "cheer" if leads else "calm")
        line *= row.h > 60 and width_of(line, ui.grown(line_style)) <= words.w
        title, note = words.middle(h=min(words.h, 58)).down(REST, 24 * bool(line))
        ui.text(name, title, name_style)
        ui.label(str(total), score.centre, display(size))
    if line and width_of(line, ui.grown(line_style)) <= note.w:
        ui.text(line, note, line_style, "centre" if row.h > 110 else "left")
    if level := table.state.seats[seat].bot:
        level_mark(ui, f"player/{seat}/level", portrait.right_end(20).foot(16).centre, level)
    if leads:
        ui.art("icons/crown", row.at(8, 7), 32, angle=-18)
    return score.centre

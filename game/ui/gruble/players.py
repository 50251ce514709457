"""The row of players along the bottom, and the tabs that pick whose sheet is shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.common.characters import avatar
from game.ui.common.levels import level_mark
from game.ui.gruble import colours
from game.ui.gruble.labels import members_text
from game.ui.gruble.layout import PLAYERS, TABS, held_to
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import CREAM, NOTE, PALE_GOLD, PAPER, SAND, black, bold, display
from game.ui.kit.widgets.shapes import panel, slab


class Plaque(NamedTuple):
    note: str
    score: str = ""
    lit: bool = False
    crowned: bool = False


def draw_players(ui: Frame, table: GrubleTable, plaques: Sequence[Plaque]) -> None:
    count, by_text = len(plaques), ui.prefs.by_text
    row = PLAYERS.middle(min(PLAYERS.w, count * 412 - 12))
    for seat, (plaque, box) in enumerate(zip(plaques, row.columns(count, 12 if count <= 4 else 7), strict=True)):
        name = table.names[seat]
        lines = name, members_text(table.state.seats[seat].members), plaque.note
        ui.add(Node(f"player/{seat}", box, "\n".join(filter(None, lines))))
        panel(ui, box, PALE_GOLD if plaque.lit else CREAM, 18, 6)
        face = box.top(box.h - 6).inset(10, 3)
        if count <= 4:
            portrait, words, score = face.across(by_text(90, 68), REST, 62 * bool(plaque.score), gap=6)
            art = table.mascot(seat).art + "#cheer" * plaque.crowned
            ui.standing_art(art, portrait.foot(portrait.w - 4).centre, portrait.w, 0.02 * ui.breath())
            title, note = words.middle(h=by_text(60, 66)).down(REST, 26)
            ui.text(name, title, held_to(ui.prefs, black(22), 29))
            ui.text(plaque.note, note, held_to(ui.prefs, bold(16, NOTE), 21))
            ui.text(plaque.score, score, held_to(ui.prefs, display(42), 48), "right")
        else:
            title, line = face.down(REST, 40)
            portrait, words = line.across(36, REST, gap=12)
            avatar(ui, table.mascot(seat), portrait.centre, portrait.w)
            ui.text(name, title, held_to(ui.prefs, black(17), 24))
            if plaque.score:
                ui.text(plaque.score, words, display(32), "right")
            else:
                ui.text(plaque.note, words.middle(h=22), bold(15, NOTE))
        if level := table.state.seats[seat].bot:
            level_mark(ui, f"player/{seat}/level", portrait.right_end(18).foot(18).centre, level)
        if plaque.crowned:
            ui.art("icons/crown", box.right_end(34).top(0).centre, 32, angle=14)


def tab_boxes(count: int, open_seat: int) -> list[Box]:
    """In a crowd only the open tab has room for a name."""
    room = TABS.inset(14, 0).left_end(min(TABS.w - 28, count * 156 - 6))
    return room.across(*(150 if seat == open_seat and count > 6 else REST for seat in range(count)), gap=6)


def draw_tabs(ui: Frame, table: GrubleTable, open_seat: int, turn_to: Callable[[int], None]) -> None:
    """Draw these before the sheet, which lies over their feet, and call `join_tab` after it."""
    for seat, box in enumerate(tab_boxes(len(table.names), open_seat)):
        tip = _("Show {name}'s sheet").format(name=table.names[seat])
        on = ui.add(Node(f"tab/{seat}", box, tip, partial(turn_to, seat), aside=True))
        fill = PAPER if seat == open_seat else colours.TAB_UNDER_POINTER if on else SAND
        slab(ui, box.top(54).moved(0, 0 if seat == open_seat else 3), fill, 12, 3)
        face, named = box.foot(36).inset(6, 0), box.w >= 100
        # A narrow tab's picture gives way to a large name.
        pictured = not named or box.w >= ui.prefs.by_text(100, 150)
        if pictured:
            ui.art(table.mascot(seat).art, (face.left_end(32) if named else face).centre, 30)
        if named:
            ui.text(table.names[seat], face.right_end(face.w - 34 * pictured), held_to(ui.prefs, black(17), 22))


def join_tab(ui: Frame, table: GrubleTable, open_seat: int) -> None:
    box = tab_boxes(len(table.names), open_seat)[open_seat]
    slab(ui, box.foot(0).inset(1.5, -4), PAPER, 0)

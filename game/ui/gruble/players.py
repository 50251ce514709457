"""The row of players along the bottom, and the tabs that pick whose sheet is shown."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.common.characters import avatar
from game.ui.common.levels import level_mark
from game.ui.gruble import colours
from game.ui.gruble.table import SHEET, GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import CREAM, NOTE, PALE_GOLD, PAPER, SAND, black, bold, display
from game.ui.kit.widgets.shapes import panel, slab

_ROW = Box(24, 626, 1240, 88)


class Plaque(NamedTuple):
    note: str
    score: str = ""
    lit: bool = False
    crowned: bool = False


def draw_players(ui: Frame, table: GrubleTable, plaques: Sequence[Plaque]) -> None:
    count = len(plaques)
    row = _ROW.inset(max(0, (_ROW.w - count * 412 + 12) / 2), 0)
    for seat, (plaque, box) in enumerate(zip(plaques, row.columns(count, 12 if count <= 4 else 7), strict=True)):
        name = table.names[seat]
        ui.add(Node(f"player/{seat}", box, f"{name}\n{plaque.note}".strip()))
        panel(ui, box, PALE_GOLD if plaque.lit else CREAM, 18, 6)
        if count <= 4:
            art = table.mascot(seat).art + "#cheer" * plaque.crowned
            ui.standing_art(art, box.at(55, 36), 90, 0.02 * ui.breath())
            room = box.w - 120 - 66 * bool(plaque.score)
            ui.text(name, box.part(108, 10, room, 30), black(22))
            ui.text(plaque.note, box.part(108, 42, room, 26), bold(16, NOTE))
            ui.text(plaque.score, box.part(box.w - 82, 14, 68, 54), display(42), "right")
            crown = box.at(box.w - 20, 2)
        else:
            avatar(ui, table.mascot(seat), box.at(28, 58), 36)
            ui.text(name, box.part(10, 4, box.w - 20, 35), black(17))
            if plaque.score:
                ui.text(plaque.score, box.part(52, 38, box.w - 62, 40), display(32), "right")
            else:
                ui.text(plaque.note, box.part(62, 38, box.w - 68, 40), bold(15, NOTE))
            crown = box.at(box.w - 14, 0)
        if level := table.state.seats[seat].bot:
            level_mark(ui, f"player/{seat}/level", box.at(94, 68) if count <= 4 else box.at(46, 72), level)
        if plaque.crowned:
            ui.art("icons/crown", crown, 32, angle=14)


def tab_boxes(count: int, open_seat: int) -> list[Box]:
    """In a crowd only the open tab has room for a name."""
    room, gap = SHEET.w - 28, 6
    even = min(150, (room - gap * (count - 1)) / count)
    wide = max(even, 150) if even < 100 else even
    narrow = min(even, (room - wide - gap * (count - 1)) / (count - 1))
    boxes, x = [], SHEET.x + 14
    for seat in range(count):
        boxes.append(Box(x, 68, round(wide if seat == open_seat else narrow), 40))
        x += boxes[-1].w + gap
    return boxes


def draw_tabs(ui: Frame, table: GrubleTable, open_seat: int, turn_to: Callable[[int], None]) -> None:
    """Draw these before the sheet, which lies over their feet, and call `join_tab` after it."""
    for seat, box in enumerate(tab_boxes(len(table.names), open_seat)):
        tip = _("Show {name}'s sheet").format(name=table.names[seat])
        on = ui.add(Node(f"tab/{seat}", box, tip, partial(turn_to, seat), aside=True))
        fill = PAPER if seat == open_seat else colours.TAB_UNDER_POINTER if on else SAND
        slab(ui, box.part(0, 0 if seat == open_seat else 3, box.w, 54), fill, 12, 3)
        named = box.w >= 100
        ui.art(table.mascot(seat).art, box.at(22 if named else box.w / 2, 21), 30)
        if named:
            ui.text(table.names[seat], box.part(40, 4, box.w - 45, 36), black(17))


def join_tab(ui: Frame, table: GrubleTable, open_seat: int) -> None:
    box = tab_boxes(len(table.names), open_seat)[open_seat]
    slab(ui, Box(box.x + 1.5, SHEET.y - 3, box.w - 3, 8), PAPER, 0)

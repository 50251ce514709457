"""The row of players along the bottom."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.common.characters import avatar
from game.ui.common.levels import level_mark
from game.ui.gruble.labels import members_text
from game.ui.gruble.layout import PLAYERS
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.growth import held_to
from game.ui.kit.theme import CREAM, NOTE, PALE_GOLD, black, bold, display
from game.ui.kit.widgets.shapes import panel


class Plaque(NamedTuple):
    note: str
    score: str = ""
    lit: bool = False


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
            art = table.mascot(seat).art
            ui.standing_art(art, portrait.foot(portrait.w - 4).centre, portrait.w, 0.02 * ui.breath())
            title, note = words.middle(h=by_text(60, 66)).down(REST, 26)
            ui.text(name, title, held_to(ui, black(22), 29))
            ui.text(plaque.note, note, held_to(ui, bold(16, NOTE), 21))
            ui.text(plaque.score, score, held_to(ui, display(42), 48), "right")
        else:
            title, line = face.down(REST, 40)
            portrait, words = line.across(36, REST, gap=12)
            avatar(ui, table.mascot(seat), portrait.centre, portrait.w)
            ui.text(name, title, held_to(ui, black(17), 24))
            if plaque.score:
                ui.text(plaque.score, words, display(32), "right")
            else:
                ui.text(plaque.note, words.middle(h=22), bold(15, NOTE))
        if level := table.state.seats[seat].bot:
            level_mark(ui, f"player/{seat}/level", portrait.right_end(18).foot(18).centre, level)

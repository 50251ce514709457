"""Those who have played before: a click seats one."""

from functools import partial

from msgspec.structs import replace

from game.language import _
from game.session.gruble.regulars import free_chair, named
from game.storage.gruble import GrubleChoices, WriterChair
from game.ui.common.characters import avatar
from game.ui.gruble.choices.chair import details_of
from game.ui.gruble.labels import WAYS, mascot
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import FOREST, GREEN, MUTED, PARCHMENT, black, body, bold
from game.ui.kit.widgets.controls import button, pick
from game.ui.kit.widgets.pager import Pager

_ROWS, _COLUMNS = 5, 3


class RegularsDialog(Dialog):
    def __init__(self, stage: Stage, table: GrubleChoices) -> None:
        super().__init__(stage)
        self._table, self._pager = table, Pager()
        self._rows = min(_ROWS, -(-len(table.regulars) // _COLUMNS))

    def draw(self, ui: Frame) -> None:
        regulars = self._table.regulars
        pager = 52 * (len(regulars) > self._rows * _COLUMNS)
        room = self.draw_panel(ui, _("Played before"), 1200, 156 + 84 * self._rows + pager)
        people, foot = room.down(REST, 54, gap=14)
        places = people.top(people.h - pager).grid(self._rows, _COLUMNS, 10)
        for number, regular, box in self._pager.deal(ui, people, regulars, places):
            self._draw_regular(ui, number, regular, box)
        note, done = foot.across(REST, 190, gap=16)
        ui.text(_("Click a player to seat them. Typing their name does the same."), note, body(16, MUTED))
        button(ui, Node("done", done, _("Back to the set-up"), self.close), _("Done"), GREEN, glyph="ok", size=22)

    def _draw_regular(self, ui: Frame, number: int, regular: WriterChair, box: Box) -> None:
        table, name = self._table, printable(regular.name)
        seated = named(table.chairs, regular.name) is not None
        full = _("Up to eight can play.") if not seated and free_chair(table) is None else ""
        tip = (_("Take {name} off the table") if seated else _("Seat {name}")).format(name=name)
        card, corner = box.across(REST, 42, gap=4)
        pick(ui, Node(f"regular/{number}", card, tip, partial(self._seat_or_excuse, regular), full), chosen=seated)
        portrait, words, mark = card.inset(8, 5).across(56, REST, 22, gap=8)
        avatar(ui, mascot(regular.mascot or 0), portrait.centre, 56)
        title, line = words.down(REST, 27)
        ui.text(name, title, held_to(ui, black(21), 27))
        details = _(WAYS[regular.way].name) if regular.way else "", *details_of(table, regular)
        ui.text(" · ".join(filter(None, details)), line, held_to(ui, bold(15, MUTED), 20))
        if seated:
            ui.glyph("ok", mark.centre, FOREST)
        tip = _("Forget {name}'s picture and choices. Finished games are kept.").format(name=name)
        forget = Node(f"forget/{number}", corner.middle(h=42), tip, partial(table.regulars.remove, regular))
        button(ui, forget, fill=PARCHMENT, glyph="bin")

    def _seat_or_excuse(self, regular: WriterChair) -> None:
        chairs = self._table.chairs
        if chair := named(chairs, regular.name):
            chairs[chairs.index(chair)] = WriterChair()
        elif (free := free_chair(self._table)) is not None:
            chairs[free : free + 1] = [replace(regular)]

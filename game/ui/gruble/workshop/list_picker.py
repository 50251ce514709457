"""Choosing the shipped word list that a card uses."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import MUTED, body
from game.ui.kit.widgets.controls import Option, option
from game.ui.kit.widgets.pager import Pager
from game.workshop.gruble.parts import CardDraft, shipped_lists


class ListPicker(Dialog):
    def __init__(self, stage: Stage, language: str, card: CardDraft, choose: Callable[[str | None], object]) -> None:
        super().__init__(stage)
        self._card, self._choose, self._pager = card, choose, Pager()
        self._lists = sorted(shipped_lists(language).items(), key=lambda item: item[1])

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Which word list?"), 1200, 690)
        note, sheet, _pager = room.down(ui.prefs.by_text(30, 64), REST, 44, gap=8)
        text = _("“{category}” can use one of the app's lists. The words that you add to the card count as well.")
        ui.text(text.format(category=printable(self._card.title)), note, body(18, MUTED))
        places = sheet.grid(7, 4, 6) if ui.prefs.large_text else sheet.grid(8, 6, 6)
        lists: list[tuple[str | None, str]] = [(None, _("No list")), *self._lists]
        for _number, (name, title), box in self._pager.deal(ui, room, lists, places):
            choose, tip = partial(self.close_and, partial(self._choose, name)), _("Use this for the card")
            option(ui, "list", box, Option(name or "none", title, tip, choose, name == self._card.shipped_list), 16)

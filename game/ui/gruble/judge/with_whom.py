"""Asks which answer a paper seat's word is the same as."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.stage import Stage
from game.ui.kit.theme import PEN, WHITE, bold
from game.ui.kit.widgets.controls import plate


class WithWhom(Dialog):
    def __init__(self, stage: Stage, name: str, choices: Sequence[tuple[str, Action]]) -> None:
        super().__init__(stage)
        self._name, self._choices = name, choices

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("With whom?"), ui.prefs.by_text(600, 760), 136 + 64 * len(self._choices))
        lead, *places = room.down(34, *[REST] * len(self._choices), gap=8)
        ui.text(_("{name} has the same word as…").format(name=self._name), lead, bold(19))
        for number, ((label, action), box) in enumerate(zip(self._choices, places, strict=True)):
            node = Node(f"with/{number}", box, _("It is the same word as this."), partial(self.close_and, action))
            ui.text(label, plate(ui, node, WHITE)[0].inset(12, 4), bold(23, PEN), "centre")

"""Who has a tutor."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import _
from game.ui.common.characters import CHARACTERS, avatar
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import GOLD, MUTED, PARCHMENT, black, body
from game.ui.kit.widgets.controls import button, switch


class Pupil(NamedTuple):
    name: str
    golem: str
    is_computer: bool
    tutored: bool
    switch: Action


class TutorDialog(Dialog):
    """A switch for each seat, in set-up or at the table."""

    def __init__(self, stage: Stage, pupils: Callable[[], Sequence[Pupil]]) -> None:
        super().__init__(stage)
        self._pupils = pupils

    def draw(self, ui: Frame) -> None:
        pupils, tall = self._pupils(), ui.prefs.by_text(48, 66)
        room = self.draw_panel(ui, _("Tutor"), ui.prefs.by_text(720, 960), 100 + tall + 58 * len(pupils))
        note, *rows = room.moved(0, -6).down(tall, *[50] * len(pupils), gap=8)
        text = _("Before a costly move the tutor asks “Sure?”, says why, and offers a better one.")
        ui.text(text, note, body(17, MUTED))
        for number, (pupil, row) in enumerate(zip(pupils, rows, strict=True)):
            face, words, choice = row.across(row.h, REST, ui.prefs.by_text(170, 210), gap=12)
            avatar(ui, CHARACTERS[pupil.golem], face.centre, face.h)
            ui.text(pupil.name, words, black(21))
            if pupil.is_computer:
                ui.text(_("The computer"), choice, body(17, MUTED))
            else:
                node = Node(f"tutor/{number}", choice, _("A tutor for {name}").format(name=pupil.name), pupil.switch)
                switch(ui, node, _("Tutor"), on=pupil.tutored)


def draw_tutor_button(ui: Frame, stage: Stage, box: Box, pupils: Callable[[], Sequence[Pupil]]) -> None:
    on = any(pupil.tutored and not pupil.is_computer for pupil in pupils())
    node = Node("tutor", box, tutor_tip(), lambda: stage.push(TutorDialog(stage, pupils)))
    button(ui, node, _("Tutor"), GOLD if on else PARCHMENT, glyph="ok" if on else "school", size=15)


def tutor_tip() -> str:
    return _("Choose who is asked “Sure?” before a costly move")

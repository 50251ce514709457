"""Panels that open over a scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.scene import Scene
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import size_of, wrap
from game.ui.kit.theme import CREAM, PARCHMENT, body, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel


class Dialog(Scene):
    is_overlay = True

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def close(self) -> None:
        self.stage.pop()

    def close_and(self, action: Action | None) -> None:
        self.stage.pop()
        if action:
            action()

    def draw_panel(self, ui: Frame, title: str, width: float, height: float) -> Box:
        """Draws the panel with its title and its Close button. Returns the room below them."""
        box = Box.around(CANVAS.centre, width, height)
        ui.wash(0.68)
        panel(ui, box, CREAM, 22, 7)
        ui.text(title, box.part(26, 14, width - 100, 48), display(30))
        place = box.part(width - 62, 16, 44, 44)
        close = Node("close", place, _("Close (Esc)"), self.close, keys=("escape",), aside=True)
        button(ui, close, fill=PARCHMENT, glyph="no")
        return box.part(26, 74, width - 52, height - 100)


class Answer(NamedTuple):
    id: str
    label: str
    tip: str
    action: Action | None = None
    fill: str = PARCHMENT


class QuestionDialog(Dialog):
    """Closing it, or Enter, gives the first answer, so that one should be the safe one."""

    def __init__(self, stage: Stage, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(stage)
        self._title, self._text, self._answers = title, text, answers

    def close(self) -> None:
        self.close_and(self._answers[0].action)

    def draw(self, ui: Frame) -> None:
        width = 620 * ui.prefs.text_scale
        # Broken here, or a long path would shrink the whole text to fit on one line.
        text = "\n".join(wrap(self._text, ui.grown(body(19)), width - 52))
        height = max(122, min(size_of(text, ui.grown(body(19)), width - 52)[1] + 8, 500))
        room = self.draw_panel(ui, self._title, width, height + 168)
        ui.text(text, room._replace(h=room.h - 68), body(19), top=True)
        places = room.part(0, room.h - 56, room.w, 56).columns(len(self._answers), 14)
        for answer, place in zip(self._answers, places, strict=True):
            keys = ("return",) if answer is self._answers[0] else ()
            node = Node(f"answer/{answer.id}", place, answer.tip, partial(self.close_and, answer.action), keys=keys)
            button(ui, node, answer.label, answer.fill, size=21)

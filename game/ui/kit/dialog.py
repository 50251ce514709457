"""Panels that open over a scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import size_of, wrap
from game.ui.kit.theme import CREAM, PARCHMENT, body, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel


class Dialog(Scene):
    is_overlay = True
    head: Box
    """Where the title is, once the panel has been drawn."""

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
        box = CANVAS.middle(min(width, CANVAS.w - 16), min(height, CANVAS.h - 12))
        ui.wash(0.68)
        panel(ui, box, CREAM, 22, 7)
        head, room, _lip = box.inset(26, 12).down(52, REST, 4, gap=10)
        self.head, corner = head.across(REST, 28, gap=18)
        ui.text(title, self.head, display(30))
        close = Node("close", corner.middle(44, 44), _("Close (Esc)"), self.close, keys=("escape",), aside=True)
        button(ui, close, fill=PARCHMENT, glyph="no")
        return room


class Answer(NamedTuple):
    id: str
    label: str
    tip: str
    action: Action | None = None
    fill: str = PARCHMENT


class QuestionDialog(Dialog):
    """Closing it, or Enter, gives the first answer, so that one should be the safe one."""

    def __init__(self, stage: Stage, title: str, text: str, answers: Sequence[Answer], *, enter: int = 0) -> None:
        """`enter` gives Enter another answer, where the question only confirms what was just asked for."""
        super().__init__(stage)
        self._title, self._text, self._answers, self._entered = title, text, answers, answers[enter]

    @property
    def resting_focus(self) -> str | None:
        return f"answer/{self._entered.id}" if self.stage.keyboard.navigating else None

    def close(self) -> None:
        self.close_and(self._answers[0].action)

    def draw(self, ui: Frame) -> None:
        width = 620 * ui.prefs.text_scale
        # Broken here, or a long path would shrink the whole text to fit on one line.
        text = "\n".join(wrap(self._text, ui.grown(body(19)), width - 52))
        height = max(56, min(size_of(text, ui.grown(body(19)), width - 52)[1] + 8, 500))
        words, answers = self.draw_panel(ui, self._title, width, height + 168).down(REST, 56, gap=12)
        ui.text(text, words, body(19), top=True)
        for answer, place in zip(self._answers, answers.columns(len(self._answers), 14), strict=True):
            keys = ("return", "ctrl+return") if answer is self._entered else ()
            node = Node(f"answer/{answer.id}", place, answer.tip, partial(self.close_and, answer.action), keys=keys)
            button(ui, node, answer.label, answer.fill, size=21)

"""How to play, in a few illustrated cards for each game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.shapes import slab
from game.ui.kit.stage import Stage
from game.ui.kit.theme import PARCHMENT, PLUM, body, display
from game.ui.kit.widgets import Option, options


class Card(NamedTuple):
    title: str
    text: str
    picture: Callable[[Canvas, Box], object]


class Guide(NamedTuple):
    id: str
    title: str
    cards: Sequence[Card]


class GuideDialog(Dialog):
    def __init__(self, stage: Stage, guides: Sequence[Guide]) -> None:
        super().__init__(stage)
        self._guides = guides
        self._open = guides[0]

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("How to play {game}").format(game=self._open.title), 1200, 670)
        if len(self._guides) > 1:
            tabs = [
                Option(guide.id, guide.title, _("Show this game"), partial(self._turn_to, guide), guide is self._open)
                for guide in self._guides
            ]
            options(ui, "guide", Box(room.right - 400, room.y - 58, 350, 44), tabs, 18)
        for card, box in zip(self._open.cards, room.grid(3, 2, 12), strict=True):
            slab(ui, box, PARCHMENT, 16)
            picture = box.part(10, 10, 150, box.h - 20)
            slab(ui, picture, PLUM, 12, 2.5)
            card.picture(ui, picture)
            ui.text(card.title, box.part(174, 10, box.w - 186, 30), display(21))
            ui.text(card.text, box.part(174, 42, box.w - 186, box.h - 48), body(19), top=True)

    def _turn_to(self, guide: Guide) -> None:
        self._open = guide

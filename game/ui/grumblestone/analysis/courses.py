"""Two ways to play a position, side by side: for the tutor's question, and for a puzzle's verdict."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.bots.grumblestone.advice import Course
from game.bots.grumblestone.review import as_chosen
from game.language import _
from game.ui.grumblestone.analysis.pictures import draw_mat_after, draw_tiles, tiles_of
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.dialog import Answer, Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import MUTED, PEN, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab


class CourseCard(NamedTuple):
    title: str
    course: Course
    fill: str


class CoursesDialog(Dialog):
    """Closing it, or Enter, gives the first answer."""

    def __init__(
        self,
        stage: Stage,
        table: GolemTable,
        words: tuple[str, str],
        cards: tuple[CourseCard, CourseCard],
        answers: Sequence[Answer],
    ) -> None:
        """`words` are the title and the line under it."""
        super().__init__(stage)
        self._table, self._words, self._cards, self._answers = table, words, cards, answers
        first, second = (card.course.plan for card in cards)
        self._reasons = reason(table, first), reason(table, second, instead_of=as_chosen(first[0]))

    def close(self) -> None:
        self.close_and(self._answers[0].action)

    def draw(self, ui: Frame) -> None:
        (title, text), by_text = self._words, ui.prefs.by_text
        room = self.draw_panel(ui, title, by_text(1000, 1240), by_text(490, 640))
        note, cards, answers = room.moved(0, -4).down(by_text(28, 66), REST, 56, gap=12)
        ui.text(text, note, body(19, MUTED))
        for card, why, box in zip(self._cards, self._reasons, cards.columns(2, 14), strict=True):
            self._draw_card(ui, card, why, box)
        for answer, place in zip(self._answers, answers.columns(len(self._answers), 14), strict=True):
            keys = ("return",) if answer is self._answers[0] else ()
            node = Node(f"answer/{answer.id}", place, answer.tip, partial(self.close_and, answer.action), keys=keys)
            button(ui, node, answer.label, answer.fill, size=21)

    def _draw_card(self, ui: Frame, card: CourseCard, why: str, box: Box) -> None:
        plan, chance = card.course
        slab(ui, box, card.fill, 16)
        head, rest = box.inset(14, 8).down(42, REST, gap=4)
        title, figure = head.columns(2, 4)
        side = 162 if any(tiles_of(card.course.plan) for card in self._cards) else 214
        pictures, words = rest.across(side, REST, gap=14)
        mat, tiles = pictures.down(side, REST, gap=6)
        ui.text(card.title, title, display(22))
        ui.text(_("{chance} to win").format(chance=f"{chance:.0%}"), figure, display(20, PEN), "right")
        draw_mat_after(ui, self._table, plan, mat.inset(3))
        if shown := tiles_of(plan):
            draw_tiles(ui, self._table.state, shown, tiles.top(min(tiles.h - 4, 76)))
        ui.text(why, words, bold(18), top=True)

"""A tutorial on the real table: one idea at a time, a hand that points, and every other control at rest."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from typing import NamedTuple

from game.language import _
from game.ui.common.note import draw_bubble
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.theme import GREEN, PARCHMENT
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import halo

_ALWAYS = ("menu", "rules", "pace")


class Lesson(NamedTuple):
    text: str
    target: str
    """The node that the hand points at."""
    room: Box
    """Where the note stands."""
    done: Callable[[], object] | None = None
    """Without it, there is only something to read."""
    allowed: tuple[str, ...] = ()
    """Patterns for the other nodes that may be used."""
    spots: tuple[Box, ...] = ()


class Guide:
    def __init__(self, lessons: Callable[[], Sequence[Lesson]], leave: Action) -> None:
        """The lessons are asked for afresh, since the language may change."""
        self._lessons, self._leave = lessons, leave
        self._number = 0

    @property
    def lesson(self) -> Lesson | None:
        return next(iter(self._lessons()[self._number :]), None)

    @property
    def is_talking(self) -> bool:
        """The computer waits until it has been read."""
        return (lesson := self.lesson) is not None and (lesson.done is None or bool(lesson.done()))

    def move_on(self) -> bool:
        """Past whatever has been done. Returns whether there was any."""
        before = self._number
        while (lesson := self.lesson) and lesson.done and lesson.done():
            self._number += 1
        return self._number > before

    def draw(self, ui: Frame) -> None:
        if (lesson := self.lesson) is None:
            return
        finished = lesson.done is not None and lesson.done()
        allowed = (*_ALWAYS, *((lesson.target, *lesson.allowed) if lesson.done and not finished else ()))
        for node in list(ui.nodes.values()):
            if not any(fnmatch(node.id, pattern) for pattern in allowed):
                # What the note itself points at is there to be looked at.
                refusal = "" if node.id == lesson.target else _("Not just now. Follow the tutorial, or leave it.")
                ui.nodes[node.id] = node.disabled(refusal)
        if finished:
            ui.redraw_in(0)
            return
        for spot in lesson.spots:
            halo(ui, spot, 12)
        target = ui.nodes.get(lesson.target)
        title = _("Tutorial {number} of {count}").format(number=self._number + 1, count=len(self._lessons()))
        row = draw_bubble(ui, "guide", lesson.room, "school", title, lesson.text)
        leave, onward = row.columns(2, 8)
        tip = _("Leave the tutorial. Learn to play starts it again.")
        button(ui, Node("guide/leave", leave, tip, self._leave, aside=True), _("Leave"), PARCHMENT)
        if lesson.done is None:
            node = Node("guide/next", onward, _("On to the next idea (Space)"), self._next, keys=("space", "return"))
            button(ui, node, _("OK") if self._number + 1 == len(self._lessons()) else _("Next"), GREEN, glyph="next")
        if target and not ui.input.carried:
            _point_at(ui, target.box, row)

    def _next(self) -> None:
        self._number += 1


def _point_at(ui: Frame, box: Box, buttons: Box) -> None:
    halo(ui, box.inset(-3), 16)
    below, bob = box.foot(0).middle(56).top(66), 6 * ui.breath()
    if below.bottom < CANVAS.h and not below.overlap(buttons):
        ui.art("props/pointer", (box.cx, box.bottom + 22 + bob), 56)
    else:
        ui.art("props/pointer", (box.cx, box.y - 22 - bob), 56, angle=180)

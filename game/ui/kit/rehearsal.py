"""Pictures that are soon to come. They are drawn unseen while the window stands still, to be ready in time."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit.frame import Frame


class _Picture(NamedTuple):
    draw: Callable[[Frame], object]
    is_to_come: Callable[[], bool]


class Rehearsal:
    def __init__(self) -> None:
        self._pictures: deque[_Picture] = deque()
        self._has_begun = False

    def add(self, draw: Callable[[Frame], object], is_to_come: Callable[[], bool]) -> None:
        self._pictures.append(_Picture(draw, is_to_come))

    @property
    def is_over(self) -> bool:
        while self._pictures and not self._pictures[0].is_to_come():
            self._pictures.popleft()
        return not self._pictures

    def go_on(self, ui: Frame) -> None:
        """Draws the next picture. It has another turn if any of it was left out."""
        if not self._has_begun:
            # This frame has had a move to play and save.
            self._has_begun = True
            return
        ui.is_rehearsal = True
        self._pictures[0].draw(ui)
        if not ui.left_out:
            self._pictures.popleft()

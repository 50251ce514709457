"""Marking a box of paper answers with one stroke of the pointer, down through a button in each row."""

from collections.abc import Callable

from game.engine.gruble.scoring import Standing
from game.engine.gruble.verdict import Verdict
from game.ui.kit.geometry import Box, Point

_BAND = 31
"""The height of a button's middle, which a slanting stroke must touch. Its corners belong to no mark."""


class Stroke:
    """A quick stroke passes several rows between two frames, so it keeps the verdict as it goes."""

    def __init__(self, verdict: Verdict, change: Callable[[Verdict], None]) -> None:
        self._verdict, self._change = verdict, change
        self._buttons: dict[tuple[int, Standing], Box] = {}

    def starting_at(self, seat: int, standing: Standing, button: Box) -> Callable[[Point], None]:
        self._buttons[seat, standing] = button

        def reach(point: Point) -> None:
            for mark, box in self._buttons.items():
                if (box if box == button else box.middle(h=_BAND)).holds(point):
                    self._mark(*mark)

        return reach

    def _mark(self, seat: int, standing: Standing) -> None:
        if seat in self._verdict.unmarked or self._verdict.standing(seat) is not standing:
            self._verdict = self._verdict.mark(seat, standing)
            self._change(self._verdict)

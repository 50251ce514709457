"""The mouse's wheel, and a trackpad that stands in for it."""

import math
import sys

import pygame

from game.ui.kit.frame import DragItem
from game.ui.kit.geometry import Point
from game.ui.kit.input.host import InputHost

GESTURE = 0.14
"""Seconds of stillness that end a spin or a swipe."""


class Wheel:
    def __init__(self, stage: InputHost) -> None:
        self._stage = stage
        self._ends = -math.inf
        self._has_stepped = self._is_swipe = False

    def handle(self, event: pygame.Event, position: Point | None, carried: DragItem | None) -> None:
        """Each notch scrolls a step, but a whole gesture turns a tile once."""
        stage, amount = self._stage, getattr(event, "precise_y", event.y)
        if not amount:
            return
        if stage.now >= self._ends:
            self._has_stepped = self._is_swipe = False
        self._ends = stage.now + GESTURE
        # A Mac's trackpad counts fractions of a line, not notches, and one flick is dozens of lines.
        self._is_swipe |= sys.platform == "darwin" and amount != round(amount)
        for _notch in range(abs(event.y)):
            under = stage.frame.scroller_at(position) if position else None
            turn = carried.turn if carried else under.scroll if under else None
            once = carried or self._is_swipe or (under and under.scrolls_once)
            if turn and not (once and self._has_stepped):
                turn(-1 if event.y > 0 else 1)
                stage.redraw()
            self._has_stepped = True

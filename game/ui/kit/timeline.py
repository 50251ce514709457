"""Animation as a queue of cues. While one is playing the scene draws it; with none left it draws the real state."""

import math
from collections import deque
from typing import Generic, TypeVar

from game.ui.kit.geometry import Point

C = TypeVar("C")

FAST = 3.0
_LONGEST_STEP = 0.1


class Timeline(Generic[C]):
    def __init__(self) -> None:
        self._cues: deque[tuple[C, float]] = deque()
        self._elapsed = 0.0

    def add(self, cue: C, seconds: float) -> None:
        if seconds > 0:
            self._cues.append((cue, seconds))

    @property
    def cue(self) -> C | None:
        return self._cues[0][0] if self._cues else None

    @property
    def progress(self) -> float:
        """How far the present cue has come, from 0 to 1."""
        return self._elapsed / self._cues[0][1] if self._cues else 1

    def update(self, seconds: float, *, fast: bool) -> None:
        # A slow frame delays the show rather than skipping a part of it.
        self._elapsed += min(seconds, _LONGEST_STEP) * (FAST if fast else 1)
        while self._cues and self._elapsed >= self._cues[0][1]:
            self._elapsed -= self._cues.popleft()[1]
        if not self._cues:
            self._elapsed = 0

    def skip(self) -> None:
        self._cues.clear()
        self._elapsed = 0


def between(progress: float, start: float, end: float) -> float:
    """Progress through one stretch of a cue."""
    return min(1, max(0, (progress - start) / (end - start)))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def bounce(progress: float) -> float:
    """The height of a thrown thing, from 0 to 1: three hops, each lower."""
    return abs(math.sin(progress * 3 * math.pi)) * (1 - progress)


def along(start: Point, end: Point, progress: float, arc: float = 0) -> Point:
    rise = arc * math.sin(progress * math.pi)
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress - rise

"""Animation as a queue of cues. While one is playing the scene draws it; with none left it draws the real state."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from game.ui.kit.geometry import Point

C = TypeVar("C")

FAST = 3.0
_LONGEST_STEP = 0.1


class Beat(NamedTuple):
    """How a cue plays."""

    seconds: float
    sounds: Mapping[float, str] = {}
    """By how far the cue has come."""
    still: float | None = 1
    """The one moment that reduced motion shows. With None the cue is gentle enough as it is."""


class Timeline(Generic[C]):
    def __init__(self, sound: Callable[[str], object]) -> None:
        self._sound = sound
        self._cues: deque[tuple[C, Beat]] = deque()
        self._elapsed = 0.0

    def add(self, cue: C, beat: Beat) -> None:
        if beat.seconds > 0:
            self._cues.append((cue, beat))

    @property
    def cue(self) -> C | None:
        return self._cues[0][0] if self._cues else None

    def progress(self, *, calm: bool = False) -> float:
        """How far the present cue has come, from 0 to 1."""
        if not self._cues:
            return 1
        beat = self._cues[0][1]
        return beat.still if calm and beat.still is not None else self._elapsed / beat.seconds

    def opacity(self, *, calm: bool) -> float:
        """For what a cue adds to the table: a still fades in and out."""
        return between(self.progress(), 0, 0.2) * between(self.progress(), 1, 0.85) if calm else 1

    def update(self, seconds: float, pace: float) -> None:
        # A slow frame delays the show rather than skipping a part of it.
        heard, self._elapsed = self._elapsed, self._elapsed + min(seconds, _LONGEST_STEP) * pace
        while self._cues:
            beat = self._cues[0][1]
            for progress, name in beat.sounds.items():
                if heard <= progress * beat.seconds < self._elapsed:
                    self._sound(name)
            if self._elapsed < beat.seconds:
                return
            self._cues.popleft()
            heard, self._elapsed = 0, self._elapsed - beat.seconds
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

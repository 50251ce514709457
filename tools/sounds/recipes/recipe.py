"""How a sound is played, and how it is to be mastered."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.sounds.synthesis import Random, Signal


@dataclass(frozen=True)
class Recipe:
    play: Callable[[Random], Signal]
    seconds: float
    # In decibels, as mastering.loudness measures it. The more often a sound is heard, the lower this is.
    loudness: float
    # The strength of the room's echo against the direct sound.
    room: float


def recipe(seconds: float, loudness: float, room: float = 0.15) -> Callable[[Callable[[Random], Signal]], Recipe]:
    return lambda play: Recipe(play, seconds, loudness, room)

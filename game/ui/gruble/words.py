"""Times, standings and faults, in a player's words and colours."""

import math
from typing import NamedTuple

from game.engine.gruble.scoring import Standing
from game.language import N_
from game.ui.kit.theme import FOREST, RED


class StandingLook(NamedTuple):
    message: str
    glyph: str
    dark: str
    light: str
    stamp: str


STANDINGS = {
    Standing.ALONE: StandingLook(N_("Alone"), "star", FOREST, "#e2f5cf", "#a6e48a"),
    Standing.SHARED: StandingLook(N_("Shared"), "equal", "#2c5cb4", "#dcedff", "#b5dcff"),
    Standing.NOTHING: StandingLook(N_("Nothing"), "no", RED, "#ffe3dc", "#ffc4bd"),
}


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"

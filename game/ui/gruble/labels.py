"""Times, standings and ways to write, in a player's words and colours."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import Seat
from game.language import N_, _, listed
from game.storage.settings import WritingWay
from game.ui.kit.theme import FOREST, RED


class StandingLook(NamedTuple):
    message: str
    glyph: str
    dark: str
    light: str
    stamp: str
    mood: str


STANDINGS = {
    Standing.ALONE: StandingLook(N_("Alone"), "star", FOREST, "#e2f5cf", "#a6e48a", "cheer"),
    Standing.SHARED: StandingLook(N_("Shared"), "equal", "#2c5cb4", "#dcedff", "#b5dcff", "calm"),
    Standing.NOTHING: StandingLook(N_("Nothing"), "no", RED, "#ffe3dc", "#ffc4bd", "ouch"),
}


class WayWords(NamedTuple):
    name: str
    tip: str


WAYS: dict[WritingWay, WayWords] = {
    "keyboard": WayWords(N_("Keyboard"), N_("Types at this screen, in secret.")),
    "paper": WayWords(N_("Paper"), N_("Writes by hand, and reads the words aloud.")),
    "phone": WayWords(N_("Phone"), N_("Scans a code and writes on a phone, over the home network.")),
}


def way_of(seat: Seat) -> WritingWay:
    return "paper" if seat.paper else "phone" if seat.phone else "keyboard"


def out_of_reach_text(names: Sequence[str]) -> str:
    return _("No contact with {names}. Words that have not arrived will not count.").format(names=listed(names))


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"

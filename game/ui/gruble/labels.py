"""Times, standings and ways to write, in a player's words and colours."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import Seat
from game.language import N_, _, listed
from game.storage.gruble import MASCOTS, WritingWay
from game.ui.common.characters import CHARACTERS, Character
from game.ui.gruble import colours
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import FOREST, LEAF, PALE_LEAF, RED, SKY


class StandingLook(NamedTuple):
    message: str
    glyph: str
    dark: str
    light: str
    stamp: str
    mood: str


STANDINGS = {
    Standing.ALONE: StandingLook(N_("Alone"), "star", FOREST, PALE_LEAF, LEAF, "cheer"),
    Standing.SHARED: StandingLook(N_("Shared"), "equal", colours.BLUE, colours.PALE_BLUE, SKY, "calm"),
    Standing.NOTHING: StandingLook(N_("Nothing"), "no", RED, colours.PALE_RED, colours.RED_STAMP, "ouch"),
}


class WayWords(NamedTuple):
    name: str
    tip: str


WAYS: dict[WritingWay, WayWords] = {
    "keyboard": WayWords(N_("Keyboard"), N_("Types at this screen, in secret.")),
    "paper": WayWords(N_("Paper"), N_("Writes by hand, and reads the words aloud.")),
    "phone": WayWords(N_("Phone"), N_("Scans a code and writes on a phone, over the home network.")),
}


def mascot(number: int) -> Character:
    return CHARACTERS[MASCOTS[number]]


def way_of(seat: Seat) -> WritingWay:
    return "paper" if seat.paper else "phone" if seat.phone else "keyboard"


def members_text(members: Sequence[str]) -> str:
    return printable(", ".join(members))


def out_of_reach_text(names: Sequence[str]) -> str:
    return _("No contact with {names}. The table decides on words that come late.").format(names=listed(names))


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"

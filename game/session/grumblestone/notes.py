"""What a GrumbleStone save holds beside its record."""

from datetime import date
from typing import Literal

from game.engine.protocol import Level
from game.session.session import Notes


class GrumbleStoneNotes(Notes):
    hints: bool = True
    tutored: tuple[str, ...] = ()
    """By golem, so that the tutor stays with its player whoever starts."""
    landslide_offer: Literal["accepted", "declined"] | None = None
    first_bots: tuple[Level | None, ...] = ()
    """Who played each seat before any changed hands."""
    for_stars: bool | None = None
    """A fight that counts on the climb. A game that branches off it, or is exported, has no notes, and does not."""
    day: date | None = None
    """It is the first try at this day's giant."""

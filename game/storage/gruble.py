"""Gruble's shipped sets, and what its set-up remembers."""

from typing import Annotated, Any, Literal

import msgspec

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.gruble.state import DEFAULT_SECONDS
from game.engine.protocol import Level
from game.storage.choices import Language
from game.storage.paths import assets
from game.storage.sets import read_set

GRUBLE_LANGUAGES: tuple[Language, ...] = ("en", "nb")
MASCOTS = ("amber", "frostbite", "petrox", "cyclonia", "rockbottom", "quartz", "coral", "slate")
"""The pictures that a seat's `mascot` counts through."""

WritingWay = Literal["keyboard", "paper", "phone"]
ChosenSeconds = Annotated[int, msgspec.Meta(ge=0, le=3600)]


def gruble_set(language: str) -> dict[str, Any]:
    return read_set(assets() / "gruble" / f"{language}.toml")


class WriterChair(msgspec.Struct):
    name: str = ""
    way: WritingWay | None = None
    """None until the table has chosen."""
    extra_seconds: ChosenSeconds = 0
    bot: Level | None = None
    child: bool = False


class GrubleChoices(msgspec.Struct):
    chairs: Annotated[list[WriterChair], msgspec.Meta(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)] = (
        msgspec.field(default_factory=lambda: [WriterChair(), WriterChair()])
    )
    language: Language | None = None
    """The sheet's. None until the table has chosen."""
    seconds: ChosenSeconds | None = DEFAULT_SECONDS
    left_out: list[str] = []
    own_set: str | None = None
    spelling_counts: bool = False
    classroom: bool = False

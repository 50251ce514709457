"""Settings, and the tables that set-up remembers."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.engine.decoding import Mistake
from game.engine.gruble import components as gruble
from game.engine.gruble.state import DEFAULT_SECONDS
from game.engine.grumblestone import components as grumblestone
from game.engine.grumblestone.powers import POWERS
from game.engine.grumblestone.state import USUAL_LANDSLIDE_ROUND
from game.engine.limits import check_size
from game.engine.protocol import Level
from game.storage.versioned import Versioned, VersionedFile

Language = Literal["en", "nb"]
WritingWay = Literal["keyboard", "paper", "phone"]
ChosenSeconds = Annotated[int, msgspec.Meta(ge=0, le=3600)]

_KEYWORDS = ("language", "golem", "bot", "way")


class GolemChair(msgspec.Struct):
    golem: str
    name: str = ""
    bot: Level | None = None


class GrumbleStoneChoices(msgspec.Struct):
    chairs: Annotated[
        list[GolemChair], msgspec.Meta(min_length=grumblestone.FEWEST_PLAYERS, max_length=grumblestone.MOST_PLAYERS)
    ] = msgspec.field(default_factory=lambda: [GolemChair("amber"), GolemChair("frostbite")])
    landslide: bool = False
    landslide_round: Annotated[int, msgspec.Meta(ge=1, le=99)] = USUAL_LANDSLIDE_ROUND
    head_start: bool = False
    hints: bool = True
    own_set: str | None = None
    """The name of a file among the player's sets."""


class WriterChair(msgspec.Struct):
    name: str = ""
    way: WritingWay | None = None
    """None until the table has chosen."""
    extra_seconds: ChosenSeconds = 0
    bot: Level | None = None


class GrubleChoices(msgspec.Struct):
    chairs: Annotated[
        list[WriterChair], msgspec.Meta(min_length=gruble.FEWEST_PLAYERS, max_length=gruble.MOST_PLAYERS)
    ] = msgspec.field(default_factory=lambda: [WriterChair(), WriterChair()])
    language: Language | None = None
    """The sheet's. None until the table has chosen."""
    seconds: ChosenSeconds | None = DEFAULT_SECONDS
    left_out: list[str] = []
    own_set: str | None = None


class Settings(Versioned):
    language: Language | None = None
    """None follows the system."""
    full_screen: bool = False
    fast_play: bool = False
    fast_bots: bool = False
    volume: Annotated[int, msgspec.Meta(ge=10, le=100)] = 80
    muted: bool = False
    animation_speed: Annotated[int, msgspec.Meta(ge=50, le=200)] = 100
    reduced_motion: bool = False
    text_size: Annotated[int, msgspec.Meta(ge=100, le=150)] = 100
    offer_tutorials: bool = True
    grumblestone: GrumbleStoneChoices = msgspec.field(default_factory=GrumbleStoneChoices)
    gruble: GrubleChoices = msgspec.field(default_factory=GrubleChoices)


class SettingsFile(VersionedFile[Settings]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "settings.json", Settings)

    def tidied(self, data: object) -> object:
        check_size(data)
        return _in_lower_case(data)

    def check(self, values: Settings) -> None:
        """A remembered table must be one that can be seated."""
        golems = [chair.golem for chair in values.grumblestone.chairs]
        for number, golem in enumerate(golems):
            place = f"grumblestone.chairs[{number}]"
            if golem not in POWERS:
                raise Mistake(place, f"unknown golem {golem!r}")
            if golem in golems[:number]:
                raise Mistake(place, f"two players cannot share the golem {golem!r}")


def _in_lower_case(data: object, key: str = "") -> object:
    """The keywords, that is: names keep their case."""
    if isinstance(data, dict):
        return {name: _in_lower_case(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_in_lower_case(item) for item in data]
    return data.strip().lower() if isinstance(data, str) and key in _KEYWORDS else data

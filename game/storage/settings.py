"""Settings, and the tables that set-up remembers."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.engine.limits import check_size
from game.storage.choices import Choices, Language
from game.storage.gruble import GrubleChoices
from game.storage.grumblestone import GrumbleStoneChoices
from game.storage.versioned import Versioned, VersionedFile

_KEYWORDS = ("language", "golem", "bot", "way")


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

    def choices(self, game: str) -> Choices:
        """Each game has a field of its name."""
        choices: Choices = getattr(self, game)
        return choices


class SettingsFile(VersionedFile[Settings]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "settings.json", Settings)

    def tidied(self, data: object) -> object:
        check_size(data)
        return _in_lower_case(data)

    def check(self, values: Settings) -> None:
        values.grumblestone.check()


def _in_lower_case(data: object, key: str = "") -> object:
    """The keywords, that is: names keep their case."""
    if isinstance(data, dict):
        return {name: _in_lower_case(value, name) for name, value in data.items()}
    if isinstance(data, list):
        return [_in_lower_case(item) for item in data]
    return data.strip().lower() if isinstance(data, str) and key in _KEYWORDS else data

"""The stars of the climb, and each day's first try at today's giant."""

from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec

from game.storage.grumblestone import check_golem
from game.storage.versioned import Versioned, VersionedFile

MOST_STARS = 3

Stars = Annotated[int, msgspec.Meta(ge=0, le=MOST_STARS)]


class FirstTry(msgspec.Struct, frozen=True):
    giant: str
    golem: str
    stars: Stars | None = None
    """None until the fight is over, and 0 if it was lost."""
    rounds: Annotated[int, msgspec.Meta(ge=0)] = 0


class Progress(Versioned):
    stars: dict[str, dict[str, Stars]] = msgspec.field(default_factory=dict)
    """The best, by giant and then by golem."""
    days: dict[date, FirstTry] = msgspec.field(default_factory=dict)
    counted: list[str] = msgspec.field(default_factory=list)
    """The finished games that need not be read again."""


class ProgressFile(VersionedFile[Progress]):
    """Open it afresh for each change, since another copy of the program may have added to it."""

    def __init__(self, home: Path) -> None:
        super().__init__(home / "progress.json", Progress)

    def tidied(self, data: object) -> object:
        return _in_lower_case(data, depth=3)

    def check(self, values: Progress) -> None:
        for giant, golems in values.stars.items():
            for golem in golems:
                check_golem(f"stars.{giant}", golem)
        for day, first_try in values.days.items():
            check_golem(f"days.{day}", first_try.golem)


def _in_lower_case(data: object, depth: int) -> object:
    """Keys and ids. The names of files, which are in a list, keep their case."""
    if not (isinstance(data, dict) and depth):
        return data.strip().lower() if isinstance(data, str) else data
    return {key.strip().lower(): _in_lower_case(value, depth - 1) for key, value in data.items()}

"""Each day's first try at today's sheet."""

from datetime import date
from pathlib import Path
from typing import Annotated

import msgspec

from game.engine.gruble.rarity import MOST_POINTS
from game.engine.gruble.state import BOXES
from game.storage.choices import Language
from game.storage.versioned import Versioned, VersionedFile

BoxPoints = Annotated[int, msgspec.Meta(ge=0, le=MOST_POINTS)]


class FirstSheet(msgspec.Struct, frozen=True):
    points: Annotated[tuple[BoxPoints, ...], msgspec.Meta(min_length=len(BOXES), max_length=len(BOXES))] | None = None
    """Down each column in turn. None until the sheet is handed in."""
    levels: dict[str, int] = {}
    """What each computer level scored on it."""

    @property
    def total(self) -> int:
        return sum(self.points or ())


class SheetDays(Versioned):
    days: dict[Language, dict[date, FirstSheet]] = msgspec.field(default_factory=dict)


class SheetDaysFile(VersionedFile[SheetDays]):
    """Open it afresh for each change, since another copy of the program may have added to it."""

    def __init__(self, home: Path) -> None:
        super().__init__(home / "sheets.json", SheetDays)

"""What the coach keeps: the puzzles that are solved, and the costs that it has worked out."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.storage.versioned import Versioned, VersionedFile

Cost = Annotated[float, msgspec.Meta(ge=0, le=100)]


class Coaching(Versioned):
    solved: list[str] = msgspec.field(default_factory=list)
    costs: dict[str, Cost | None] = msgspec.field(default_factory=dict)
    """Points per turn, by game and seat. None for a seat that had no turn while its game was open."""


class CoachingFile(VersionedFile[Coaching]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "coach.json", Coaching)

"""The shipped puzzles. Their file holds its own set, so tuning the shipped sets leaves them as they were proved."""

from collections.abc import Sequence
from typing import Any

import msgspec

from game.engine.decoding import FORMAT
from game.storage.paths import assets

PUZZLES_FILE = assets() / "grumblestone" / "puzzles.json"


class Puzzle(msgspec.Struct, frozen=True):
    id: str
    grade: int
    """From 1 to 4."""
    golems: list[str]
    solver: int
    """The seat whose turn it is."""
    moves: list[dict[str, Any]]
    """The game up to the roll that can win it."""


class PuzzleBook(msgspec.Struct, frozen=True):
    components: dict[str, Any]
    puzzles: list[Puzzle]
    """The easiest first."""

    def record(self, puzzle: Puzzle, names: Sequence[str]) -> dict[str, Any]:
        seats = [{"name": name, "golem": golem} for name, golem in zip(names, puzzle.golems, strict=True)]
        header = {"format": FORMAT, "game": "grumblestone", "seed": 0, "seats": seats}
        return {**header, "components": self.components, "moves": puzzle.moves}


def puzzle_book() -> PuzzleBook:
    return msgspec.json.decode(PUZZLES_FILE.read_bytes(), type=PuzzleBook)

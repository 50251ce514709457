"""A position to solve at the real table. It is never saved, and counts for nothing in the hall."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.bots.grumblestone.advice import Course
from game.engine import Match
from game.engine.grumblestone.moves import Move
from game.session.grumblestone.session import GrumbleStoneSession
from game.session.grumblestone.study import CoursesJob
from game.storage.saves import Saves


class PuzzleSession(GrumbleStoneSession):
    def __init__(self, record: Mapping[str, Any], saves: Saves) -> None:
        super().__init__(Match.from_record(record), saves)

    @property
    def offers_landslide(self) -> bool:
        return False

    def courses(self, *moves: Move) -> Sequence[Course] | None:
        """The hint's and each of these moves', once they are worked out."""
        courses: Sequence[Course] | None = self.worker.answer(CoursesJob(self.state, moves))
        return courses

    def save(self) -> None:
        pass

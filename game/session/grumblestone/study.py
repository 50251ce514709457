"""The coach's questions for the worker, and a finished game being gone through there."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.bots.grumblestone.advice import Adviser, Course
from game.bots.grumblestone.arena import GolemMatch
from game.bots.grumblestone.luck import examine
from game.bots.grumblestone.review import SLIP, Review, TurnReport
from game.bots.grumblestone.sure_wins import Plan
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import State
from game.session.bot_worker import BotWorker


@dataclass(frozen=True)
class PlanJob:
    state: State

    def run(self) -> Plan:
        return Adviser(self.state.turn).plan(self.state)


@dataclass(frozen=True)
class CoursesJob:
    state: State
    moves: Sequence[Move]

    def run(self) -> list[Course]:
        return Adviser(self.state.turn).courses(self.state, self.moves)


@dataclass(frozen=True)
class TutorJob:
    state: State
    move: Move

    def run(self) -> list[Course]:
        """The better course and this move's, or nothing if it is no slip."""
        adviser = Adviser(self.state.turn)
        return adviser.courses(self.state, [self.move]) if adviser.weigh(self.state, self.move).cost >= SLIP else []


@dataclass(frozen=True)
class TurnJob:
    start: int
    state: State
    moves: Sequence[Move]

    def run(self) -> TurnReport:
        return examine(self.start, self.state, self.moves)


class Study:
    """The worker starts afresh if it is interrupted, so one question is seen through before the next is asked."""

    def __init__(self, match: GolemMatch, seat: int | None = None) -> None:
        """Given a seat, only as much as its cost per turn needs."""
        self._positions, self._moves = match.positions, [step.move for step in match.steps]
        self.review = review = Review(self._positions)
        self._turns = list(dict.fromkeys(review.turning_points + review.turns))
        if seat is not None:
            self._turns = review.open_turns(seat)
        self._count = len(self._turns)
        self._asked: TurnJob | CoursesJob | None = None
        self._planning = 0
        self.courses: dict[int, list[Course]] = {}
        """The better one and the one that was played, by position."""

    @property
    def is_done(self) -> bool:
        return not self._turns

    @property
    def progress(self) -> float:
        return 1 - len(self._turns) / max(1, self._count)

    def lacks_courses(self, position: int | None) -> bool:
        return position in self.review.better and position not in self.courses

    def advance(self, worker: BotWorker, in_view: int | None = None) -> bool:
        """The position in view gets its courses first. Returns whether something new is known."""
        if self._asked is None and in_view is not None and self.lacks_courses(in_view):
            self._asked, self._planning = CoursesJob(self._positions[in_view], [self._moves[in_view]]), in_view
        elif self._asked is None and self._turns:
            start, end = self._turns[0]
            self._asked = TurnJob(start, self._positions[start], self._moves[start:end])
        if self._asked is None or (answer := worker.answer(self._asked)) is None:
            return False
        if isinstance(self._asked, CoursesJob):
            self.courses[self._planning] = answer
        else:
            self.review.add(self._turns.pop(0), answer)
        self._asked = None
        return True


def reviewed(match: GolemMatch) -> Review:
    """All at once, on the spot."""
    study, worker = Study(match), BotWorker()
    while not study.is_done:
        study.advance(worker)
    return study.review

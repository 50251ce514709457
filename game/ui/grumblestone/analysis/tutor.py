"""The tutor: it holds a move until it has weighed it, and asks before a costly one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.bots.grumblestone.advice import Course
from game.bots.grumblestone.review import as_chosen
from game.engine.grumblestone.moves import End, Move, Place
from game.engine.grumblestone.state import State
from game.engine.protocol import Level
from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.grumblestone.analysis.courses import CourseCard, CoursesDialog
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.layout import CELL
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.dialog import Answer
from game.ui.kit.frame import Frame
from game.ui.kit.stage import Stage
from game.ui.kit.theme import GREEN, MINT, PARCHMENT

_PATIENCE = 0.6
"""Seconds after which a player is told why nothing happens."""


class _Held(NamedTuple):
    state: State
    move: Move
    bot: Level | None
    since: float


class HeldMove:
    """A move that waits for the worker's word on it. It is dropped if the position or its player changes meanwhile."""

    def __init__(
        self,
        stage: Stage,
        session: GrumbleStoneSession,
        ask: Callable[[Move], Sequence[Course] | None],
        hear: Callable[[Move, Sequence[Course]], None],
    ) -> None:
        self._stage, self._session, self._ask, self._hear = stage, session, ask, hear
        self._held: _Held | None = None
        self._told = False

    def hold(self, move: Move) -> None:
        self._held = _Held(self._session.state, move, self._session.bot_to_act, self._stage.now)
        self.update()

    def update(self) -> bool:
        """Returns whether it needed the worker."""
        if (held := self._held) is None:
            return False
        stands = held.state is self._session.state and held.bot == self._session.bot_to_act
        courses = self._ask(held.move) if stands else ()
        slow = courses is None and self._stage.now - held.since > _PATIENCE
        if slow != self._told:
            self._told = slow
            self._stage.toast(_("Weighing your move…") if slow else "")
        if courses is not None:
            self._held = None
            if stands:
                self._hear(held.move, courses)
            self._stage.redraw()
        return True

    def draw(self, ui: Frame) -> None:
        """A tile stays where it was put down."""
        if held := self._held:
            ui.redraw_in(POLL)
            if isinstance(move := held.move, Place):
                ui.figure(Stone.of(held.state.components, move.tile, move.cells).figure(CELL), CELL_ORIGIN)


def ask_if_sure(stage: Stage, table: GolemTable, courses: Sequence[Course]) -> None:
    """`table.play` must play a move with no further question."""
    better, own = courses
    play_own, play_better = (partial(table.play, as_chosen(course.plan[0])) for course in (own, better))
    label, tip = _("Play the better one"), _("Make the tutor's move")
    if any(not isinstance(move, End) for move in better.plan[1:]):
        label, tip = _("Begin the better one"), _("Make the first move of the tutor's plan. The rest is up to you.")
    answers = [
        Answer("think", _("Let me think"), _("Back to the table, with nothing played")),
        Answer("mine", _("Play my move"), _("Make your own move after all"), play_own),
        Answer("better", label, tip, play_better, GREEN),
    ]
    text = _("{name}, the tutor sees a better move. It knows no more of the dice to come than you do.")
    cards = CourseCard(_("Your move"), own, PARCHMENT), CourseCard(_("Better"), better, MINT)
    stage.push(CoursesDialog(stage, table, (_("Sure?"), text.format(name=table.name)), cards, answers))

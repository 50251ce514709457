"""A person's slip as a puzzle: the position, their move to find, and the verdict."""

from collections.abc import Sequence

from game.bots.grumblestone.advice import Course
from game.bots.grumblestone.review import NOTICEABLE
from game.engine.grumblestone.moves import Move
from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.courses import CourseCard, CoursesDialog
from game.ui.grumblestone.puzzles.table import PuzzleTable
from game.ui.kit.frame import Node
from game.ui.kit.theme import MINT, PARCHMENT


class SlipPuzzle(PuzzleTable):
    def __init__(self, shell: Shell, game: GrumbleStoneSession, slips: Sequence[int], number: int) -> None:
        """`slips` are positions in the finished `game`."""
        self._game, self._slips, record = game, slips, game.record()
        self._played = game.match.steps[slips[number]].move
        super().__init__(shell, {**record, "moves": record["moves"][: slips[number]]}, number, len(slips))

    @property
    def task(self) -> str:
        return _("Slip {number} of {count}: find a better move.").format(number=self.number + 1, count=self.count)

    def puzzle(self, number: int) -> PuzzleTable:
        return SlipPuzzle(self.shell, self._game, self._slips, number)

    def undo_button(self, refusal: str) -> tuple[Node, str, str]:
        return super().undo_button(_("This puzzle is one move long."))

    def weigh(self, move: Move) -> Sequence[Course] | None:
        return self.session.courses(move, self._played)

    def weighed(self, move: Move, courses: Sequence[Course]) -> None:
        best, found, played = courses
        solved = best.chance - found.chance < NOTICEABLE
        title, text = _("Well found!"), _("The coach has nothing clearly better.")
        if not solved:
            title = _("Better, but not the best") if found.chance - played.chance >= NOTICEABLE else _("Not that one")
            text = _("The coach's move gives {chance}.").format(chance=f"{best.chance:.0%}")
        self.sound("ding" if solved else "tick")
        cards = (
            CourseCard(_("In the game"), played, PARCHMENT),
            CourseCard(_("Your move"), found, MINT if solved else PARCHMENT),
        )
        stage = self.shell.stage
        stage.push(CoursesDialog(stage, self.table, (title, text), cards, self.ways_on(solved=solved)))

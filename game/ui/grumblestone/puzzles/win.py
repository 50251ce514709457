"""A shipped puzzle: win this turn, with no luck."""

from game.engine.grumblestone.moves import End, Move, Reroll
from game.engine.grumblestone.state import Phase
from game.language import _
from game.session.grumblestone.notebook import Notebook
from game.storage.grumblestone_puzzles import PuzzleBook
from game.ui.common.characters import CHARACTERS
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.notebook import tell_of_notebook
from game.ui.grumblestone.puzzles.table import PuzzleTable
from game.ui.kit.dialog import QuestionDialog
from game.ui.kit.frame import Action


class WinPuzzle(PuzzleTable):
    def __init__(self, shell: Shell, book: PuzzleBook, notebook: Notebook, number: int) -> None:
        self._book, self._notebook, self._puzzle = book, notebook, book.puzzles[number]
        self._helped = False
        names = [CHARACTERS[golem].name for golem in self._puzzle.golems]
        super().__init__(shell, book.record(self._puzzle, names), number, len(book.puzzles))

    @property
    def task(self) -> str:
        return _("Puzzle {number}: win this turn, with no reroll.").format(number=self.number + 1)

    def puzzle(self, number: int) -> PuzzleTable:
        return WinPuzzle(self.shell, self._book, self._notebook, number)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._helped |= bool(self._view.hint.move)

    def forbids(self, move: Move) -> str:
        return _("This puzzle needs no luck, so there are no rerolls.") if isinstance(move, Reroll) else ""

    def play(self, move: Move) -> None:
        if isinstance(move, End):
            self._give_the_verdict()
        else:
            super().play(move)

    def _unprompted(self) -> Action | None:
        state = self.session.state
        is_over = state.phase is Phase.OVER or state.turn != self._puzzle.solver
        return self._give_the_verdict if is_over and not self.is_busy else None

    def _give_the_verdict(self) -> None:
        solved, stage = self._puzzle.solver in self.session.state.winners, self.shell.stage
        title, text = (
            _("Not this time"),
            _("The turn is over, and the game is not won. There is a way that needs no luck."),
        )
        if solved and self._helped:
            title, text = _("That is the way"), _("Do it once without the hint, and it counts as solved.")
        elif solved:
            self._notebook.solve(self._puzzle.id)
            done = sum(puzzle.id in self._notebook.solved for puzzle in self._book.puzzles)
            title, text = _("Solved!"), _("You have solved {done} of {count}.").format(done=done, count=self.count)
        self.sound("crown" if solved else "tick")
        stage.push(QuestionDialog(stage, title, text, self.ways_on(solved=solved)))
        tell_of_notebook(stage, self._notebook)

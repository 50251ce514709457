"""The shipped puzzles, a row for each grade."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.language import _
from game.session.grumblestone.notebook import Notebook
from game.storage.grumblestone_puzzles import puzzle_book
from game.ui.common.characters import CHARACTERS
from game.ui.common.shell import Shell
from game.ui.common.top_bar import PAGE, draw_heading
from game.ui.grumblestone.analysis.notebook import tell_of_notebook
from game.ui.grumblestone.puzzles.win import WinPuzzle
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.theme import CREAM, FOREST, GREEN, LEAF, MUTED, PARCHMENT, PLUM, WHITE, bold, display
from game.ui.kit.widgets.controls import button, plate
from game.ui.kit.widgets.shapes import disc, panel


class PuzzleShelf(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell, self._book, self._notebook = shell, puzzle_book(), Notebook(shell.saves.home)
        puzzles = self._book.puzzles
        self._grades = {grade: list(row) for grade, row in groupby(range(len(puzzles)), lambda n: puzzles[n].grade)}

    def shown(self) -> None:
        tell_of_notebook(self._shell.stage, self._notebook)

    def draw(self, ui: Frame) -> None:
        draw_heading(ui, self._shell, _("Win this turn"))
        shelf, foot = PAGE.down(REST, 68, gap=14)
        panel(ui, shelf, radius=22, lip=7)
        rows = shelf.inset(18, 14).top(shelf.h - 35).rows(len(self._grades), 12)
        for (grade, numbers), row in zip(self._grades.items(), rows, strict=True):
            self._draw_grade(ui, grade, numbers, row)
        note, onward = foot.across(REST, ui.prefs.by_text(260, 300), gap=14)
        panel(ui, note, PLUM)
        text = _("The dice are rolled, and there is a sure way to win. Nudge, boost and buy, but do not reroll.")
        ui.text(text, note.inset(18, 3).top(58), bold(18, CREAM))
        unsolved = [number for number in range(len(self._book.puzzles)) if not self._is_solved(number)]
        begin = partial(self._open, unsolved[0]) if unsolved else None
        node = Node(
            "puzzle/next", onward, _("The first that is not solved"), begin, "" if unsolved else _("All are solved!")
        )
        button(ui, node, _("Next puzzle"), GREEN, glyph="play", size=22, shadow=True)

    def _draw_grade(self, ui: Frame, grade: int, numbers: Sequence[int], row: Box) -> None:
        words, cards = row.across(ui.prefs.by_text(150, 170), REST, gap=8)
        name, stars, count = words.middle(h=104).down(38, 28, REST)
        ui.text((_("Warm-up"), _("Tricky"), _("Tough"), _("Fiendish"))[grade - 1], name, display(23))
        for place in stars.left_end(28 * grade).columns(grade, 0):
            ui.art("icons/star", place.centre, 26)
        solved = _("{page} of {pages}").format(page=sum(map(self._is_solved, numbers)), pages=len(numbers))
        ui.text(solved, count, bold(17, MUTED))
        for number, box in zip(numbers, cards.columns(max(map(len, self._grades.values())), 6), strict=False):
            self._draw_puzzle(ui, number, box.inset(0, 4))

    def _draw_puzzle(self, ui: Frame, number: int, box: Box) -> None:
        puzzle, solved = self._book.puzzles[number], self._is_solved(number)
        golem = CHARACTERS[puzzle.golems[puzzle.solver]]
        tip = (_("Solved, with {golem}") if solved else _("Win with {golem}")).format(golem=golem.name)
        face, ink = plate(
            ui, Node(f"puzzle/{number}", box, tip, partial(self._open, number)), LEAF if solved else PARCHMENT
        )
        picture, figure = face.inset(4, 5).down(REST, 32)
        ui.art(golem.art + "#cheer" * solved, picture.centre, picture.shaped().w)
        ui.text(str(number + 1), figure, display(20, ink), "centre")
        if solved:
            disc(ui, corner := (face.right - 9, face.y + 7), 12, FOREST, 2)
            ui.glyph("ok", corner, WHITE, 15)

    def _is_solved(self, number: int) -> bool:
        return self._book.puzzles[number].id in self._notebook.solved

    def _open(self, number: int) -> None:
        self._shell.stage.push(WinPuzzle(self._shell, self._book, self._notebook, number))

"""The table, as every puzzle uses it."""

from collections.abc import Mapping
from typing import Any

from game.language import _
from game.session.grumblestone.puzzle import PuzzleSession
from game.ui.common.shell import Shell
from game.ui.common.table_menu import MenuItem
from game.ui.grumblestone.scene import GrumbleStoneScene
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.dialog import Answer
from game.ui.kit.frame import Action, Frame
from game.ui.kit.theme import GREEN, PARCHMENT


class PuzzleTable(GrumbleStoneScene):
    """It is pushed over the screen that lists it."""

    session: PuzzleSession

    def __init__(self, shell: Shell, record: Mapping[str, Any], number: int, count: int) -> None:
        self.number, self.count = number, count
        super().__init__(shell, PuzzleSession(record, shell.saves))
        self.timeline.skip()

    @property
    def task(self) -> str:
        raise NotImplementedError

    def puzzle(self, number: int) -> "PuzzleTable":
        """Another of the same series."""
        raise NotImplementedError

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem("again", _("Try again"), _("Back to the puzzle's start"), "undo", self._again),
            MenuItem("leave", _("Leave the puzzle"), _("Back to where you came from"), "back", self.leave),
        ]

    def leave(self) -> None:
        self.shell.stage.pop()

    def ways_on(self, *, solved: bool) -> list[Answer]:
        """The first is the one for Enter."""
        again = Answer(
            "again", _("Try again"), _("Back to the puzzle's start"), self._again, PARCHMENT if solved else GREEN
        )
        leave = Answer("leave", _("Leave"), _("Back to where you came from"), self.leave)
        ways = [leave]
        if self.number + 1 < self.count:
            onward = Answer(
                "next", _("Next puzzle"), _("On to the next one"), self._next, GREEN if solved else PARCHMENT
            )
            ways.insert(0, onward)
        show = Answer("show", _("Show me"), _("Start again, with the hint open"), self._show_the_answer)
        return [*ways, again] if solved else [again, show, *ways]

    def _draw_bar(self, ui: Frame, table: GolemTable, prompt: str, watching: str) -> None:
        super()._draw_bar(ui, table, self.task, watching)

    def _unprompted(self) -> Action | None:
        return None

    def _again(self) -> None:
        self._turn_to(self.number)

    def _next(self) -> None:
        self._turn_to(self.number + 1)

    def _show_the_answer(self) -> None:
        self._turn_to(self.number)._view.hint.toggle()

    def _turn_to(self, number: int) -> "PuzzleTable":
        self.leave()
        self.shell.stage.push(puzzle := self.puzzle(number))
        return puzzle

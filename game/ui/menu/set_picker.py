"""Choosing between the shipped set and the player's own."""

from collections.abc import Callable
from typing import Any

from game.language import _
from game.storage.choices import Choices
from game.storage.files import BadFile
from game.storage.own_sets import OwnSets
from game.storage.sets import read_set
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import Shell
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.widgets.controls import stepper


class SetPicker:
    def __init__(self, shell: Shell, game: str, table: Choices) -> None:
        """A remembered set that has gone, or has mistakes, gives way to the shipped one."""
        self._shell, self._table = shell, table
        self._shown: str | None = None
        """The last that was stepped to. It is not the chosen one if it has mistakes."""
        self.own: dict[str, Any] | None = None
        """The chosen set, unless that is the shipped one."""
        self._sets = {
            entry.path.name: entry for entry in OwnSets(self._shell.saves.home).listed() if entry.game == game
        }
        remembered = self._table.own_set
        if self.choose(remembered if remembered in self._sets else None) or remembered != self._table.own_set:
            self._shell.stage.toast(_("Your last set is gone or has mistakes, so the standard one is chosen."))

    def choose(self, file: str | None) -> BadFile | None:
        self._shown, self._table.own_set, self.own = file, None, None
        try:
            self.own = read_set(self._sets[file].path) if file else None
        except BadFile as error:
            return error
        self._table.own_set = file
        return None

    def draw(self, ui: Frame, box: Box, changed: Callable[[], object]) -> None:
        choices = [None, *self._sets]

        def step(by: int) -> None:
            if error := self.choose(choices[(choices.index(self._shown) + by) % len(choices)]):
                self._shell.stage.push(MistakesDialog(self._shell.stage, str(error.path), error.causes))
            changed()

        alone = "" if self._sets else _("Make a set of your own in the workshop, or drop one on the window.")
        name = printable(self._sets[self._table.own_set].name) if self._table.own_set else _("Standard set")
        node = Node("set", box, _("The components to play with"), refusal=alone)
        stepper(ui, node, name, step, glyphs=("back", "next"))

"""Choosing between the shipped sets and the player's own."""

from collections.abc import Callable, Sequence
from typing import Any

from game.language import _
from game.storage.choices import Choices
from game.storage.files import BadFile
from game.storage.own_sets import OwnSets
from game.storage.sets import read_set
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import Shell, ShippedSet
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.widgets.controls import stepper


class SetPicker:
    def __init__(self, shell: Shell, game: str, table: Choices, expansions: Sequence[ShippedSet]) -> None:
        """A remembered set that has gone, or has mistakes, gives way to the standard one."""
        self._shell, self._table = shell, table
        self._shown: str | None = None
        """The last that was stepped to. It is not the chosen one if it has mistakes."""
        self.own: dict[str, Any] | None = None
        """The chosen set, unless that is the standard one."""
        self._expansions = {shipped.id: shipped for shipped in expansions}
        self._sets = {
            entry.path.name: entry for entry in OwnSets(self._shell.saves.home).listed() if entry.game == game
        }
        self._choices = [None, *self._sets, *self._expansions]
        remembered = self._table.own_set
        if self.choose(remembered if remembered in self._choices else None) or remembered != self._table.own_set:
            self._shell.stage.toast(_("Your last set is gone or has mistakes, so the standard one is chosen."))

    def choose(self, file: str | None) -> BadFile | None:
        self._shown, self._table.own_set, self.own = file, None, None
        try:
            if file in self._expansions:
                self.own = dict(self._expansions[file].components)
            elif file:
                self.own = read_set(self._sets[file].path)
        except BadFile as error:
            return error
        self._table.own_set = file
        return None

    def draw(self, ui: Frame, box: Box, changed: Callable[[], object]) -> None:
        choices, chosen = self._choices, self._table.own_set

        def step(by: int) -> None:
            if error := self.choose(choices[(choices.index(self._shown) + by) % len(choices)]):
                self._shell.stage.push(MistakesDialog(self._shell.stage, str(error.path), error.causes))
            changed()

        alone = "" if len(choices) > 1 else _("Make a set of your own in the workshop, or drop one on the window.")
        if chosen in self._expansions:
            name = self._expansions[chosen].label
        else:
            name = printable(self._sets[chosen].name) if chosen else _("Standard set")
        node = Node("set", box, _("The components to play with"), refusal=alone)
        stepper(ui, node, name, step, glyphs=("back", "next"))

"""The frame round a set that is being edited: its name, its tabs, Undo, and whether it is ready to play."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.language import _, ngettext
from game.ui.common.confirmations import ask_to_leave_unsaved
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import Shell
from game.ui.common.top_bar import back_button, rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.theme import BLUSH, GREEN, PLUM, WHITE, bold
from game.ui.kit.widgets.controls import Option, button, options, stepper
from game.ui.kit.widgets.shapes import panel
from game.ui.kit.widgets.text_field import text_field
from game.workshop.draft import LONGEST_NAME, Draft

ROOM = Box(36, 144, 1208, 542)
_MOST = 999


class Tab:
    id: str

    def title(self) -> str:
        raise NotImplementedError

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """The bench is left."""


class SetEditor(Scene):
    def __init__(self, shell: Shell, game: str, draft: Draft[Any], tabs: Sequence[Tab]) -> None:
        self._shell, self._game, self.draft, self._tabs = shell, game, draft, tabs
        self.tab = tabs[0]

    def hidden(self) -> None:
        for tab in self._tabs:
            tab.close()

    def draw(self, ui: Frame) -> None:
        draft = self.draft
        ui.backdrop(dim=0.15)
        back_button(ui, _("Back to your sets. Every change is saved as you make it. (Esc)"), self._leave)
        name = Node("name", Box(142, 10, 400, 46), _("The name of this set"))
        text_field(ui, name, draft.parts.name, self._rename, LONGEST_NAME, hint=_("The name of this set"), size=22)
        self._draw_standing(ui, Box(552, 10, 300, 46))
        refusal = (
            _("Mend its mistakes first.") if draft.mistakes else _("It is not saved.") if draft.save_trouble else ""
        )
        node = Node("play", Box(862, 10, 196, 46), _("Set up a game with this set"), self._play, refusal, aside=True)
        button(ui, node, _("Play with it"), GREEN, glyph="play", size=19, shadow=True)
        nothing = "" if draft.can_undo else _("There is nothing to undo.")
        tip = _("Take back the last change (Ctrl+Z)")
        node = Node("undo", Box(1066, 10, 96, 46), tip, draft.undo, nothing, ("ctrl+z",), repeats=True, aside=True)
        button(ui, node, _("Undo"), PLUM, glyph="undo", size=16, shadow=True)
        rules_button(ui, self._shell, self._game)
        panel(ui, Box(16, 66, 1248, 644), radius=22, lip=7)
        tabs = [
            Option(
                tab.id, tab.title(), _("Show this part of the set"), partial(setattr, self, "tab", tab), tab is self.tab
            )
            for tab in self._tabs
        ]
        options(ui, "tab", Box(ROOM.x, 80, ROOM.w, 50), tabs, 21)
        self.tab.draw(ui)

    def _draw_standing(self, ui: Frame, box: Box) -> None:
        draft, stage = self.draft, self._shell.stage
        if draft.save_trouble:
            node = Node("standing", box, self._not_saved(), draft.save, aside=True)
            button(ui, node, _("Not saved"), BLUSH, glyph="warning")
        elif count := len(draft.mistakes):
            dialog = MistakesDialog(stage, draft.path.name, draft.mistakes)
            node = Node("standing", box, _("Click to read them."), partial(stage.push, dialog), aside=True)
            button(
                ui,
                node,
                ngettext("{count} mistake", "{count} mistakes", count).format(count=count),
                BLUSH,
                glyph="warning",
            )
        else:
            ui.add(Node("standing", box, draft.path.name))
            panel(ui, box, PLUM, 14)
            ui.glyph("ok", box.at(26, 21), GREEN)
            ui.text(_("Saved, and ready to play"), box.part(46, 3, box.w - 56, 37), bold(17, WHITE))

    def _not_saved(self) -> str:
        return _("This set is not being saved ({cause}).").format(cause=self.draft.save_trouble)

    def _rename(self, name: str) -> None:
        with self.draft.changing("name") as parts:
            parts.name = name

    def _play(self) -> None:
        self._shell.settings.choices(self._game).own_set = self.draft.path.name
        self._shell.set_up(self._game)

    def _leave(self) -> None:
        if self.draft.save_trouble is None:
            self._shell.open_workshop()
        else:
            ask_to_leave_unsaved(self._shell.stage, self._not_saved(), self._shell.open_workshop)


def number_stepper(ui: Frame, node: Node, value: int, least: int, change: Callable[[int], object]) -> None:
    """The wheel turns it too."""

    def step(by: int) -> None:
        change(min(max(value + by, least), _MOST))

    ui.add(Node(f"{node.id}/wheel", node.box, scroll=lambda by: step(-by)))
    stepper(ui, node, str(value), step, at_ends=(value <= least, value >= _MOST))

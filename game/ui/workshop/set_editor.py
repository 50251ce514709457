"""The frame round a set that is being edited: its name, its tabs, Undo, and whether it is ready to play."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.engine.decoding import place_and_problem
from game.language import _, ngettext
from game.ui.common.confirmations import ask_to_leave_unsaved
from game.ui.common.error_text import in_words
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import Shell
from game.ui.common.top_bar import back_button, bar_places, rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.theme import BLUSH, GREEN, PLUM, WHITE, bold
from game.ui.kit.widgets.controls import Option, Selection, button, options
from game.ui.kit.widgets.shapes import panel
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.clash import ask_which_to_keep
from game.ui.workshop.tab import Tab
from game.workshop.draft import LONGEST_NAME, Draft, Notice


class SetEditor(Scene):
    def __init__(self, shell: Shell, game: str, draft: Draft[Any], tabs: Sequence[Tab]) -> None:
        self._shell, self._game, self.draft, self._tabs = shell, game, draft, tabs
        self.tab = Selection(tabs[0])
        draft.notify = self._tell

    def update(self, seconds: float) -> None:
        if self.draft.watch_the_file(seconds):
            self._shell.stage.redraw()

    def takes_file(self, path: Path) -> bool:
        taker = next((tab for tab in self._tabs if tab.takes_file(path)), None)
        if taker:
            self._open(taker)
        return taker is not None

    def hidden(self) -> None:
        for tab in self._tabs:
            tab.close()

    def draw(self, ui: Frame) -> None:
        draft = self.draft
        ui.backdrop(dim=0.15)
        back_button(ui, _("Back to your sets. Every change is saved as you make it. (Esc)"), self._leave)
        widths = ui.prefs.by_text(300, 310), ui.prefs.by_text(196, 226), bar_places(ui)[-1].w
        field, standing, play, undo = bar_places(ui)[1].across(REST, *widths, gap=9)
        name = Node("name", field, _("The name of this set"))
        text_field(ui, name, draft.parts.name, self._rename, LONGEST_NAME, hint=_("The name of this set"), size=22)
        self._draw_standing(ui, standing)
        unsaved = _("It is not saved.") if draft.save_trouble or draft.clashes else ""
        refusal = _("Mend its mistakes first.") if draft.mistakes else unsaved
        node = Node("play", play, _("Set up a game with this set"), self._play, refusal, aside=True)
        button(ui, node, _("Play with it"), GREEN, glyph="play", size=19, shadow=True)
        nothing = "" if draft.can_undo else _("There is nothing to undo.")
        tip = _("Take back the last change (Ctrl+Z)")
        node = Node("undo", undo, tip, draft.undo, nothing, ("ctrl+z",), repeats=True, aside=True)
        button(ui, node, _("Undo"), PLUM, glyph="undo", size=16, shadow=True)
        rules_button(ui, self._shell, self._game)
        bench = CANVAS.inset(16, 10).foot(644)
        tabs, room, _lip = bench.inset(20, 14).down(50, REST, 0, gap=12)
        panel(ui, bench, radius=22, lip=7)
        tip = _("Show this part of the set")
        pages = [
            Option(tab.id, tab.title(), tip, partial(self._open, tab), tab is self.tab.value) for tab in self._tabs
        ]
        options(ui, "tab", tabs, pages, 21)
        self.tab.value.draw(ui, room)

    def _draw_standing(self, ui: Frame, box: Box) -> None:
        draft, stage = self.draft, self._shell.stage
        if draft.save_trouble or draft.clashes:
            mend = partial(ask_which_to_keep, stage, draft) if draft.clashes else draft.save
            node = Node("standing", box, self._not_saved(), mend, aside=True)
            button(ui, node, _("Not saved"), BLUSH, glyph="warning")
        elif count := len(draft.mistakes):
            node = Node("standing", box, _("Click to read them."), self._show_mistakes, aside=True)
            label = ngettext("{count} mistake", "{count} mistakes", count).format(count=count)
            button(ui, node, label, BLUSH, glyph="warning")
        else:
            ui.add(Node("standing", box, draft.path.name))
            panel(ui, box, PLUM, 14)
            tick, words = box.inset(10, 3).top(37).across(30, REST, gap=6)
            ui.glyph("ok", tick.centre, GREEN)
            ui.text(_("Saved, and ready to play"), words, bold(17, WHITE))

    def _not_saved(self) -> str:
        cause = in_words(self.draft.save_trouble or "") or _("its file was changed in another program")
        return _("This set is not being saved ({cause}).").format(cause=cause)

    def _rename(self, name: str) -> None:
        with self.draft.changing("name") as parts:
            parts.name = name

    def _open(self, tab: Tab) -> None:
        self.draft.end_run()
        self.tab.pick(tab)

    def _tell(self, notice: Notice) -> None:
        stage = self._shell.stage
        if notice is Notice.HELD_BACK:
            ask_which_to_keep(stage, self.draft)
        elif notice is Notice.REFUSED:
            stage.toast(_("That change was not made: {cause}.").format(cause=in_words(self.draft.refusal)))
        else:
            stage.toast(_("The file was changed in another program. Those changes are here too."))

    def _show_mistakes(self) -> None:
        stage, mistakes = self._shell.stage, [self._as_shown(mistake) for mistake in self.draft.mistakes]
        stage.push(MistakesDialog(stage, self.draft.parts.name, mistakes))

    def _as_shown(self, mistake: str) -> str:
        place, problem = place_and_problem(mistake)
        key, item = re.findall(r"(?s)\A(\w*)\.?(.*)", place)[0]
        return next(filter(None, (tab.tell(key, item, in_words(problem)) for tab in self._tabs)), mistake)

    def _play(self) -> None:
        if not self.tab.value.play(self.draft.path.name):
            self._shell.settings.choices(self._game).own_set = self.draft.path.name
            self._shell.set_up(self._game)

    def _leave(self) -> None:
        if self.draft.is_saved:
            self._shell.open_workshop()
        else:
            ask_to_leave_unsaved(self._shell.stage, self._not_saved(), self._shell.open_workshop)

"""What every table has: a timeline, the top bar, the menu, and word of a game that is not being saved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from game.engine.protocol import Step
from game.language import _
from game.session.session import AnySession
from game.ui.common.confirmations import ask_to_leave_unsaved
from game.ui.common.error_text import in_words
from game.ui.common.exports import export_record
from game.ui.common.guide import Guide, Lesson
from game.ui.common.levels import SeatsDialog
from game.ui.common.shell import Shell
from game.ui.common.table_menu import MenuItem, TableMenu
from game.ui.common.top_bar import BAR, draw_phases, rules_node
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GOLD, PARCHMENT, PLUM, RED, WHITE, bold, display
from game.ui.kit.timeline import FAST, Timeline
from game.ui.kit.widgets.controls import button, caption
from game.ui.kit.widgets.shapes import panel, slab

S = TypeVar("S", bound=AnySession)
C = TypeVar("C")

_BETWEEN_TAPS = 0.55


class TableScene(Scene, Generic[S, C]):
    def __init__(self, shell: Shell, session: S) -> None:
        self.shell = shell
        self.session = session
        self.names = [printable(name) for name in session.names]
        self.sound = shell.stage.speaker.play
        self.timeline: Timeline[C] = Timeline(self.sound)
        self.guide = Guide(self.lessons if session.script else tuple, shell.show_menu)
        self._warned = False

    def lessons(self) -> Sequence[Lesson]:
        raise NotImplementedError

    def show_ticked(self, before: Any, steps: Sequence[Step[Any, Any, Any]]) -> None:
        """Queues the cues for moves that were not played at this screen."""
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def menu_items(self) -> list[MenuItem]:
        tip = _("The game waits for you under Continue.")
        leave = MenuItem("leave", _("Leave to the main menu"), tip, "home", self.leave)
        if self.session.script:
            return [leave._replace(tip=_("Leave the tutorial. Learn to play starts it again."))]
        seats = partial(self.shell.stage.push, SeatsDialog(self.shell.stage, self.session))
        export = partial(export_record, self.shell, self.session)
        return [
            MenuItem("seats", _("Person or computer"), _("Let the computer take over a seat"), "robot", seats),
            MenuItem("export", _("Export the record"), _("Save the record as a file"), "export", export),
            leave,
        ]

    @property
    def is_busy(self) -> bool:
        return self.timeline.cue is not None

    @property
    def bot_in_view(self) -> bool:
        """Whether the turn on the screen is the computer's."""
        return False

    @property
    def holds_the_computer(self) -> bool:
        return self.is_busy or self.guide.is_talking

    def skip(self) -> None:
        hurried = self.bot_in_view
        self.timeline.skip()
        if hurried and not self.session.bot_to_act:
            # Whoever is tapping Space to hurry the computer must not go on to play their own turn with it.
            self.shell.stage.keyboard.hush(_BETWEEN_TAPS)

    @property
    def pace(self) -> float:
        settings = self.shell.settings
        fast = settings.fast_play or (settings.fast_bots and self.bot_in_view)
        return self.shell.stage.prefs.pace * (FAST if fast else 1)

    def update(self, seconds: float) -> None:
        self.timeline.update(seconds, self.pace)
        if not self.is_busy and self.guide.move_on():
            self.shell.stage.redraw()
        before = self.session.state
        if steps := self.session.tick(seconds, hold=self.holds_the_computer):
            self.show_ticked(before, steps)
            self.shell.stage.redraw()
        if self.session.autosave.trouble and not self._warned:
            self.shell.stage.toast(self._save_warning())
        self._warned = self.session.autosave.trouble is not None

    def leave(self) -> None:
        self.session.save()
        if self.session.autosave.trouble is None:
            self.shell.show_menu()
        else:
            ask_to_leave_unsaved(self.shell.stage, self._save_warning(), self.shell.show_menu)

    def draw_top_bar(
        self,
        ui: Frame,
        phases: Sequence[tuple[str, str]],
        current: int,
        prompt: str,
        chapter: str,
        buttons: Sequence[tuple[Node, str, str]],
        *,
        watched: bool,
    ) -> None:
        """`chapter` is where the rules open. Each button is a node that has yet to be placed, a label and a glyph."""
        if self._warned != (self.session.autosave.trouble is not None):
            ui.redraw_in(0)
        if (lesson := self.guide.lesson) and lesson.done is None and not self.is_busy:
            prompt = _("Read the tutorial's note, then click Next.")
        buttons = [*buttons, (rules_node(self.shell, self.session.game, chapter), _("Rules"), "book")]
        # Large text needs the bar for the prompt, so the buttons leave their words to their tooltips.
        width = BAR.h if ui.prefs.large_text else 90
        room, *places, corner = draw_phases(ui, phases, current).across(REST, *[width] * len(buttons), BAR.h, gap=5)
        self._draw_prompt(ui, prompt, room.left_end(room.w - 3), watched=watched)
        for (node, label, glyph), place in zip(buttons, places, strict=True):
            word = "" if ui.prefs.large_text else label
            button(ui, replace(node, box=place, aside=True), word, PLUM, glyph=glyph, size=16, shadow=True)
        tip = _("Pause, settings and leaving (Esc)")
        menu = Node("menu", corner, tip, self._open_menu, keys=("escape",), aside=True)
        button(ui, menu, fill=PLUM, glyph="menu", shadow=True)

    def undo_button(self, refusal: str) -> tuple[Node, str, str]:
        node = Node("undo", BAR, _("Take back the last move (Ctrl+Z)"), self.undo, refusal, ("ctrl+z",))
        return node, _("Undo"), "undo"

    def _open_menu(self) -> None:
        self.shell.stage.push(TableMenu(self.shell, self.menu_items))

    def _draw_prompt(self, ui: Frame, prompt: str, box: Box, *, watched: bool) -> None:
        panel(ui, box, CREAM, 23, 4)
        ui.add(Node("prompt", box, _("What to do next"), in_view=True))
        room = box.inset(10, 3).top(37)
        if self.session.autosave.trouble:
            room, warning = room.across(REST, ui.prefs.by_text(118, 150))
            ui.add(Node("not-saved", warning, self._save_warning()))
            slab(ui, warning.inset(2, 4), RED, 15, 2)
            caption(ui, warning.inset(6), _("Not saved"), display(14, WHITE), "warning")
        if watched and not self.shell.settings.fast_play:
            fast = self.shell.settings.fast_bots
            place, room = room.across(BAR.h if ui.prefs.large_text else 112, REST)
            tip = _("The pace of the computer's turns. A click or Space also skips a step.")
            pace = Node("pace", place.foot(35), tip, self._change_pace, aside=True)
            label, glyph = (_("Slower"), "play") if fast else (_("Faster"), "fast")
            button(ui, pace, "" if ui.prefs.large_text else label, GOLD if fast else PARCHMENT, glyph=glyph, size=15)
        ui.text(prompt, room.inset(4, 0), bold(19), "centre")

    def _change_pace(self) -> None:
        self.shell.settings.fast_bots = not self.shell.settings.fast_bots
        self.shell.save_settings()

    def _save_warning(self) -> str:
        text = _("This game is not being saved ({cause}). You can play on, but it will be lost when you leave.")
        return text.format(cause=in_words(self.session.autosave.trouble or ""))

"""What both tables have: a timeline, the top bar, the menu, and word of a game that is not being saved."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from game.language import _
from game.session.seating import AnySession
from game.ui.common.guide import Guide, GuideDialog
from game.ui.common.levels import SeatsDialog
from game.ui.common.shell import Shell
from game.ui.common.table_menu import Item, TableMenu
from game.ui.kit.dialog import Answer, Question
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.shapes import panel, slab
from game.ui.kit.theme import BLUSH, CREAM, GOLD, GREEN, LILAC, PARCHMENT, PLUM, RED, WHITE, bold, display
from game.ui.kit.timeline import Timeline
from game.ui.kit.typeset import printable, width_of
from game.ui.kit.widgets import button, caption

S = TypeVar("S", bound=AnySession)
C = TypeVar("C")

_BETWEEN_TAPS = 0.55
_PHASES = Box(16, 10, 396, 46)
_PROMPT = Box(422, 10, 578, 46)


class TableScene(Scene, Generic[S, C]):
    def __init__(self, shell: Shell, session: S) -> None:
        self.shell = shell
        self.session = session
        self.names = [printable(name) for name in session.names]
        self.timeline: Timeline[C] = Timeline()
        self._warned = False

    def guide(self) -> Guide:
        raise NotImplementedError

    def undo(self) -> None:
        raise NotImplementedError

    def menu_items(self) -> list[Item]:
        tip = _("The game waits for you under Continue.")
        seats = partial(self.shell.stage.push, SeatsDialog(self.shell.stage, self.session))
        hand_over = Item("seats", _("Person or computer"), _("Let the computer take over a seat"), "robot", seats)
        return [hand_over, Item("leave", _("Leave to the main menu"), tip, "home", self.leave)]

    @property
    def is_busy(self) -> bool:
        return self.timeline.cue is not None

    @property
    def bot_in_view(self) -> bool:
        """Whether the turn on the screen is the computer's."""
        return False

    def skip(self) -> None:
        hurried = self.bot_in_view
        self.timeline.skip()
        if hurried and not self.session.bot_to_act:
            # Whoever is tapping Space to hurry the computer must not go on to play their own turn with it.
            self.shell.stage.keyboard.hush(_BETWEEN_TAPS)

    def update(self, seconds: float) -> None:
        settings = self.shell.settings
        self.timeline.update(seconds, fast=settings.fast_play or (settings.fast_bots and self.bot_in_view))
        if self.session.save_trouble and not self._warned:
            self.shell.stage.toast(self._save_warning())
        self._warned = self.session.save_trouble is not None

    def leave(self) -> None:
        self.session.save()
        if self.session.save_trouble is None:
            self.shell.show_menu()
            return
        answers = [
            Answer("stay", _("Play on"), _("Back to the game"), fill=GREEN),
            Answer("leave", _("Leave and lose it"), _("Go to the main menu"), self.shell.show_menu, BLUSH),
        ]
        self.shell.stage.push(Question(self.shell.stage, _("Leave without saving?"), self._save_warning(), answers))

    def draw_top_bar(
        self, ui: Frame, phases: Sequence[tuple[str, str]], current: int, prompt: str, undo_refusal: str
    ) -> None:
        """Each phase is a name and a tooltip."""
        if self.is_busy or self._warned != (self.session.save_trouble is not None):
            ui.redraw_in(0)
        _draw_phases(ui, phases, current)
        self._draw_prompt(ui, prompt)
        stage = self.shell.stage
        undo = Node(
            "undo", Box(1010, 10, 96, 46), _("Take back the last move (Ctrl+Z)"), self.undo, undo_refusal, ("ctrl+z",)
        )
        button(ui, undo, _("Undo"), PLUM, glyph="undo", size=16, shadow=True)
        rules = Node(
            "rules", Box(1113, 10, 94, 46), _("How to play"), lambda: stage.push(GuideDialog(stage, [self.guide()]))
        )
        button(ui, rules, _("Rules"), PLUM, glyph="book", size=16, shadow=True)
        menu = Node(
            "menu", Box(1214, 10, 50, 46), _("Pause, settings and leaving (Esc)"), self._open_menu, keys=("escape",)
        )
        button(ui, menu, fill=PLUM, glyph="menu", shadow=True)

    def _open_menu(self) -> None:
        self.shell.stage.push(TableMenu(self.shell, self.menu_items))

    def _draw_prompt(self, ui: Frame, prompt: str) -> None:
        panel(ui, _PROMPT, CREAM, 23, 4)
        ui.add(Node("prompt", _PROMPT, _("What to do next")))
        room = _PROMPT.part(16, 3, _PROMPT.w - 32, 37)
        if self.session.save_trouble:
            warning = _PROMPT.part(_PROMPT.w - 126, 7, 118, 29)
            ui.add(Node("not-saved", warning, self._save_warning()))
            slab(ui, warning, RED, 15, 2)
            caption(ui, warning.inset(6, 2), _("Not saved"), display(14, WHITE), "warning")
            room = room._replace(w=room.w - 116)
        if self.bot_in_view and not self.shell.settings.fast_play:
            fast = self.shell.settings.fast_bots
            tip = _("The pace of the computer's turns. A click or Space also skips a step.")
            pace = Node("pace", room.part(-10, 2, 112, 35), tip, self._change_pace)
            label, glyph = (_("Slower"), "play") if fast else (_("Faster"), "fast")
            button(ui, pace, label, GOLD if fast else PARCHMENT, glyph=glyph, size=15)
            room = room.part(110, 0, room.w - 110, room.h)
        ui.text(prompt, room, bold(19), "centre")

    def _change_pace(self) -> None:
        self.shell.settings.fast_bots = not self.shell.settings.fast_bots
        self.shell.save_settings()

    def _save_warning(self) -> str:
        text = _("This game is not being saved ({cause}). You can play on, but it will be lost when you leave.")
        return text.format(cause=self.session.save_trouble)


def draw_farewell(ui: Frame, shell: Shell, session: AnySession, box: Box) -> None:
    """The two ways on from a finished game."""
    share = round(box.w * 0.42)
    menu = Node("leave", box._replace(w=share), _("Back to the main menu"), shell.show_menu)
    button(ui, menu, _("Main menu"), PARCHMENT, glyph="home", size=21, shadow=True)
    tip = _("The same table, with fresh luck. The grumbliest starts.")
    again = Node(
        "rematch", box.part(share + 14, 0, box.w - share - 14, box.h), tip, lambda: shell.open_game(session.rematch())
    )
    button(ui, again, _("Rematch"), GREEN, glyph="turn", size=25, shadow=True)


def _draw_phases(ui: Frame, phases: Sequence[tuple[str, str]], current: int) -> None:
    panel(ui, _PHASES, PLUM, 23, 4)
    places = _PHASES.part(5, 5, _PHASES.w - 10, 35).columns(len(phases), 16)
    for number, ((name, tip), place) in enumerate(zip(phases, places, strict=True)):
        ui.add(Node(f"phase/{number}", place, tip))
        words = place._replace(h=32)
        if number == current:
            panel(ui, place, GOLD, 17, 4, shadow=False)
            ui.text(name, words.inset(8, 0), display(18), "centre")
        elif number < current:
            width = min(width_of(name, display(16)), place.w - 24)
            ui.glyph("ok", (place.cx - width / 2 - 2, words.cy), GREEN, 17)
            ui.text(name, words.part(20, 0, place.w - 22, words.h), display(16, LILAC), "centre")
        else:
            ui.text(name, words, display(16, LILAC), "centre")
        if number:
            ui.glyph("next", (place.x - 8, words.cy), LILAC, 17)

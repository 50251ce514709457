"""What both games' replays have: a place in the game, and the bar that steps, plays and scrubs."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from game.language import _
from game.session.session import AnySession
from game.ui.common.shell import Shell
from game.ui.common.top_bar import back_button, bar_places, rules_button
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GREEN, PLUM, bold
from game.ui.kit.timeline import Timeline
from game.ui.kit.widgets.controls import button, slider
from game.ui.kit.widgets.shapes import panel

S = TypeVar("S", bound=AnySession)
C = TypeVar("C")


class ReplayScene(Scene, Generic[S, C]):
    """It is pushed over the screen that asked for it, and changes nothing."""

    rest = 0.7
    """Seconds for which each position stays while it plays."""

    def __init__(self, shell: Shell, session: S, stops: Sequence[int]) -> None:
        """`stops` are the positions worth showing, each as the number of moves played."""
        self.shell, self.session, self._stops = shell, session, stops
        self.names = [printable(name) for name in session.names]
        self.timeline: Timeline[C] = Timeline(shell.stage.speaker.play)
        self._stop = 0
        self._rested: float | None = None
        """None unless it is playing."""

    def animate(self, position: int) -> None:
        """Fills the timeline with the move that leads on from this position."""

    @property
    def position(self) -> int:
        return self._stops[self._stop]

    @property
    def is_busy(self) -> bool:
        return self.timeline.cue is not None

    def skip(self) -> None:
        self.timeline.skip()

    def go_to(self, position: int) -> None:
        self._jump(min(range(len(self._stops)), key=lambda stop: abs(self._stops[stop] - position)))

    def update(self, seconds: float) -> None:
        pace = self.shell.stage.prefs.pace
        self.timeline.update(seconds, pace)
        if self._rested is not None and not self.is_busy:
            self._rested += seconds * pace
            if self._rested >= self.rest:
                self._step()
                self._rested = None if self._at_the_end else 0
                self.shell.stage.redraw()

    def draw_bar(self, ui: Frame, chapter: str, spare: float = 0) -> Box:
        """Returns a place of the `spare` width, for one more button."""
        playing, last = self._rested is not None, len(self._stops) - 1
        if self.is_busy or playing:
            ui.redraw_in(0 if self.is_busy else 0.05)
        back_button(ui, _("Leave the replay (Esc)"), self.shell.stage.pop)
        start, end = "" if self._stop else _("This is the start."), _("This is the end.") if self._at_the_end else ""
        room, place = bar_places(ui)[1].across(REST, spare, gap=10 * bool(spare))
        transport, scrubber = room.across(310, REST, gap=10)
        controls: tuple[tuple[str, str, str, Action, str, str], ...] = (
            ("first", "first", _("To the start (Home)"), partial(self._jump, 0), start, "home"),
            ("earlier", "back", _("One step back (Left)"), partial(self._jump, self._stop - 1), start, "left"),
            ("play", "pause" if playing else "play", _("Play or pause (Space)"), self._play_or_pause, "", "space"),
            ("later", "next", _("One step on (Right)"), self._step_by_hand, end, "right"),
            ("last", "last", _("To the end (End)"), partial(self._jump, last), end, "end"),
        )
        for (name, glyph, tip, action, refusal, key), box in zip(controls, transport.columns(5, 5), strict=True):
            node = Node(f"replay/{name}", box, tip, action, refusal, (key,), repeats=True)
            button(ui, node, fill=GREEN if name == "play" else PLUM, glyph=glyph, shadow=True)
        panel(ui, scrubber, CREAM, 23, 4)
        track, words = scrubber.inset(10, 2).top(38).across(REST, ui.prefs.by_text(130, 156))
        node = Node("scrubber", track, _("Click or drag to any point"))
        slider(ui, node, self._stop / max(1, last), lambda share: self._jump(round(share * last)))
        count = _("{page} of {pages}").format(page=self._stop + 1, pages=last + 1)
        ui.text(count, words, bold(17), "centre")
        rules_button(ui, self.shell, self.session.game, chapter)
        return place

    @property
    def _at_the_end(self) -> bool:
        return self._stop == len(self._stops) - 1

    def _jump(self, stop: int) -> None:
        self.timeline.skip()
        self._stop, self._rested = stop, None

    def _step(self) -> None:
        if not self._at_the_end:
            self.animate(self.position)
            self._stop += 1

    def _step_by_hand(self) -> None:
        self._rested = None
        self._step()

    def _play_or_pause(self) -> None:
        if self._rested is None and self._at_the_end:
            self._jump(0)
        self._rested = self.rest if self._rested is None else None

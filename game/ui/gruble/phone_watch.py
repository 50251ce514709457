"""Keeps an eye on the phones for the table, in every phase: it tells of late words, and offers the way to the seats."""

from collections.abc import Sequence
from functools import partial

from game.engine.gruble.state import Phase
from game.language import _
from game.phones.gruble.notes import LateWord
from game.session.gruble.session import GrubleSession
from game.ui.common.top_bar import BAR
from game.ui.gruble.write.late_words import LateWordsDialog, late_text
from game.ui.gruble.write.lobby import POLL, Lobby, LobbyDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.stage import Stage


class PhoneWatch:
    def __init__(self, stage: Stage, session: GrubleSession, names: Sequence[str]) -> None:
        self._stage, self._session, self._names = stage, session, names
        self._told: set[LateWord] = set()
        self._asked: set[LateWord] = set()
        self._seen = session.state

    def update(self) -> bool:
        """Returns whether the sheets have changed under the judging, which makes its drafts stale."""
        self._tell_of_late_words()
        before, self._seen = self._seen, self._session.state
        changed = (before.sheets, before.finished) != (self._seen.sheets, self._seen.finished)
        if stale := changed and before.phase in (Phase.JUDGE, Phase.OVER):
            self._stage.redraw()
        return stale

    def buttons(self, ui: Frame) -> list[tuple[Node, str, str]]:
        """For the top bar. While phones write, Pause leads to their seats."""
        if not (phones := self._session.phones):
            return []
        ui.redraw_in(POLL)
        if late := phones.late:
            ask = partial(self._ask, late[0].seat)
            return [
                (Node("late", BAR, _("Words that came late wait for the table's word."), ask), _("Late"), "warning")
            ]
        if self._session.shift.on_phones:
            return []
        show = partial(self._stage.push, LobbyDialog(Lobby(self._names, self._session, phones, self._stage)))
        return [(Node("phones", BAR, _("Show the code, or free or reopen a seat"), show), _("Phones"), "phone")]

    def _late(self, seat: int | None = None) -> list[LateWord]:
        return [word for word in self._session.phones.late if seat in (None, word.seat)] if self._session.phones else []

    def _tell_of_late_words(self) -> None:
        """A dialog would stop everybody's clock, so while one runs the question waits."""
        running = self._session.clock.running
        word = next((word for word in self._late() if word not in (self._told if running else self._asked)), None)
        if word and running:
            self._told.update(late := self._late(word.seat))
            self._stage.toast(late_text(self._names[word.seat], len(late)))
        elif word:
            self._stage.keyboard.hush()
            self._ask(word.seat)

    def _ask(self, seat: int) -> None:
        self._asked.update(late := self._late(seat))
        if late:
            self._stage.push(LateWordsDialog(self._stage, self._session, self._names[seat], late))

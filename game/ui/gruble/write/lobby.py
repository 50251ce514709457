"""Where phones join, and come back: the code to scan, who is in, and what the table can do for each seat."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.engine.gruble.components import MOST_PLAYERS
from game.language import _
from game.session.gruble.phones import Phones
from game.session.gruble.second_thoughts import can_reopen, reopen
from game.session.gruble.session import GrubleSession
from game.ui.common.characters import avatar
from game.ui.gruble.labels import clock_text, mascot, members_text
from game.ui.gruble.layout import TABLE
from game.ui.gruble.table import ONWARD
from game.ui.gruble.write.join_panel import draw_join_panel
from game.ui.kit.dialog import Answer, Dialog, QuestionDialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import CREAM, FOREST, GREEN, MUTED, PALE_LEAF, PARCHMENT, RED, WHITE, black, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel, slab

POLL = 1.0
"""Seconds between looks at what the phones have done."""
_JOIN, _SEATS = TABLE.top(640).inset(0, 4).across(640, REST, gap=16)


class Lobby(NamedTuple):
    names: Sequence[str]
    session: GrubleSession
    phones: Phones
    stage: Stage

    def draw(self, ui: Frame, label: str, go_on: Action) -> None:
        """Before the phones write, and while they are paused."""
        session = self.session
        line, place = self.draw_panels(ui, _("Paused") if session.has_begun else _("Who has joined"))
        if session.shift.typist is not None:
            typing = _("{name} types at the keyboard meanwhile.").format(name=self.names[session.shift.typist])
            ui.text(typing, line, bold(17, MUTED), "centre")
        unreachable = "" if self.phones.server else _("No phone can connect yet.")
        node = Node("start", place, _("A phone can also join later."), go_on, unreachable, ONWARD)
        button(ui, node, label, GREEN, glyph="play", size=26)

    def draw_panels(self, ui: Frame, heading: str) -> tuple[Box, Box]:
        """Returns the places that are left for a line of text and a button."""
        session = self.session
        draw_join_panel(ui, _JOIN, self.phones)
        panel(ui, _SEATS, CREAM, 24, 7)
        head, rows, line, place = _SEATS.top(_SEATS.h - 6).inset(16, 13).down(44, REST, 30, 66, gap=6)
        title, clock = head.inset(4, 0).across(REST, 134)
        ui.text(heading, title, display(28))
        times = [left for seat in session.shift.on_phones if (left := session.clock.time_left[seat]) is not None]
        ui.text(clock_text(min(times)) if times else "", clock, display(28, MUTED), "right")
        for seat, row in zip(self.phones.desk.look().phone_seats, rows.rows(MOST_PLAYERS, 4), strict=False):
            self._draw_seat(ui, seat, row)
        return line, place

    def _standing(self, seat: int) -> tuple[str, str, str]:
        """A glyph, a colour and a word or two."""
        if seat in self.session.state.finished:
            return "lock", MUTED, _("handed in")
        if self.phones.desk.is_present(seat):
            return "ok", FOREST, _("joined")
        if self.phones.desk.is_taken(seat):
            return "warning", RED, _("out of reach")
        return "clock", MUTED, _("not yet")

    def _draw_seat(self, ui: Frame, seat: int, row: Box) -> None:
        session, desk = self.session, self.phones.desk
        glyph, colour, standing = self._standing(seat)
        if members := session.state.seats[seat].members:
            ui.add(Node(f"team/{seat}", row, members_text(members)))
        slab(ui, row, PALE_LEAF if desk.is_present(seat) else PARCHMENT)
        by_text = ui.prefs.by_text
        portrait, words, left, right = row.inset(6, 1).across(42, REST, by_text(110, 124), by_text(142, 156), gap=8)
        name, line = words.down(REST, 21)
        mark, said = line.across(16, REST, gap=4)
        avatar(ui, mascot(session.state.mascot(seat)), portrait.centre, portrait.w)
        ui.text(self.names[seat], name, black(20))
        ui.glyph(glyph, mark.centre, colour, mark.w)
        ui.text(standing, said, bold(15, colour))
        tip = _("Lets another phone take this seat. Its words are kept.")
        nobody = "" if desk.is_taken(seat) else _("No phone has this seat.")
        free = Node(f"free/{seat}", left.middle(h=40), tip, partial(session.free_seat, seat), nobody)
        button(ui, free, _("Free"), WHITE, glyph="phone", size=16)
        (self._draw_reopen if seat in session.state.finished else self._draw_switch)(ui, seat, right.middle(h=40))

    def _draw_switch(self, ui: Frame, seat: int, box: Box) -> None:
        tip = _("This player types at the keyboard instead. Their words and their time are kept.")
        node = Node(f"keyboard/{seat}", box, tip, partial(self._ask_to_switch, seat))
        button(ui, node, _("Keyboard"), WHITE, glyph="keyboard", size=16)

    def _draw_reopen(self, ui: Frame, seat: int, box: Box) -> None:
        tip = _("For a sheet that was handed in by mistake. The player writes on, with the time that was left.")
        too_late = _("The judging has begun.") if self.session.state.judgements else _("The time is up.")
        refusal = "" if can_reopen(self.session, seat) else too_late
        node = Node(f"reopen/{seat}", box, tip, partial(reopen, self.session, seat), refusal)
        button(ui, node, _("Reopen"), WHITE, glyph="undo", size=16)

    def _ask_to_switch(self, seat: int) -> None:
        name, switch = self.names[seat], partial(self.session.leave_phone, seat)
        text = _("{name} writes the rest of this game at the keyboard, when it is free.").format(name=name)
        if self.phones.desk.is_taken(seat) and seat in self.session.out_of_reach:
            text += " " + _("The phone is out of reach, so its last words may need typing again.")
        answers = [
            Answer("stay", _("Keep the phone"), _("Back to the code for the phones")),
            Answer("switch", _("Keyboard"), _("Types at this screen, in secret."), switch, GREEN),
        ]
        self.stage.push(QuestionDialog(self.stage, _("Switch to the keyboard?"), text, answers))


class LobbyDialog(Dialog):
    """The same, while no phone is writing."""

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.stage)
        self._lobby = lobby

    def draw(self, ui: Frame) -> None:
        ui.wash(0.68)
        _line, place = self._lobby.draw_panels(ui, _("Phones"))
        node = Node("close", place, _("Close (Esc)"), self.close, keys=("escape", "return"))
        button(ui, node, _("Back to the game"), GREEN, glyph="play", size=26)
        ui.redraw_in(POLL)

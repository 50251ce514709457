"""Where phones join, and come back: the code to scan, who is in, and what to try when a phone cannot connect."""

from functools import partial
from typing import NamedTuple

from game.engine.gruble.components import MOST_PLAYERS
from game.language import _
from game.session.gruble.phones import Phones
from game.session.gruble.session import GrubleSession
from game.ui.common.characters import avatar
from game.ui.gruble.labels import clock_text
from game.ui.gruble.layout import TABLE
from game.ui.gruble.table import GrubleTable
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import (
    CREAM,
    FOREST,
    GREEN,
    MUTED,
    PALE_LEAF,
    PARCHMENT,
    RED,
    TEAL,
    WHITE,
    black,
    body,
    bold,
    display,
)
from game.ui.kit.widgets.controls import button, stepper
from game.ui.kit.widgets.qr import qr_code
from game.ui.kit.widgets.shapes import panel, slab

_JOIN, _SEATS = TABLE.top(640).inset(0, 4).across(640, REST, gap=16)


class Lobby(NamedTuple):
    table: GrubleTable
    session: GrubleSession
    phones: Phones
    stage: Stage

    def draw(self, ui: Frame, label: str, go_on: Action) -> None:
        table, session, phones = self.table, self.session, self.phones
        panel(ui, _JOIN, TEAL, 24, 7)
        room, addresses = _JOIN.inset(16).down(REST, 48 * (len(phones.addresses) > 1))
        if phones.server:
            _draw_code(ui, room, phones.server.url)
        else:
            _draw_trouble(ui, room, phones)
        if addresses.h:
            _draw_addresses(ui, addresses.middle(300, 44), phones)
        panel(ui, _SEATS, CREAM, 24, 7)
        head, rows, line, place = _SEATS.top(_SEATS.h - 6).inset(16, 13).down(44, REST, 30, 66, gap=6)
        title, clock = head.inset(4, 0).across(REST, 134)
        ui.text(_("Paused") if session.has_begun else _("Who has joined"), title, display(28))
        times = [left for seat in session.shift.on_phones if (left := session.clock.time_left[seat]) is not None]
        ui.text(clock_text(min(times)) if times else "", clock, display(28, MUTED), "right")
        for seat, row in zip(session.shift.on_phones, rows.rows(MOST_PLAYERS, 4), strict=False):
            self._draw_seat(ui, seat, row)
        if session.shift.typist is not None:
            typing = _("{name} types at the keyboard meanwhile.").format(name=table.names[session.shift.typist])
            ui.text(typing, line, bold(17, MUTED), "centre")
        unreachable, tip = "" if phones.server else _("No phone can connect yet."), _("A phone can also join later.")
        node = Node("start", place, tip, go_on, unreachable, ("return",))
        button(ui, node, label, GREEN, glyph="play", size=26)

    def _draw_seat(self, ui: Frame, seat: int, row: Box) -> None:
        table, session, phones = self.table, self.session, self.phones
        taken, present = phones.desk.is_taken(seat), phones.desk.is_present(seat)
        glyph, colour, standing = (
            ("ok", FOREST, _("joined"))
            if present
            else ("warning", RED, _("out of reach"))
            if taken
            else ("clock", MUTED, _("not yet"))
        )
        slab(ui, row, PALE_LEAF if present else PARCHMENT)
        by_text = ui.prefs.by_text
        portrait, words, left, right = row.inset(6, 1).across(42, REST, by_text(110, 124), by_text(142, 156), gap=8)
        name, line = words.down(REST, 21)
        mark, said = line.across(16, REST, gap=4)
        avatar(ui, table.mascot(seat), portrait.centre, portrait.w)
        ui.text(table.names[seat], name, black(20))
        ui.glyph(glyph, mark.centre, colour, mark.w)
        ui.text(standing, said, bold(15, colour))
        tip = _("Lets another phone take this seat. Its words are kept.")
        nobody = "" if taken else _("No phone has this seat.")
        free = Node(f"free/{seat}", left.middle(h=40), tip, partial(session.free_seat, seat), nobody)
        button(ui, free, _("Free"), WHITE, glyph="phone", size=16)
        tip = _("This player types at the keyboard instead. Their words and their time are kept.")
        keyboard = Node(f"keyboard/{seat}", right.middle(h=40), tip, partial(self._ask_to_switch, seat))
        button(ui, keyboard, _("Keyboard"), WHITE, glyph="keyboard", size=16)

    def _ask_to_switch(self, seat: int) -> None:
        name, switch = self.table.names[seat], partial(self.session.leave_phone, seat)
        text = _("{name} writes the rest of this game at the keyboard, when it is free.").format(name=name)
        if self.phones.desk.is_taken(seat) and seat in self.session.out_of_reach:
            text += " " + _("The phone is out of reach, so its last words may need typing again.")
        answers = [
            Answer("stay", _("Keep the phone"), _("Back to the code for the phones")),
            Answer("switch", _("Keyboard"), _("Types at this screen, in secret."), switch, GREEN),
        ]
        self.stage.push(QuestionDialog(self.stage, _("Switch to the keyboard?"), text, answers))


def _draw_addresses(ui: Frame, box: Box, phones: Phones) -> None:
    def step(by: int) -> None:
        phones.listen(phones.addresses[(phones.addresses.index(phones.host) + by) % len(phones.addresses)])

    node = Node("address", box, _("This computer has several addresses. Try another."))
    stepper(ui, node, phones.host, step, glyphs=("back", "next"))


def _draw_code(ui: Frame, room: Box, url: str) -> None:
    large = ui.prefs.large_text
    title, code, address, words = room.down(42, REST, 92 if large else 48, ui.prefs.by_text(110, 140), gap=6)
    code = Box.around(code.centre, min(340, code.h))
    ui.text(_("Scan this with your phone's camera"), title.inset(10, 0), display(27, WHITE), "centre")
    ui.add(Node("code", code, _("Or type the address below into the phone's browser.")))
    qr_code(ui, url, code)
    ui.text("/\n".join(url.rsplit("/", 1)) if large else url, address, black(32, WHITE), "centre")
    advice = _(
        "No luck? The phone must be on the same wifi as this computer, and not on a guest network or a VPN. If the "
        "computer asks about its firewall, allow Grumblebox. Or switch the seat to the keyboard."
    )
    ui.text(advice, words.inset(10, 0), body(18, WHITE), "centre")


def _draw_trouble(ui: Frame, room: Box, phones: Phones) -> None:
    sign, heading, words, foot = room.inset(4, 36).down(REST, ui.prefs.by_text(50, 104), 170, 60, gap=8)
    ui.glyph("warning", sign.centre, WHITE, min(130, sign.h))
    title = _("Phones cannot reach this computer") if phones.trouble else _("This computer is on no home network")
    ui.text(title, heading, display(29, WHITE), "centre")
    advice = _("Connect it to the wifi or to a phone's hotspot, and try again. Or switch the seats to the keyboard.")
    if phones.trouble:
        advice = f"{phones.host}: {printable(phones.trouble)}\n{advice}"
    ui.text(advice, words.inset(20, 0), body(20, WHITE), "centre")
    again = Node("retry", foot.middle(260), _("Look for a network again"), phones.listen)
    button(ui, again, _("Try again"), PARCHMENT, glyph="turn", size=22)

"""Where phones join, and come back: the code to scan, who is in, and what to try when a phone cannot connect."""

from functools import partial
from typing import NamedTuple

from game.language import _
from game.session.gruble.phones import Phones
from game.session.gruble.session import GrubleSession
from game.ui.common.characters import avatar
from game.ui.gruble.labels import clock_text
from game.ui.gruble.table import GrubleTable
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import Box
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

_JOIN = Box(24, 72, 640, 632)
_SEATS = Box(680, 72, 584, 632)


class Lobby(NamedTuple):
    table: GrubleTable
    session: GrubleSession
    phones: Phones
    stage: Stage

    def draw(self, ui: Frame, label: str, go_on: Action) -> None:
        table, session, phones = self.table, self.session, self.phones
        panel(ui, _JOIN, TEAL, 24, 7)
        if phones.server:
            _draw_code(ui, phones, phones.server.url)
        else:
            _draw_trouble(ui, phones)
        if len(phones.addresses) > 1:
            here, count = phones.addresses.index(phones.host), len(phones.addresses)
            node = Node(
                "address", _JOIN.part(170, 570, 300, 44), _("This computer has several addresses. Try another.")
            )
            stepper(
                ui,
                node,
                phones.host,
                lambda by: phones.listen(phones.addresses[(here + by) % count]),
                glyphs=("back", "next"),
            )
        panel(ui, _SEATS, CREAM, 24, 7)
        ui.text(_("Paused") if session.has_begun else _("Who has joined"), _SEATS.part(20, 12, 400, 44), display(28))
        times = [left for seat in session.shift.on_phones if (left := session.clock.time_left[seat]) is not None]
        ui.text(clock_text(min(times)) if times else "", _SEATS.part(430, 12, 134, 44), display(28, MUTED), "right")
        for number, seat in enumerate(session.shift.on_phones):
            self._draw_seat(ui, seat, _SEATS.part(16, 62 + 56 * number, _SEATS.w - 32, 52))
        if session.shift.typist is not None:
            typing = _("{name} types at the keyboard meanwhile.").format(name=table.names[session.shift.typist])
            ui.text(typing, _SEATS.part(20, 512, _SEATS.w - 40, 28), bold(17, MUTED), "centre")
        unreachable = "" if phones.server else _("No phone can connect yet.")
        place, tip = _SEATS.part(16, 546, _SEATS.w - 32, 66), _("A phone can also join later.")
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
        avatar(ui, table.mascot(seat), row.at(27, 26), 42)
        ui.text(table.names[seat], row.part(58, 3, 220, 26), black(20))
        ui.glyph(glyph, row.at(66, 39), colour, 16)
        ui.text(standing, row.part(78, 29, 200, 20), bold(15, colour))
        tip = _("Lets another phone take this seat. Its words are kept.")
        nobody = "" if taken else _("No phone has this seat.")
        free = Node(f"free/{seat}", row.part(288, 6, 110, 40), tip, partial(session.free_seat, seat), nobody)
        button(ui, free, _("Free"), WHITE, glyph="phone", size=16)
        tip = _("This player types at the keyboard instead. Their words and their time are kept.")
        keyboard = Node(f"keyboard/{seat}", row.part(404, 6, 142, 40), tip, partial(self._ask_to_switch, seat))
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


def _draw_code(ui: Frame, phones: Phones, url: str) -> None:
    ui.text(_("Scan this with your phone's camera"), _JOIN.part(20, 14, 600, 42), display(27, WHITE), "centre")
    code = _JOIN.part(150, 62, 340, 340)
    ui.add(Node("code", code, _("Or type the address below into the phone's browser.")))
    qr_code(ui, url, code)
    ui.text(url, _JOIN.part(16, 412, 608, 48), black(32, WHITE), "centre")
    advice = _(
        "No luck? The phone must be on the same wifi as this computer, and not on a guest network or a VPN. If the "
        "computer asks about its firewall, allow Grumblebox. Or switch the seat to the keyboard."
    )
    ui.text(advice, _JOIN.part(30, 468, 580, 92 if len(phones.addresses) > 1 else 140), body(18, WHITE), "centre")


def _draw_trouble(ui: Frame, phones: Phones) -> None:
    ui.glyph("warning", _JOIN.at(320, 130), WHITE, 130)
    title = _("Phones cannot reach this computer") if phones.trouble else _("This computer is on no home network")
    ui.text(title, _JOIN.part(20, 216, 600, 50), display(29, WHITE), "centre")
    advice = _("Connect it to the wifi or to a phone's hotspot, and try again. Or switch the seats to the keyboard.")
    if phones.trouble:
        advice = f"{phones.host}: {printable(phones.trouble)}\n{advice}"
    ui.text(advice, _JOIN.part(40, 276, 560, 150), body(20, WHITE), "centre")
    again = Node("retry", _JOIN.part(190, 450, 260, 60), _("Look for a network again"), phones.listen)
    button(ui, again, _("Try again"), PARCHMENT, glyph="turn", size=22)

"""The code to scan, and what to try when a phone cannot connect."""

from game.language import _
from game.session.gruble.phones import Phones
from game.ui.common.error_text import in_words
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import size_of
from game.ui.kit.theme import CREAM, PARCHMENT, RED, TEAL, WHITE, black, body, display
from game.ui.kit.widgets.controls import button, caption, stepper
from game.ui.kit.widgets.qr import qr_code
from game.ui.kit.widgets.shapes import panel, slab


def draw_join_panel(ui: Frame, box: Box, phones: Phones) -> None:
    panel(ui, box, TEAL, 24, 7)
    room, addresses = box.inset(16).down(REST, 48 * (len(phones.addresses) > 1))
    if not phones.server:
        _draw_trouble(ui, room, phones)
    elif phones.seem_shut_out:
        _draw_firewall_advice(ui, room, phones.server.url)
    else:
        _draw_invitation(ui, room, phones.server.url)
    if addresses.h:
        _draw_addresses(ui, addresses.middle(300, 44), phones)


def _draw_addresses(ui: Frame, box: Box, phones: Phones) -> None:
    def step(by: int) -> None:
        phones.listen(phones.addresses[(phones.addresses.index(phones.host) + by) % len(phones.addresses)])

    node = Node("address", box, _("This computer has several addresses. Try another."))
    stepper(ui, node, phones.host, step, glyphs=("back", "next"))


def _draw_invitation(ui: Frame, room: Box, url: str) -> None:
    large = ui.prefs.large_text
    title, code, address, words = room.down(42, REST, 92 if large else 48, ui.prefs.by_text(64, 96), gap=6)
    ui.text(_("Scan this with your phone's camera"), title.inset(10, 0), display(27, WHITE), "centre")
    _draw_code(ui, code.shaped().inset(8), url)
    ui.text(_in_two_lines(url) if large else url, address, black(32, WHITE), "centre")
    advice = _("The phone must be on the same wifi as this computer, and not on a guest network or a VPN.")
    ui.text(advice, words.inset(10, 0), body(18, WHITE), "centre")


def _draw_firewall_advice(ui: Frame, room: Box, url: str) -> None:
    joining, note = room.top(room.h - 6).down(REST, ui.prefs.by_text(260, 370), gap=12)
    code, address = joining.across(joining.h, REST, gap=12)
    _draw_code(ui, code, url)
    ui.text(_in_two_lines(url), address, black(22, WHITE), "centre")
    slab(ui, note, CREAM, 16)
    title, words = note.inset(16, 8).down(42, REST, gap=10)
    caption(ui, title, _("No phone has got through"), display(22, RED), "warning")
    advice = (
        _("Use the same wifi as this computer, with no guest network or VPN."),
        _("Allow Grumblebox through the firewall."),
        _(
            "Windows 11 calls a new network Public, and shuts phones out. At home, open Settings, Network & internet, "
            "then the network's Properties, and choose Private."
        ),
    )
    numbers, column = words.across(ui.prefs.by_text(24, 30), REST)
    needed = [size_of(step, ui.grown(body(18)), column.w)[1] + 6 for step in advice]
    heights = [height * min(1.15, words.h / sum(needed)) for height in needed]
    for number, (step, mark, row) in enumerate(zip(advice, numbers.down(*heights), column.down(*heights), strict=True)):
        ui.text(f"{number + 1}.", mark, black(18), top=True)
        ui.text(step, row, body(18), top=True)


def _draw_code(ui: Frame, box: Box, url: str) -> None:
    ui.add(Node("code", box, _("Or type the address into the phone's browser.")))
    qr_code(ui, url, box)


def _in_two_lines(url: str) -> str:
    return "/\n".join(url.rsplit("/", 1))


def _draw_trouble(ui: Frame, room: Box, phones: Phones) -> None:
    sign, heading, words, foot = room.inset(4, 36).down(REST, ui.prefs.by_text(50, 104), 170, 60, gap=8)
    ui.glyph("warning", sign.centre, WHITE, min(130, sign.h))
    title = _("Phones cannot reach this computer") if phones.trouble else _("This computer is on no home network")
    ui.text(title, heading, display(29, WHITE), "centre")
    advice = _("Connect it to the wifi or to a phone's hotspot, and try again. Or switch the seats to the keyboard.")
    if phones.trouble:
        advice = f"{phones.host}: {in_words(phones.trouble)}\n{advice}"
    ui.text(advice, words.inset(20, 0), body(20, WHITE), "centre")
    again = Node("retry", foot.middle(260), _("Look for a network again"), phones.listen)
    button(ui, again, _("Try again"), PARCHMENT, glyph="turn", size=22)

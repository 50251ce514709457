"""The ways in to the tutorials: an offer on the first start, and a dialog after that."""

from functools import partial

from game.language import _
from game.ui.common.shell import BOX_ART, GameScreens, Practice, Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.theme import GREEN, MUTED, PALE_GOLD, PARCHMENT, VIOLET, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel, slab


def draw_welcome(ui: Frame, shell: Shell, box: Box) -> None:
    def decline() -> None:
        shell.settings.offer_tutorials = False
        shell.save_settings()

    panel(ui, box, PALE_GOLD, 18)
    width = ui.prefs.by_text(176, 200)
    words, *places, corner = box.inset(8, 6).top(41).across(REST, *[width] * len(shell.games), 41, gap=8)
    ui.text(_("New here? Learn a game in five minutes:"), words.right_end(words.w - 10), bold(21))
    size = alike(ui, (game.blurb.title for game in shell.games.values()), display(18), places[0].inset(19, 4)).size
    for game, place in zip(shell.games.values(), places, strict=True):
        _draw_start(ui, game, place, size)
    node = Node("teach/no", corner, _("No, thanks. Learn to play has them too."), decline)
    button(ui, node, fill=PARCHMENT, glyph="no")


class Tutorials(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell

    def draw(self, ui: Frame) -> None:
        games = self._shell.games.values()
        practice = [offer for game in games for offer in game.practice()]
        height = ui.prefs.by_text(450, 490) + 84 * len(practice)
        room = self.draw_panel(ui, _("Learn to play"), 24 + 428 * len(games), height)
        words, cards, *rows = room.down(REST, 310, *[84] * len(practice))
        note = _("A short game against the computer, one idea at a time. You can leave at any point.")
        ui.text(note, words, body(19, MUTED))
        for game, card in zip(games, cards.columns(len(games), 28), strict=True):
            picture, start = card.down(REST, 60, gap=6)
            game.draw_box_art(ui, picture.shaped(BOX_ART.w / BOX_ART.h))
            further = game.further_tutorials()
            first, *places = start.middle(start.w if further else 300).across(REST, *[150] * len(further), gap=8)
            _draw_start(ui, game, first, 22)
            for (record, title), place in zip(further.items(), places, strict=True):
                node = Node(f"teach/{record}", place, _start_tip(title), partial(self._shell.teach, game.name, record))
                button(ui, node, title, VIOLET, size=22)
        for offer, row in zip(practice, rows, strict=True):
            _draw_practice(ui, offer, row.foot(70))


def _draw_practice(ui: Frame, offer: Practice, box: Box) -> None:
    slab(ui, box, PARCHMENT, 16)
    words, place = box.inset(16, 8).across(REST, ui.prefs.by_text(200, 230), gap=10)
    ui.text(offer.text, words, bold(19))
    button(ui, Node(offer.id, place, offer.text, offer.begin), offer.label, VIOLET, glyph=offer.glyph, size=22)


def _start_tip(title: str) -> str:
    return _("Start the tutorial for {game}").format(game=title)


def _draw_start(ui: Frame, game: GameScreens, box: Box, size: float) -> None:
    title = game.blurb.title
    node = Node(f"teach/{game.name}", box, _start_tip(title), partial(game.shell.teach, game.name))
    button(ui, node, title, GREEN, glyph="school", size=size)

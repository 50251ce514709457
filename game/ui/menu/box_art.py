"""The picture on each game's box."""

from game.language import _
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.theme import PEN, RED, body, display


def draw_box_art(ui: Frame, game: str, centre: Point) -> None:
    ui.art(f"menu/{game}", centre, 400)
    if game == "gruble":
        _draw_sample_sheet(ui, Box(centre[0] - 103, centre[1] - 74, 226, 124))


def _draw_sample_sheet(ui: Frame, paper: Box) -> None:
    for x, heading in ((38, _("Animal")), (130, _("Food"))):
        ui.text(heading, paper.part(x, 7, 88, 22), display(15, "#17666c"), "centre")
    # The last word is still being written: it stops at the pencil.
    rows = ((_("B"), _("Badger"), _("Banana")), (_("M"), _("Moose"), _("Mango")), (_("S"), _("Sloth"), _("Sou")))
    for number, (letter, *words) in enumerate(rows):
        y = 36 + 30 * number
        ui.label(letter, paper.at(20, y + 12), display(19, RED))
        for x, word in zip((46, 138), words, strict=True):
            ui.text(word, paper.part(x, y, 80, 24), body(17, PEN))

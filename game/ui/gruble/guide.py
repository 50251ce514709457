"""How to play Gruble."""

from game.engine.gruble.scoring import Standing
from game.language import _
from game.ui.common.cast import mascot
from game.ui.common.guide import Card, Guide
from game.ui.gruble.sheet import letter_die
from game.ui.gruble.words import STANDINGS
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.shapes import disc
from game.ui.kit.theme import CREAM, GOLD


def guide() -> Guide:
    cards = (
        Card(
            _("Find the rarest words"),
            _(
                "Fill a sheet with words that start with the row's letter and fit the column's category. Words that "
                "nobody else found score most, and the highest total wins."
            ),
            _winner,
        ),
        Card(
            _("1. BUILD"),
            _(
                "Take turns: roll any one die for a letter, then turn a card for a category, until there are five of "
                "each. On a blank face or a blank card, you choose."
            ),
            _die_and_card,
        ),
        Card(
            _("2. WRITE"),
            _(
                "Fill in your own sheet in secret before the time runs out. One word may stand in several boxes: Oslo"
                " is a capital and a town. For people, the first name or the surname may carry the letter."
            ),
            _hourglass,
        ),
        Card(
            _("Keyboard, paper or phone"),
            _(
                "Keyboard players write one after another while the others look away. On paper or on phones, all "
                "write at once. Paper players read their words aloud afterwards."
            ),
            _ways,
        ),
        Card(
            _("3. COMPARE"),
            _(
                "Go through the boxes one at a time. The app proposes a score from its word lists, and asks when in "
                "doubt. The table may accept or refuse any answer, and join or split them."
            ),
            _standings,
        ),
        Card(
            _("Points"),
            _(
                "2 or 3 players: alone 2, shared 1.\n4 players: alone 3, shared 1.\n5 or more: alone 5, shared "
                "2.\nBlank, wrong or refused: 0.\nA tie is a shared win."
            ),
            _star,
        ),
    )
    return Guide("gruble", _("Gruble"), cards)


def _winner(ui: Canvas, box: Box) -> None:
    ui.art(mascot(7).art, box.centre, 132)


def _die_and_card(ui: Canvas, box: Box) -> None:
    ui.art("props/card-back", box.moved(20, -10).centre, 84)
    letter_die(ui, "G", box.moved(-28, 34).centre, 60, GOLD, -9)


def _hourglass(ui: Canvas, box: Box) -> None:
    ui.art("props/hourglass", box.moved(0, -16).centre, 66)
    ui.art("props/pencil", box.moved(0, 56).centre, 124)


def _ways(ui: Canvas, box: Box) -> None:
    ui.glyph("keyboard", box.moved(-22, -30).centre, CREAM, 72)
    ui.glyph("paper", box.moved(26, 34).centre, GOLD, 72)


def _standings(ui: Canvas, box: Box) -> None:
    for standing, (x, y) in zip(Standing, ((0, -34), (-33, 26), (33, 26)), strict=True):
        disc(ui, box.moved(x, y).centre, 28, STANDINGS[standing].stamp, 3)
        ui.glyph(STANDINGS[standing].glyph, box.moved(x, y).centre, size=34)


def _star(ui: Canvas, box: Box) -> None:
    ui.art("icons/crown", box.centre, 100)

"""How to play GrumbleStone."""

from game.engine.grumblestone.mat import FIRING_ICONS, Icon
from game.language import _
from game.ui.common.cast import CAST
from game.ui.common.guide import Card, Guide
from game.ui.grumblestone.mat_figures import line_map
from game.ui.grumblestone.players import draw_card
from game.ui.grumblestone.stone import Stone, icon_art
from game.ui.grumblestone.table import Lines
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Box
from game.ui.kit.shapes import die
from game.ui.kit.theme import GOLD
from game.ui.kit.typeset import say

_RED_DIE = "#e2502c"


def guide() -> Guide:
    cards = (
        (
            _("Be King of the Mountains"),
            _(
                "Knock every rival down to 0{heart} and be the last golem standing. Or cover all 36 cells of your mat"
                " with tiles, and win on the spot."
            ),
            _king,
        ),
        (
            _("1. TUMBLE"),
            _(
                "Roll two dice. Put one on the row of its number and the other on the column of its number. First you"
                " may reroll a die for 1{heart}, or turn it up or down by one for 2{heart}, as often as you like."
            ),
            _dice,
        ),
        (
            _("2. RUMBLE"),
            _(
                "Every icon on those two lines fires, and the cell where they cross fires twice. {heart} heals, "
                "{grumble} earns money, {shield} blocks damage until your next RUMBLE, and {attack} hits a rival of "
                "your choice."
            ),
            _icons,
        ),
        (
            _("3. GRUMBLE"),
            _(
                "Spend {grumble} on tiles and lay them on your mat, turned or flipped as you like. They may cover "
                "printed icons, but not each other. Or pay to banish a tile in the pit, and heal 1{heart}."
            ),
            _tile,
        ),
        (
            _("Perpetuals"),
            _(
                "At any point of your turn you may buy a perpetual. It adds 1{attack} or 1{shield} every time your "
                "dice fire, for the rest of the game. Each costs more than the one before."
            ),
            _cards,
        ),
        (
            _("Powers"),
            _(
                "Fill a row or a column with tiles to unlock your golem's power. Fill a row and a column for its "
                "superpower. Point at any golem's power to read what it does."
            ),
            _power,
        ),
    )
    return Guide("grumblestone", _("GrumbleStone"), [Card(title, say(text), picture) for title, text, picture in cards])


def _king(ui: Canvas, box: Box) -> None:
    ui.art(CAST["rockbottom"].art, box.moved(0, 14).centre, 124)
    ui.art("icons/crown", box.at(116, 32), 44, angle=16)


def _dice(ui: Canvas, box: Box) -> None:
    ui.figure(line_map(Lines((2,), (5,)), CAST["amber"].dark, 90), box.at(92, 100))
    ui.figure(die(30, _RED_DIE, 2), box.at(24, 78))
    ui.figure(die(30, _RED_DIE, 5), box.at(114, 31))


def _icons(ui: Canvas, box: Box) -> None:
    for icon, place in zip(FIRING_ICONS, box.inset(14, 18).grid(2, 2, 0), strict=True):
        ui.art(icon_art(icon), place.centre, 50)


def _tile(ui: Canvas, box: Box) -> None:
    icons = (Icon.ATTACK, Icon.HEART, Icon.SHIELD, Icon.GRUMBLE)
    stone, unit, corner = Stone(((0, 0), (0, 1), (0, 2), (1, 1)), icons, "#dcc7a4").fitted(box.inset(10), 44)
    ui.figure(stone.figure(unit), corner)


def _cards(ui: Canvas, box: Box) -> None:
    draw_card(ui, "attack", Box.around(box.moved(-26, -14).centre, 64, 80))
    draw_card(ui, "shield", Box.around(box.moved(26, 14).centre, 64, 80))


def _power(ui: Canvas, box: Box) -> None:
    ui.art(CAST["cyclonia"].art, box.centre, 130)
    ui.glyph("bolt", box.at(24, 26), GOLD, 36)

"""GRUMBLE against a giant, while the hand is empty: the spoils, and what ending the turn would leave."""

from functools import partial

from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.foresight.outlook import Outlook
from game.ui.grumblestone.foresight.previews import draw_outlook, outlook_text
from game.ui.grumblestone.labels import icons_text, tile_name
from game.ui.grumblestone.layout import ACTION_TITLE, SPOILS, ActionLayout
from game.ui.grumblestone.panels.shop import Hand, on_display
from game.ui.grumblestone.phases.hand_panel import draw_grumbles
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import BLUSH, INK, PALE_GOLD, PARCHMENT, RED, bold, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.shapes import slab


def draw_purse_and_outlook(ui: Frame, table: GolemTable, hand: Hand) -> None:
    top, outlook = ActionLayout(ui.prefs).hand.down(SPOILS.h, REST, gap=6)
    ui.text(_("Your spoils") if table.state.spoils else _("Time to go shopping"), ACTION_TITLE, display(19), "centre")
    if table.state.spoils:
        _draw_spoils(ui, table, table.state.spoils, hand, top)
    else:
        draw_grumbles(ui, table, top)
    if table.state.ending is None and table.giant.hearts and table.state.active.alive:
        _draw_ending(ui, table, outlook)


def _draw_spoils(ui: Frame, table: GolemTable, tile: str, hand: Hand, box: Box) -> None:
    state = table.state
    stone, unit, corner = on_display(state, tile)
    tip = f"{tile_name(tile)} {icons_text(stone.icons)}\n" + _("Drag it to a mat, or to the pit. It costs nothing.")
    on = ui.add(Node("spoils", box, tip, partial(hand.park, tile), keys=("s",), lift=partial(hand.lift, state, tile)))
    slab(ui, box, PALE_GOLD, 13, 2.5)
    slab(ui, SPOILS.inset(5), colours.SLOT_FLOOR, 10)
    if tile != hand.tile:
        ui.figure(stone.figure(unit), (corner[0], corner[1] - 3 * on))
    keycap(ui, "S", SPOILS.foot(20).left_end(20).centre)
    ui.text(_("Free, but only this turn"), box.right_end(box.w - SPOILS.w).inset(4), bold(16), "centre")


def _draw_ending(ui: Frame, table: GolemTable, box: Box) -> None:
    outlook = Outlook.of(table.state)
    words, figures = box.inset(6, 4).down(REST, 40)
    ui.add(Node("outlook", box, outlook_text(table, outlook)))
    slab(ui, box, BLUSH if outlook.lost else PARCHMENT, 13, 3 * outlook.lost, RED)
    text = _("If you end your turn now, the giant's blow leaves")
    if outlook.lost:
        text = _("If you end your turn now, you crumble!")
    elif outlook.won:
        text = _("End your turn, and the giant topples!")
    ui.text(text, words, bold(17, RED if outlook.lost else INK), "centre")
    draw_outlook(ui, table, outlook, figures.columns(2, 6), 21)

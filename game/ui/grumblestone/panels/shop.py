"""The upgrade board and the perpetuals."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.engine.grumblestone.components import KINDS, Kind
from game.engine.grumblestone.events import Restocked
from game.engine.grumblestone.moves import Perpetual
from game.engine.grumblestone.state import Phase, State
from game.language import _, ngettext
from game.ui.common.characters import avatar
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone, bounds_of, outline, traced
from game.ui.grumblestone.foresight.outlook import NextTile
from game.ui.grumblestone.labels import icons_text, tile_name
from game.ui.grumblestone.layout import BAG, OFFERS, PERPETUALS, SPOILS, UPGRADES, offer_box, perpetual_box
from game.ui.grumblestone.panels.player_parts import CARD_COLOURS
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit import svg
from game.ui.kit.frame import Action, DragItem, Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.svg import Figure, paint, stroke
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, INK, LILAC, PARCHMENT, PLUM, WHITE, WOOD, bold, display, mix
from game.ui.kit.timeline import along, ease_out
from game.ui.kit.widgets.controls import HOVER
from game.ui.kit.widgets.shapes import panel, slab

_SLOTS = [offer.top(102) for offer in OFFERS]


class Hand(NamedTuple):
    """How a tile is taken, by the pointer and by the keys, and the one that has been."""

    lift: Callable[[State, str, Point], DragItem]
    park: Callable[[str], object]
    tile: str | None


def on_display(state: State, tile: str) -> tuple[Stone, float, Point]:
    """A tile as its slot shows it: the stone, the size of a cell, and its corner."""
    room = SPOILS.inset(9) if tile == state.spoils else offer_box(state, tile).inset(4, 6).top(80)
    return Stone.of(state.components, tile).fitted(room, 36)


def draw_upgrades(ui: Frame, table: GolemTable, hand: Hand, look_in_bag: Action) -> None:
    state = table.state
    panel(ui, UPGRADES, WOOD, 16, 6)
    ui.figure(_slots(), (0, 0))
    title, bag = BAG.down(24, REST, gap=4)
    ui.text(_("Upgrades"), title, display(17, WHITE, 2), "centre")
    tip = ngettext("{count} tile is left in the bag.", "{count} tiles are left in the bag.", len(state.bag))
    tip = tip.format(count=len(state.bag)) + " " + _("Click to look at them.")
    ui.add(Node("bag", bag, tip, look_in_bag, aside=True))
    ui.art("props/bag", bag.centre, 100)
    count, left = bag.foot(ui.prefs.by_text(50, 55)).down(22, ui.prefs.by_text(18, 22))
    ui.label(str(len(state.bag)), count.centre, display(22, WHITE))
    ui.text(_("left"), left, bold(14, WHITE), "centre")
    for slot, (tile, price) in enumerate(zip(state.market, state.components.slot_costs, strict=True)):
        if tile is None:
            empty = _("Empty until the turn ends.") if state.bag else _("Empty: the bag has run out.")
            ui.add(Node(f"slot/{slot}/empty", OFFERS[slot], empty))
            _draw_price(ui, OFFERS[slot], price, CREAM)
        else:
            _draw_offer(ui, table, tile, hand)
    if state.giant and state.phase is not Phase.DEAL and (wanted := NextTile.of(state).tile):
        badge = offer_box(state, wanted).top(16).right_end(22).centre
        avatar(ui, table.golem(GIANT), badge, 30)


def draw_perpetuals(ui: Frame, table: GolemTable) -> None:
    panel(ui, PERPETUALS, WOOD, 16, 6)
    title = PERPETUALS.inset(12, 7).top(26)
    width = ui.text(_("Perpetuals"), title, display(17, WHITE, 2))
    if not ui.prefs.large_text:
        ui.text(_("work every turn"), title.right_end(title.w - width - 8), bold(14, WHITE), "right")
    for kind in KINDS:
        _draw_stack(ui, table, kind)


def _draw_offer(ui: Frame, table: GolemTable, tile: str, hand: Hand) -> None:
    state = table.state
    slot, price, refusal = state.market.index(tile), state.tile_price(tile), table.cannot_buy(tile)
    short = _short_of(state, price)
    stone, unit, corner = on_display(state, tile)
    fits = bool(state.components.tile(tile).fits(state.active.mat))
    tip = _("Drag it to your mat, or to the pit.") if fits else _("It fits nowhere on your mat, but you can banish it.")
    if state.mode.allies(state):
        tip += " " + _("Or carry it to an ally, and give it.")
    if refusal:
        tip = f"{refusal} " + _("You can still lift it, and try its fit.")
    if state.giant and tile == NextTile.of(state).tile:
        tip += " " + _("The giant takes this one next.")
    tip = f"{tile_name(tile)} {icons_text(stone.icons)}\n{tip}"
    park, lift = partial(hand.park, tile), partial(hand.lift, state, tile)
    node = Node(f"slot/{slot}", OFFERS[slot], tip, park, lift=lift, tip_room=UPGRADES, aside=bool(refusal))
    if state.phase in (Phase.DEAL, Phase.OVER):
        node = node.disabled(_("Wait for your turn to begin."))
    raised = ui.towards((node.id, "hover"), ui.add(node) and not node.refusal, HOVER)
    if tile == hand.tile:
        hollow = svg.path(traced(outline(stone.cells, unit, 2), 6, dash=5), stroke(2, PARCHMENT))
        ui.figure(Figure(hollow, bounds_of(stone.cells, unit)), corner)
    elif table.cue and table.playing(Restocked):
        before = table.cue.before
        start = on_display(before, tile)[2] if tile in before.market else (corner[0] + 150, corner[1])
        arrived = ease_out(table.progress)
        ui.figure(stone.figure(unit), along(start, corner, arrived), opacity=1 if tile in before.market else arrived)
    else:
        ui.figure(stone.figure(unit, dim=bool(short)), (corner[0], corner[1] - 3 * raised))
    _draw_price(ui, OFFERS[slot], price, CREAM if refusal else GOLD, short or ("" if fits else _("no room")))


def _draw_stack(ui: Frame, table: GolemTable, kind: Kind) -> None:
    state, offer = table.state, perpetual_box(kind)
    prices, box = state.perpetual_prices(kind), offer.top(68)
    between_turns = state.phase in (Phase.DEAL, Phase.OVER)
    refusal = _("Wait for your turn to begin.") if between_turns else table.refusal(Perpetual(kind))
    tips = {"attack": _("Buy +1{attack} for every turn."), "shield": _("Buy +1{shield} for every turn.")}
    tip = say(tips[kind]) + " " + _("You can buy at any point of your turn. It counts when your dice next fire.")
    node = Node(f"perpetual/{kind}", offer, tip, partial(table.play, Perpetual(kind)), refusal, aside=True)
    raised = ui.add(node) and not refusal
    if not prices:
        slab(ui, box, mix(WOOD, INK, 0.4), 10, 2, PARCHMENT, dash=6)
        ui.text(_("Sold out"), box.inset(6), display(17, CREAM), "centre")
        return
    short = _short_of(state, prices[0])
    colour = colours.UNAFFORDABLE_CARD if short else CARD_COLOURS[kind]
    for depth in range(min(len(prices), 3) - 1, 0, -1):
        slab(ui, box.moved(3.5 * depth, -3.5 * depth), mix(colour, INK, 0.15 * depth), 10, 2.5)
    top = box.moved(0, -3 * raised)
    slab(ui, top, mix(colour, WHITE, 0.35 * raised), 10, 2.5)
    picture, words = top.inset(5, 4).top(48).across(ui.prefs.by_text(42, 34), REST)
    gain, left = words.down(REST, ui.prefs.by_text(19, 21))
    ui.art(f"icons/{kind}", picture.centre, picture.w - 4, opacity=0.65 if short else 1)
    ui.label("+1", gain.centre, display(24))
    ui.text(_("{count} left").format(count=len(prices)), left, bold(14), "centre")
    _draw_price(ui, offer, prices[0], CREAM if refusal else GOLD, short)


def _short_of(state: State, price: int) -> str:
    short = price - state.active.grumbles
    return _("{count} short").format(count=short) if short > 0 and state.phase is Phase.GRUMBLE else ""


def _draw_price(ui: Frame, offer: Box, price: int, fill: str, note: str = "") -> None:
    tag = offer.foot(30).middle(ui.prefs.by_text(112, min(130, offer.w + 14)) if note else 62)
    icon, figure, words = tag.inset(6, 0).across(23, 22 if note else 27, REST)
    slab(ui, tag, PLUM if note else fill, 15, 2.5)
    ui.art("icons/grumble", icon.centre, 23)
    ui.text(str(price), figure, display(20, CREAM if note else INK), "centre")
    if note:
        ui.text(note, words.middle(h=21), bold(14, LILAC), "right")


@cache
def _slots() -> Figure:
    grain = "M232 600q30 -5 70 0M234 690q40 5 80 -1M236 664q10 -3 26 0"
    markup = svg.path(grain, stroke(1.6, colours.WOOD_GRAIN, 0.6))
    for box in _SLOTS:
        markup += svg.rect(box.moved(0, 2), 13, paint(colours.SLOT_LIP))
        markup += svg.rect(box, 13, paint(colours.SLOT_WALL, 2.5))
        markup += svg.rect(box.inset(1.5).foot(box.h - 7.5), 12, paint(colours.SLOT_FLOOR))
    return Figure(markup, UPGRADES)

"""The upgrade board and the perpetuals."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from game.engine.grumblestone.components import KINDS, Kind
from game.engine.grumblestone.events import Restocked
from game.engine.grumblestone.moves import Banish, Perpetual
from game.engine.grumblestone.state import Phase, State
from game.language import _, ngettext
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone, bounds_of, outline, traced
from game.ui.grumblestone.labels import icons_text, tile_name
from game.ui.grumblestone.layout import BAG, PERPETUALS, SLOT_BOXES, UPGRADES, offer_box, perpetual_box
from game.ui.grumblestone.panels.player_parts import CARD_COLOURS
from game.ui.grumblestone.table import GolemTable
from game.ui.kit import svg
from game.ui.kit.frame import Action, DragItem, Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.svg import Figure, paint, stroke
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, INK, LILAC, PARCHMENT, PLUM, WHITE, WOOD, bold, display, mix
from game.ui.kit.timeline import along, ease_out
from game.ui.kit.widgets.controls import HOVER
from game.ui.kit.widgets.shapes import panel, slab


class Hand(NamedTuple):
    """How a tile is taken, by the pointer and by the keys, and the one that has been."""

    lift: Callable[[State, str, Point], DragItem]
    park: Callable[[str], object]
    tile: str | None


def on_display(state: State, tile: str) -> tuple[Stone, float, Point]:
    """A tile as its slot shows it: the stone, the size of a cell, and its corner."""
    return Stone.of(state.components, tile).fitted(_window(state.market.index(tile)), 36)


def draw_upgrades(ui: Frame, table: GolemTable, hand: Hand, look_in_bag: Action) -> None:
    state = table.state
    panel(ui, UPGRADES, WOOD, 16, 6)
    ui.figure(_slots(), (0, 0))
    ui.text(_("Upgrades"), Box(232, 580, 94, 24), display(17, WHITE, 2), "centre")
    tip = ngettext("{count} tile is left in the bag.", "{count} tiles are left in the bag.", len(state.bag))
    tip = tip.format(count=len(state.bag)) + " " + _("Click to look at them.")
    ui.add(Node("bag", Box.around(BAG, 84), tip, look_in_bag, aside=True))
    ui.art("props/bag", BAG, 100)
    ui.label(str(len(state.bag)), (BAG[0] - 1, BAG[1] + 6), display(22, WHITE))
    ui.text(_("left"), Box.around((BAG[0] - 1, BAG[1] + 25), 56, 18), bold(14, WHITE), "centre")
    for slot, (tile, price) in enumerate(zip(state.market, state.components.slot_costs, strict=True)):
        box = SLOT_BOXES[slot]
        if tile is None:
            empty = _("Empty until the turn ends.") if state.bag else _("Empty: the bag has run out.")
            ui.add(Node(f"slot/{slot}/empty", box, empty))
            _draw_price(ui, box, price, CREAM)
        else:
            _draw_offer(ui, table, tile, hand)


def draw_perpetuals(ui: Frame, table: GolemTable) -> None:
    panel(ui, PERPETUALS, WOOD, 16, 6)
    width = ui.text(_("Perpetuals"), PERPETUALS.part(12, 8, 120, 24), display(17, WHITE, 2))
    ui.text(_("work every turn"), PERPETUALS.part(width + 22, 9, 222 - width, 24), bold(14, WHITE), "right")
    for kind in KINDS:
        _draw_stack(ui, table, kind)


def _window(slot: int) -> Box:
    return SLOT_BOXES[slot].part(4, 6, 118, 80)


def _draw_offer(ui: Frame, table: GolemTable, tile: str, hand: Hand) -> None:
    state = table.state
    slot, price, refusal = state.market.index(tile), state.tile_price(tile), table.refusal(Banish(tile))
    short = price - state.active.grumbles if state.phase is Phase.GRUMBLE else 0
    stone, unit, corner = on_display(state, tile)
    fits = bool(state.components.tile(tile).fits(state.active.mat))
    tip = _("Drag it to your mat, or to the pit.") if fits else _("It fits nowhere on your mat, but you can banish it.")
    node = Node(
        f"slot/{slot}",
        offer_box(slot),
        f"{tile_name(tile)} {icons_text(stone.icons)}\n{tip}",
        partial(hand.park, tile),
        refusal,
        lift=partial(hand.lift, state, tile),
    )
    raised = ui.towards((node.id, "hover"), ui.add(node) and not refusal, HOVER)
    if tile == hand.tile:
        hollow = svg.path(traced(outline(stone.cells, unit, 2), 6, dash=5), stroke(2, PARCHMENT))
        ui.figure(Figure(hollow, bounds_of(stone.cells, unit)), corner)
    elif table.cue and table.playing(Restocked):
        before = table.cue.before
        start = on_display(before, tile)[2] if tile in before.market else (corner[0] + 150, corner[1])
        arrived = ease_out(table.progress)
        ui.figure(stone.figure(unit), along(start, corner, arrived), opacity=1 if tile in before.market else arrived)
    else:
        ui.figure(stone.figure(unit, dim=short > 0), (corner[0], corner[1] - 3 * raised))
    note = _short_text(short) if short > 0 else "" if fits else _("no room")
    _draw_price(ui, SLOT_BOXES[slot], price, CREAM if refusal else GOLD, note)


def _draw_stack(ui: Frame, table: GolemTable, kind: Kind) -> None:
    state, box = table.state, perpetual_box(kind)
    prices = state.perpetual_prices(kind)
    refusal = (
        _("Wait for your turn to begin.") if state.phase in (Phase.DEAL, Phase.OVER) else table.refusal(Perpetual(kind))
    )
    tips = {"attack": _("Buy +1{attack} for every turn."), "shield": _("Buy +1{shield} for every turn.")}
    tip = say(tips[kind]) + " " + _("You can buy at any point of your turn. It counts when your dice next fire.")
    node = Node(f"perpetual/{kind}", box._replace(h=86), tip, partial(table.play, Perpetual(kind)), refusal, aside=True)
    raised = ui.add(node) and not refusal
    if not prices:
        slab(ui, box, mix(WOOD, INK, 0.4), 10, 2, PARCHMENT, dash=6)
        ui.text(_("Sold out"), box.inset(6), display(17, CREAM), "centre")
        return
    short = prices[0] - state.active.grumbles if state.phase is Phase.GRUMBLE else 0
    colour = colours.UNAFFORDABLE_CARD if short > 0 else CARD_COLOURS[kind]
    for depth in range(min(len(prices), 3) - 1, 0, -1):
        slab(ui, box.moved(3.5 * depth, -3.5 * depth), mix(colour, INK, 0.15 * depth), 10, 2.5)
    top = box.moved(0, -3 * raised)
    slab(ui, top, mix(colour, WHITE, 0.35 * raised), 10, 2.5)
    ui.art(f"icons/{kind}", top.at(28, 28), 38, opacity=0.65 if short > 0 else 1)
    ui.label("+1", top.at(74, 21), display(24))
    ui.text(_("{count} left").format(count=len(prices)), top.part(48, 33, 52, 18), bold(14), "centre")
    _draw_price(ui, box._replace(h=70), prices[0], CREAM if refusal else GOLD, _short_text(short) if short > 0 else "")


def _short_text(short: int) -> str:
    return _("{count} short").format(count=short)


def _draw_price(ui: Frame, under: Box, price: int, fill: str, note: str = "") -> None:
    tag = Box.around((under.cx, under.bottom), 112 if note else 62, 30)
    slab(ui, tag, PLUM if note else fill, 15, 2.5)
    ui.art("icons/grumble", tag.at(18, 15), 23)
    ui.text(str(price), tag.part(31, 0, 22, 30), display(20, CREAM if note else INK), "centre")
    if note:
        ui.text(note, tag.part(52, 0, 53, 30), bold(14, LILAC), "right")


@cache
def _slots() -> Figure:
    grain = "M232 600q30 -5 70 0M234 690q40 5 80 -1M236 664q10 -3 26 0"
    markup = svg.path(grain, stroke(1.6, colours.WOOD_GRAIN, 0.6))
    for box in SLOT_BOXES:
        markup += svg.rect(box.moved(0, 2), 13, paint(colours.SLOT_LIP)) + svg.rect(
            box, 13, paint(colours.SLOT_WALL, 2.5)
        )
        markup += svg.rect(box.part(1.5, 6, box.w - 3, box.h - 7.5), 12, paint(colours.SLOT_FLOOR))
    return Figure(markup, UPGRADES)

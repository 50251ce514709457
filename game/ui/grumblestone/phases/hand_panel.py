"""The action panel during GRUMBLE: the purse or the tile in hand, and the pit."""

from functools import partial

from game.engine.grumblestone.components import KINDS
from game.engine.grumblestone.events import Healed
from game.engine.grumblestone.icons import FIRING_ICONS
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.moves import Banish, Move, Perpetual
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.labels import yield_change
from game.ui.grumblestone.layout import ACTION_TITLE, PIT
from game.ui.grumblestone.phases.ghost import Ghost
from game.ui.grumblestone.phases.held_tile import HeldTile
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, CREAM, DEEP, GOLD, LILAC, MUTED, PARCHMENT, WHITE, body, bold, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.controls import caption, plate
from game.ui.kit.widgets.shapes import halo, slab

_HAND = Box(738, 106, 252, 88)
_HELD = Box(738, 104, 252, 104)
_YIELD = _HELD.part(8, 66, 236, 34)
_VERDICT = Box(738, 212, 252, 44)
_HANDLING = Box(738, 260, 252, 58)


def can_buy(table: GolemTable) -> bool:
    offers: list[Move] = [*(Banish(tile) for tile in table.state.market if tile), *map(Perpetual, KINDS)]
    return any(not table.refusal(offer) for offer in offers)


def draw_purse(ui: Frame, table: GolemTable) -> None:
    ui.text(_("Time to go shopping"), ACTION_TITLE, display(19), "centre")
    slab(ui, _HAND, PARCHMENT, 13)
    ui.art("icons/grumble", _HAND.at(50, 44), 60)
    ui.text(str(table.state.active.grumbles), _HAND.part(98, 5, 140, 47), display(42))
    ui.text(_("to spend"), _HAND.part(99, 55, 140, 27), bold(16, MUTED))
    if table.bots[table.state.turn]:
        advice = _("Tiles, perpetuals, the pit, or save up for next turn?")
    elif can_buy(table):
        advice = _(
            "Drag a tile from the upgrade board to your mat. Its icons fire on every later turn that picks their row "
            "or column."
        )
    else:
        advice = _("You cannot pay for anything now. Grumbles are kept, so save up for next turn.")
    ui.text(advice, Box(744, 200, 240, 114), body(16), "centre")


def draw_held(ui: Frame, table: GolemTable, held: HeldTile, ghost: Ghost | None, cancel: Action) -> None:
    state = table.state
    price = state.tile_price(held.tile)
    ui.text(_("In your hand"), ACTION_TITLE, display(19), "centre")
    slab(ui, _HELD, PARCHMENT, 13)
    stone, unit, corner = Stone.of(state.components, held.tile, held.offsets).fitted(_HELD.part(8, 6, 106, 56), 28)
    ui.figure(stone.figure(unit), corner)
    ui.text(say(_("Costs {price}{grumble}"), price=price), _HELD.part(122, 7, 124, 28), display(20))
    left = say(_("leaves you {count}{grumble}"), count=state.active.grumbles - price)
    ui.text(left, _HELD.part(122, 36, 124, 24), bold(15))
    _draw_yield(ui, table, held, ghost)
    _draw_verdict(ui, table, held, ghost)
    controls: tuple[tuple[str, str, str, str, Action, str, str], ...] = (
        ("turn", _("Turn"), _("A quarter turn. The wheel turns it too."), "turn", partial(held.turn, 1), "r", _("R")),
        ("flip", _("Flip"), _("Mirror it. A right click flips it too."), "flip", held.flip, "f", _("F")),
        ("cancel", _("Cancel"), _("Put it back. Nothing is paid."), "", cancel, "escape", _("Esc")),
    )
    for (name, label, tip, glyph, action, key, cap), box in zip(controls, _HANDLING.columns(3, 6), strict=True):
        node = Node(f"held/{name}", box, tip, action, keys=(key,), repeats=name != "cancel", while_carrying=True)
        face, ink = plate(ui, node, BLUSH if name == "cancel" else WHITE)
        caption(ui, face.part(4, 4, face.w - 8, 23), label, display(16, ink), glyph)
        keycap(ui, cap, face.at(face.w / 2, 39))


def draw_pit(ui: Frame, table: GolemTable, held: HeldTile | None) -> None:
    state = table.state
    tip = _("Drop a tile here to banish it: you pay its price and heal 1, and no rival can have it.")
    parked = held is not None and held.parked_at is not None
    banish = partial(table.play, Banish(held.tile)) if held and parked else None
    ui.add(Node("pit", PIT, tip, banish, keys=("b",) * parked))
    slab(ui, PIT, DEEP, 14)
    slab(ui, PIT.inset(7), "none", 10, 2, LILAC, dash=7)
    ui.art("props/pit", PIT.at(126, 62), 190)
    ui.art("icons/heart", PIT.at(126, 34), 36)
    ui.text(_("Banish pit"), PIT.part(14, 110, 224, 22), display(18, CREAM), "centre")
    prices = sorted({state.tile_price(tile) for tile in state.market if tile})
    if held:
        healed = sum(event.hearts for event in table.preview(Banish(held.tile))[1] if isinstance(event, Healed))
        text = (
            _("Pay {price}{grumble} and heal +{count}{heart}")
            if healed
            else _("Pay {price}{grumble}; your hearts are full")
        )
        text = say(text, price=state.tile_price(held.tile), count=healed)
    elif prices:
        text = say(_("From {price}{grumble}: drop a tile, heal +1{heart}"), price=prices[0])
    else:
        text = _("No tiles are left to banish")
    ui.text(text, PIT.part(14, 131, 224, 20), body(14, CREAM), "centre")
    if parked:
        keycap(ui, _("B"), PIT.at(PIT.w - 30, 28))
    if held and not parked and ui.input.pointer and PIT.holds(ui.input.pointer):
        halo(ui, PIT, 14, colours.PIT_GLOW)


def _draw_yield(ui: Frame, table: GolemTable, held: HeldTile, ghost: Ghost | None) -> None:
    """Until it is over a place where it fits, as if it lay on bare cells."""
    tile = next(iter(table.state.components.tile(held.tile).placements.values()))
    change = ghost.yields if ghost and not ghost.refusal else yield_change(Mat((0,) * len(FIRING_ICONS)), tile)
    ui.add(Node("yield", _YIELD, _("What this tile adds to an average roll, less any icons that it covers.")))
    slab(ui, _YIELD, CREAM, 10)
    text = _("Per roll: {change}").format(change=change or _("no change"))
    ui.text(text, _YIELD.inset(5, 0), bold(16), "centre")


def _draw_verdict(ui: Frame, table: GolemTable, held: HeldTile, ghost: Ghost | None) -> None:
    if not table.state.components.tile(held.tile).fits(table.state.active.mat):
        text, fill, glyph = _("It fits nowhere on your mat."), BLUSH, "no"
    elif ghost is None:
        text, fill, glyph = _("Move it over your mat."), PARCHMENT, "back"
    else:
        sound = (BLUSH, "warning") if ghost.dead else (colours.PALE_FITS, "ok")
        fill, glyph = (BLUSH, "no") if ghost.refusal else (GOLD, "bolt") if ghost.reward else sound
        text = ghost.verdict
    slab(ui, _VERDICT, fill, 13, 2.5 if fill == GOLD else 0)
    ui.glyph(glyph, _VERDICT.at(21, 22))
    ui.text(text, _VERDICT.part(40, 2, 206, 40), bold(17))

"""The action panel during GRUMBLE: the purse or the tile in hand, and the pit."""

from functools import partial

from msgspec.structs import replace

from game.engine.grumblestone.components import KINDS
from game.engine.grumblestone.events import Healed
from game.engine.grumblestone.icons import FIRING_ICONS
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.moves import Banish, Move, Perpetual
from game.engine.grumblestone.state import Player
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.labels import yield_change
from game.ui.grumblestone.layout import ACTION_TITLE, ActionLayout
from game.ui.grumblestone.phases.ghost import Ghost
from game.ui.grumblestone.phases.held_tile import HeldTile
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, CREAM, DEEP, GOLD, LILAC, MUTED, PARCHMENT, WHITE, body, bold, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.controls import caption, plate
from game.ui.kit.widgets.shapes import halo, slab


def can_buy(table: GolemTable) -> bool:
    offers: list[Move] = [*(Banish(tile) for tile in table.state.market if tile), *map(Perpetual, KINDS)]
    return any(not table.refusal(offer) for offer in offers)


def draw_purse(ui: Frame, table: GolemTable) -> None:
    ui.text(_("Time to go shopping"), ACTION_TITLE, display(19), "centre")
    purse, words = ActionLayout(ui.prefs).hand.down(88, REST, gap=4)
    draw_grumbles(ui, table, purse)
    if table.bots[table.state.turn]:
        advice = _("Tiles, perpetuals, the pit, or save up for next turn?")
    elif can_buy(table):
        advice = _(
            "Drag a tile from the upgrade board to your mat. Its icons fire on every later turn that picks their row "
            "or column."
        )
    else:
        advice = _("You cannot pay for anything now. Grumbles are kept, so save up for next turn.")
    ui.text(advice, words.inset(ui.prefs.by_text(6, 0), 0), body(16), "centre")


def draw_grumbles(ui: Frame, table: GolemTable, box: Box) -> None:
    coin, figures = box.inset(4).across(92, REST)
    count, unit = figures.down(REST, 26)
    slab(ui, box, PARCHMENT, 13)
    ui.art("icons/grumble", coin.centre, 60)
    ui.text(str(table.state.active.grumbles), count.middle(h=52), display(42))
    ui.text(_("to spend"), unit, bold(16, MUTED))


def draw_held(ui: Frame, table: GolemTable, held: HeldTile, ghost: Ghost | None, cancel: Action) -> None:
    state, price, by_text = table.state, table.state.tile_price(held.tile), ui.prefs.by_text
    card, verdict, handling = ActionLayout(ui.prefs).hand.down(by_text(102, 111), REST, 58, gap=4)
    tile, yields = card.inset(by_text(8, 5), 4).down(REST, by_text(34, 47), gap=2)
    picture, words = tile.across(REST, by_text(124, 142), gap=8)
    cost, change = words.down(REST, 24)
    title = _("In your hand") if held.receiver is None else _("A gift")
    ui.text(_("Only trying it") if table.cannot_buy(held.tile) else title, ACTION_TITLE, display(19), "centre")
    slab(ui, card, PARCHMENT, 13)
    stone, unit, corner = Stone.of(state.components, held.tile, held.offsets).fitted(picture.inset(0, 2), 28)
    ui.figure(stone.figure(unit), corner)
    ui.text(say(_("Costs {price}{grumble}"), price=price), cost, display(20))
    left = state.active.grumbles - price
    text = _("leaves you {count}{grumble}") if left >= 0 else _("you lack {count}{grumble}")
    ui.text(say(text, count=abs(left)), change, bold(15))
    _draw_yield(ui, table, held, ghost, yields)
    _draw_verdict(ui, table, held, ghost, verdict)
    controls: tuple[tuple[str, str, str, str, Action, str, str], ...] = (
        ("turn", _("Turn"), _("A quarter turn. The wheel turns it too."), "turn", partial(held.turn, 1), "r", _("R")),
        ("flip", _("Flip"), _("Mirror it. A right click flips it too."), "flip", held.flip, "f", _("F")),
        ("cancel", _("Cancel"), _("Put it back. Nothing is paid."), "", cancel, "escape", _("Esc")),
    )
    for (name, label, tip, glyph, action, key, cap), box in zip(controls, handling.columns(3, 6), strict=True):
        node = Node(f"held/{name}", box, tip, action, keys=(key,), repeats=name != "cancel", while_carrying=True)
        face, ink = plate(ui, node, BLUSH if name == "cancel" else WHITE)
        word, below = face.inset(4, 2).down(23, REST)
        caption(ui, word, label, display(16, ink), "" if ui.prefs.large_text else glyph)
        keycap(ui, cap, below.centre)


def draw_pit(ui: Frame, table: GolemTable, held: HeldTile | None) -> None:
    state, box, by_text = table.state, ActionLayout(ui.prefs).pit, ui.prefs.by_text
    picture, title, terms = box.inset(14, 10).down(REST, by_text(22, 26), 45 if ui.prefs.large_text else 20)
    tip = _("Drop a tile here to banish it: you pay its price and heal 1, and no rival can have it.")
    if state.giant:
        tip = _("Drop a tile here to banish it: you pay its price and heal 1, and the giant cannot have it.")
    parked = held is not None and held.parked_at is not None and not table.cannot_buy(held.tile)
    banish = partial(table.play, Banish(held.tile)) if held and parked else None
    ui.add(Node("pit", box, tip, banish, keys=("b",) * parked))
    slab(ui, box, DEEP, 14)
    slab(ui, box.inset(7), "none", 10, 2, LILAC, dash=7)
    ui.art("props/pit", picture.moved(0, 2).centre, picture.h * 1.9)
    ui.art("icons/heart", picture.top(picture.h / 2).centre, picture.h * 0.36)
    ui.text(_("Banish pit"), title, display(18, CREAM), "centre")
    prices = [price for _tile, price in state.offers]
    if held:
        events = table.as_if_buying(held.tile).preview(Banish(held.tile))[1]
        healed = sum(event.hearts for event in events if isinstance(event, Healed))
        heals = _("Pay {price}{grumble} and heal +{count}{heart}")
        full = _("Pay {price}{grumble}; your hearts are full")
        text = say(heals if healed else full, price=state.tile_price(held.tile), count=healed)
    elif prices:
        text = say(_("From {price}{grumble}: drop a tile, heal +1{heart}"), price=prices[0])
    else:
        text = _("No tiles are left to banish")
    ui.text(text, terms, body(14, CREAM), "centre")
    if parked:
        keycap(ui, _("B"), picture.top(36).right_end(32).centre)
    if held and not parked and ui.input.pointer and box.holds(ui.input.pointer):
        halo(ui, box, 14, colours.PIT_GLOW)


def _draw_yield(ui: Frame, table: GolemTable, held: HeldTile, ghost: Ghost | None, box: Box) -> None:
    """Until it is over a place where it fits, as if it lay on bare cells."""
    tile = next(iter(table.state.components.tile(held.tile).placements.values()))
    bare = replace(_receiver(table, held), mat=Mat((0,) * len(FIRING_ICONS)))
    change = ghost.yields if ghost and not ghost.refusal else yield_change(bare, replace(bare, mat=tile))
    ui.add(Node("yield", box, _("What this tile adds to an average roll, less any icons that it covers.")))
    slab(ui, box, CREAM, 10)
    text = _("Per roll: {change}").format(change=change or _("no change"))
    ui.text(text, box.inset(5, 0), bold(16), "centre")


def _draw_verdict(ui: Frame, table: GolemTable, held: HeldTile, ghost: Ghost | None, box: Box) -> None:
    own = held.receiver is None
    if not table.state.components.tile(held.tile).fits(_receiver(table, held).mat):
        text, fill, glyph = (
            _("It fits nowhere on your mat.") if own else _("It fits nowhere on their mat."),
            BLUSH,
            "no",
        )
    elif ghost is None:
        text, fill, glyph = _("Move it over your mat.") if own else _("Move it over their mat."), PARCHMENT, "back"
    else:
        sound = (BLUSH, "warning") if ghost.dead else (colours.PALE_FITS, "ok")
        fill, glyph = (BLUSH, "no") if ghost.refusal else (GOLD, "bolt") if ghost.reward else sound
        text = ghost.verdict
    mark, words = box.inset(6, 2).across(ui.prefs.by_text(32, 29), REST)
    slab(ui, box, fill, 13, 2.5 if fill == GOLD else 0)
    ui.glyph(glyph, mark.centre)
    ui.text(text, words, bold(17))


def _receiver(table: GolemTable, held: HeldTile) -> Player:
    return table.state.active if held.receiver is None else table.state.players[held.receiver]

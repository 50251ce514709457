"""The pieces that the active player's panel and the rivals' panels share."""

from collections.abc import Collection

from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.mat import CELLS, SIZE
from game.engine.grumblestone.state import Player
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.labels import span_text
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, FROST, INK, MUTED, WHITE, display
from game.ui.kit.timeline import along
from game.ui.kit.widgets.shapes import die, slab

CARD_COLOURS: dict[Kind, str] = {"attack": colours.ATTACK_CARD, "shield": colours.SHIELD_CARD}


def byline(table: GolemTable, seat: int) -> str:
    """What stands under a name: the golem's, unless the player goes by that."""
    golem = table.golem(seat).name
    if table.names[seat] != golem:
        return golem
    return _("The computer") if table.bots[seat] else ""


def draw_hearts(ui: Frame, node_id: str, player: Player, box: Box) -> None:
    tip = _("{count} of {most} hearts. At 0 a golem crumbles.").format(count=player.hearts, most=player.max_hearts)
    ui.add(Node(f"{node_id}/hearts", box, tip, in_view=True))
    ui.art("icons/heart", box.centre, box.w)
    ui.label(str(player.hearts), box.moved(0, -0.05 * box.w).centre, display(min(22, round(box.w * 0.42)), WHITE, 2))


def draw_counters(
    ui: Frame, node_id: str, player: Player, shields: Box, grumbles: Box, size: float, coming: Collection[int] = ()
) -> None:
    """`coming` are the shields that the dice may give, since the old ones will block nothing more."""
    tips = {
        "shield": _("Shields: each blocks 1 damage from every attack, until the next RUMBLE."),
        "grumble": _("Grumbles: the money for tiles and perpetuals. What is not spent is kept."),
    }
    if coming:
        text = _("Your old {count}{shield} go when the dice fire. These are the shields that you would get instead.")
        tips["shield"] = say(text, count=player.shields)
    counters = ("shield", span_text(coming or [player.shields]), shields), ("grumble", str(player.grumbles), grumbles)
    for icon, count, box in counters:
        ui.add(Node(f"{node_id}/{icon}s", box, tips[icon]))
        picture, figure = box.middle(h=size * 1.45).across(box.w * 0.45, REST)
        ui.art(f"icons/{icon}", picture.centre, size * 1.2)
        ink = MUTED if coming and icon == "shield" else INK
        ui.text(count, figure, display(size if count.isdigit() else 18, ink), "centre")


def first_card(fan: Box) -> Box:
    """A fan spreads upwards if it is tall, and otherwise to the right."""
    return fan.foot(fan.w * 1.25) if fan.h > fan.w else fan.left_end(fan.h * 0.8)


def draw_owned_perpetuals(ui: Frame, node_id: str, player: Player, fan: Box) -> None:
    cards, first = sorted(player.perpetuals), first_card(fan)
    text = _("Perpetuals add {attacks}{attack} and {shields}{shield} every turn.")
    tip = say(text, attacks=cards.count("attack"), shields=cards.count("shield"))
    last = fan.top(first.h).right_end(first.w)
    for number, kind in enumerate(cards):
        box = Box.around(along(first.centre, last.centre, number / max(5, len(cards) - 1)), first.w, first.h)
        ui.add(Node(f"{node_id}/perpetual/{number}", box, tip))
        draw_card(ui, kind, box)


def draw_freeze_die(ui: Frame, table: GolemTable, seat: int, centre: Point, size: float) -> None:
    freeze = table.state.freeze
    if freeze and freeze.seat == seat:
        tip = _("FREEZE: no rival may use row or column {number}.")
        if table.state.giant:
            tip = _("FREEZE: the giant loses any die that shows {number}.")
        ui.add(Node("freeze", Box.around(centre, size), tip.format(number=freeze.number)))
        ui.figure(die(size, FROST, freeze.number, INK, angle=10), centre)


def draw_card(ui: Canvas, kind: Kind, box: Box) -> None:
    slab(ui, box, CARD_COLOURS[kind], box.w * 0.22, 2.2)
    ui.art(f"icons/{kind}", box.centre, box.w * 0.82)


def draw_progress(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    """The fullest row and the fullest column, cell by cell. After the superpower, how near the win is."""
    mat, colour = table.state.players[seat].mat, table.golem(seat).dark
    if table.state.players[seat].level == 2:
        _draw_last_goal(ui, table, seat, box)
        return
    lines = ((_("Row"), mat.best_row), (_("Column"), mat.best_column))
    for (name, filled), row in zip(lines, box.rows(2, 0), strict=True):
        label, pips = row.across(ui.prefs.by_text(58, 79), REST, gap=4)
        ui.text(name, label.middle(h=ui.prefs.by_text(17, 23)), display(14))
        for number, pip in enumerate(pips.inset(0, 3).columns(SIZE, 4)):
            slab(ui, pip, colour if number < filled else CREAM, 4, 2)


def _draw_last_goal(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    done, whole, text = table.state.players[seat].mat.covered, len(CELLS), _("{count} of {most} cells")
    if giant := table.state.giant:
        done, whole, text = giant.max_hearts - giant.hearts, giant.max_hearts, _("{count} of {most}{heart} taken")
    row, words = box.rows(2, 0)
    bar = row.inset(0, 3)
    slab(ui, bar, CREAM, 5)
    with ui.clipped(bar.left_end(bar.w * done / whole)):
        slab(ui, bar, table.golem(seat).dark, 5)
    slab(ui, bar, "none", 5, 2)
    ui.text(say(text, count=done, most=whole), words, display(14), "centre")

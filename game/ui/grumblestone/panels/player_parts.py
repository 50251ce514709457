"""The pieces that the active player's panel and the rivals' panels share."""

from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.state import Player
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, FROST, INK, WHITE, display
from game.ui.kit.widgets.shapes import die, slab

CARD_COLOURS: dict[Kind, str] = {"attack": colours.ATTACK_CARD, "shield": colours.SHIELD_CARD}


def draw_hearts(ui: Frame, node_id: str, player: Player, centre: Point, size: float) -> None:
    tip = _("{count} of {most} hearts. At 0 a golem crumbles.").format(count=player.hearts, most=player.max_hearts)
    ui.add(Node(f"{node_id}/hearts", Box.around(centre, size), tip))
    ui.art("icons/heart", centre, size)
    ui.label(str(player.hearts), (centre[0], centre[1] - size * 0.05), display(round(size * 0.43), WHITE, 2))


def draw_counters(ui: Frame, node_id: str, player: Player, shields: Box, grumbles: Box, size: float) -> None:
    counters = (
        (
            "shield",
            player.shields,
            shields,
            _("Shields: each blocks 1 damage from every attack, until the next RUMBLE."),
        ),
        (
            "grumble",
            player.grumbles,
            grumbles,
            _("Grumbles: the money for tiles and perpetuals. What is not spent is kept."),
        ),
    )
    for icon, count, box, tip in counters:
        ui.add(Node(f"{node_id}/{icon}s", box, tip))
        lead = size * 1.2
        ui.art(f"icons/{icon}", box.at(box.w * 0.06 + lead / 2, box.h / 2), lead)
        ui.text(str(count), box.part(box.w * 0.06 + lead, 0, box.w * 0.94 - lead, box.h), display(size), "centre")


def draw_owned_perpetuals(ui: Frame, node_id: str, player: Player, first: Point, step: Point, size: float) -> None:
    """Owned perpetuals, as a fan of cards."""
    for number, kind in enumerate(sorted(player.perpetuals)):
        box = Box.around((first[0] + number * step[0], first[1] + number * step[1]), size, round(size * 1.25))
        tip = say(
            _("Perpetuals add {attacks}{attack} and {shields}{shield} every turn."),
            attacks=player.perpetuals.count("attack"),
            shields=player.perpetuals.count("shield"),
        )
        ui.add(Node(f"{node_id}/perpetual/{number}", box, tip))
        draw_card(ui, kind, box)


def draw_freeze_die(ui: Frame, table: GolemTable, seat: int, centre: Point, size: float) -> None:
    freeze = table.state.freeze
    if freeze and freeze.seat == seat:
        tip = _("FREEZE: no rival may use row or column {number}.").format(number=freeze.number)
        ui.add(Node("freeze", Box.around(centre, size), tip))
        ui.figure(die(size, FROST, freeze.number, INK, angle=10), centre)


def draw_card(ui: Canvas, kind: Kind, box: Box) -> None:
    slab(ui, box, CARD_COLOURS[kind], box.w * 0.22, 2.2)
    ui.art(f"icons/{kind}", box.centre, box.w * 0.82)


def draw_progress(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    """The fullest row and the fullest column, cell by cell."""
    mat, colour = table.state.players[seat].mat, table.golem(seat).dark
    lines = ((_("Row"), mat.best_row), (_("Column"), mat.best_column))
    for (name, filled), row in zip(lines, box.rows(2, 0), strict=True):
        ui.text(name, row._replace(w=58), display(14))
        pips = row.part(62, 3, row.w - 62, row.h - 6).columns(SIZE, 4)
        for number, pip in enumerate(pips):
            slab(ui, pip, colour if number < filled else CREAM, 4, 2)

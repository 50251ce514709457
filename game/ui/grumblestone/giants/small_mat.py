"""The giant's mat in its panel: its dice, its lit lines, and where its next tile will land."""

from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import draw_thumbnail
from game.ui.grumblestone.foresight.outlook import NextTile
from game.ui.grumblestone.giants.board import is_threatening, threat_lines
from game.ui.grumblestone.giants.layout import MAT, UNIT, cell_of_mat, die_places
from game.ui.grumblestone.labels import haul_text, lines_text
from game.ui.grumblestone.panels.lit_mat import draw_lit_lines
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import WHITE
from game.ui.kit.widgets.shapes import slab


def draw_giants_mat(ui: Frame, table: GolemTable) -> None:
    state, giant, lines = table.state, table.giant, threat_lines(table)
    tip = _("The giant's mat. Its dice are rolled with yours.")
    if is_threatening(table):
        tip = _("Its threat: {icons}.").format(icons=haul_text(giant.threat) or _("nothing"))
        tip = f"{lines_text(*lines)}. {tip}"
    ui.add(Node("giant/mat", MAT, tip + " " + _("Its next tile lands on the dashed cells.")))
    draw_thumbnail(ui, state.components, table.golem(GIANT).dark, giant.card.mat, giant.laid, MAT)
    draw_lit_lines(ui, MAT, giant.mat, lines, state.freeze.number if state.freeze else None)
    for cell in NextTile.of(state).cells or ():
        slab(ui, cell_of_mat(*cell).inset(1.5), "none", 4, 4)
        slab(ui, cell_of_mat(*cell).inset(1.5), "none", 4, 2, WHITE, dash=4)
    if is_threatening(table):
        _draw_dice(ui, table)


def _draw_dice(ui: Frame, table: GolemTable) -> None:
    freeze, kept = table.state.freeze, (table.giant.rows, table.giant.columns)
    row, column = dice = [line[0] if line else freeze.number if freeze else 1 for line in kept]
    for number, (value, line, place) in enumerate(zip(dice, kept, die_places(row, column), strict=True)):
        if line:
            ui.figure(table.die(value, UNIT - 2, seat=GIANT), place)
        else:
            tip = _("Its {n} is frozen, so that die is lost.").format(n=value)
            ui.add(Node(f"giant/lost/{number}", Box.around(place, UNIT), tip))
            slab(ui, Box.around(place, UNIT - 2), colours.FROZEN_SOCKET, 6, 2)
            ui.art("icons/freeze", place, UNIT - 4)

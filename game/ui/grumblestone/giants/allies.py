"""The golems who wait their turn on the same side."""

from game.language import _
from game.ui.common.characters import niche
from game.ui.common.levels import level_name
from game.ui.grumblestone.art.mat_figures import draw_small_mat
from game.ui.grumblestone.labels import power_level_name, powers_tip
from game.ui.grumblestone.layout import AllyLayout
from game.ui.grumblestone.panels import player_parts
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, WHITE, black, display
from game.ui.kit.widgets.shapes import panel


def draw_ally(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    player, golem, ally, node_id = table.state.players[seat], table.golem(seat), AllyLayout(box), f"ally/{seat}"
    tip = _("{name} plays {golem}.").format(name=table.names[seat], golem=golem.name)
    if level := table.bots[seat]:
        tip += f" {level_name(level)}."
    cards = "".join(say(f"{{{kind}}}") for kind in sorted(player.perpetuals))
    owned = f" {_('Perpetuals')}: {cards}" if cards else ""
    ui.add(Node(node_id, box, f"{tip} {power_level_name(player.level)}.{owned}\n{powers_tip(player.golem)}"))
    panel(ui, box, golem.dark, 12, 4, shadow=False)
    ui.text(table.names[seat], ally.name, black(15, WHITE))
    niche(ui, golem, ally.portrait.centre, ally.portrait.w)
    draw_golem(ui, table, seat, ally.portrait.centre, ally.portrait.w)
    tip = _("{count} of {most} hearts. If one golem crumbles, all have lost.")
    ui.add(Node(f"{node_id}/hearts", ally.heart, tip.format(count=player.hearts, most=player.max_hearts), in_view=True))
    ui.text(say("{n}{heart}", n=player.hearts), ally.heart, display(16, WHITE), "centre")
    ui.text(say("{n}{grumble}", n=player.grumbles), ally.grumbles, display(14, CREAM), "centre")
    ui.add(Node(f"{node_id}/mat", ally.mat, _("{count} of 36 cells covered.").format(count=player.mat.covered)))
    draw_small_mat(ui, table.state, player, ally.mat)
    player_parts.draw_freeze_die(ui, table, seat, ally.mat.foot(14).left_end(14).centre, 22)

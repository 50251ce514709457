"""The panels of the players who are waiting."""

from game.engine.grumblestone.state import State
from game.language import _
from game.ui.common.characters import niche
from game.ui.common.levels import level_mark
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import draw_small_mat
from game.ui.grumblestone.labels import power_text, powers_tip
from game.ui.grumblestone.layout import ACTIONS, RivalLayout, rival_boxes
from game.ui.grumblestone.panels import player_parts
from game.ui.grumblestone.panels.active_player import draw_pill, draw_power
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.panels.threat import draw_threat
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.theme import CREAM, INK, IVORY, MUTED, PALE_GOLD, PARCHMENT, WHITE, black, body, bold, display, mix
from game.ui.kit.widgets.shapes import header, panel, slab


def draw_enlarged_mat(ui: Frame, table: GolemTable) -> None:
    for seat, box in rival_boxes(table.state).items():
        if ui.is_on(f"rival/{seat}/mat") and not table.cue:
            frame = Box(ACTIONS.x, box.y, ACTIONS.w, 380).right_end(340).kept_in(CANVAS.inset(20))
            name, mat = frame.inset(17, 8).down(32, frame.w - 34, gap=8)
            ui.cover(frame)
            panel(ui, frame, table.golem(seat).dark, 18, 6)
            ui.text(table.names[seat], name, black(20, WHITE), "centre")
            draw_small_mat(ui, table.state, table.state.players[seat], mat)


def draw_rival(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    state, golem, node_id = table.state, table.golem(seat), f"rival/{seat}"
    player, rival = state.players[seat], RivalLayout(ui.prefs, box)
    ui.add(Node(node_id, box, _("{name} plays {golem}.").format(name=table.names[seat], golem=golem.name)))
    panel(ui, box, CREAM if player.alive else colours.CRUMBLED)
    header(ui, rival.header, golem.dark if player.alive else MUTED, 16, 3)
    name, golem_name = rival.names.down(REST, 23 if ui.prefs.large_text else 17)
    ui.text(table.names[seat], name, black(17, WHITE))
    ui.text(player_parts.byline(table, seat), golem_name, bold(14, IVORY))
    niche(ui, golem, rival.portrait.centre, rival.portrait.w)
    draw_golem(ui, table, seat, rival.portrait.centre, rival.portrait.w * 0.94, breathes=True)
    if level := table.bots[seat]:
        level_mark(ui, f"{node_id}/level", rival.portrait.inset(2).corner, level)
    player_parts.draw_hearts(ui, node_id, player, rival.heart)
    ui.add(Node(f"{node_id}/mat", rival.mat, _("{count} of 36 cells covered.").format(count=player.mat.covered)))
    with ui.faded(1 if player.alive else 0.4):
        draw_small_mat(ui, state, player, rival.mat)
    if player.alive:
        player_parts.draw_counters(ui, node_id, player, rival.shields, rival.grumbles, 20)
        player_parts.draw_owned_perpetuals(ui, node_id, player, rival.cards)
        _draw_power(ui, table, seat, rival)
    else:
        ui.text(_("Crumbled"), rival.pill, display(17, MUTED), "centre")
    player_parts.draw_freeze_die(ui, table, seat, rival.portrait.top(16).right_end(8).centre, 22)


def draw_threats(ui: Frame, table: GolemTable, state: State) -> None:
    """Against the active golem, as it stands in `state`."""
    for seat, box in rival_boxes(state).items():
        if state.players[seat].alive and state.active.alive:
            draw_threat(ui, table, state, seat, RivalLayout(ui.prefs, box).threat)


def _draw_power(ui: Frame, table: GolemTable, seat: int, rival: RivalLayout) -> None:
    player, node_id = table.state.players[seat], f"power/{seat}"
    if rival.is_alone:
        draw_power(ui, table, seat, rival.power)
    elif rival.power.h < rival.pill.h:
        draw_pill(ui, table, seat, node_id, rival.pill, counts=player.level < 2)
    else:
        # Large text takes the place of the pips, and the pill counts instead.
        draw_pill(ui, table, seat, f"{node_id}/level", rival.pill, counts=ui.prefs.large_text and player.level < 2)
        box = rival.power.top(rival.power.h - 4)
        ui.add(Node(f"{node_id}/progress", box, powers_tip(player.golem)))
        slab(ui, box, PALE_GOLD if player.level else PARCHMENT, 13)
        words, pips = box.inset(9, 3).down(REST, 0 if ui.prefs.large_text else 42)
        text = power_text(player.power) if player.level else _("Needs a full row or column")
        ui.text(text, words, body(14, mix(MUTED, INK, 0.6)))
        if pips.h:
            player_parts.draw_progress(ui, table, seat, pips)

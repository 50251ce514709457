"""The panels of the players who are waiting."""

from game.engine.grumblestone.mat import SIZE
from game.language import _
from game.ui.common.characters import niche
from game.ui.common.levels import level_mark
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import draw_small_mat
from game.ui.grumblestone.labels import power_level_name, power_text, powers_tip
from game.ui.grumblestone.layout import ACTIONS, heart_of, portrait_of, rival_boxes
from game.ui.grumblestone.panels import player_parts
from game.ui.grumblestone.panels.active_player import draw_level_badge, draw_power
from game.ui.grumblestone.panels.portrait import draw_golem
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.theme import CREAM, INK, IVORY, MUTED, PALE_GOLD, PARCHMENT, WHITE, black, body, bold, display, mix
from game.ui.kit.widgets.shapes import header, panel, slab

_ROOMY = 200
_ALONE = 400
"""A panel this tall is the only rival's, and has room for a large mat."""


def draw_enlarged_mat(ui: Frame, table: GolemTable) -> None:
    for seat, box in rival_boxes(table.state).items():
        if ui.is_on(f"rival/{seat}/mat") and not table.cue:
            width = 340
            frame = Box(ACTIONS.right - width, min(box.y, CANVAS.h - 400), width, width + 40)
            ui.cover(frame)
            panel(ui, frame, table.golem(seat).dark, 18, 6)
            ui.text(table.names[seat], frame.part(14, 8, width - 28, 30), black(20, WHITE), "centre")
            draw_small_mat(ui, table.state, table.state.players[seat], frame.part(17, 48, width - 34, width - 34))


def draw_rival(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    state, golem, node_id = table.state, table.golem(seat), f"rival/{seat}"
    player, alone = state.players[seat], box.h > _ALONE
    ui.add(Node(node_id, box, _("{name} plays {golem}.").format(name=table.names[seat], golem=golem.name)))
    panel(ui, box, CREAM if player.alive else colours.CRUMBLED)
    header(ui, box._replace(h=42), golem.dark if player.alive else MUTED, 16, 3)
    ui.text(table.names[seat], box.part(98, 3, 148, 21), black(17, WHITE))
    ui.text(golem.name, box.part(98, 22, 148, 18), bold(14, IVORY))
    niche(ui, golem, portrait_of(state, seat), 84)
    draw_golem(ui, table, seat, portrait_of(state, seat), 79, breathes=True)
    if level := table.bots[seat]:
        level_mark(ui, f"{node_id}/level", box.at(16, 16), level)
    player_parts.draw_hearts(ui, node_id, player, heart_of(state, seat), 43)
    mat = box.part(13, 110, 228, 228) if alone else box.part(146, 50, 99, 99)
    purse = box.part(140, 55, 108, 30) if alone else box.part(8, 95, 128, 27)
    shields, grumbles = purse.columns(2, 2)
    if player.alive:
        player_parts.draw_counters(ui, node_id, player, shields, grumbles, 20)
        player_parts.draw_owned_perpetuals(ui, node_id, player, box.at(17, 79), (13, 0), 20)
    ui.add(Node(f"{node_id}/mat", mat, _("{count} of 36 cells covered.").format(count=player.mat.covered)))
    with ui.faded(1 if player.alive else 0.4):
        draw_small_mat(ui, state, player, mat)
    if not player.alive:
        ui.text(
            _("Crumbled"), box.part(8, 350 if alone else 124, 238 if alone else 128, 26), display(17, MUTED), "centre"
        )
    elif alone:
        draw_power(ui, table, seat, box.part(10, 352, 234, 130))
    elif box.h > _ROOMY:
        _draw_roomy_power(ui, table, seat, box)
    else:
        _draw_power_pill(ui, table, seat, box.part(8, 124, 130, 26))
    player_parts.draw_freeze_die(ui, table, seat, box.at(82, 80), 26)


def _draw_roomy_power(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    player = table.state.players[seat]
    pill, below = box.part(8, 124, 130, 26), box.part(8, 158, 238, 74)
    for part, place in (("level", pill), ("progress", below)):
        ui.add(Node(f"power/{seat}/{part}", place, powers_tip(player.golem)))
        slab(ui, place, PALE_GOLD if player.level else PARCHMENT, 13)
    draw_level_badge(ui, player, pill.at(15, 13))
    ui.text(power_level_name(player.level), pill.part(29, 0, 97, 26), display(14))
    text = power_text(player.power) if player.level else _("Needs a full row or column")
    ui.text(text, below.part(9, 3, 222, 24), body(14, mix(MUTED, INK, 0.6)))
    player_parts.draw_progress(ui, table, seat, below.part(9, 28, 200, 42))


def _draw_power_pill(ui: Frame, table: GolemTable, seat: int, box: Box) -> None:
    player = table.state.players[seat]
    progress = _("{level}. Fullest row: {row} of 6. Fullest column: {column} of 6.").format(
        level=power_level_name(player.level), row=player.mat.best_row, column=player.mat.best_column
    )
    ui.add(Node(f"power/{seat}", box, f"{progress}\n{powers_tip(player.golem)}"))
    slab(ui, box, PALE_GOLD if player.level else PARCHMENT, 13, 2 if player.level else 0)
    draw_level_badge(ui, player, box.at(15, 13))
    if player.level == 2:
        ui.text(power_level_name(2), box.part(29, 0, 97, 26), display(14))
        return
    for x, glyph, filled in ((37, "row", player.mat.best_row), (86, "column", player.mat.best_column)):
        ui.glyph(glyph, box.at(x, 13), table.golem(seat).dark, 17)
        ui.text(f"{filled}/{SIZE}", box.part(x + (10 if glyph == "row" else 7), 0, 30, 26), display(14))

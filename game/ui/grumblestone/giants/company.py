"""The giant's column and the allies, as parts that are drawn again only when they change."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Move
from game.ui.grumblestone.giants.allies import draw_ally
from game.ui.grumblestone.giants.board import is_threatening
from game.ui.grumblestone.giants.panel import draw_giant_panel
from game.ui.grumblestone.giants.portrait import draw_looming, pose
from game.ui.grumblestone.layout import ally_boxes
from game.ui.grumblestone.panels.portrait import golem_pose
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame


def draw_giant_and_allies(ui: Frame, table: GolemTable, events: Sequence[ev.Event], move: Move | None) -> None:
    state = table.state
    toppling = state.winners and (table.cue, table.progress)
    ui.kept("giant", (pose(table), bool(table.playing(ev.Enraged)), toppling), partial(draw_looming, ui, table))
    ui.kept(
        "threat",
        (state, is_threatening(table), table.is_rolling, move),
        partial(draw_giant_panel, ui, table, events, move),
    )
    mine = table.from_my_seat
    for seat, box in ally_boxes(mine.state).items():
        ally = state.players[seat], state.freeze, box, golem_pose(mine, seat)
        ui.kept(f"ally/{box.y}", ally, partial(draw_ally, ui, mine, seat, box))

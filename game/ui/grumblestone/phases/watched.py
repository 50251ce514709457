"""The computer's turn, played in the action panel while a person's own mat stays on the board."""

from collections.abc import Sequence

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.icons import HAUL_ICONS
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.state import Phase
from game.language import _
from game.ui.grumblestone.art.mat_figures import draw_small_mat
from game.ui.grumblestone.layout import WATCHED, WATCHED_DIE, cell_box
from game.ui.grumblestone.panels.lit_mat import draw_lit_lines
from game.ui.grumblestone.panels.recap import draw_deeds, this_turn
from game.ui.grumblestone.phases.roll import draw_unrolled
from game.ui.grumblestone.phases.ways import draw_gain
from game.ui.grumblestone.table import GolemTable, Lines
from game.ui.kit.frame import Frame, Node
from game.ui.kit.theme import CREAM, PARCHMENT, display
from game.ui.kit.widgets.shapes import panel, slab


def draw_watched_turn(ui: Frame, table: GolemTable, events: Sequence[ev.Event]) -> None:
    done = this_turn(events, table.state.turn)
    draw_deeds(ui, table.from_my_seat, table.state.turn, done, WATCHED.deeds, is_over=False)
    _draw_board(ui, table)
    slab(ui, WATCHED.haul, PARCHMENT, 12)
    if any(isinstance(event, ev.Fired) for event in done):
        ui.add(Node("watched/haul", WATCHED.haul, _("What its dice fired")))
        for index, box in enumerate(WATCHED.haul.inset(4).columns(len(HAUL_ICONS), 0)):
            draw_gain(ui, box, index, table.state.haul, 24)
    else:
        _draw_dice(ui, table)


def _draw_board(ui: Frame, table: GolemTable) -> None:
    state, grid, player = table.state, WATCHED.grid, table.state.active
    ui.add(Node("watched/mat", WATCHED.board, _("This is {name}'s mat.").format(name=table.name)))
    panel(ui, WATCHED.board, table.golem().dark, 14, 4, shadow=False)
    draw_small_mat(ui, state, player, grid)
    draw_lit_lines(ui, grid, player.mat, Lines(state.rows, state.columns), state.frozen, player.power.prism)
    with ui.picture():
        for n in NUMBERS:
            for cell, chosen in (((n, 0), state.rows), ((0, n), state.columns)):
                x, y = cell_box(cell, grid).centre
                place = x - 2 * (not cell[1]), y - 2 * (not cell[0])
                if n in chosen:
                    ui.figure(table.die(n, 29), place)
                else:
                    ui.label(str(n), place, display(16, CREAM))


def _draw_dice(ui: Frame, table: GolemTable) -> None:
    """Those that are in the air are an effect."""
    changed = table.playing(ev.DieChanged)
    if table.state.phase is Phase.ROLL:
        draw_unrolled(ui, table, WATCHED.dice, WATCHED_DIE)
    for die, (value, place) in enumerate(zip(table.state.dice, WATCHED.dice, strict=False)):
        if not (table.playing(ev.Rolled) or (changed and changed.die == die)):
            ui.figure(table.die(value, WATCHED_DIE), place)

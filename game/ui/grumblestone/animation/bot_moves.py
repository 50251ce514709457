"""A computer golem's move, shown as a person makes one: the control lights up, or the tile is carried to its place."""

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import (
    Assign,
    Attack,
    Banish,
    End,
    Give,
    Move,
    Nudge,
    Perpetual,
    Place,
    Reroll,
    Roll,
    Smash,
    Strike,
)
from game.engine.grumblestone.tumble import ways_to_assign
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.animation.spots import TurnSpots, panel_of
from game.ui.grumblestone.art.stone import Stone, bounds_of
from game.ui.grumblestone.layout import CELL, GRID, WATCHED, AllyLayout, offer_box
from game.ui.grumblestone.phases.changes import change_id
from game.ui.grumblestone.phases.ghost import Ghost, draw_ring, receiver_of
from game.ui.grumblestone.phases.rumble import attack_id
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import WHITE
from game.ui.kit.timeline import along, between, ease_out
from game.ui.kit.widgets.shapes import halo


def control_for(table: GolemTable, move: Move | None) -> str | None:
    match move:
        case Roll() | End():
            return move.name
        case Reroll() | Nudge():
            return change_id(move)
        case Assign():
            return f"way/{ways_to_assign(table.state).index(move)}"
        case Attack() | Strike() | Smash():
            return attack_id(move)
        case Perpetual(kind):
            return f"perpetual/{kind}"
    return None


def bot_prompt(table: GolemTable, move: Move | None) -> str:
    texts = {
        Roll: _("{name} rolls…"),
        Reroll: _("{name} rerolls a die."),
        Nudge: _("{name} nudges a die."),
        Assign: _("{name} places the dice."),
        Attack: _("{name} takes aim."),
        Strike: _("{name} takes aim."),
        Smash: _("{name} takes aim."),
        Give: _("{name} gives a tile."),
        Place: _("{name} buys a tile."),
        Banish: _("{name} banishes a tile."),
        Perpetual: _("{name} buys a perpetual."),
        End: _("{name} ends the turn."),
    }
    kind = type(move) if move else _move_behind(table.cue.event) if table.cue else None
    waiting = _("{name}'s turn") if table.cue else _("{name} is thinking…")
    return (texts.get(kind, waiting) if kind else waiting).format(name=table.name)


def _move_behind(event: object) -> type[Move] | None:
    """Where a turn is watched, no pause before a move has told of it."""
    match event:
        case ev.Rolled() | ev.Froze():
            return Roll
        case ev.DieChanged(rerolled=rerolled):
            return Reroll if rerolled else Nudge
        case ev.Fired():
            return Assign
        case ev.Attacked() | ev.Struck() | ev.Smashed():
            return Attack
        case ev.BoughtPerpetual():
            return Perpetual
        case ev.Restocked():
            return End
    return None


def carried_tile(move: Move | None) -> str | None:
    return move.tile if isinstance(move, Place | Give | Banish) else None


def draw_bot_move(ui: Frame, table: GolemTable, move: Move) -> None:
    if control := ui.nodes.get(control_for(table, move) or ""):
        halo(ui, control.box.inset(-2), 15)
    if isinstance(move, Smash) and not table.is_watched:
        draw_ring(ui, dict(table.giant.laid)[move.tile], WHITE)
    if not isinstance(move, Place | Give | Banish):
        return
    state, carried = table.state, ease_out(between(table.progress, 0, 0.7))
    stone = Stone.of(state.components, move.tile, None if isinstance(move, Banish) else move.cells)
    x, y = bounds_of(stone.cells, CELL).centre
    spots, start = TurnSpots.of(ui, table), offer_box(state, move.tile).centre
    if isinstance(move, Banish):
        halo(ui, spots.pit, 14, colours.PIT_GLOW)
        end, zoom = spots.pit.centre, 0.5
    else:
        if (grid := _grid_of(ui, table, receiver_of(table, move))) == GRID:
            Ghost.of(table, move).draw_under(ui)
        scale = grid.w / GRID.w
        end, zoom = grid.at((x - CELL) * scale, (y - CELL - 12) * scale), 0.5 + (scale - 0.5) * carried
    ui.figure(stone.figure(CELL, lift=5).moved(-x, -y), along(start, end, carried, 30), zoom=zoom)


def _grid_of(ui: Frame, table: GolemTable, seat: int) -> Box:
    """Where a seat's mat lies as a tile is carried to it."""
    if table.is_watched and seat == table.state.turn:
        return WATCHED.grid
    panel = panel_of(ui, table, seat)
    return panel.mat if table.is_watched and isinstance(panel, AllyLayout) else GRID

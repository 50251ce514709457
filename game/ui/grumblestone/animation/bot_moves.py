"""A computer golem's move, shown as a person makes one: the control lights up, or the tile is carried to its place."""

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
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN
from game.ui.grumblestone.art.stone import Stone, bounds_of
from game.ui.grumblestone.layout import CELL, ActionLayout, offer_box
from game.ui.grumblestone.phases.changes import change_id
from game.ui.grumblestone.phases.ghost import Ghost, draw_ring
from game.ui.grumblestone.phases.rumble import attack_id
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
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
    waiting = _("{name}'s turn") if table.cue else _("{name} is thinking…")
    return (texts.get(type(move), waiting) if move else waiting).format(name=table.name)


def carried_tile(move: Move | None) -> str | None:
    return move.tile if isinstance(move, Place | Give | Banish) else None


def draw_bot_move(ui: Frame, table: GolemTable, move: Move) -> None:
    if control := ui.nodes.get(control_for(table, move) or ""):
        halo(ui, control.box.inset(-2), 15)
    if isinstance(move, Smash):
        draw_ring(ui, dict(table.giant.laid)[move.tile], WHITE)
    if not isinstance(move, Place | Give | Banish):
        return
    state, carried = table.state, ease_out(between(table.progress, 0, 0.7))
    stone = Stone.of(state.components, move.tile, None if isinstance(move, Banish) else move.cells)
    x, y = bounds_of(stone.cells, CELL).centre
    if isinstance(move, Place | Give):
        Ghost(move, refusal="", covers={}).draw_under(ui)
        end, zoom = (CELL_ORIGIN[0] + x, CELL_ORIGIN[1] + y - 12), 0.5 + 0.5 * carried
    else:
        halo(ui, ActionLayout(ui.prefs).pit, 14, colours.PIT_GLOW)
        end, zoom = ActionLayout(ui.prefs).pit.centre, 0.5
    start = offer_box(state, move.tile).centre
    ui.figure(stone.figure(CELL, lift=5).moved(-x, -y), along(start, end, carried, 30), zoom=zoom)

"""A move, pointed at on the table or drawn by itself. A tile is shown, and never named."""

from collections.abc import Sequence

from game.bots.grumblestone.search import after
from game.bots.grumblestone.sure_wins import Plan
from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.moves import Assign, Banish, Give, Move, Place, Smash
from game.engine.grumblestone.state import State
from game.ui.grumblestone.animation.bot_moves import control_for
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN, cells_of, draw_small_mat
from game.ui.grumblestone.art.stone import Stone, outline, traced
from game.ui.grumblestone.layout import CELL, ActionLayout, ally_boxes, offer_box
from game.ui.grumblestone.phases.ghost import Ghost, draw_ring, receiver_of
from game.ui.grumblestone.table import GIANT, GolemTable, Lines, MatMarks
from game.ui.kit import svg
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import GOLD, INK, MINT, WOOD
from game.ui.kit.widgets.shapes import halo, slab


def tiles_of(moves: Sequence[Move]) -> list[str]:
    return list(dict.fromkeys(move.tile for move in moves if isinstance(move, Place | Give | Banish | Smash)))


def draw_tiles(ui: Frame, state: State, tiles: Sequence[str], room: Box) -> None:
    """Side by side, on a piece of the upgrade board."""
    slab(ui, room, WOOD, 10, 2)
    for tile, place in zip(tiles, room.inset(5, 4).columns(len(tiles), 6), strict=True):
        stone, unit, corner = Stone.of(state.components, tile).fitted(place, 28)
        ui.figure(stone.figure(unit), corner)


def draw_mat_after(ui: Frame, table: GolemTable, plan: Plan, box: Box) -> None:
    """A small mat, with a ring round each tile that the plan lays there, or else round the lines that it fires."""
    state, laid = table.state, [move for move in plan if isinstance(move, Place | Give)]
    seat = receiver_of(table, laid[0]) if laid else state.turn
    for move in plan[: plan.index(laid[-1]) + 1] if laid else ():
        state = after(state, move)
    draw_small_mat(ui, state, state.players[seat], box)
    regions = [frozenset(move.cells) for move in laid if receiver_of(table, move) == seat]
    regions = regions or [cells_of(Lines(move.rows, move.columns)) for move in plan if isinstance(move, Assign)]
    unit = box.w / SIZE
    for cells in filter(None, regions):
        edge = traced(outline(cells, unit, 0), 4)
        markup = svg.path(edge, svg.stroke(6, INK)) + svg.path(edge, svg.stroke(3.2, GOLD))
        ui.figure(svg.Figure(markup, Box(unit, unit, box.w, box.h).inset(-4)), box.at(-unit, -unit))


def marks_of(move: Move | None, otherwise: MatMarks) -> MatMarks:
    if isinstance(move, Assign) and not any(otherwise.lit):
        return MatMarks(dice=Lines(move.rows, move.columns), lit=Lines(move.rows, move.columns), move=move)
    return otherwise


def point_out(ui: Frame, table: GolemTable, plan: Plan, marks: MatMarks) -> None:
    """Gold for the move to make now, and mint for the tiles that come later."""
    state, move = table.state, plan[0]
    boxes = [control.box] if (control := ui.nodes.get(control_for(table, move) or "")) else []
    if isinstance(move, Place | Give | Banish):
        boxes = [offer_box(state, move.tile), *[ActionLayout(ui.prefs).pit] * isinstance(move, Banish)]
    if isinstance(move, Give):
        boxes.append(ally_boxes(state)[move.seat])
    for tile in tiles_of(plan[1:]):
        if tile in state.market:
            halo(ui, offer_box(state, tile).inset(-2), 15, MINT)
    for box in boxes:
        halo(ui, box.inset(-2), 15)
    draw_on_the_board(ui, table, move, marks)
    if isinstance(move, Place | Give | Banish) and not ui.input.carried:
        offer = offer_box(state, move.tile)
        ui.art("props/pointer", (offer.cx, offer.y - 16), 48, angle=180)


def draw_on_the_board(ui: Frame, table: GolemTable, move: Move | None, marks: MatMarks) -> None:
    """The tile that the move lays or smashes, if that mat is the one in view."""
    if isinstance(move, Smash) and marks.owner == GIANT:
        draw_ring(ui, dict(table.giant.laid)[move.tile], GOLD)
    elif isinstance(move, Place | Give) and marks.owner in (None, receiver_of(table, move)):
        Ghost.of(table, move).draw_under(ui)
        ui.figure(Stone.of(table.state.components, move.tile, move.cells).figure(CELL), CELL_ORIGIN, opacity=0.62)

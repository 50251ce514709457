"""GRUMBLE: carrying a tile to the mat or the pit, and ending the turn."""

import math
from dataclasses import replace
from functools import partial

from game.engine.grumblestone.mat import Cell, on_mat
from game.engine.grumblestone.moves import Banish, End
from game.engine.grumblestone.state import State
from game.language import _
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.layout import BOARD, CELL, MAIN_BUTTON, ActionLayout, cell_at, cell_box
from game.ui.grumblestone.panels.shop import Hand, on_display
from game.ui.grumblestone.phases import hand_panel
from game.ui.grumblestone.phases.ghost import Ghost
from game.ui.grumblestone.phases.held_tile import HeldTile
from game.ui.grumblestone.table import GolemTable, MatMarks, TurnPhaseView
from game.ui.kit.frame import DragItem, Frame, Node
from game.ui.kit.geometry import Point
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import GREEN
from game.ui.kit.widgets.controls import button

_TURNING = 0.13
_LIFTING = 0.1


class GrumbleView(TurnPhaseView):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._parked: HeldTile | None = None

    def in_hand(self, ui: Frame) -> HeldTile | None:
        return ui.input.carried if isinstance(ui.input.carried, HeldTile) else self._parked

    @property
    def holds_a_tile(self) -> bool:
        return bool(self._parked) or isinstance(self._stage.pointer.carried, HeldTile)

    def lift(self, table: GolemTable, state: State, tile: str, point: Point) -> DragItem:
        """Takes a tile from the upgrade board, by the cell nearest the pointer."""
        stone, unit, (left, top) = on_display(state, tile)
        grip = (point[1] - top) / unit - 0.5, (point[0] - left) / unit - 0.5
        self._parked = None
        return HeldTile(tile, stone.cells, min(stone.cells, key=partial(math.dist, grip)), partial(self._drop, table))

    def park(self, table: GolemTable, tile: str) -> None:
        """For the keyboard: the tile goes straight to the mat, to be steered from there."""
        cells = table.state.components.tile(tile).cells
        self._park(HeldTile(tile, cells, cells[len(cells) // 2], partial(self._drop, table)))
        self._stage.keyboard.focus("held/cancel" if table.cannot_buy(tile) else "lay")

    def hand(self, table: GolemTable, tile: str | None = None) -> Hand:
        return Hand(partial(self.lift, table), partial(self.park, table), tile)

    def prompt(self, ui: Frame, table: GolemTable) -> str:
        held, ghost = self.in_hand(ui), self._ghost(ui, table)
        if held is None:
            if hand_panel.can_buy(table):
                return _("{name}, buy what you like, then end your turn.").format(name=table.name)
            return _("{name}, nothing is within your means. End your turn.").format(name=table.name)
        if held is self._parked and self._stage.keyboard.navigating:
            return _("The arrows move it, R turns it, F flips it, and Space lays it.")
        if held is self._parked:
            ok = ghost and not ghost.refusal
            return _("It fits here. Lay it, or move it on.") if ok else _("Turn it, flip it or drag it until it fits.")
        text = _("Lay this tile on your mat for {price}{grumble}, or drop it in the pit to heal.")
        return say(text, price=table.state.tile_price(held.tile))

    def marks(self, ui: Frame, table: GolemTable) -> MatMarks:
        marks, ghost = super().marks(ui, table), self._ghost(ui, table)
        return marks._replace(completed=ghost.completes) if ghost else marks

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        held, ghost = self.in_hand(ui), self._ghost(ui, table)
        if held is None:
            self._draw_empty_hand(ui, table)
        else:
            hand_panel.draw_held(ui, table, held, ghost, self._cancel)
        hand_panel.draw_pit(ui, table, held)
        only_trying = table.cannot_buy(held.tile) if held else ""
        if held is not None and (held is self._parked or only_trying):
            tip, lay = _("Pay for the tile and lay it"), partial(table.play, ghost.move) if ghost else None
            node = Node(
                "lay", MAIN_BUTTON, tip, lay, only_trying or (ghost.refusal if ghost else ""), ("space", "return")
            )
            button(ui, node, _("Lay it here"), GREEN, glyph="ok", size=22, key=_("Space"))
        else:
            self._draw_end(ui, table, _("Lay the tile or put it back first.") if held else "")

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        held, ghost = self.in_hand(ui), self._ghost(ui, table)
        centre = cell_box(held.parked_at).centre if held and held.parked_at else ui.input.pointer
        if held is None or centre is None:
            return
        if ghost:
            ghost.draw_under(ui)
        stone = Stone.of(table.state.components, held.tile, held.offsets).figure(CELL, lift=5)
        # Away from the mat it shrinks, so that it does not hide the pit and the buttons.
        scale = 1 if BOARD.holds(centre) else 0.55
        flipping = held.flips - ui.towards((held, "flip"), held.flips, _TURNING)
        ui.figure(
            stone.moved(-CELL / 2, -CELL / 2),
            centre,
            scale=scale,
            opacity=0.92 if held.parked_at else 0.78,
            angle=90 * (ui.towards((held, "turn"), held.spin, _TURNING) - held.spin),
            zoom=ui.towards((held, "size"), scale, _LIFTING, start=None if held.parked_at else 0.45) / scale,
            stretch=(1 - min(flipping, 1), 1),
        )
        if ghost:
            ghost.draw_over(ui, table)
        if held.parked_at:
            for number, cell in enumerate(held.cells_at(held.parked_at)):
                tip = _("Nothing is paid yet. Drag it to move it.")
                lift = partial(self._lift_parked, table, held, cell)
                node = Node(f"parked/{number}", cell_box(cell), tip, lift=lift, scroll=held.turn, flip=held.flip)
                ui.add(replace(node, steer=held.steer, scrolls_once=True))

    def _draw_empty_hand(self, ui: Frame, table: GolemTable) -> None:
        hand_panel.draw_purse(ui, table)

    def _draw_end(self, ui: Frame, table: GolemTable, refusal: str) -> None:
        tip = _("Unspent grumbles are kept for later.")
        node = Node("end", MAIN_BUTTON, tip, partial(table.play, End()), refusal, ("space",), hands_over=True)
        button(ui, node, _("End turn"), GREEN, glyph="" if ui.prefs.large_text else "ok", size=24, key=_("Space"))

    def _park(self, held: HeldTile, anchor: Cell = (3, 3)) -> None:
        held.park(anchor)
        self._parked = held

    def _ghost(self, ui: Frame, table: GolemTable) -> Ghost | None:
        held = self.in_hand(ui)
        anchor = held and (held.parked_at or self._anchor(ui.input.pointer))
        return Ghost.of(table.as_if_buying(held.tile), held.laying(anchor)) if held and anchor else None

    @staticmethod
    def _anchor(point: Point | None) -> Cell | None:
        return cell_at(point) if point and on_mat(cell_at(point)) else None

    def _lift_parked(self, table: GolemTable, parked: HeldTile, cell: Cell, _point: Point) -> DragItem:
        assert parked.parked_at is not None
        self._parked = None
        held = HeldTile(parked.tile, parked.cells_at(parked.parked_at), cell, partial(self._drop, table))
        held.hand_to(parked.receiver)
        return held

    def _drop(self, table: GolemTable, held: HeldTile, point: Point) -> None:
        if ActionLayout(self._stage.prefs).pit.holds(point):
            if refusal := table.cannot_buy(held.tile):
                self._stage.toast(refusal)
            else:
                table.play(Banish(held.tile))
        elif anchor := self._anchor(point):
            move = held.laying(anchor)
            if table.refusal(move):
                self._park(held, anchor)
            else:
                table.play(move)

    def _cancel(self) -> None:
        self._parked = None
        self._stage.pointer.let_go()

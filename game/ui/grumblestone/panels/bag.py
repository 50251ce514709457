"""The tiles that are still in the bag. Their order is nobody's to know."""

import math

from game.engine.grumblestone.state import State
from game.language import _
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.labels import icons_text, tile_name
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.stage import Stage
from game.ui.kit.theme import MUTED, PARCHMENT, bold
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab

_ROWS, _COLUMNS = 4, 9


class BagDialog(Dialog):
    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage)
        self._components, self._pager = state.components, Pager()
        self._tiles = sorted(state.bag, key=lambda tile: len(state.components.tile(tile).cells))

    def draw(self, ui: Frame) -> None:
        rows = max(1, min(_ROWS, math.ceil(len(self._tiles) / _COLUMNS)))
        height, paged = 132 * rows - 6, len(self._tiles) > rows * _COLUMNS
        room = self.draw_panel(ui, _("Still in the bag"), 1200, height + 102 + 50 * paged)
        if not self._tiles:
            ui.text(_("Empty: the bag has run out."), room, bold(22, MUTED), "centre")
        for _number, tile, box in self._pager.deal(ui, room, self._tiles, room.top(height).grid(rows, _COLUMNS, 6)):
            picture, name = box.inset(6, 5).down(REST, 26, gap=4)
            stone, unit, corner = Stone.of(self._components, tile).fitted(picture, 30)
            ui.add(Node(f"tile/{tile}", box, f"{tile_name(tile)} {icons_text(stone.icons)}"))
            slab(ui, box, PARCHMENT)
            ui.figure(stone.figure(unit), corner)
            ui.text(tile_name(tile), name, bold(15), "centre")

"""The tiles that are still in the bag. Their order is nobody's to know."""

import math
from functools import partial

from game.engine.grumblestone.state import State
from game.language import _
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.labels import icons_text, tile_name
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.stage import Stage
from game.ui.kit.theme import MUTED, PARCHMENT, bold
from game.ui.kit.widgets.controls import pager
from game.ui.kit.widgets.shapes import slab

_ROWS, _COLUMNS = 4, 9


class BagDialog(Dialog):
    def __init__(self, stage: Stage, state: State) -> None:
        super().__init__(stage)
        self._components, self._page = state.components, 0
        self._tiles = sorted(state.bag, key=lambda tile: len(state.components.tile(tile).cells))

    def draw(self, ui: Frame) -> None:
        pages = max(1, math.ceil(len(self._tiles) / (_ROWS * _COLUMNS)))
        rows = max(1, min(_ROWS, math.ceil(len(self._tiles) / _COLUMNS)))
        room = self.draw_panel(ui, _("Still in the bag"), 1200, 96 + 132 * rows + 50 * (pages > 1))
        self._page = pager(ui, "page", room, self._page, pages, partial(setattr, self, "_page"))
        if not self._tiles:
            ui.text(_("Empty: the bag has run out."), room, bold(22, MUTED), "centre")
        places = room._replace(h=132 * rows - 6).grid(rows, _COLUMNS, 6)
        for tile, box in zip(self._tiles[self._page * _ROWS * _COLUMNS :], places, strict=False):
            stone, unit, corner = Stone.of(self._components, tile).fitted(box.part(6, 8, box.w - 12, 84), 30)
            ui.add(Node(f"tile/{tile}", box, f"{tile_name(tile)} {icons_text(stone.icons)}"))
            slab(ui, box, PARCHMENT)
            ui.figure(stone.figure(unit), corner)
            ui.text(tile_name(tile), box.part(4, 96, box.w - 8, 26), bold(15), "centre")

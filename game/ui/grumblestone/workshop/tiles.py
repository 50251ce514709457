"""The bag: every tile, and the one that is being painted."""

import copy
import math
from functools import partial

from game.engine.grumblestone.mat import Cell
from game.engine.grumblestone.tiles import GAP, is_one_piece
from game.engine.limits import MOST_TILES
from game.language import _, ngettext
from game.ui.common.confirmations import ask_to_empty
from game.ui.grumblestone.workshop.grid_painter import GridPainter, stone_of
from game.ui.kit.frame import Frame, Node
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GREEN, MUTED, PALE_GOLD, PARCHMENT, RED, VIOLET, WHITE, bold, display
from game.ui.kit.widgets.controls import button, pager
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.set_editor import ROOM, Tab
from game.workshop.draft import LONGEST_NAME, Draft
from game.workshop.grumblestone.parts import GrumbleStoneParts, TileDraft

_BAG = ROOM.part(0, 0, 640, ROOM.h)
_EASEL = ROOM.part(670, 0, 538, ROOM.h)
_ROWS, _COLUMNS = 5, 8


class TilesTab(Tab):
    id = "tiles"

    def __init__(self, draft: Draft[GrumbleStoneParts], stage: Stage) -> None:
        self._draft, self._stage, self._painter = draft, stage, GridPainter(for_tiles=True)
        self._chosen = self._page = 0

    def title(self) -> str:
        return _("Tiles")

    def draw(self, ui: Frame) -> None:
        tiles = self._draft.parts.tiles
        self._chosen = max(0, min(self._chosen, len(tiles) - 1))
        self._draw_bag(ui)
        tile = tiles[self._chosen] if tiles else TileDraft()
        name = Node("tile/name", _EASEL.part(-6, 0, 420, 46), _("A name for this tile, if you like"))
        text_field(ui, name, tile.name, self._rename, LONGEST_NAME, hint=_("A name for this tile, if you like"))
        self._painter.draw(ui, _EASEL.at(0, 62), VIOLET, tile.cells, self._paint)
        if _is_broken(tile):
            ui.text(_("Its cells must join side to side."), _EASEL.part(426, -4, 112, 56), bold(15, RED))
        full = _("A set has at most {count} tiles.").format(count=MOST_TILES) if len(tiles) >= MOST_TILES else ""
        none = "" if tiles else _("The bag is empty.")
        new, twin, remove = _EASEL.part(-6, 488, 536, 54).columns(3, 8)
        node = Node("tile/new", new, _("Start the next tile"), partial(self._add, TileDraft()), full, ("n",))
        button(ui, node, _("New tile"), GREEN, key=_("N"))
        node = Node("tile/copy", twin, _("Another just like this one"), partial(self._add, tile), full or none)
        button(ui, node, _("Copy"), PARCHMENT, glyph="copy")
        button(
            ui,
            Node("tile/remove", remove, _("Take this tile out"), self._remove, none),
            _("Remove"),
            BLUSH,
            glyph="bin",
        )

    def _draw_bag(self, ui: Frame) -> None:
        tiles, each = self._draft.parts.tiles, _ROWS * _COLUMNS
        count = sum(bool(tile.cells) for tile in tiles)
        ui.text(
            ngettext("{count} tile", "{count} tiles", count).format(count=count), _BAG.part(0, 0, 380, 46), display(22)
        )
        tip = _("Take every tile out, to enter another box from the start.")
        ask = partial(ask_to_empty, self._stage, _("Empty the bag"), self._empty)
        button(ui, Node("tile/none", _BAG.part(420, 0, 220, 46), tip, ask), _("Empty the bag"), BLUSH, glyph="bin")
        pages = max(1, math.ceil(len(tiles) / each))
        self._page = pager(ui, "page", _BAG, self._page, pages, partial(setattr, self, "_page"))
        places = _BAG.part(0, 56, _BAG.w, 434).grid(_ROWS, _COLUMNS, 5)
        for (number, tile), box in zip(list(enumerate(tiles))[self._page * each :], places, strict=False):
            tip = printable(tile.name).strip() or _("Paint this tile")
            on = ui.add(Node(f"tile/{number}", box, tip, partial(setattr, self, "_chosen", number)))
            chosen = number == self._chosen
            slab(ui, box, PALE_GOLD if chosen else WHITE if on else PARCHMENT, 10, 3 * chosen)
            if tile.cells:
                stone, unit, corner = stone_of(tile.cells).fitted(box.inset(6), 20)
                ui.figure(stone.figure(unit), corner)
            else:
                ui.glyph("brush", box.centre, MUTED, 30)
            if _is_broken(tile):
                ui.glyph("warning", box.at(box.w - 13, 13), RED)

    def _in_hand(self, parts: GrumbleStoneParts) -> TileDraft:
        parts.tiles = parts.tiles or [TileDraft()]
        return parts.tiles[min(self._chosen, len(parts.tiles) - 1)]

    def _paint(self, cell: Cell, mark: str) -> None:
        with self._draft.changing() as parts:
            tile = self._in_hand(parts)
            tile.cells = {at: shown for at, shown in (tile.cells | {cell: mark}).items() if shown != GAP}

    def _rename(self, name: str) -> None:
        with self._draft.changing(("tile", self._chosen)) as parts:
            self._in_hand(parts).name = name

    def _add(self, like: TileDraft) -> None:
        with self._draft.changing() as parts:
            parts.tiles = [*(tile for tile in parts.tiles if tile != TileDraft()), copy.deepcopy(like)]
            self._chosen = len(parts.tiles) - 1
        self._page = self._chosen // (_ROWS * _COLUMNS)

    def _remove(self) -> None:
        with self._draft.changing() as parts:
            del parts.tiles[self._chosen]

    def _empty(self) -> None:
        with self._draft.changing() as parts:
            parts.tiles = [TileDraft()]


def _is_broken(tile: TileDraft) -> bool:
    return bool(tile.cells) and not is_one_piece(tuple(tile.cells))

"""The bag: every tile, and the one that is being painted."""

import copy
from dataclasses import replace
from functools import partial
from itertools import starmap

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, Cell
from game.engine.grumblestone.tiles import GAP, Cells, is_one_piece
from game.engine.limits import MOST_TILES
from game.language import _, ngettext
from game.ui.common.confirmations import ask_to_empty
from game.ui.grumblestone.workshop.grid_painter import GRID_SIDE, PAINTER_WIDTH, GridPainter, letter_for, stone_of
from game.ui.kit.dialog import Answer
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GREEN, MUTED, PARCHMENT, RED, VIOLET, WHITE, body, bold, display
from game.ui.kit.widgets.controls import button, pick, plate
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.tab import Tab
from game.workshop.draft import LONGEST_NAME, Draft
from game.workshop.grumblestone.parts import GrumbleStoneParts, TileDraft
from game.workshop.grumblestone.shapes import SHAPES

_ROWS, _COLUMNS = 5, 8


class TilesTab(Tab):
    id = "tiles"

    def __init__(self, draft: Draft[GrumbleStoneParts], stage: Stage) -> None:
        self._draft, self._stage, self._painter = draft, stage, GridPainter(for_tiles=True)
        self._chosen, self._pager = 0, Pager()

    def title(self) -> str:
        return _("Tiles")

    def draw(self, ui: Frame, room: Box) -> None:
        tiles = self._draft.parts.tiles
        self._chosen = max(0, min(self._chosen, len(tiles) - 1))
        bag, easel = room.across(REST, PAINTER_WIDTH, gap=28)
        head, grid, foot = easel.down(46, GRID_SIDE, REST, gap=11)
        full = _("A set has at most {count} tiles.").format(count=MOST_TILES) if len(tiles) >= MOST_TILES else ""
        bag, stamps = bag.down(REST, ui.prefs.by_text(130, 164), gap=6)
        self._draw_bag(ui, bag)
        self._draw_stamps(ui, stamps, full)
        tile = tiles[self._chosen] if tiles else TileDraft()
        field, warning = head.across(ui.prefs.by_text(GRID_SIDE, 330) if _is_broken(tile) else GRID_SIDE, REST, gap=8)
        name = Node("tile/name", field, _("A name for this tile, if you like"))
        text_field(ui, name, tile.name, self._rename, LONGEST_NAME, hint=_("A name for this tile, if you like"))
        self._painter.draw(ui, grid, VIOLET, tile.cells, self._paint)
        if _is_broken(tile):
            ui.text(_("Its cells must join side to side."), warning.middle(h=56), bold(15, RED))
        none = "" if tiles else _("The bag is empty.")
        new, twin, remove = foot.across(ui.prefs.by_text(174, 196), REST, REST, gap=8)
        node = Node("tile/new", new, _("Start the next tile"), partial(self._add, TileDraft()), full, ("n",))
        button(ui, node, _("New tile"), GREEN, key=_("N"))
        node = Node(
            "tile/copy", twin, _("Another just like this one (C)"), partial(self._add, tile), full or none, ("c",)
        )
        button(ui, node, _("Copy"), PARCHMENT, glyph="copy")
        node = Node("tile/remove", remove, _("Take this tile out"), self._remove, none)
        button(ui, node, _("Remove"), BLUSH, glyph="bin")

    def _draw_bag(self, ui: Frame, room: Box) -> None:
        tiles = self._draft.parts.tiles
        head, shelf, _pager = room.down(46, REST, 44 * (len(tiles) > _ROWS * _COLUMNS), gap=6)
        title, empty = head.across(REST, ui.prefs.by_text(220, 240))
        count = sum(bool(tile.cells) for tile in tiles)
        ui.text(ngettext("{count} tile", "{count} tiles", count).format(count=count), title, display(22))
        tip = _("Take every tile out, to enter another box from the start.")
        mats = Answer(
            "mats", _("Mats too"), _("Also rub out the icons on every golem's mat"), self._empty_the_box, BLUSH
        )
        ask = partial(ask_to_empty, self._stage, _("Empty the bag"), self._empty, mats)
        button(ui, Node("tile/none", empty, tip, ask), _("Empty the bag"), BLUSH, glyph="bin")
        for number, tile, box in self._pager.deal(ui, room, tiles, shelf.grid(_ROWS, _COLUMNS, 5)):
            tip = _called(number, tile)
            pick(ui, Node(f"tile/{number}", box, tip, partial(self._choose, number)), chosen=number == self._chosen)
            if tile.cells:
                stone, unit, corner = stone_of(tile.cells).fitted(box.inset(6), 20)
                ui.figure(stone.figure(unit), corner)
            else:
                ui.glyph("brush", box.centre, MUTED, 30)
            if _is_broken(tile):
                ui.glyph("warning", box.right_end(26).top(26).centre, RED)

    def _draw_stamps(self, ui: Frame, room: Box, refusal: str) -> None:
        note, shelf = room.down(REST, 96, gap=4)
        ui.text(
            _("Click a shape for the next tile. Then point at a cell, and press A, H, S, G or full stop."),
            note,
            body(16, MUTED),
        )
        tip = _("A new tile of this shape, painted with the brush. Or point here, and press an icon's letter.")
        for number, (cells, box) in enumerate(zip(SHAPES, shelf.grid(2, 11, 4), strict=False)):
            stamp = partial(self._stamp, cells)
            node = Node(f"shape/{number}", box, tip, partial(stamp, self._painter.brush.value), refusal)
            face, _ink = plate(ui, node if refusal else replace(node, takes_key=letter_for(stamp)), WHITE)
            stone, unit, corner = stone_of(dict.fromkeys(cells, Icon.NONE.value)).fitted(face.inset(5), 11)
            ui.figure(stone.figure(unit), corner)

    def tell(self, key: str, item: str, problem: str) -> str | None:
        parts = self._draft.parts
        names = dict(zip(parts.tile_ids(), starmap(_called, enumerate(parts.tiles)), strict=True))
        name = names.get(item, _("The bag"))
        return f"{name}: {problem}" if key == "tiles" else None

    def _stamp(self, cells: Cells, mark: str) -> None:
        self._add(TileDraft("", dict.fromkeys(cells, Icon.NONE.value if mark == GAP else mark)))

    def _choose(self, number: int) -> None:
        self._chosen = number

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
        self._pager.page = self._chosen // (_ROWS * _COLUMNS)

    def _remove(self) -> None:
        with self._draft.changing() as parts:
            del parts.tiles[self._chosen]

    def _empty(self) -> None:
        with self._draft.changing() as parts:
            parts.tiles = [TileDraft()]

    def _empty_the_box(self) -> None:
        with self._draft.changing() as parts:
            parts.tiles = [TileDraft()]
            for golem in parts.golems.values():
                golem.cells = dict.fromkeys(CELLS, Icon.NONE.value)


def _called(number: int, tile: TileDraft) -> str:
    name = printable(tile.name).strip()
    called = _("Tile {number}") if name in ("", f"tile-{number + 1}") else _("Tile {number} ({name})")
    return called.format(number=number + 1, name=name)


def _is_broken(tile: TileDraft) -> bool:
    return bool(tile.cells) and not is_one_piece(tuple(tile.cells))

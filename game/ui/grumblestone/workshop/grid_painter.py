"""Painting icons on six cells by six, for a tile or a mat."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine.grumblestone.icons import FIRING_ICONS, Icon
from game.engine.grumblestone.mat import CELLS, SIZE, Cell
from game.engine.grumblestone.tiles import GAP
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.stone import Stone, icon_art
from game.ui.grumblestone.labels import ICON_WORDS
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.theme import GOLD, INK, WHITE, mix
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.controls import Selection, plate
from game.ui.kit.widgets.shapes import slab

_UNIT = 68
GRID_SIDE = SIZE * _UNIT + 12
PAINTER_WIDTH = GRID_SIDE + 116
_LETTERS = {icon.value.lower(): icon.value for icon in Icon} | {"[.]": Icon.NONE.value, "delete": GAP, "backspace": GAP}


def letter_for(paint: Callable[[str], object]) -> Callable[[str], bool]:
    """Takes an icon's letter, which paints without a change of brush."""

    def take(key: str) -> bool:
        if mark := _LETTERS.get(key.removeprefix("shift+")):
            paint(mark)
        return bool(mark)

    return take


def stone_of(cells: Mapping[Cell, str]) -> Stone:
    return Stone(tuple(sorted(cells)), tuple(Icon(cells[cell]) for cell in sorted(cells)), colours.SANDSTONE)


class GridPainter:
    def __init__(self, *, for_tiles: bool) -> None:
        self._for_tiles = for_tiles
        self.brush = Selection[str](Icon.ATTACK.value)

    def draw(
        self, ui: Frame, room: Box, colour: str, cells: Mapping[Cell, str], paint: Callable[[Cell, str], None]
    ) -> None:
        """The brushes lie to the right of the grid. `paint` is given `GAP` to rub out."""
        frame, brushes = room.across(GRID_SIDE, REST, gap=12)
        grid = frame.inset(6)
        places = dict(zip(CELLS, grid.grid(SIZE, SIZE, 0), strict=True))

        def stroke(point: Point) -> None:
            for cell in (cell for cell, box in places.items() if box.holds(point)):
                paint(cell, self.brush.value)

        slab(ui, frame, mix(colour, INK, 0.9), 14, 3)
        tip = _("Click or drag to paint, or point and press an icon's letter. A right click rubs out.")
        for (row, column), box in places.items():
            dab, rub = partial(paint, (row, column), self.brush.value), partial(paint, (row, column), GAP)
            letter = letter_for(partial(paint, (row, column)))
            on = ui.add(
                Node(f"cell/{row}/{column}", box, tip, dab, slide=stroke, flip=rub, takes_key=letter, tip_room=grid)
            )
            slab(ui, box.inset(2.5), mix(colour, INK, 0.25 if on else 0.6), 9)
        if self._for_tiles and cells:
            ui.figure(stone_of(cells).figure(_UNIT), grid.at(-_UNIT, -_UNIT))
        for cell, mark in () if self._for_tiles else cells.items():
            if mark != Icon.NONE:
                ui.art(icon_art(Icon(mark)), places[cell].centre, 42)
        self._draw_brushes(ui, brushes)

    def _draw_brushes(self, ui: Frame, room: Box) -> None:
        brushes = {icon.value: _(ICON_WORDS[icon].name) for icon in (Icon if self._for_tiles else FIRING_ICONS)}
        brushes[Icon.ECHO.value] = _("Echo, our own icon: it fires each cell beside it once more.")
        brushes[GAP] = _("Rub out")
        for (mark, name), box in zip(brushes.items(), room.rows(len(brushes), 6), strict=True):
            number = [*Icon, GAP].index(mark) + 1
            keys = _("Key {number} picks this brush. {letter} paints with it where you point.")
            tip = f"{name}\n" + keys.format(number=number, letter="Delete" if mark == GAP else f"“{mark}”")
            node = Node(f"brush/{mark}", box, tip, partial(self.brush.pick, mark), keys=(str(number),))
            face, _ink = plate(ui, node, GOLD if mark == self.brush.value else WHITE)
            picture, key = face.inset(8).across(52, REST)
            if mark == GAP:
                ui.glyph("eraser", picture.centre, size=36)
            elif mark == Icon.NONE:
                ui.figure(stone_of({(0, 0): mark}).figure(44), picture.middle(44, 44).corner)
            else:
                ui.art(icon_art(Icon(mark)), picture.centre, 42)
            keycap(ui, str(number), key.centre)
            if mark == self.brush.value:
                ui.glyph("brush", box.right_end(12).top(12).centre, size=24)

"""Polyominoes, and every way that each can lie on a mat."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, SIZE, Cell, Mat, on_mat

GAP = "_"

Cells = tuple[Cell, ...]
"""Where each cell of a tile is, in the reading order of the tile as its set draws it."""


class Laid(NamedTuple):
    tile: str
    cells: Cells


def turned(cells: Cells) -> Cells:
    """A quarter turn clockwise about (0, 0)."""
    return tuple((column, -row) for row, column in cells)


def flipped(cells: Cells) -> Cells:
    """Mirrored left to right about column 0."""
    return tuple((row, -column) for row, column in cells)


def shifted(cells: Cells, down: int, right: int) -> Cells:
    return tuple((row + down, column + right) for row, column in cells)


def cornered(cells: Cells) -> Cells:
    """Moved so that the top row and the left column are 0."""
    return shifted(cells, -min(row for row, _ in cells), -min(column for _, column in cells))


def extent(cells: Cells) -> tuple[int, int]:
    """The height and the width."""
    rows, columns = zip(*cornered(cells), strict=True)
    return max(rows) + 1, max(columns) + 1


def orientations(cells: Cells) -> Iterator[Cells]:
    """All eight, cornered."""
    for shape in (cells, flipped(cells)):
        for _ in range(4):
            yield cornered(shape)
            shape = turned(shape)


def drawn_cells(rows: Sequence[str]) -> Cells:
    return tuple((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != GAP)


def is_one_piece(cells: Cells) -> bool:
    edge, apart = [cells[0]], set(cells[1:])
    while edge:
        row, column = edge.pop()
        touching = apart & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        apart -= touching
        edge += touching
    return not apart


class Tile:
    """A shape with its icons. Get one from `tile_drawn_as`, so that its placements are computed once."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.cells = cornered(drawn_cells(rows))
        self.icons = tuple(Icon(mark) for row in rows for mark in row if mark != GAP)
        self.has_echo = Icon.ECHO in self.icons
        self._laid: dict[Cells, Mat] = {}

    def at(self, cells: Cells) -> Mat | None:
        """None if it cannot lie so. It spares a replay from working out all the `placements`."""
        laid = self._laid.get(cells)
        if laid is None and cells and all(map(on_mat, cells)) and cornered(cells) in self._shapes:
            laid = self._laid[cells] = Mat.of(cells, self.icons, covering=True)
        return laid

    @cached_property
    def _shapes(self) -> tuple[Cells, ...]:
        return tuple(dict.fromkeys(orientations(self.cells)))

    @cached_property
    def placements(self) -> dict[Cells, Mat]:
        placements = {}
        for shape in self._shapes:
            height, width = extent(shape)
            icons, cover = msgspec.structs.astuple(Mat.of(shifted(shape, 1, 1), self.icons, covering=True))
            numbers = [row * SIZE + column for row, column in shape]
            for top in range(SIZE - height + 1):
                for by in range(top * SIZE, (top + 1) * SIZE - width + 1):
                    cells = tuple([CELLS[number + by] for number in numbers])
                    placements[cells] = Mat(tuple([mask << by for mask in icons]), cover << by)
        return placements

    @cached_property
    def distinct(self) -> tuple[tuple[int, Cells], ...]:
        """One placement for each different mat that the tile can make, with the mask of the cells that it takes."""
        first: dict[Mat, Cells] = {}
        for cells, laid in self.placements.items():
            first.setdefault(laid, cells)
        return tuple((laid.cover, cells) for laid, cells in first.items())

    def fits(self, mat: Mat) -> list[Cells]:
        return [cells for cover, cells in self.distinct if not cover & mat.cover]


@lru_cache(maxsize=1024)
def tile_drawn_as(rows: tuple[str, ...]) -> Tile:
    return Tile(rows)

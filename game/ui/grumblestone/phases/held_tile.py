"""A tile between the upgrade board and the mat: in the hand, or parked where it did not fit."""

from collections.abc import Callable

from game.engine.grumblestone.mat import SIZE, Cell
from game.engine.grumblestone.moves import Give, Place
from game.engine.grumblestone.tiles import Cells, flipped, shifted, turned
from game.ui.kit.frame import DragItem
from game.ui.kit.geometry import Point


class HeldTile(DragItem):
    """Its cells are counted from the one that is held, so that it turns and flips about the pointer."""

    def __init__(self, tile: str, cells: Cells, held: Cell, on_drop: Callable[["HeldTile", Point], None]) -> None:
        self.tile = tile
        self.offsets = shifted(cells, -held[0], -held[1])
        self.parked_at: Cell | None = None
        self.receiver: int | None = None
        """The ally whose mat it is meant for."""
        self.spin = 0
        """Quarter turns so far."""
        self.flips = 0
        self._on_drop = on_drop

    def cells_at(self, anchor: Cell) -> Cells:
        return shifted(self.offsets, *anchor)

    def laying(self, anchor: Cell) -> Place | Give:
        cells = self.cells_at(anchor)
        return Place(self.tile, cells) if self.receiver is None else Give(self.tile, self.receiver, cells)

    def hand_to(self, ally: int | None) -> None:
        self.receiver = ally

    def drop(self, point: Point) -> None:
        self._on_drop(self, point)

    def turn(self, quarters: int) -> None:
        for _ in range(quarters % 4):
            self.offsets = turned(self.offsets)
        self.spin += quarters
        self._stay_on_the_mat()

    def flip(self) -> None:
        self.offsets = flipped(self.offsets)
        self.flips += 1
        self._stay_on_the_mat()

    def park(self, anchor: Cell) -> None:
        self.parked_at = anchor
        self._stay_on_the_mat()

    def steer(self, across: int, down: int) -> None:
        if self.parked_at:
            self.park((self.parked_at[0] + down, self.parked_at[1] + across))

    def _stay_on_the_mat(self) -> None:
        """A parked tile slides in from the edge, so that it hides no other panel."""
        if self.parked_at is not None:
            rows, columns = zip(*self.offsets, strict=True)
            row, column = self.parked_at
            self.parked_at = (
                min(max(row, 1 - min(rows)), SIZE - max(rows)),
                min(max(column, 1 - min(columns)), SIZE - max(columns)),
            )

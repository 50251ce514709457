"""What a careful player works out before moving: yields, and holes that can no longer be filled."""

from collections import Counter

from game.bots.grumblestone.holes import SMALL_HOLE, cheapest_filling, regions_in, shape_of
from game.bots.memory import remembered
from game.engine.grumblestone.mat import CELLS, WHOLE_MAT, Cell, Mat, mask_of
from game.engine.grumblestone.state import State
from game.engine.grumblestone.tiles import Tile


@remembered(256)
def average_haul(mat: Mat, prism: int = 0) -> tuple[float, ...]:
    """Of each icon, over the 36 pairs of a row and a column."""
    hauls = [mat.haul((row,), (column,), prism) for row, column in CELLS]
    return tuple(sum(counts) / len(hauls) for counts in zip(*hauls, strict=True))


def dead_cells(state: State) -> list[Cell]:
    """The bare cells of the active mat that the tiles on the board and in the bag can no longer fill."""
    left = tuple(state.components.tile(tile) for tile in (*state.market, *state.bag) if tile)
    dead = _dead(state.active.mat.cover, left)
    return [cell for cell in CELLS if dead & mask_of([cell])]


@remembered(256)
def _dead(cover: int, left: tuple[Tile, ...]) -> int:
    """A small hole is tried in every way. In a larger one, only cells that no tile can reach are found."""
    shapes = {shape_of(tile.cells): tile for tile in left}
    supply = Counter(shape_of(tile.cells) for tile in left)
    dead = WHOLE_MAT ^ cover
    for tile in shapes.values():
        for mask, _ in tile.distinct:
            if not mask & cover:
                dead &= ~mask
    for region in regions_in(cover):
        if (size := region.bit_count()) <= SMALL_HOLE:
            offers = [
                (tile, 0) for shape, tile in shapes.items() for _ in range(min(supply[shape], size // len(shape)))
            ]
            dead |= 0 if cheapest_filling(WHOLE_MAT ^ region, tuple(offers)) else region
    return dead

from itertools import permutations, product

import pytest

from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.tiles import Tile, shifted


@pytest.mark.parametrize("rows", [["A"], ["AH", "_S"], ["AAA"]])
def test_one_placement_is_found_if_and_only_if_it_is_among_them_all(rows):
    tile = Tile(rows)
    near = permutations(product(range(3), repeat=2), len(tile.cells))
    tried = [shifted(cells, *corner) for cells in near for corner in ((0, 0), (2, 3), (5, 5))]

    for cells in [*tried, *tile.placements, (), ((1, 1),) * 4]:
        assert tile.at(cells) == tile.placements.get(cells)
    assert all(laid == Mat.of(cells, tile.icons, covering=True) for cells, laid in tile.placements.items())

"""The bare part of a mat: its shape, and how tiles could fill it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.grumblestone.yields import echo_links
from game.bots.memory import remembered
from game.engine.grumblestone.mat import CELLS, COLUMNS, ROWS, SIZE, WHOLE_MAT, Mat, beside, line_counts, mask_of
from game.engine.grumblestone.tiles import Cells, Tile, orientations

SMALL_HOLE = 5
_RIM = (ROWS[1], ROWS[SIZE], COLUMNS[1], COLUMNS[SIZE])
_SECOND_LOOKS = 6
_ECHO_LINK = 3
"""An icon beside an echo is worth as much as one that is not covered."""


class Holes(NamedTuple):
    regions: int
    singles: int
    shore: int
    """Bare cells that touch a tile: the fewer, the more snugly the tiles lie."""
    small: tuple[Cells, ...]
    """The shapes of the holes that one tile could fill."""


class Filling(NamedTuple):
    price: int
    placements: tuple[tuple[Tile, Cells], ...]


def regions_in(cover: int) -> list[int]:
    """The mask of each patch of bare cells."""
    regions, bare = [], WHOLE_MAT ^ cover
    while bare:
        region = bare & -bare
        while (grown := region | beside(region) & bare) != region:
            region = grown
        regions.append(region)
        bare ^= region
    return regions


@remembered(8192)
def holes_in(cover: int) -> Holes:
    regions = regions_in(cover)
    small = tuple([_shape_of_mask(region) for region in regions if region.bit_count() <= SMALL_HOLE])
    singles = sum([len(shape) == 1 for shape in small])
    return Holes(len(regions), singles, (beside(cover) & ~cover).bit_count(), small)


@remembered(1024)
def shape_of(cells: Cells) -> Cells:
    """The same however the cells are turned, flipped or moved."""
    return min(tuple(sorted(shape)) for shape in orientations(cells))


@remembered(4096)
def _shape_of_mask(mask: int) -> Cells:
    return shape_of(tuple(cell for cell in CELLS if mask & mask_of([cell])))


@remembered(2048)
def snug_places(tile: Tile, mat: Mat, count: int) -> list[Cells]:
    """The few placements worth judging: against walls and tiles, towards a power, by echoes, sparing icons."""
    taken = mat.cover
    printed, echoes = sum(mat.icons), mat.echoes
    wanted = _fullest_open_lines(taken)
    ranked = sorted(
        [
            (
                3 * (cover & printed).bit_count()
                - 2 * (walls + (halo & taken).bit_count())
                - (cover & wanted).bit_count()
                - (_ECHO_LINK * _links(mat, tile.placements[cells]) if echoes or tile.has_echo else 0),
                cover,
                cells,
            )
            for cover, halo, walls, cells in _surroundings(tile)
            if not cover & taken
        ]
    )
    second_look = [(flaw + _aftermath(taken | cover), cells) for flaw, cover, cells in ranked[: count + _SECOND_LOOKS]]
    return [cells for _, cells in sorted(second_look)[:count]]


@remembered(2048)
def cheapest_filling(cover: int, offers: tuple[tuple[Tile, int], ...]) -> Filling | None:
    """The cheapest way to fill the mat from these tiles, each given with its price."""
    bare = WHOLE_MAT ^ cover
    if not bare:
        return Filling(0, ())
    if not _sizes_add_up(bare.bit_count(), [len(tile.cells) for tile, _ in offers]):
        return None
    fillings = [
        Filling(price + rest.price, ((tile, cells), *rest.placements))
        for number, (tile, price) in enumerate(offers)
        for mask, cells in _starting_at(tile).get(bare & -bare, ())
        if not mask & cover and (rest := cheapest_filling(cover | mask, offers[:number] + offers[number + 1 :]))
    ]
    return min(fillings, key=lambda filling: filling.price, default=None)


def _links(mat: Mat, laid: Mat) -> int:
    echoes = mat.echoes & ~laid.cover | laid.echoes
    return echo_links(echoes, (sum(mat.icons) & ~laid.cover | sum(laid.icons)) & ~echoes)


def _sizes_add_up(cells: int, sizes: Sequence[int]) -> bool:
    sums = 1
    for size in sizes:
        sums |= sums << size
    return bool(sums >> cells & 1)


def _fullest_open_lines(cover: int) -> int:
    wanted = 0
    for counts, lines in zip(line_counts(cover), (ROWS, COLUMNS), strict=True):
        if 0 < max(counts) < SIZE:
            wanted |= lines[counts.index(max(counts)) + 1]
    return wanted


def _aftermath(cover: int) -> int:
    """Lone bare cells count against a placement, and a full row or column for it."""
    bare = WHOLE_MAT ^ cover
    rows, columns = line_counts(cover)
    return 4 * (bare & ~beside(bare)).bit_count() - 6 * ((SIZE in rows) + (SIZE in columns))


@remembered(256)
def _surroundings(tile: Tile) -> list[tuple[int, int, int, Cells]]:
    """For each placement: its mask, the cells round it, how many of its sides touch the rim, and its cells."""
    return [
        (cover, beside(cover) & ~cover, sum((cover & side).bit_count() for side in _RIM), cells)
        for cover, cells in tile.distinct
    ]


@remembered(256)
def _starting_at(tile: Tile) -> dict[int, list[tuple[int, Cells]]]:
    """One placement for each mask, filed under the mask's first cell."""
    filed: dict[int, list[tuple[int, Cells]]] = {}
    for cover, cells in dict(tile.distinct).items():
        filed.setdefault(cover & -cover, []).append((cover, cells))
    return filed

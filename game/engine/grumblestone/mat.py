"""A golem's mat, as 36-bit masks: one for each icon and one for the cells under tiles."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import compress

import msgspec

from game.engine.grumblestone.icons import FIRING_ICONS, GIVES, Haul, Icon, haul_of

SIZE = 6
NUMBERS = range(1, SIZE + 1)

Cell = tuple[int, int]
"""A row and a column, counted from 1."""


_GIVERS = {field: [getattr(gift, field) > 0 for gift in GIVES.values()] for field in Haul._fields}


def on_mat(cell: Cell) -> bool:
    return cell[0] in NUMBERS and cell[1] in NUMBERS


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << ((row - 1) * SIZE + column - 1) for row, column in cells)


CELLS = tuple((row, column) for row in NUMBERS for column in NUMBERS)
ROWS = {row: mask_of((row, column) for column in NUMBERS) for row in NUMBERS}
COLUMNS = {column: mask_of((row, column) for row in NUMBERS) for column in NUMBERS}
WHOLE_MAT = mask_of(CELLS)

_NOT_FIRST, _NOT_LAST = WHOLE_MAT ^ COLUMNS[1], WHOLE_MAT ^ COLUMNS[SIZE]
_ECHO = FIRING_ICONS.index(Icon.ECHO)


def steps_from(mask: int) -> tuple[int, int, int, int]:
    """The cells above, below, left and right of these."""
    return mask >> SIZE, mask << SIZE & WHOLE_MAT, (mask & _NOT_FIRST) >> 1, (mask & _NOT_LAST) << 1


def beside(mask: int) -> int:
    above, below, left, right = steps_from(mask)
    return above | below | left | right


def cells_in(mask: int) -> list[Cell]:
    return [cell for number, cell in enumerate(CELLS) if mask >> number & 1]


@cache
def fired_by(rows: tuple[int, ...], columns: tuple[int, ...], prism: int = 0) -> tuple[int, ...]:
    """Masks that each fire once: the lines, then what PRISM adds. A cell in two of them fires twice."""
    lines = [ROWS[row] for row in rows] + [COLUMNS[column] for column in columns]
    crossing = lines[0] & lines[1] if rows and columns else 0
    return (*lines, *(crossing, beside(crossing))[: prism * bool(crossing)])


@lru_cache(maxsize=8192)
def line_counts(mask: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """How many of these cells lie in each row, and in each column."""
    return (
        tuple([(mask & line).bit_count() for line in ROWS.values()]),
        tuple([(mask & line).bit_count() for line in COLUMNS.values()]),
    )


class Mat(msgspec.Struct, frozen=True, gc=False):
    """What shows on a mat. A tile in one position is a `Mat` too, ready to be laid over another."""

    icons: tuple[int, ...]
    """A mask for each of the `FIRING_ICONS`."""
    cover: int = 0

    @classmethod
    def of(cls, cells: Sequence[Cell], icons: Sequence[str], *, covering: bool) -> "Mat":
        masks = (
            mask_of(cell for cell, shown in zip(cells, icons, strict=True) if shown == icon) for icon in FIRING_ICONS
        )
        return cls(tuple(masks), mask_of(cells) if covering else 0)

    def under(self, tile: "Mat") -> "Mat":
        bare = ~tile.cover
        icons = [mask & bare | laid for mask, laid in zip(self.icons, tile.icons, strict=True)]
        return Mat(tuple(icons), self.cover | tile.cover)

    def giving(self, field: str) -> int:
        """The mask of the cells that add to this field of a `Haul`."""
        return sum(compress(self.icons, _GIVERS[field]))

    def icon_at(self, cell: Cell) -> Icon:
        bit = mask_of([cell])
        return next((icon for icon, mask in zip(FIRING_ICONS, self.icons, strict=True) if mask & bit), Icon.NONE)

    def is_covered(self, cell: Cell) -> bool:
        return bool(self.cover & mask_of([cell]))

    @property
    def echoes(self) -> int:
        return self.icons[_ECHO]

    def echoed(self, fired: Iterable[int]) -> list[int]:
        """Masks that fire once more, for the echoes among these. An echo that an echo fires does nothing."""
        return [step for mask in fired for step in steps_from(mask & self.echoes) if step]

    def haul(self, rows: tuple[int, ...], columns: tuple[int, ...], prism: int = 0) -> Haul:
        fired = fired_by(rows, columns, prism)
        # Side by side in one long number, so that one `&` tests an icon against them all.
        copies = all_fired = 0
        for mask in [*fired, *self.echoed(fired)] if self.echoes else fired:
            copies, all_fired = copies << len(CELLS) | 1, all_fired << len(CELLS) | mask
        return haul_of(tuple([(icon * copies & all_fired).bit_count() for icon in self.icons]))

    @property
    def covered(self) -> int:
        return self.cover.bit_count()

    @property
    def is_full(self) -> bool:
        return self.cover == WHOLE_MAT

    @property
    def best_row(self) -> int:
        """How many cells of the fullest row are under tiles."""
        return max(line_counts(self.cover)[0])

    @property
    def best_column(self) -> int:
        return max(line_counts(self.cover)[1])

    @property
    def full_rows(self) -> frozenset[int]:
        return frozenset(number for number, line in ROWS.items() if self.cover & line == line)

    @property
    def full_columns(self) -> frozenset[int]:
        return frozenset(number for number, line in COLUMNS.items() if self.cover & line == line)

    @property
    def power(self) -> int:
        """1 for a full row or a full column, 2 for both."""
        rows, columns = line_counts(self.cover)
        return (SIZE in rows) + (SIZE in columns)


@lru_cache(maxsize=64)
def printed_mat(rows: tuple[str, ...]) -> Mat:
    return Mat.of(CELLS, "".join(rows), covering=False)

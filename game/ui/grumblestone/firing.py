"""Which cells fire for some lines, and what sets each off. The engine gives the masks."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import Cell, Mat, cells_in, fired_by, mask_of

Link = tuple[Cell, Cell]
"""A crossing or an echo, and a cell that it fires once more."""


class Firing(NamedTuple):
    on_lines: tuple[Cell, ...]
    by_prism: tuple[Link, ...]
    by_echoes: tuple[Link, ...]
    """Only cells where firing again does something are linked."""

    @staticmethod
    @lru_cache(maxsize=128)
    def of(mat: Mat, lines: tuple[tuple[int, ...], tuple[int, ...]], prism: int = 0) -> "Firing":
        plain, fired = fired_by(*lines), fired_by(*lines, prism)
        refracted = [cell for mask in fired[len(plain) :] for cell in cells_in(mask)]
        echoes = [cell for mask in fired for cell in cells_in(mask & mat.echoes)]
        echoed = [(echo, cell) for echo in echoes for mask in mat.echoed([mask_of([echo])]) for cell in cells_in(mask)]
        return Firing(
            tuple(cell for mask in plain for cell in cells_in(mask)),
            tuple((refracted[0], cell) for cell in refracted if mat.icon_at(cell) is not Icon.NONE),
            tuple(link for link in echoed if mat.icon_at(link[1]) not in (Icon.NONE, Icon.ECHO)),
        )

    @property
    def again(self) -> tuple[Cell, ...]:
        return tuple(cell for _source, cell in self.by_prism + self.by_echoes)

    @property
    def times(self) -> Counter[Cell]:
        return Counter(self.on_lines + self.again)

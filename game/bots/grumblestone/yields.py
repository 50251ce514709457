"""What a mat gives over many rolls, with its echoes and PRISM counted in."""

from game.bots.memory import remembered
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.mat import NUMBERS, Mat, line_counts, steps_from

LineYields = tuple[tuple[int, ...], tuple[int, ...]]
"""Of each row, and of each column."""

_PRISM_TWELFTHS = (12, 13, 16)
"""An icon fires in 12 rolls of 36. PRISM adds the one that crosses on it, and then the three or so beside it."""


def line_yields(mat: Mat, field: str) -> LineYields:
    """For one field of a `Haul`."""
    return _with_echoes(mat.giving(field), mat.echoes) if mat.echoes else line_counts(mat.giving(field))


def with_prism(icons: int, prism: int) -> int:
    return (icons * _PRISM_TWELFTHS[prism] + 6) // 12


@remembered(1024)
def plain_icons(mat: Mat, prism: int = 0) -> Haul:
    """How many plain icons of each kind would give as much."""
    return Haul(*[with_prism(sum(line_yields(mat, field)[0]), prism) for field in Haul._fields])


def rolls_that_give(yields: LineYields, least: int, *, same_axis: bool = False) -> int:
    """How many of the 36 rolls can give at least so much."""
    return sum(best >= least for best in _best_of_each_roll(yields, same_axis))


def echo_links(echoes: int, icons: int) -> int:
    """How often one of these icons lies beside one of these echoes."""
    return sum([(step & icons).bit_count() for step in steps_from(echoes)])


@remembered(1024)
def _best_of_each_roll(yields: LineYields, same_axis: bool) -> list[int]:
    lines = [(yields[0][number - 1], yields[1][number - 1]) for number in NUMBERS]
    return [max(r + d, s + c, (r + s) * same_axis, (c + d) * same_axis) for r, c in lines for s, d in lines]


@remembered(2048)
def _with_echoes(mask: int, echoes: int) -> LineYields:
    """An echo counts once on its own lines for each icon beside it."""
    rows, columns = zip(line_counts(mask), *[line_counts(step & echoes) for step in steps_from(mask)], strict=True)
    return tuple(map(sum, zip(*rows, strict=True))), tuple(map(sum, zip(*columns, strict=True)))

"""Places on the logical canvas, and how it maps to a window."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]

REST = None
"""Among the lengths that a box is cut into: whatever the others leave, shared evenly."""


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def corner(self) -> Point:
        return self.x, self.y

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def at(self, x: float, y: float) -> Point:
        """A point measured from the top left corner."""
        return self.x + x, self.y + y

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """A box measured from the top left corner."""
        return Box(self.x + x, self.y + y, w, h)

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.w, self.h)

    def kept_in(self, room: "Box") -> "Box":
        x, y = max(room.x, min(self.x, room.right - self.w)), max(room.y, min(self.y, room.bottom - self.h))
        return Box(x, y, self.w, self.h)

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        (x, y, w, h), (left, top, width, height) = self, other
        if x >= left + width or left >= x + w or y >= top + height or top >= y + h:
            return 0
        return (min(x + w, left + width) - max(x, left)) * (min(y + h, top + height) - max(y, top))

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.x + self.w and self.y <= point[1] < self.y + self.h

    def top(self, h: float) -> "Box":
        return Box(self.x, self.y, self.w, h)

    def foot(self, h: float) -> "Box":
        return Box(self.x, self.bottom - h, self.w, h)

    def left_end(self, w: float) -> "Box":
        return Box(self.x, self.y, w, self.h)

    def right_end(self, w: float) -> "Box":
        return Box(self.right - w, self.y, w, self.h)

    def middle(self, w: float | None = REST, h: float | None = REST) -> "Box":
        return Box.around(self.centre, self.w if w is None else w, self.h if h is None else h)

    def shaped(self, aspect: float = 1) -> "Box":
        """The largest box in the middle that is `aspect` times as wide as it is tall."""
        return self.middle(min(self.w, self.h * aspect), min(self.h, self.w / aspect))

    def across(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        """Cut from left to right."""
        return list(_across(self, widths, gap))

    def down(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Cut from the top down."""
        return list(_down(self, heights, gap))

    def columns(self, count: int, gap: float) -> list["Box"]:
        return self.across(*[REST] * count, gap=gap)

    def rows(self, count: int, gap: float) -> list["Box"]:
        return self.down(*[REST] * count, gap=gap)

    def grid(self, rows: int, columns: int, gap: float) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


# Every frame of a scene makes the same cuts.
@lru_cache(maxsize=256)
def _across(box: Box, widths: tuple[float | None, ...], gap: float) -> list[Box]:
    return [Box(x, box.y, w, box.h) for x, w in _cut(box.x, box.w, widths, gap)]


@lru_cache(maxsize=256)
def _down(box: Box, heights: tuple[float | None, ...], gap: float) -> list[Box]:
    return [Box(box.x, y, box.w, h) for y, h in _cut(box.y, box.h, heights, gap)]


def _cut(start: float, whole: float, lengths: Sequence[float | None], gap: float) -> Iterator[tuple[float, float]]:
    share = (whole - gap * (len(lengths) - 1) - sum(filter(None, lengths))) / max(1, lengths.count(REST))
    for wanted in lengths:
        length = share if wanted is None else wanted
        yield start, length
        start += length + gap


CANVAS = Box(0, 0, 1280, 720)


class Viewport:
    """The canvas, as large as it fits in the middle of a window."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = width, height = max(size[0], 1), max(size[1], 1)
        self.scale = min(width / CANVAS.w, height / CANVAS.h)
        self._left = round((width - CANVAS.w * self.scale) / 2)
        self._top = round((height - CANVAS.h * self.scale) / 2)
        self.bounds = Box(*self.to_canvas((0, 0)), width / self.scale, height / self.scale)
        """The whole window, which is larger than the canvas unless it is 16:9."""

    def to_pixels(self, point: Point) -> tuple[int, int]:
        return self._left + round(point[0] * self.scale), self._top + round(point[1] * self.scale)

    def to_canvas(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

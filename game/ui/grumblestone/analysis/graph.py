"""The graph of each player's chance to win. It is also a way through the replay."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.bots.grumblestone.review import Review
from game.language import _
from game.ui.common.characters import avatar
from game.ui.grumblestone.table import GolemTable
from game.ui.kit import svg
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.svg import Figure, paint, stroke
from game.ui.kit.theme import BLUSH, GOLD, HIGHLIGHT, INK, MUTED, SEAM, WHITE, bold, display
from game.ui.kit.timeline import between
from game.ui.kit.widgets.shapes import disc, panel, slab

PANEL = Box(226, 572, 1038, 138)
_PLOT = PANEL.part(306, 30, 716, 92)
_MARKERS = (
    "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z",
    "M-3.6 -3.6H3.6V3.6H-3.6Z",
    "M0 -5L4.8 3.6H-4.8Z",
    "M0 -5L5 0L0 5L-5 0Z",
)
"""A shape for each seat, so that no line is known by its colour alone."""


def draw_graph(ui: Frame, table: GolemTable, review: Review, position: int, go_to: Callable[[int], None]) -> None:
    last = max(review.chances)

    def x_of(at: float) -> float:
        return _PLOT.x + _PLOT.w * at / last

    panel(ui, PANEL)
    ui.text(_("Chance to win"), PANEL.part(14, 5, 190, 26), display(16))
    _draw_legend(ui, table, review.chances_at(position))
    tip = _("Each player's chance to win at the start of every turn. Click or drag to go there.")
    ui.add(Node("graph", _PLOT, tip, slide=lambda point: go_to(round(between(point[0], _PLOT.x, _PLOT.right) * last))))
    slab(ui, _PLOT.inset(-6), WHITE, 8, 1.5, SEAM)
    slab(ui, Box(_PLOT.x, _PLOT.cy - 0.5, _PLOT.w, 1), SEAM, 0)
    ui.text("50%", Box(_PLOT.x - 42, _PLOT.cy - 10, 33, 20), bold(14, MUTED), "right")
    for turn in review.turning_points:
        slab(ui, Box(x_of(turn.start), _PLOT.y - 5, x_of(turn.end) - x_of(turn.start), _PLOT.h + 10), HIGHLIGHT, 0)
    for seat in range(len(table.names)):
        points = tuple((x_of(at), _PLOT.bottom - _PLOT.h * chances[seat]) for at, chances in review.chances.items())
        ui.figure(_line(points, seat, table.golem(seat).dark), (0, 0))
    slab(ui, Box(x_of(position) - 1.5, _PLOT.y - 6, 3, _PLOT.h + 12), INK, 1)
    turning = [(review.crux(turn), str(n), GOLD) for n, turn in enumerate(review.turning_points, 1)]
    for at, sign, fill in _spaced(turning + [(slip, "?", BLUSH) for slip in review.slips], 26 * last / _PLOT.w):
        centre = x_of(at), PANEL.y + 14
        tip = (
            _("A better move was there to be had.") if sign == "?" else _("Turning point {number}").format(number=sign)
        )
        on = ui.add(Node(f"mark/{at}", Box.around(centre, 34), tip, partial(go_to, at), aside=True))
        disc(ui, centre, 13 if on or at == position else 11, fill, 2.5)
        ui.label(sign, centre, display(15))


def _spaced(marks: Sequence[tuple[int, str, str]], apart: float) -> list[tuple[int, str, str]]:
    """The earlier in the list keep their place."""
    kept: list[tuple[int, str, str]] = []
    for mark in marks:
        if all(abs(mark[0] - other[0]) >= apart for other in kept):
            kept.append(mark)
    return sorted(kept)


def _draw_legend(ui: Frame, table: GolemTable, chances: Sequence[float]) -> None:
    rows = PANEL.part(12, 32, 252, min(96, 34 * len(chances))).rows(len(chances), 0)
    for seat, (chance, row) in enumerate(zip(chances, rows, strict=True)):
        ui.figure(_line(((7, 0),), seat, table.golem(seat).dark), (row.x, row.cy))
        avatar(ui, table.golem(seat), (row.x + 30, row.cy), row.h - 3)
        ui.text(table.names[seat], row.part(50, 0, 156, row.h), bold(16))
        ui.text(f"{chance:.0%}", row.part(206, 0, 46, row.h), display(16), "right")


@lru_cache(maxsize=16)
def _line(points: tuple[Point, ...], seat: int, colour: str) -> Figure:
    xs, ys = zip(*points, strict=True)
    markup = svg.path(svg.polygon(points).removesuffix("Z"), stroke(2.6, colour))
    marker = svg.path(_MARKERS[seat], paint(colour, 1, WHITE))
    every = max(1, len(points) // 14)
    markup += "".join(svg.placed(marker, point, scale=1.3) for point in points[seat % every :: every])
    return Figure(markup, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-8))

"""The graph of each player's chance to win. It is also a way through the replay."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from game.bots.grumblestone.review import Review
from game.language import _, ngettext
from game.ui.common.characters import avatar
from game.ui.grumblestone.layout import SHOP
from game.ui.grumblestone.table import GolemTable
from game.ui.kit import svg
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.svg import Figure, paint, stroke
from game.ui.kit.theme import GOLD, HIGHLIGHT, INK, MUTED, RED, SALMON, SEAM, WHITE, bold, display
from game.ui.kit.timeline import between
from game.ui.kit.widgets.shapes import disc, panel, slab

_MARKERS = (
    "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0Z",
    "M-3.6 -3.6H3.6V3.6H-3.6Z",
    "M0 -5L4.8 3.6H-4.8Z",
    "M0 -5L5 0L0 5L-5 0Z",
)
"""A shape for each seat, so that no line is known by its colour alone."""
_MARK = 34


def draw_graph(ui: Frame, table: GolemTable, review: Review, position: int, go_to: Callable[[int], None]) -> None:
    last, by_text = max(review.chances), ui.prefs.by_text
    head, below = SHOP.inset(16, 4).down(27, 92)
    legend, axis, plot = below.across(by_text(244, 290), by_text(38, 50), REST, gap=8)

    def x_of(at: float) -> float:
        return plot.x + plot.w * at / last

    panel(ui, SHOP)
    ui.text(_("Chance to win"), head.left_end(legend.w), display(16))
    _draw_legend(ui, table, legend, review.chances_at(position))
    tip = _("Each player's chance to win at the start of every turn. Click or drag to go there.")
    if table.state.giant:
        tip = _("The golems' chance to win at the start of every turn. Click or drag to go there.")
    ui.add(Node("graph", plot, tip, slide=lambda point: go_to(round(between(point[0], plot.x, plot.right) * last))))
    slab(ui, plot.inset(-6), WHITE, 8, 1.5, SEAM)
    slab(ui, plot.middle(h=1), SEAM, 0)
    ui.text("50%", axis, bold(14, MUTED), "centre")
    for turn in review.turning_points:
        start, end = map(x_of, turn)
        slab(ui, Box(start, plot.y, end - start, plot.h).inset(0, -5), HIGHLIGHT, 0)
    for seat in range(len(sides(table))):
        points = tuple((x_of(at), plot.bottom - plot.h * chances[seat]) for at, chances in review.chances.items())
        ui.figure(_line(points, seat, table.golem(seat).dark), (0, 0))
    slab(ui, Box.around((x_of(position), plot.cy), 3, plot.h + 12), INK, 1)
    peoples = {at for seat, level in enumerate(table.bots) if not level for at in review.slips_of(seat)}
    for at in review.slips:
        slab(ui, Box(x_of(at) - 1, plot.y - 5, 2, 9 if at in peoples else 5), RED if at in peoples else MUTED, 0)

    def draw_mark(node_id: str, x: float, sign: str, fill: str, tip: str, stops: Sequence[int]) -> None:
        centre, onward = (x, head.cy - 3), next((at for at in stops if at > position), stops[0])
        stop = onward if position in stops else stops[0]
        on = ui.add(Node(node_id, Box.around(centre, _MARK), tip, partial(go_to, stop), aside=True, repeats=True))
        disc(ui, centre, by_text(11, 13) + 2 * (on or position in stops), fill, 2.5)
        ui.label(sign, centre, display(15))

    turning = _spread([x_of(sum(turn) / 2) for turn in review.turning_points], plot.right)
    for number, (turn, x) in enumerate(zip(review.turning_points, turning, strict=True), 1):
        tip = _("Turning point {number}").format(number=number)
        draw_mark(f"turning/{number}", x, str(number), GOLD, tip, [review.crux(turn)])
    for x, slips in _gathered({at: x_of(at) for at in review.slips}, plot, turning).items():
        tip = ngettext(
            "A slip: a better move was there to be had.", "{count} slips. Click again for the next.", len(slips)
        )
        names = (name for seat, name in enumerate(table.names) if set(review.slips_of(seat)) & set(slips))
        tip = f"{', '.join(names)}\n{tip.format(count=len(slips))}"
        fill = SALMON if peoples & set(slips) else WHITE
        draw_mark(f"slip/{round(x)}", x, "?" if len(slips) == 1 else "??", fill, tip, slips)


def sides(table: GolemTable) -> Sequence[str]:
    """A name for each line. Against a giant the golems share one."""
    return [_("The team")] if table.state.giant and len(table.names) > 1 else table.names


def _spread(xs: Sequence[float], right: float) -> list[float]:
    """Moved apart until no two marks touch."""
    spread: list[float] = []
    for number, x in enumerate(xs, 1):
        free = spread[-1] + _MARK if spread else x
        spread.append(min(max(x, free), right - _MARK * (len(xs) - number)))
    return spread


def _gathered(slips: Mapping[int, float], plot: Box, taken: Sequence[float]) -> dict[float, list[int]]:
    """Each at the nearest of some fixed places, so that a mark stays where it is as more are found."""
    places = [plot.x + _MARK * n for n in range(int(plot.w / _MARK) + 1)]
    places = [x for x in places if all(abs(x - other) >= _MARK - 4 for other in taken)]
    gathered = defaultdict[float, list[int]](list)
    for position, x in slips.items():
        gathered[min(places, key=lambda place: abs(place - x))].append(position)
    return gathered


def _draw_legend(ui: Frame, table: GolemTable, box: Box, chances: Sequence[float]) -> None:
    names = sides(table)
    for seat, row in enumerate(box.top(min(box.h + 4, 34 * len(names))).rows(len(names), 0)):
        marker, picture, name, chance = row.across(10, 36, REST, ui.prefs.by_text(42, 60), gap=1)
        ui.figure(_line(((0, 0),), seat, table.golem(seat).dark), marker.centre)
        avatar(ui, table.golem(seat), picture.centre, row.h - 3)
        ui.text(names[seat], name, bold(16))
        ui.text(f"{chances[seat]:.0%}", chance, display(16), "right")


@lru_cache(maxsize=16)
def _line(points: tuple[Point, ...], seat: int, colour: str) -> Figure:
    xs, ys = zip(*points, strict=True)
    markup = svg.path(svg.polygon(points).removesuffix("Z"), stroke(2.6, colour))
    marker = svg.path(_MARKERS[seat], paint(colour, 1, WHITE))
    every = max(1, len(points) // 14)
    markup += "".join(svg.placed(marker, point, scale=1.3) for point in points[seat % every :: every])
    return Figure(markup, Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-8))

"""What the stage draws over every scene."""

from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, Box, Point
from game.ui.kit.text.typeset import size_of
from game.ui.kit.theme import CREAM, DEEP, INK, LILAC, PALE_GOLD, WHITE, body, bold
from game.ui.kit.widgets.shapes import panel, slab

_TIP_WIDTH = 300
_TOAST_WIDTH = 760
_UNDER_THE_BAR = 54
_LARGE_ENOUGH = 28


def tooltip(ui: Frame, node: Node) -> None:
    texts = [
        (text, style) for text, style in ((node.refusal, bold(15, PALE_GOLD)), (node.tip, body(15, CREAM))) if text
    ]
    if not texts:
        return
    sizes = [size_of(text, ui.grown(style), _TIP_WIDTH * ui.prefs.text_scale) for text, style in texts]
    width, height = max(w for w, _ in sizes) + 24, sum(h + 4 for _, h in sizes) + 12
    box = _place_for_tip(ui, node, width, height)
    slab(ui, box, DEEP, 10, 2, LILAC)
    for (text, style), line in zip(texts, box.inset(12, 8).down(*(h for _, h in sizes), gap=4), strict=True):
        ui.text(text, line, style)


def _place_for_tip(ui: Frame, node: Node, width: float, height: float) -> Box:
    """Below, above, left or right: the first that covers least of the node itself and of what must stay in view."""
    near, room = node.box.inset(-8), node.tip_room or CANVAS
    corners = [(near.cx - width / 2, y) for y in (near.bottom, near.y - height)]
    corners += [(x, near.cy - height / 2) for x in (near.x - width, near.right)]
    places = [Box(x, y, width, height).kept_in(Box(room.x, 0, room.w, CANVAS.h).inset(8)) for x, y in corners]
    in_view = [other.box for other in ui.nodes.values() if other.in_view]
    return min(places, key=lambda place: (sum(map(place.overlap, in_view)), place.overlap(node.box) > 0))


def toast(ui: Frame, text: str) -> None:
    width, height = size_of(text, ui.grown(bold(18)), _TOAST_WIDTH * ui.prefs.text_scale)
    box = _place_for_toast(ui, width + 48, min(height, 200) + 28)
    panel(ui, box, PALE_GOLD, 18)
    ui.text(text, box.inset(24, 12).moved(0, -2), bold(18), "centre")


def _place_for_toast(ui: Frame, width: float, height: float) -> Box:
    """At the top, unless it would cover what must stay in view. Then wherever it is least in the way."""
    column = CANVAS.inset(8).middle(width)
    in_view = [node.box for node in ui.nodes.values() if node.in_view]
    if not any(map(column.top(height).overlap, in_view)):
        return column.top(height)
    texts, controls = [text.box for text in ui.written], [node.box for node in ui.nodes.values() if node.is_live]
    places = column.foot(height), column.top(height).moved(0, _UNDER_THE_BAR)
    return min(places, key=lambda place: [sum(map(place.overlap, boxes)) for boxes in (in_view, texts, controls)])


def lens(ui: Frame, pointer: Point) -> None:
    """Text that had no room to grow to the player's size is shown at that size while the pointer is on it."""
    if ui.prefs.text_scale == 1:
        return
    under = next((text for text in reversed(ui.written) if text.box.holds(pointer)), None)
    if under and under.style.size < min(under.wanted - 1, _LARGE_ENOUGH):
        style = bold(under.wanted / ui.prefs.text_scale, CREAM)
        width, height = size_of(under.text, ui.grown(style), _TOAST_WIDTH)
        box = Box.around(under.box.centre, width + 20, height + 8).kept_in(CANVAS.inset(4))
        ui.cover(box)
        slab(ui, box, DEEP, 10, 2, LILAC)
        ui.text(under.text, box.inset(10, 4), style, "centre")


def focus_ring(ui: Frame, node: Node) -> None:
    """Dark and light together, so that it shows on any ground."""
    slab(ui, node.box.inset(-4), "none", 16, 6, INK)
    slab(ui, node.box.inset(-4), "none", 16, 3, WHITE)

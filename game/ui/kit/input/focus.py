"""Where the keyboard focus goes next."""

from collections.abc import Iterable

from game.ui.kit.frame import Node

ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def stops(nodes: Iterable[Node]) -> list[Node]:
    """What Tab goes through."""
    return [node for node in nodes if node.field or (node.action and node.is_live)]


def landing(nodes: Iterable[Node]) -> Node | None:
    """The obvious next step, or else the first."""
    steps = [node for node in stops(nodes) if not node.aside and not node.field]
    return next((node for node in steps if "space" in node.keys), steps[0] if steps else None)


def neighbour(nodes: Iterable[Node], start: Node, arrow: str) -> Node | None:
    """The nearest that way. Arrows also reach what only has a tooltip, but never a panel that holds other nodes."""
    across, down = ARROWS[arrow]
    here, told = start.box, [node for node in nodes if node.tip or node.refusal]

    def distance(node: Node) -> float:
        box = node.box
        gap_x, gap_y = max(0, box.x - here.right, here.x - box.right), max(0, box.y - here.bottom, here.y - box.bottom)
        ahead, beside = (gap_x, gap_y) if across else (gap_y, gap_x)
        return ahead + 3 * beside + 0.2 * (abs(box.cx - here.cx) + abs(box.cy - here.cy)) + 25 * (not node.is_live)

    def is_ahead(node: Node) -> bool:
        return (node.box.cx - here.cx) * across + (node.box.cy - here.cy) * down > min(here.w, here.h) / 2

    def is_panel(node: Node) -> bool:
        return any(other.box.w < node.box.w and node.box.holds(other.box.centre) for other in told)

    ahead = sorted(filter(is_ahead, told), key=distance)
    return next((node for node in ahead if node.action or node.field or not is_panel(node)), None)

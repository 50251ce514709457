"""One frame of a scene: the picture, and the nodes in it that answer to the pointer and the keys."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ui.kit.canvas import Canvas
from game.ui.kit.editor import Editor
from game.ui.kit.geometry import Box, Point, Viewport
from game.ui.kit.sprites import Sprites

Action = Callable[[], object]


class Cargo:
    """Something that the pointer carries, by drag or between two clicks. Letting it go unused changes nothing."""

    def drop(self, point: Point) -> None:
        raise NotImplementedError

    def turn(self, quarters: int) -> None:
        """The wheel."""

    def flip(self) -> None:
        """The right button."""


class Field(NamedTuple):
    """What makes a node a text field. The scene owns the text."""

    text: str
    change: Callable[[str], object]
    longest: int
    caret_at: Callable[[Editor, Point], int]
    leave: Callable[[str], bool] | None = None
    """Is offered Tab, Enter and the arrows that lead out of the field. Returns whether it took the key."""


@dataclass(frozen=True, slots=True)
class Node:
    id: str
    """A path, such as "die/0/reroll", that stays the same from frame to frame."""
    box: Box
    tip: str = ""
    action: Action | None = None
    refusal: str = ""
    """Why it is disabled. Empty if it is not."""
    keys: tuple[str, ...] = ()
    lift: Callable[[Point], Cargo] | None = None
    scroll: Callable[[int], object] | None = None
    flip: Action | None = None
    """The right button."""
    field: Field | None = None
    repeats: bool = False
    """Quick clicks all count, as on a stepper. On other nodes a double click counts once."""
    with_cargo: bool = False
    """It still works while something is carried."""
    tip_room: Box | None = None
    """Its tooltip keeps between the sides of this box."""

    @property
    def is_live(self) -> bool:
        return not self.refusal and any((self.action, self.lift, self.field))


class Input(NamedTuple):
    """Where the player's attention is, as a frame needs to know it."""

    now: float = 0
    pointer: Point | None = None
    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    editor: Editor | None = None
    cargo: Cargo | None = None


class Frame(Canvas):
    """Scenes are drawn afresh whenever anything may have changed, so a node never outlives its state."""

    def __init__(self, viewport: Viewport, cache: Sprites) -> None:
        super().__init__(viewport, cache)
        self.input = Input()
        self.nodes: dict[str, Node] = {}
        self.lifetime = math.inf
        """Seconds until the picture changes by itself."""
        self.hands_off = ""

    def add(self, node: Node) -> bool:
        """Later nodes lie on top. Returns whether the pointer or the keyboard focus is on this one."""
        if self.hands_off and (node.action or node.lift):
            node = replace(node, action=None, lift=None, keys=(), refusal=self.hands_off)
        self.nodes[node.id] = node
        return self.is_on(node.id)

    @contextmanager
    def watching(self, reason: str, lit: str | None = None) -> Iterator[None]:
        """Given a reason, the controls drawn meanwhile look as usual but are somebody else's, who is on `lit`."""
        before, self.hands_off = self.input, reason
        if reason:
            self.input = before._replace(hovered=lit or before.hovered, focused=None)
        yield
        self.input, self.hands_off = before, ""

    def is_on(self, node_id: str) -> bool:
        return node_id in (self.input.hovered, self.input.focused)

    def redraw_in(self, seconds: float = 0) -> None:
        self.lifetime = min(self.lifetime, seconds)

    def node_at(self, point: Point | None, *, carrying: bool) -> Node | None:
        if point is None:
            return None
        return self._topmost(lambda node: node.box.holds(point), carrying)

    def node_for_key(self, key: str, *, carrying: bool) -> Node | None:
        return self._topmost(lambda node: key in node.keys, carrying)

    def scroller_at(self, point: Point) -> Node | None:
        return self._topmost(lambda node: node.scroll is not None and node.box.holds(point), carrying=False)

    def _topmost(self, wanted: Callable[[Node], bool], carrying: bool) -> Node | None:
        usable = (node for node in reversed(self.nodes.values()) if node.with_cargo or not carrying)
        return next(filter(wanted, usable), None)

"""One frame of a scene: the picture, and the nodes in it that answer to the pointer and the keys."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ui.kit.geometry import Box, Point, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.canvas import Blit, Canvas, Written
from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.text.editor import LineEditor
from game.ui.kit.timeline import between, ease_out

Action = Callable[[], object]

_BREATH = 3.0
_BREATH_STEP = 0.125


class DragItem:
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
    caret_at: Callable[[LineEditor, Point], int]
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
    lift: Callable[[Point], DragItem] | None = None
    """The pointer's way to use it. The keys use `action`."""
    slide: Callable[[Point], object] | None = None
    """Is told where the pointer is, for as long as the button is held."""
    steer: Callable[[int, int], object] | None = None
    """Takes the arrow keys, as steps across and down."""
    scroll: Callable[[int], object] | None = None
    flip: Action | None = None
    """The right button."""
    field: Field | None = None
    repeats: bool = False
    """Quick clicks all count, as on a stepper. On other nodes a double click counts once."""
    while_carrying: bool = False
    """It still works while something is carried."""
    tip_room: Box | None = None
    """Its tooltip keeps between the sides of this box."""
    aside: bool = False
    """It is no step of the game, so the keyboard focus does not come to rest on it by itself."""

    @property
    def is_live(self) -> bool:
        return not self.refusal and any((self.action, self.lift, self.slide, self.field))

    def disabled(self, reason: str) -> "Node":
        if not (self.action or self.lift or self.slide):
            return self
        return replace(self, action=None, lift=None, slide=None, keys=(), refusal=reason)


class Tween(NamedTuple):
    start: float
    end: float
    began: float


class Input(NamedTuple):
    """Where the player's attention is, as a frame needs to know it."""

    now: float = 0
    pointer: Point | None = None
    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    editor: LineEditor | None = None
    carried: DragItem | None = None
    attended: bool = False
    """Somebody has touched the mouse or the keys of late."""
    events: int = 0
    """How many the stage has handled. Any of them may have changed anything."""


class Part(NamedTuple):
    """What one call of `Frame.kept` drew."""

    depends_on: object
    blits: list[Blit]
    written: list[Written]
    nodes: dict[str, Node]
    tweens: dict[Hashable, Tween]
    until: float


class Frame(Canvas):
    """Scenes are drawn afresh whenever anything may have changed, so a node never outlives its state."""

    def __init__(self, viewport: Viewport, cache: SpriteCache, prefs: DisplayPrefs) -> None:
        super().__init__(viewport, cache, prefs)
        self.tweens: dict[Hashable, Tween] = {}
        self.earlier_tweens: dict[Hashable, Tween] | None = None
        """The last frame's. Without them nothing moves, as under a dialog."""
        self.parts: dict[str, Part] = {}
        self.input = Input()
        self.nodes: dict[str, Node] = {}
        self.lifetime = math.inf
        """Seconds until the picture changes by itself."""
        self.hands_off = ""
        self._breath_step = _BREATH_STEP

    def add(self, node: Node) -> bool:
        """Later nodes lie on top. Returns whether the pointer or the keyboard focus is on this one."""
        self.nodes[node.id] = node.disabled(self.hands_off) if self.hands_off else node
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

    def kept(self, name: str, shows: object, draw: Action) -> None:
        """Draws, or repeats the last drawing of this name if it `shows` the same, to the same input, and is not due."""
        now, depends_on = self.input.now, (shows, self.input[1:], self.hands_off)
        part = self.parts.get(name)
        if part is None or now >= part.until or part.depends_on != depends_on:
            outer = self.blits, self.written, self.nodes, self.tweens, self.lifetime
            self.blits, self.written, self.nodes, self.tweens, self.lifetime = [], [], {}, {}, math.inf
            draw()
            part = Part(depends_on, self.blits, self.written, self.nodes, self.tweens, now + self.lifetime)
            self.blits, self.written, self.nodes, self.tweens, self.lifetime = outer
            self.parts[name] = part
        self.tweens |= part.tweens
        self.written += part.written
        self.blits += part.blits
        self.nodes |= part.nodes
        self.redraw_in(part.until - now)

    def towards(self, key: Hashable, end: float, seconds: float, start: float | None = None) -> float:
        """A value that eases to `end`: from where the last frame had it, or from `start` if it is new."""
        if self.earlier_tweens is None or self.prefs.calm:
            return end
        now, seconds = self.input.now, seconds / self.prefs.pace
        tween = self.earlier_tweens.get(key) or Tween(end if start is None else start, end, now)
        value = tween.start + (tween.end - tween.start) * ease_out(between(now - tween.began, 0, seconds))
        self.tweens[key] = tween = tween if tween.end == end else Tween(value, end, now)
        if tween.start == end or now - tween.began >= seconds:
            return end
        self.redraw_in(0)
        return value

    def breath(self) -> float:
        """Swells from 0 to 1 and back. It stops when nobody is there, so that a still table costs nothing."""
        if self.prefs.calm or not self.input.attended:
            return 0
        steps, since = divmod(self.input.now, self._breath_step)
        self.redraw_in(self._breath_step - since)
        return math.sin(steps * self._breath_step * math.pi / _BREATH) ** 2

    @contextmanager
    def small_breaths(self) -> Iterator[None]:
        """What is drawn meanwhile swells by so few pixels that a third of the steps will do."""
        self._breath_step *= 3
        yield
        self._breath_step = _BREATH_STEP

    def node_at(self, point: Point | None, *, carrying: bool) -> Node | None:
        if point is None:
            return None
        # One that only takes the wheel hides nothing.
        return self._topmost(lambda node: node.box.holds(point) and bool(node.tip or not node.scroll), carrying)

    def node_for_key(self, key: str, *, carrying: bool) -> Node | None:
        return self._topmost(lambda node: key in node.keys, carrying)

    def scroller_at(self, point: Point) -> Node | None:
        return self._topmost(lambda node: node.scroll is not None and node.box.holds(point), carrying=False)

    def steered(self) -> Node | None:
        return self._topmost(lambda node: node.steer is not None, carrying=False)

    def _topmost(self, wanted: Callable[[Node], bool], carrying: bool) -> Node | None:
        usable = (node for node in reversed(self.nodes.values()) if node.while_carrying or not carrying)
        return next(filter(wanted, usable), None)

"""One frame of a scene: the picture, and the nodes in it that answer to the pointer and the keys."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.ui.kit.geometry import Box, Point, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.canvas import Blit, Canvas, Written
from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.render.sprites import Sprite
from game.ui.kit.svg import Figure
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
    line_break: str = " "
    """What stands between the lines of a text that is pasted."""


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
    scrolls_once: bool = False
    """A whole spin of the wheel is one step, as when it turns a tile."""
    flip: Action | None = None
    """The right button."""
    field: Field | None = None
    takes_key: Callable[[str], bool] | None = None
    """Is offered each key first, while the pointer or the focus is on it. Returns whether it took the key."""
    repeats: bool = False
    """Quick clicks all count, as on a stepper. On other nodes a double click counts once."""
    hands_over: bool = False
    """It ends a turn, so a run of quick taps on its key must not go on into the next."""
    while_carrying: bool = False
    """It still works while something is carried."""
    tip_room: Box | None = None
    """Its tooltip keeps between the sides of this box."""
    in_view: bool = False
    """No tooltip or toast may cover it."""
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


class _OutOfTime(Exception):
    pass


class Frame(Canvas):
    """Scenes are drawn afresh whenever anything may have changed, so a node never outlives its state."""

    def __init__(self, viewport: Viewport, cache: SpriteCache, prefs: DisplayPrefs) -> None:
        super().__init__(viewport, cache, prefs)
        self.tweens: dict[Hashable, Tween] = {}
        self.earlier_tweens: dict[Hashable, Tween] | None = None
        """The last frame's. Without them nothing moves, as under a dialog."""
        self.parts: dict[str, Part] = {}
        self.earlier_parts: dict[str, Part] = {}
        self.deadline = math.inf
        """By `time.perf_counter`. Every frame gets some work done, however late it is."""
        self._may_wait = self._has_worked = False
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
        before, outer = self.input, self.hands_off
        self.hands_off = reason
        if reason:
            self.input = before._replace(hovered=lit or before.hovered, focused=None)
        yield
        self.input, self.hands_off = before, outer

    def is_on(self, node_id: str) -> bool:
        return node_id in (self.input.hovered, self.input.focused)

    def redraw_in(self, seconds: float = 0) -> None:
        self.lifetime = min(self.lifetime, seconds)

    def kept(self, name: str, shows: object, draw: Action) -> None:
        """Draws, or repeats the last drawing of this name if it `shows` the same, to the same input, and is not due.

        Past the `deadline` it is repeated even so, and drawn in the next frame: a new table is too much for one.
        """
        now, depends_on = self.input.now, (shows, self.input[1:], self.hands_off)
        part = self.earlier_parts.get(name)
        if part is None or now >= part.until or part.depends_on != depends_on:
            drawn = self._draw_part(depends_on, draw, may_wait=part is not None)
            part = drawn or part
            self.redraw_in(math.inf if drawn else 0)
        assert part is not None
        self.parts[name] = part
        self.tweens |= part.tweens
        self.written += part.written
        self.blits += part.blits
        self.nodes |= part.nodes
        self.redraw_in(max(0, part.until - now))

    def _draw_part(self, depends_on: object, draw: Action, *, may_wait: bool) -> Part | None:
        """None if time ran out. The sprites that it made by then are kept."""
        outer = vars(self).copy()
        self.blits, self.written, self.nodes, self.tweens, self.lifetime = [], [], {}, {}, math.inf
        self._may_wait = may_wait
        try:
            self._before_slow_work()
            draw()
            return Part(depends_on, self.blits, self.written, self.nodes, self.tweens, self.input.now + self.lifetime)
        except _OutOfTime:
            return None
        finally:
            vars(self).update(outer, _has_worked=True)

    def _before_slow_work(self) -> None:
        if self._may_wait and self._has_worked and time.perf_counter() > self.deadline:
            raise _OutOfTime

    def _new_sprite(self, figure: Figure, scale: float) -> Sprite:
        self._before_slow_work()
        sprite = super()._new_sprite(figure, scale)
        self._has_worked = True
        return sprite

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

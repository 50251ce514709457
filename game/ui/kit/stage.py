"""The scene manager: a stack of scenes, the input that goes to the top one, and the frame that shows them."""

import math
import time
from collections.abc import Callable

import pygame

from game.ui.kit.frame import Frame, Input, Node, Part
from game.ui.kit.geometry import Viewport
from game.ui.kit.input import focus
from game.ui.kit.input.keyboard import Keyboard
from game.ui.kit.input.pointer import Pointer
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import return_freed_memory, sprites_for
from game.ui.kit.scene import Scene
from game.ui.kit.speaker import Speaker
from game.ui.kit.text.fonts import font
from game.ui.kit.text.typeset import fit, width_of, wrap
from game.ui.kit.widgets import notices

TIP_DELAY = 0.55
_FADE = 0.2
ATTENTION = 20.0
"""Seconds after the last input for which somebody is taken to be there."""

_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
_MINIMISING = {
    **dict.fromkeys((pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN), True),
    **dict.fromkeys(
        (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED), False
    ),
}


class Stage:
    def __init__(self, size: tuple[int, int]) -> None:
        self.now = self._began = 0.0
        self.drawing_time = 0.003
        """Seconds for each frame of an animation. What is left waits for the next."""
        self.keyboard: Keyboard = Keyboard(self)
        self.pointer: Pointer = Pointer(self, self.keyboard)
        self.speaker = Speaker()
        self.prefs = DisplayPrefs()
        self.scenes: list[Scene] = []
        self._focus_below: list[str | None] = []
        self._touched = 0.0
        self._minimised = False
        self._events = 0
        self._focus_tip_due = math.inf
        self._compositor = Compositor()
        self._frame: Frame | None = None
        self._stale = True
        self._moved = False
        self._due = math.inf
        self._hovered: str | None = None
        self._tip_due = math.inf
        self._toast = ("", 0.0)
        self._fade_until = 0.0
        self.resize(size)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def show(self, scene: Scene) -> None:
        """Replaces every scene."""
        self._fade_until = self.now + _FADE * bool(self.scenes)
        self._focus_below = []
        self._frame = None
        self._restack([scene])
        # The next scene has other words.
        for measures in (fit, wrap, width_of, font):
            measures.cache_clear()
        return_freed_memory()

    def push(self, scene: Scene) -> None:
        self._focus_below.append(self.keyboard.focused if self.keyboard.navigating else None)
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1], self._focus_below.pop())

    def toast(self, text: str) -> None:
        """A passing message, shown for long enough to read. An empty one takes the last away."""
        self._toast, self._stale = (text, self.now + (2.5 + len(text) * 0.04 if text else 0)), True

    def redraw(self) -> None:
        """A scene has changed with no word from the player."""
        self._stale = True

    def show_tip_now(self) -> None:
        self._hovered, self._tip_due = self._under_pointer(), self.now

    def show_tip_of_focus(self) -> None:
        self._focus_tip_due = self.now + 2 * TIP_DELAY

    def finish_tweens(self) -> None:
        tweens = self.frame.tweens
        for key, tween in tweens.items():
            if tween.start != tween.end:
                tweens[key], self._stale = tween._replace(start=tween.end), True

    def once_still(self, find: Callable[[], Node | None]) -> Node | None:
        """Finishes any animation. Gives the node only if the player could see and use it before that, too."""
        before = find()
        if not self.scene.is_busy:
            return before
        self.scene.skip()
        self._stale = True
        after = find()
        return after if before and after and before.id == after.id and not before.refusal else None

    def resize(self, size: tuple[int, int]) -> None:
        self.viewport = Viewport(size)
        self._sprites = sprites_for(self.viewport.size)
        self._frame = None
        self.expose()
        return_freed_memory()

    def expose(self) -> None:
        """The window needs painting afresh."""
        self._compositor.forget()
        self._parts: dict[str, Part] = {}
        self._stale = True

    def update(self, seconds: float) -> None:
        self._began = time.perf_counter()
        self.now += seconds
        self.pointer.tick()
        self.scene.update(seconds)
        self._stale |= self.now >= self._due
        self._tell_if_minimised()

    def wake(self) -> None:
        """The computer has slept."""
        self.scene.slept()
        self.pointer.let_go()
        self.keyboard.let_go()
        self.expose()

    def handle(self, event: pygame.Event) -> None:
        # A tooltip is for a pointer that has come to rest, not for one that was left where it clicked.
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._tip_due = self._focus_tip_due = math.inf
            self._moved = False
        if event.type in _POINTER_EVENTS + _KEY_EVENTS:
            self._touched = self.now
        if event.type in _POINTER_EVENTS:
            self.pointer.handle(event)
        elif event.type in _KEY_EVENTS:
            self.keyboard.handle(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.pointer.let_go()
            self.keyboard.let_go()
        elif event.type == pygame.WINDOWLEAVE and self.pointer.carried is None:
            self.pointer.position = None
        elif event.type in _MINIMISING:
            self._minimised = _MINIMISING[event.type]
            self._tell_if_minimised()
        else:
            return
        self._events += 1
        # Motion changes no node, so a burst of it is drawn once.
        if event.type == pygame.MOUSEMOTION:
            self._moved = True
        else:
            self._stale = True

    def paint(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Returns the areas that changed."""
        hovered = self._under_pointer()
        if hovered != self._hovered:
            self._hovered, self._stale = hovered, True
            self._tip_due = self.now + TIP_DELAY if self._moved else math.inf
        self._stale |= self._moved
        self._moved = False
        return self._compositor.paint(surface, self.frame.blits)

    @property
    def is_attended(self) -> bool:
        return self.now - self._touched < ATTENTION

    @property
    def idle_for(self) -> float:
        """How long nothing will change unless the player acts."""
        return 0 if self._stale or self.pointer.needs_tick else max(0, self._due - self.now)

    @property
    def frame(self) -> Frame:
        if self._frame is None or self._stale:
            self._stale = False
            self._frame = self._draw()
            if self.keyboard.focused not in self._frame.nodes:
                self.keyboard.focus(self._resting_focus(self._frame))
            keyboard, drawn = self.keyboard, self._frame.input
            keyboard.editing()
            if keyboard.focused and (keyboard.focused, keyboard.editor) != (drawn.focused, drawn.editor):
                # A node has to be drawn before it can get the ring or the caret.
                self._frame = self._draw()
            self._due = self.now + self._frame.lifetime
        return self._frame

    @property
    def typing_area(self) -> pygame.Rect | None:
        """The pixels of the field that is in focus."""
        node = self.frame.nodes.get(self.keyboard.focused or "")
        if node is None or node.field is None:
            return None
        (left, top), (right, bottom) = map(
            self.viewport.to_pixels, (node.box.corner, (node.box.right, node.box.bottom))
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    def _tell_if_minimised(self) -> None:
        if self._minimised:
            self.scene.out_of_sight()
            self._stale = True

    def _resting_focus(self, frame: Frame) -> str | None:
        if (resting := self.scene.resting_focus) in frame.nodes:
            return resting
        node = focus.landing(frame.nodes.values()) if self.keyboard.navigating and not self.scene.is_busy else None
        return node.id if node else None

    def _restack(self, scenes: list[Scene], focused: str | None = None) -> None:
        if self.scenes:
            self.scene.hidden()
        self.scenes, self._stale, self._parts = scenes, True, {}
        self.pointer.let_go()
        self.keyboard.focus(focused)
        self.scene.shown()

    def _under_pointer(self) -> str | None:
        return node.id if (node := self.pointer.node) else None

    def _draw(self) -> Frame:
        ui = Frame(self.viewport, self._sprites, self.prefs)
        ground = max(n for n, scene in enumerate(self.scenes) if not scene.is_overlay)
        for scene in self.scenes[ground:-1]:
            scene.draw(ui)
            ui.nodes.clear()
            ui.written.clear()
            ui.lifetime = math.inf
        pointer, keyboard = self.pointer, self.keyboard
        ui.earlier_parts, self._parts = self._parts, ui.parts
        if self.scene.is_busy:
            ui.deadline = self._began + self.drawing_time
        ui.earlier_tweens = self._frame.tweens if self._frame else {}
        ui.input = Input(
            self.now,
            pointer.position,
            self._hovered,
            pointer.pressed,
            keyboard.focused,
            keyboard.editor,
            pointer.carried,
            self.is_attended,
            self._events,
        )
        self.scene.draw(ui)
        self._draw_notices(ui)
        return ui

    def _draw_notices(self, ui: Frame) -> None:
        if (focused := ui.nodes.get(self.keyboard.focused or "")) and not focused.field:
            notices.focus_ring(ui, focused)
            self._draw_tip(ui, focused, self._focus_tip_due)
        if self.pointer.position and not (self.pointer.carried or self.pointer.pressed or self.keyboard.navigating):
            notices.lens(ui, self.pointer.position)
        text, until = self._toast
        if self.now < until:
            notices.toast(ui, text)
            ui.redraw_in(until - self.now)
        if (hovered := ui.nodes.get(self._hovered or "")) and not self.pointer.pressed:
            self._draw_tip(ui, hovered, self._tip_due)
        if self.now < self._fade_until:
            ui.wash((self._fade_until - self.now) / _FADE)
            ui.redraw_in(0)

    def _draw_tip(self, ui: Frame, node: Node, due: float) -> None:
        if self.now >= due:
            notices.tooltip(ui, node)
        else:
            ui.redraw_in(due - self.now)

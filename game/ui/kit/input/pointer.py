"""The mouse: hovering, clicks, the wheel, and carrying by drag or by two clicks."""

import math

import pygame

from game.ui.kit.frame import DragItem, Node
from game.ui.kit.geometry import Point
from game.ui.kit.input.host import DOUBLE_CLICK, InputHost
from game.ui.kit.input.keyboard import Keyboard
from game.ui.kit.input.wheel import Wheel
from game.ui.kit.timeline import along

_STRIDE = 30
_SLIP = 6
"""How far the pointer may move in what is still a click."""


class Pointer:
    def __init__(self, stage: InputHost, keyboard: Keyboard) -> None:
        self.position: Point | None = None
        self.pressed: str | None = None
        self.carried: DragItem | None = None
        self._stage, self._keyboard = stage, keyboard
        self._grabbed_at: Point | None = None
        """Where the carried was taken, until the button comes up."""
        self._dragged = False
        self._clicked: tuple[Point, str | None] = ((0, 0), None)
        self._echo_until = -math.inf
        self._echoes = 0
        self._wheel = Wheel(stage)

    @property
    def node(self) -> Node | None:
        return self._stage.frame.node_at(self.position, carrying=self.carried is not None)

    def carry(self, carried: DragItem) -> None:
        """The carried follows the pointer until the next click."""
        self.carried, self._grabbed_at = carried, None

    def let_go(self) -> None:
        self.carried = self.pressed = self._grabbed_at = None

    def tick(self) -> None:
        """Starts the double-click wait once a click's result is drawn, so that a slow frame cannot use it up."""
        if self.needs_tick:
            self._echo_until = self._stage.now + DOUBLE_CLICK

    @property
    def needs_tick(self) -> bool:
        return self._echo_until == math.inf

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._wheel.handle(event, self.position, self.carried)
            return
        before = self.position
        self.position = point = self._stage.viewport.to_canvas(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self._move(before or point, point, held=bool(event.buttons[0]))
        # Buttons 4 and 5 are the wheel again, so only these two count.
        elif event.button == pygame.BUTTON_LEFT:
            (self._press if event.type == pygame.MOUSEBUTTONDOWN else self._release)(point)
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            if self.carried:
                self.carried.flip()
            elif (node := self.node) and node.flip:
                node.flip()

    def _move(self, before: Point, point: Point, *, held: bool) -> None:
        if not held and (self._grabbed_at or self.pressed):
            # The button came up where the window could not see it.
            self.let_go()
        elif self._grabbed_at:
            self._dragged |= math.dist(point, self._grabbed_at) > _SLIP
        elif self.pressed == self._keyboard.focused and (editing := self._keyboard.editing()):
            editor, field = editing
            editor.move(field.caret_at(editor, point), select=True)
        elif (node := self._stage.frame.nodes.get(self.pressed or "")) and node.slide:
            # A quick stroke arrives as a jump, and must not skip what lies between.
            steps = 1 + int(math.dist(before, point) / _STRIDE)
            for step in range(1, steps + 1):
                node.slide(along(before, point, step / steps))
            self._stage.redraw()

    def _press(self, point: Point) -> None:
        node, keyboard = self.node, self._keyboard
        keyboard.navigating = False
        echo = self._stage.now < self._echo_until and math.dist(point, self._clicked[0]) <= _SLIP
        again = node is not None and node.id == self._clicked[1]
        if echo and not (node and again and (node.repeats or node.field or node.slide)):
            self._echo(point)
            return
        if self.carried and node is None:
            self._grabbed_at, self._dragged = point, True
            return
        was_busy = self._stage.scene.is_busy
        node = self._stage.once_still(lambda: self.node)
        if was_busy:
            self._note_click(point, node)
        keyboard.focus(node.id if node and node.field else self._stage.scene.resting_focus)
        if node is None:
            return
        if node.refusal:
            self._stage.show_tip_now()
        elif node.lift:
            self.carried, self._grabbed_at, self._dragged = node.lift(point), point, False
            self._stage.speaker.play("lift")
        else:
            self.pressed = node.id
            if node.slide:
                node.slide(point)
        if node.field and (editing := keyboard.editing()):
            editor, field = editing
            editor.move(field.caret_at(editor, point), select=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            editor.touched = self._stage.now
            if echo:
                editor.select_all()
                self.pressed = None

    def _release(self, point: Point) -> None:
        node, pressed, self.pressed = self.node, self.pressed, None
        if self.carried and self._grabbed_at:
            carried, dragged = self.carried, self._dragged or math.dist(point, self._grabbed_at) > _SLIP
            self._note_click(point, None)
            self.let_go()
            if not dragged:
                self.carry(carried)
            elif self._stage.viewport.bounds.holds(point):
                carried.drop(point)
        elif node and node.id == pressed:
            self._note_click(point, node)
            if node.action and not (node.refusal or node.slide):
                node.action()

    def _note_click(self, point: Point, node: Node | None) -> None:
        self._clicked, self._echo_until = (point, node.id if node else None), math.inf
        self._echoes = 0

    def _echo(self, point: Point) -> None:
        """A run of quick clicks presses once, however long it is. Past a double click, it hurries the animation."""
        self._clicked, self._echo_until = (point, self._clicked[1]), math.inf
        self._echoes += 1
        if self._echoes > 1:
            self._stage.once_still(lambda: None)

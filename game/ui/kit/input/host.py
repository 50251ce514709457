"""What the pointer and the keyboard need of the stage."""

from collections.abc import Callable
from typing import Protocol

from game.ui.kit.frame import DragItem, Frame, Node
from game.ui.kit.geometry import Viewport
from game.ui.kit.scene import Scene
from game.ui.kit.speaker import Speaker

DOUBLE_CLICK = 0.3
"""Clicks or taps that follow each other within these seconds are one run."""


class Carrier(Protocol):
    carried: DragItem | None

    @property
    def node(self) -> Node | None: ...

    def let_go(self) -> None: ...


class InputHost(Protocol):
    now: float
    viewport: Viewport
    speaker: Speaker

    @property
    def frame(self) -> Frame: ...

    @property
    def scene(self) -> Scene: ...

    @property
    def pointer(self) -> Carrier: ...

    def once_still(self, find: Callable[[], Node | None]) -> Node | None: ...

    def toast(self, text: str) -> None: ...

    def redraw(self) -> None: ...

    def show_tip_now(self) -> None: ...

    def show_tip_of_focus(self) -> None: ...

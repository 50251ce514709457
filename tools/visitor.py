"""Plays the app as a person would, with posted mouse and key events and a clock of its own.

The gallery and the tests both use it.
"""

import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.engine import Match
from game.engine.grumblestone.state import State
from game.session.bot_worker import BotWorker
from game.session.registry import session_for
from game.session.session import AnySession
from game.storage.choices import Language
from game.ui.app import App
from game.ui.grumblestone.panels.shop import on_display
from game.ui.kit.frame import Node
from game.ui.kit.geometry import Point
from game.ui.kit.input.host import DOUBLE_CLICK
from game.ui.kit.window import Window
from game.ui.workshop.set_editor import SetEditor

Target = str | Point
"""A node's id, or a point on the canvas."""

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT, "cmd": pygame.KMOD_LGUI}
_LONGEST_SHOW = 300


def grip_of(state: State, tile: str) -> Point:
    """Where to take a tile on the upgrade board so as to hold its first cell."""
    stone, unit, (left, top) = on_display(state, tile)
    row, column = stone.cells[0]
    return left + (column + 0.5) * unit, top + (row + 0.5) * unit


class Visitor:
    def __init__(self, home: Path, size: tuple[int, int] = (1280, 720), language: Language | None = None) -> None:
        self.app = App(Window("Grumblebox", size), home, BotWorker(), "127.0.0.1")
        if language:
            self.app.choose_language(language)
        self.stage = self.app.stage
        # Its clock is its own, so how fast the machine is must not show.
        self.stage.drawing_time = math.inf
        self.clicks = 0
        self._pixel = (0, 0)
        self._held = False
        pygame.event.clear()
        self.wait(0)

    def leave(self) -> None:
        """Closes the window without a word to the app, as a kill does."""
        if phones := getattr(self.app._session, "phones", None):
            phones.stop()
        if isinstance(self.stage.scene, SetEditor):
            self.stage.scene.hidden()
        self.app.window.native.destroy()

    def open(self, record: Mapping[str, Any]) -> AnySession:
        session = session_for(Match.from_record(record), self.app.saves)
        self.app.open_game(session)
        self.settle()
        return session

    @property
    def nodes(self) -> Mapping[str, Node]:
        return self.stage.frame.nodes

    @property
    def words(self) -> str:
        """All that the top scene says, one text to a line."""
        return "\n".join(written.text for written in self.stage.frame.written)

    def can(self, node_id: str) -> bool:
        return node_id in self.nodes and self.nodes[node_id].is_live

    def wait(self, seconds: float) -> bool:
        return self.app.step(seconds, pygame.event.get())

    def watch(self, seconds: float) -> None:
        """Waits frame by frame."""
        for _ in range(round(seconds / 0.05)):
            self.wait(0.05)

    def settle(self) -> None:
        """Waits, without drawing each frame, until nothing moves and a click would not be a double click."""
        self.stage.update(0)
        self.stage.update(DOUBLE_CLICK)
        for _ in range(_LONGEST_SHOW):
            if not self.stage.scene.is_busy:
                break
            self.stage.update(0.1)
        self.stage.update(DOUBLE_CLICK)
        self.stage.finish_tweens()
        self.wait(0)

    def post(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self.wait(0)

    def point_at(self, target: Target) -> None:
        self._pixel = self.stage.viewport.to_pixels(
            self.nodes[target].box.centre if isinstance(target, str) else target
        )
        self.post(pygame.MOUSEMOTION, pos=self._pixel, rel=(0, 0), buttons=(self._held, False, False))

    def press(self, button: int = pygame.BUTTON_LEFT) -> None:
        self._held |= button == pygame.BUTTON_LEFT
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel, button=button)

    def release(self, button: int = pygame.BUTTON_LEFT) -> None:
        self._held &= button != pygame.BUTTON_LEFT
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel, button=button)

    def tap(self, target: Target, button: int = pygame.BUTTON_LEFT) -> None:
        """A click with no pause after it."""
        self.point_at(target)
        self.press(button)
        self.release(button)
        self.clicks += 1

    def click(self, *targets: Target) -> None:
        for target in targets:
            self.tap(target)
            self.settle()

    def hold(self, source: Target, over: Target) -> None:
        self.point_at(source)
        self.press()
        self.point_at(over)
        self.stage.finish_tweens()
        self.wait(0)

    def drag(self, source: Target, target: Target) -> None:
        self.hold(source, target)
        self.release()
        self.settle()

    def wheel(self, notches: int) -> None:
        """With the button events that pygame sends along."""
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)
        button = pygame.BUTTON_WHEELUP if notches > 0 else pygame.BUTTON_WHEELDOWN
        self.press(button)
        self.release(button)

    def key(self, *chords: str) -> None:
        """Each is a key's name, as in "space" or "ctrl+shift+left"."""
        for chord in chords:
            *modifiers, name = chord.split("+")
            code, mod = pygame.key.key_code(name), sum(_MODIFIERS[modifier] for modifier in modifiers)
            self.post(pygame.KEYDOWN, key=code, mod=mod)
            if (len(name) == 1 or name == "space") and not {"ctrl", "cmd"} & set(modifiers):
                self.post(pygame.TEXTINPUT, text=" " if name == "space" else name)
            self.post(pygame.KEYUP, key=code, mod=mod)

    def go_by_keys(self, node_id: str) -> None:
        """Presses Tab until the focus is there."""
        for _ in range(len(self.nodes) + 1):
            if self.stage.keyboard.focused == node_id:
                return
            self.key("tab")
        raise LookupError(f"Tab never reaches {node_id}")

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.wait(0)

    def photograph(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)

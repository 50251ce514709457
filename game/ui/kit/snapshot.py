"""A picture that is drawn for a file rather than for the window."""

from collections.abc import Callable

import pygame

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CANVAS, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import SpriteCache

_SCALE = 1.5


def snapshot(draw: Callable[[Frame], object], height: float = CANVAS.h) -> pygame.Surface:
    """A picture that is taller than the canvas has it in its middle, as a window does."""
    size = round(CANVAS.w * _SCALE), round(height * _SCALE)
    ui, surface = Frame(Viewport(size), SpriteCache(size[0] * size[1]), DisplayPrefs()), pygame.Surface(size)
    draw(ui)
    Compositor().paint(surface, ui.blits)
    return surface

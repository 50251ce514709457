"""A picture that is drawn for a file rather than for the window."""

from collections.abc import Callable

import pygame

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import SpriteCache

_SIZE = 1920, 1080


def snapshot(draw: Callable[[Frame], object]) -> pygame.Surface:
    ui, surface = Frame(Viewport(_SIZE), SpriteCache(_SIZE[0] * _SIZE[1]), DisplayPrefs()), pygame.Surface(_SIZE)
    draw(ui)
    Compositor().paint(surface, ui.blits)
    return surface

import pygame
import pytest

from game.ui.kit.geometry import Box, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.widgets import shapes
from game.ui.kit.widgets.shapes import slab


@pytest.mark.usefixtures("visitor")
@pytest.mark.parametrize("window", [(960, 540), (1366, 768), (1920, 1080)])
def test_a_dashed_outline_has_gaps_and_throws_no_spike_inwards(window):
    for size in range(36, 70, 2):
        ui = Canvas(Viewport(window), SpriteCache(10**6), DisplayPrefs())
        slab(ui, Box(0, 0, size, size), "none", 13, 2, dash=6)

        surface = ui.blits[0].surface
        inside = surface.get_rect().inflate(-16 * ui.viewport.scale, -16 * ui.viewport.scale)
        assert not surface.subsurface(inside).get_bounding_rect()
        top = [surface.get_at((x, round(2 * ui.viewport.scale))).a for x in range(inside.left, inside.right)]
        assert min(top) == 0
        assert max(top) > 150


@pytest.mark.parametrize("window", [(960, 540), (1366, 768), (3840, 2160)])
def test_a_panel_with_its_middle_repeated_looks_like_one_drawn_whole(window, monkeypatch):
    def picture():
        ui, surface = Canvas(Viewport(window), SpriteCache(10**8), DisplayPrefs()), pygame.Surface(window)
        surface.fill("white")
        shapes.panel(ui, Box(50, 50, 431.5, 217))
        Compositor().paint(surface, ui.blits)
        return pygame.surfarray.array3d(surface).astype(int)

    repeated = picture()
    monkeypatch.setattr(shapes, "_PLAIN_FROM", 1000)

    assert abs(repeated - picture()).max() <= 12

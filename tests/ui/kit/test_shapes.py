from functools import partial

import pygame
import pytest

from game.ui.grumblestone.art.mat_figures import draw_lit_veil
from game.ui.grumblestone.layout import cell_box
from game.ui.grumblestone.table import Lines
from game.ui.kit.geometry import Box, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.theme import GOLD
from game.ui.kit.widgets import shapes
from game.ui.kit.widgets.shapes import slab


@pytest.mark.usefixtures("visitor")
@pytest.mark.parametrize("window", [(960, 540), (1366, 768), (1920, 1080)])
def test_a_dashed_outline_has_gaps_and_throws_no_spike_inwards(window):
    for size in range(36, 70, 2):
        ui = Canvas(Viewport(window), SpriteCache(10**6), DisplayPrefs())
        slab(ui, Box(0, 0, size, size), "none", 13, 2, dash=6)

        surface = ui.blits[0].source
        inside = surface.get_rect().inflate(-16 * ui.viewport.scale, -16 * ui.viewport.scale)
        assert not surface.subsurface(inside).get_bounding_rect()
        top = [surface.get_at((x, round(2 * ui.viewport.scale))).a for x in range(inside.left, inside.right)]
        assert min(top) == 0
        assert max(top) > 150


def picture(window, draw, corner=(760, 600)):
    ui = Canvas(Viewport(window), SpriteCache(10**8), DisplayPrefs())
    surface = pygame.Surface(ui.viewport.to_pixels(corner))
    surface.fill("white")
    draw(ui)
    Compositor().paint(surface, ui.blits)
    return pygame.surfarray.array3d(surface).astype("int16")


@pytest.mark.usefixtures("visitor")
@pytest.mark.parametrize("window", [(960, 540), (1366, 768), (3840, 2160)])
@pytest.mark.parametrize(("size", "opacity"), [((431.5, 217), 1), ((300, 46), 0.4), ((30, 200), 1)])
@pytest.mark.parametrize(
    ("shape", "leeway"),
    [
        (shapes.panel, 12),
        # A glow is blurred in coarse pixels, which fall otherwise at the far side.
        (partial(shapes.halo, radius=15), 20),
        (partial(slab, fill=GOLD, line=2.5), 12),
        (partial(slab, fill="none", radius=23, line=6), 12),
        (partial(shapes.header, fill=GOLD, radius=16, line=3), 12),
    ],
)
def test_a_shape_with_its_middle_repeated_looks_like_one_drawn_whole(window, size, shape, leeway, opacity, monkeypatch):
    def draw(ui):
        with ui.faded(opacity):
            shape(ui, Box(50, 50, *size))

    corner = 80 + size[0], 80 + size[1]
    repeated = picture(window, draw, corner)
    monkeypatch.setattr(shapes, "_PLAIN_FROM", 1000)

    assert abs(repeated - picture(window, draw, corner)).max() <= leeway


@pytest.mark.usefixtures("visitor")
@pytest.mark.parametrize("window", [(960, 540), (1366, 768), (1000, 800)])
def test_a_region_that_is_laid_in_patches_has_no_seams(window):
    veiled = picture(window, lambda ui: draw_lit_veil(ui, Lines((2,), ())))

    (left, top), (right, bottom) = (Viewport(window).to_pixels(cell_box(cell).centre) for cell in ((3, 1), (6, 6)))
    assert veiled[left, top].max() < 255
    assert (veiled[left:right, top:bottom] == veiled[left, top]).all()

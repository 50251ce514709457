from xml.etree import ElementTree

import pygame
import pytest

from game.storage.paths import assets
from game.ui.kit.geometry import Box, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.render.sprites import draw_backdrop, draw_figure
from game.ui.kit.svg import Figure, Shadow, art, circle, paint, placed, rect

ART = assets() / "art"


def shown(element, mood):
    """The markup that a whole parse finds in this mood."""
    for part in element:
        if part.get("class", mood) == mood:
            tag = part.tag.rpartition("}")[2]
            attributes = "".join(f' {key}="{value}"' for key, value in part.items() if key != "display")
            yield f"<{tag}{attributes}>{''.join(shown(part, mood))}</{tag}>"


def pixels(figure):
    return pygame.image.tobytes(draw_figure(figure, 48 / figure.bounds.w).surface, "RGBA")


@pytest.mark.parametrize("mood", ["calm", "cheer", "fierce", "ouch"])
def test_art_shows_the_parts_of_its_mood_however_deep_they_lie_and_no_others(mood):
    for file in ART.rglob("*.svg"):
        figure = art(f"{file.relative_to(ART).with_suffix('').as_posix()}#{mood}")
        parts = "".join(shown(ElementTree.parse(file).getroot(), mood))

        assert any(pixels(figure)), file
        assert pixels(figure) == pixels(figure._replace(markup=placed(parts, figure.bounds.corner))), file


def on_white(draw):
    ui, surface = Canvas(Viewport((1280, 720)), SpriteCache(10**6), DisplayPrefs()), pygame.Surface((100, 100))
    surface.fill("white")
    draw(ui)
    Compositor().paint(surface, ui.blits)
    return pygame.surfarray.array3d(surface)


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_half_clear_colour_and_a_glow_blend_with_what_is_under_them(opacity):
    box = Box(0, 0, 40, 40)
    glow = Shadow(rect(box.moved(60, 0), 0, paint("#000000")), 2, "#20c0f0", 0.5)
    figure = Figure(rect(box, 0, paint("#f08020", opacity=0.5)), Box(0, 0, 100, 40), glow)

    picture = on_white(lambda ui: ui.figure(figure, (0, 0), opacity=opacity))

    for x, colour in ((20, "#f08020"), (80, "#20c0f0")):
        assert picture[x, 20] == pytest.approx(pygame.Color("white").lerp(colour, opacity / 2)[:3], abs=4)


@pytest.mark.parametrize("motion", [{"angle": 20}, {"zoom": 1.3}, {"stretch": (0.7, 0.7)}])
def test_a_light_shape_in_motion_has_no_dark_fringe(motion):
    disc = Figure(circle((0, 0), 20, paint("#ffffff")), Box.around((0, 0), 50))

    assert on_white(lambda ui: ui.figure(disc, (50, 50), **motion)).min() >= 252


@pytest.mark.parametrize("size", [(961, 541), (540, 960), (2001, 500)])
def test_the_backdrop_fills_a_window_of_any_shape(size):
    assert pygame.surfarray.array_alpha(draw_backdrop(size).surface).min() == 255

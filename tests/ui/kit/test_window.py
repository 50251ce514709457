import math
import os
from unittest import mock

import pygame
import pytest

from game.ui.kit.geometry import Box
from game.ui.kit.stage import ATTENTION
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.window import opening_size
from tests.support.tables import a_shop, a_writer


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1366, 768), (1152, 648)), ((1920, 1080), (1600, 900)), ((3840, 2160), (2880, 1620)), ((800, 600), (800, 540))],
)
def test_the_window_opens_no_larger_than_the_desktop(desktop, size):
    assert opening_size(desktop) == size


def test_leaving_full_screen_restores_the_size_and_the_place(visitor):
    window = visitor.app.window.native
    window.position = 20, 30

    visitor.key("f11")
    assert visitor.stage.viewport.size == pygame.display.get_desktop_sizes()[0]
    visitor.key("f11")

    assert (visitor.stage.viewport.size, window.position) == ((960, 540), (20, 30))


def test_full_screen_is_remembered(start):
    start().click("settings", "full-screen")

    assert start().stage.viewport.size == pygame.display.get_desktop_sizes()[0]


@pytest.mark.usefixtures("visitor")
def test_windows_is_told_that_we_draw_at_the_screens_own_density():
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"


@pytest.mark.parametrize(
    ("driver", "chosen", "setting"),
    [
        ("x11", None, "0"),
        ("x11", "opengl", "opengl"),
        ("wayland", None, None),
        ("windows", None, None),
        ("cocoa", None, None),
    ],
)
def test_only_on_x11_is_the_window_kept_from_opengl(start, monkeypatch, driver, chosen, setting):
    monkeypatch.setattr("pygame.display.get_driver", lambda: driver)
    with mock.patch.dict(os.environ, SDL_FRAMEBUFFER_ACCELERATION=chosen or ""):
        if chosen is None:
            del os.environ["SDL_FRAMEBUFFER_ACCELERATION"]

        start()

        assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == setting


def test_the_program_needs_no_sound_device_and_no_system_font(start, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.delattr("pygame.font.SysFont")

    visitor = start()

    assert "GrumbleStone" in visitor.words
    assert pygame.mixer.get_init() is None


def test_a_still_table_draws_nothing_and_sleeps(visitor):
    a_shop(visitor)
    visitor.wait(ATTENTION)

    assert not visitor.wait(5)
    assert visitor.stage.idle_for == math.inf


def test_while_the_golems_breathe_the_rest_of_a_persons_table_is_not_laid_out_again(visitor):
    a_shop(visitor)
    end = visitor.nodes["end"]

    assert sum(visitor.wait(0.2) for _ in range(5))
    assert visitor.nodes["end"] is end


def test_a_hover_repaints_only_what_it_changes(visitor):
    a_shop(visitor)
    surface = visitor.app.window.surface
    surface.set_at((0, 0), "magenta")

    visitor.point_at("end")

    assert surface.get_at((0, 0)) == pygame.Color("magenta")


def test_only_what_has_changed_is_sent_to_the_screen(visitor):
    a_shop(visitor)
    window = visitor.app.window
    window.native = mock.Mock(wraps=window.native, size=window.native.size)

    visitor.point_at("end")

    assert visitor.wait(0.05)
    window.native.flip.assert_not_called()


def test_without_access_to_sdl_the_whole_window_is_flipped(start, monkeypatch):
    monkeypatch.setattr("ctypes.PyDLL", mock.Mock(side_effect=OSError))
    window = start().app.window
    window.native = mock.Mock(wraps=window.native)

    window.show([pygame.Rect(0, 0, 5, 5)])

    window.native.flip.assert_called_once()


def test_a_running_clock_wakes_the_window_each_second(visitor):
    a_writer(visitor)
    visitor.wait(20)

    assert 0 < visitor.stage.idle_for <= 1
    assert visitor.wait(1)


@pytest.mark.parametrize("size", [(960, 540), (3840, 2160)])
def test_an_edge_is_smooth_and_one_pixel_sharp_at_any_size(start, size):
    frame = start(size).stage.frame
    slab(frame, Box(0, 0, 40, 40), "#000000", 20)
    disc = frame.blits[-1].source

    rows = [[disc.get_at((x, y)).a for x in range(disc.width // 2)] for y in range(disc.height // 4, disc.height // 2)]
    soft = [sum(0 < alpha < 255 for alpha in row) for row in rows]

    assert disc.width == 40 * size[0] // 1280
    assert any(soft)
    assert max(soft) <= 2


def test_closing_the_window_keeps_the_time_left(visitor, start):
    a_writer(visitor)
    visitor.wait(0.25)
    left = visitor.stage.scene.session.clock.time_left[0]

    visitor.post(pygame.QUIT)

    assert not visitor.app.running
    visitor = start()
    visitor.click("continue", "game/0")
    assert visitor.stage.scene.session.clock.time_left[0] == pytest.approx(left, abs=0.01)

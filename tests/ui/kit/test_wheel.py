"""Scrolling, tried on a list of forty pages."""

import pygame
import pytest

from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.pager import Pager


class Pages(Scene):
    def __init__(self):
        self.pager = Pager()

    def draw(self, ui):
        self.pager.turn(ui, Box(0, 0, 1280, 720), 40)


@pytest.fixture
def pager(visitor):
    visitor.stage.show(pages := Pages())
    visitor.point_at((200, 200))
    return pages.pager


def test_a_wheel_that_is_spun_ten_notches_scrolls_ten(visitor, pager):
    for _ in range(10):
        visitor.wheel(-1)
        visitor.wait(0.02)

    assert pager.page == 10


def test_notches_that_arrive_as_one_event_all_count(visitor, pager):
    visitor.wheel(-7)
    visitor.wheel(3)

    assert pager.page == 4


def test_a_flick_on_a_macs_trackpad_turns_one_page(visitor, pager, monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")

    for lines in (0.3, 2.4, 6.0, 3.1, 1.2, 0.1):
        visitor.post(pygame.MOUSEWHEEL, x=0, y=-int(lines), precise_y=-lines)
        visitor.wait(0.016)

    assert pager.page == 1

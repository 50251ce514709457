"""Gruble's clock, when the window is minimised or the computer sleeps."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine.gruble.state import Phase
from tests.support.gruble import PAPER, PHONE
from tests.support.tables import a_shop, a_writer


def a_shift(visitor, *seats):
    session = a_writer(visitor, list(seats))
    while not session.clock.running:
        visitor.click("start")
    return session


def loop_through(visitor, monkeypatch, *, steady, of_day):
    """Runs the program's own loop for one turn, before which its two clocks move on by these seconds."""
    clocks = SimpleNamespace(perf_counter=iter([0, steady]).__next__, time=iter([0, of_day]).__next__)
    monkeypatch.setattr("game.ui.kit.stopwatch.time", clocks)
    monkeypatch.setattr("game.ui.app.time", SimpleNamespace(perf_counter=lambda: 1e9, sleep=lambda seconds: None))
    monkeypatch.setattr(visitor.stage.speaker, "open", lambda: setattr(visitor.app, "running", False))
    visitor.stage.redraw()
    visitor.app.loop()


@pytest.mark.parametrize("event", [pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN])
def test_minimising_pauses_the_clock_and_covers_the_sheet_until_the_player_carries_on(visitor, event):
    session = a_writer(visitor)
    visitor.type("badger")
    left = session.clock.time_left[0]

    visitor.post(event)
    visitor.wait(600)
    visitor.post(pygame.WINDOWRESTORED)
    visitor.wait(5)

    assert session.clock.time_left[0] == left
    assert "Paused" in visitor.words
    assert "badger" not in visitor.words
    visitor.click("start")
    assert session.clock.running


def test_a_glance_at_another_window_does_not_pause(visitor):
    session = a_writer(visitor)

    visitor.post(pygame.WINDOWFOCUSLOST)

    assert session.clock.running


@pytest.mark.parametrize("seats", [({}, PAPER), ({}, PHONE), (PAPER, PHONE)])
def test_a_minimised_window_does_not_stop_paper_or_phones(visitor, seats):
    session = a_shift(visitor, *seats)
    left = session.clock.time_left[1]

    visitor.post(pygame.WINDOWMINIMIZED)
    visitor.wait(10)

    assert session.clock.time_left[1] == pytest.approx(left - 10)


def test_a_typist_whose_window_is_minimised_is_paused_once_the_others_have_handed_in(visitor):
    session = a_shift(visitor, {}, PAPER)
    visitor.post(pygame.WINDOWMINIMIZED)

    session.ring_the_bell([1])
    visitor.wait(0)

    assert not session.clock.running


@pytest.mark.parametrize("steady", [0.02, 3600], ids=["as on Linux and macOS", "as on Windows"])
@pytest.mark.parametrize("other", [{}, PAPER, PHONE])
def test_sleep_takes_no_time_from_anyone(visitor, monkeypatch, steady, other):
    session = a_shift(visitor, {}, other)
    left = list(session.clock.time_left)

    loop_through(visitor, monkeypatch, steady=steady, of_day=3600)

    assert (session.state.phase, session.clock.time_left) == (Phase.WRITE, left)
    assert "Paused" in visitor.words


@pytest.mark.parametrize("of_day", [2, -3600], ids=["a slow frame", "the clock is set back"])
def test_other_gaps_are_no_sleep(visitor, monkeypatch, of_day):
    session = a_writer(visitor)
    left = session.clock.time_left[0]

    loop_through(visitor, monkeypatch, steady=2, of_day=of_day)

    assert session.clock.running
    assert session.clock.time_left[0] == pytest.approx(left - 2)


def test_the_screen_may_sleep_except_while_a_clock_runs(visitor):
    may_sleep = pygame.display.get_allow_screensaver
    assert may_sleep()
    a_shop(visitor)
    assert may_sleep()
    a_writer(visitor, seconds=None)
    assert may_sleep()
    a_writer(visitor)
    assert not may_sleep()

    visitor.key("escape")

    assert may_sleep()

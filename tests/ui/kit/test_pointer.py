"""The pointer's traps, tried on GrumbleStone's table."""

import pygame
import pytest

from game.ui.kit.stage import TIP_DELAY
from tests.support.tables import a_shop, a_tumble, a_turn, at, last_move, lift, move_count


def test_the_wheels_buttons_are_not_clicks(visitor):
    session = a_shop(visitor)
    before = move_count(session)

    visitor.point_at("end")
    visitor.wheel(1)
    visitor.wheel(-1)

    assert move_count(session) == before


def test_a_trackpads_burst_turns_the_tile_once(visitor):
    session = a_shop(visitor)
    lift(visitor, session, "pair", at(3, 3))

    for _ in range(30):
        visitor.wheel(-1)
        visitor.wait(0.016)
    visitor.release()

    assert last_move(session)["cells"] == [[3, 3], [4, 3]]


def test_each_separate_notch_turns_the_tile(visitor):
    session = a_shop(visitor)
    lift(visitor, session, "pair", at(3, 3))

    for _ in range(2):
        visitor.wheel(1)
        visitor.wait(0.2)
    visitor.release()

    assert last_move(session)["cells"] == [[3, 3], [3, 2]]


@pytest.mark.parametrize("mishap", ["released outside", "release never seen", "focus lost"])
def test_a_broken_drag_leaves_the_tile_neither_stuck_nor_bought(visitor, mishap):
    session = a_shop(visitor)
    before = session.state
    lift(visitor, session, "sword", at(3, 3))

    if mishap == "released outside":
        visitor.point_at((-50, 300))
    elif mishap == "release never seen":
        visitor.post(pygame.MOUSEMOTION, pos=(300, 200), rel=(0, 0), buttons=(0, 0, 0))
    else:
        visitor.post(pygame.WINDOWFOCUSLOST)
    visitor.release()
    visitor.settle()
    visitor.click(at(3, 3))

    assert visitor.stage.pointer.carried is None
    assert session.state == before


@pytest.mark.parametrize(("control", "move"), [("perpetual/shield", "perpetual"), ("end", "end")])
@pytest.mark.parametrize("fast", [False, True])
def test_a_double_click_counts_once(visitor, control, move, fast):
    session = a_shop(visitor)
    visitor.app.settings.fast_play = fast
    before, place = move_count(session), visitor.nodes[control].box.centre

    visitor.tap(place)
    visitor.wait(0.08)
    visitor.wait(0.08)
    visitor.tap(place)

    assert move_count(session) == before + 1
    assert last_move(session)["do"] == move


@pytest.mark.parametrize("by", ["clicks", "space"])
@pytest.mark.parametrize("pause", [0.1, 0.25])
@pytest.mark.parametrize("fast", [False, True])
def test_a_run_of_quick_presses_on_end_turn_does_not_reach_the_next_players_turn(visitor, by, pause, fast):
    session = a_shop(visitor)
    visitor.app.settings.fast_play = fast
    place = visitor.nodes["end"].box.centre

    for _ in range(8):
        visitor.tap(place) if by == "clicks" else visitor.key("space")
        visitor.wait(0)
        visitor.wait(pause)

    moves = [move["do"] for move in session.match.to_record()["moves"]]
    # Fast play rolls by itself.
    assert moves[moves.index("end") :] in (["end"], ["end", "roll"] * fast)


def test_after_a_run_of_clicks_a_short_rest_is_enough(visitor):
    session = a_shop(visitor)
    place = visitor.nodes["end"].box.centre
    for _ in range(6):
        visitor.tap(place)
        visitor.wait(0.1)

    visitor.wait(0.35)
    visitor.tap(place)

    assert last_move(session)["do"] == "roll"


def test_a_slow_frame_does_not_turn_a_double_click_into_two(visitor):
    session = a_shop(visitor)

    visitor.tap("perpetual/shield")
    visitor.wait(0.6)
    visitor.tap("perpetual/shield")

    assert session.state.active.perpetuals == ("shield",)


def test_a_double_click_does_not_press_what_appears_under_it(visitor):
    visitor.click("play/gruble")
    place = visitor.nodes["time/less"].box.centre
    visitor.click("back")
    assert visitor.stage.frame.node_at(place, carrying=False).id == "card/gruble"

    visitor.tap(place)
    visitor.wait(0.1)
    visitor.tap(place)

    assert "time/less" in visitor.nodes
    assert visitor.app.settings.gruble.seconds == 300


def test_quick_clicks_on_a_stepper_all_count(visitor):
    visitor.click("play/grumblestone", "landslide")

    for _ in range(3):
        visitor.tap("landslide/round/less")

    assert visitor.app.settings.grumblestone.landslide_round == 22


def test_a_click_finishes_an_animation_and_presses_nothing_unseen(visitor):
    session = a_turn(visitor)
    visitor.tap("roll")
    visitor.wait(0.1)
    assert visitor.stage.scene.is_busy

    visitor.tap((830, 250))

    assert not visitor.stage.scene.is_busy
    assert visitor.stage.pointer.node.id == "way/0"
    assert last_move(session)["do"] == "roll"


def test_a_control_in_plain_view_works_during_an_animation(visitor):
    session = a_shop(visitor)
    visitor.tap("perpetual/attack")
    assert visitor.stage.scene.is_busy

    visitor.tap("end")

    assert last_move(session)["do"] == "end"


def test_a_press_that_slides_off_a_button_does_nothing(visitor):
    session = a_turn(visitor)

    visitor.drag("roll", at(1, 1))

    assert session.state.phase == "roll"


@pytest.mark.parametrize("size", [(960, 540), (1000, 900), (2000, 600), (3840, 2160)])
def test_the_pointer_maps_through_the_bars_at_any_size(start, size):
    visitor = start(size)
    session = a_shop(visitor)
    scale = min(size[0] / 1280, size[1] / 720)

    def pixel(x, y):
        return round(size[0] / 2 + (x - 640) * scale), round(size[1] / 2 + (y - 360) * scale)

    visitor.post(pygame.MOUSEBUTTONDOWN, pos=pixel(393, 628), button=1)
    visitor.post(pygame.MOUSEBUTTONUP, pos=pixel(700, 140), button=1)

    assert last_move(session) == {"do": "place", "tile": "sword", "cells": [[1, 6]]}


def test_a_tooltip_comes_when_the_pointer_rests(visitor):
    a_tumble(visitor)

    visitor.point_at("die/0/reroll")
    assert "Roll this die again" not in visitor.words
    visitor.wait(TIP_DELAY)

    assert "Roll this die again" in visitor.words


def test_a_click_on_a_disabled_control_says_why_at_once(visitor):
    a_tumble(visitor, (6, 2))

    visitor.tap("die/0/up")

    assert "no higher than 6" in visitor.words

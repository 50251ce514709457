import pygame
import pytest

from game.ui.grumblestone.panels.shop import on_display
from game.ui.kit.text.typeset import say
from tests.support.grumblestone import HEART
from tests.support.tables import a_shop, at, last_move, lift
from tools.sample_games import fight_until

SWORD_AT_3_4 = {"do": "place", "tile": "sword", "cells": [[3, 4]]}


def test_nothing_is_paid_until_the_tile_lands(visitor):
    session = a_shop(visitor)

    lift(visitor, session, "hook", at(2, 2))
    assert session.state.active.grumbles == 12
    visitor.release()

    assert last_move(session) == {"do": "place", "tile": "hook", "cells": [[2, 2], [2, 3], [2, 4], [3, 2]]}
    assert session.state.active.grumbles == 7


def test_a_click_lifts_a_tile_and_a_second_click_lays_it(visitor):
    session = a_shop(visitor)

    visitor.click("slot/0", at(3, 4))

    assert last_move(session) == SWORD_AT_3_4


@pytest.mark.parametrize(
    ("handle", "cells"),
    [
        (lambda visitor: visitor.key("r"), [[1, 3], [2, 3], [3, 3], [1, 2]]),
        (lambda visitor: visitor.wheel(-1), [[1, 3], [2, 3], [3, 3], [1, 2]]),
        (lambda visitor: visitor.wheel(1), [[5, 3], [4, 3], [3, 3], [5, 4]]),
        (lambda visitor: visitor.key("f"), [[3, 5], [3, 4], [3, 3], [4, 5]]),
        (lambda visitor: visitor.press(pygame.BUTTON_RIGHT), [[3, 5], [3, 4], [3, 3], [4, 5]]),
    ],
)
def test_a_tile_turns_and_flips_about_the_cell_that_is_held(visitor, handle, cells):
    session = a_shop(visitor)
    _stone, unit, (left, top) = on_display(session.state, "hook")
    visitor.hold((left + 2.5 * unit, top + 0.5 * unit), at(3, 3))

    handle(visitor)
    visitor.release()

    assert last_move(session)["cells"] == cells


def test_the_ghost_says_whether_it_fits_and_what_it_covers(visitor):
    session = a_shop(visitor, mat={(1, 2): HEART}, moves=[SWORD_AT_3_4])

    lift(visitor, session, "pair", at(1, 1))
    assert say("It fits. Covers {heart}") in visitor.words
    visitor.point_at(at(3, 3))
    assert "It overlaps another tile." in visitor.words
    visitor.point_at(at(3, 6))
    assert "It hangs off the mat." in visitor.words


def test_a_tile_dropped_where_it_does_not_fit_parks_unpaid(visitor):
    session = a_shop(visitor, moves=[SWORD_AT_3_4])
    before = session.state

    lift(visitor, session, "pair", at(3, 3))
    visitor.release()
    visitor.settle()

    assert session.state == before
    assert all(map(visitor.can, ("held/turn", "held/flip", "held/cancel")))
    assert not visitor.can("lay")
    assert "end" not in visitor.nodes


@pytest.mark.parametrize(("control", "cells"), [("held/turn", [[3, 3], [4, 3]]), ("held/flip", [[3, 3], [3, 2]])])
def test_a_parked_tile_is_turned_or_flipped_and_then_laid(visitor, control, cells):
    session = a_shop(visitor, moves=[SWORD_AT_3_4])
    lift(visitor, session, "pair", at(3, 3))
    visitor.release()

    visitor.click(control, "lay")

    assert last_move(session)["cells"] == cells


def test_a_parked_tile_can_be_dragged_on(visitor):
    session = a_shop(visitor, moves=[SWORD_AT_3_4])
    lift(visitor, session, "pair", at(3, 3))
    visitor.release()
    visitor.settle()

    visitor.drag(at(3, 4), at(6, 6))

    assert last_move(session)["cells"] == [[6, 5], [6, 6]]


@pytest.mark.parametrize(
    "cancel", [lambda visitor: visitor.click("held/cancel"), lambda visitor: visitor.key("escape")]
)
@pytest.mark.parametrize("parked", [False, True])
def test_cancel_puts_the_tile_back(visitor, cancel, parked):
    session = a_shop(visitor, moves=[SWORD_AT_3_4])
    before = session.state
    visitor.click("slot/1", *[at(3, 4)] * parked)

    cancel(visitor)

    assert session.state == before
    assert visitor.can("end")


def test_a_tile_dropped_on_the_pit_is_banished(visitor):
    session = a_shop(visitor)

    visitor.hold("slot/1", "pit")
    assert say("Pay 4{grumble} and heal +1{heart}") in visitor.words
    visitor.release()

    assert last_move(session) == {"do": "banish", "tile": "coin"}


def test_a_tile_that_is_too_dear_says_so_and_is_not_bought(visitor):
    session = a_shop(visitor, grumbles=3)
    before = session.state
    assert "2 short" in visitor.words

    visitor.drag("slot/3", at(1, 1))

    assert session.state == before
    assert visitor.nodes["lay"].refusal == say("Too dear: it costs 5{grumble} and you have 3{grumble}.")


def test_a_tile_that_fits_nowhere_says_so_and_can_still_be_banished(visitor):
    def stuck(state):
        tile = state.market[0]
        able = state.phase == "grumble" and tile and state.active.grumbles >= 3
        return able and not state.components.tile(tile).fits(state.active.mat)

    session = visitor.open(fight_until("grumblestone-midgame", stuck))
    assert "no room" in visitor.words

    visitor.hold("slot/0", "pit")
    assert "It fits nowhere on your mat." in visitor.words
    visitor.release()

    assert last_move(session)["do"] == "banish"

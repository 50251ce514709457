"""The echo, PRISM and Pyrite's pilfering on the table."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.engine.grumblestone.icons import HAUL_ICONS
from game.engine.grumblestone.mat import printed_mat
from game.ui.grumblestone.firing import Firing
from game.ui.kit.text.typeset import say
from tests.support.giant_tables import FIRE, ROLL, STRIKE, a_fight, listen, said_while_busy
from tests.support.grumblestone import ECHO, GRUMBLE, TILES, Golem, a_record, attack_of, row
from tests.support.tables import a_shop, a_tumble, at, lift

lines = st.lists(st.integers(1, 6), max_size=1).map(tuple)


@given(st.lists(st.text("AHSGE.", min_size=6, max_size=6), min_size=6, max_size=6), lines, lines, st.integers(0, 2))
def test_the_marks_on_a_mat_add_up_to_the_haul(rows, on_rows, on_columns, prism):
    mat = printed_mat(tuple(rows))

    fired = Counter(map(mat.icon_at, Firing.of(mat, (on_rows, on_columns), prism).times.elements()))

    assert tuple(fired[icon] for icon in HAUL_ICONS) == mat.haul(on_rows, on_columns, prism)


def with_power(visitor, golem, mat, *moves, rivals=1):
    """In its second turn, with row 6 full and dice of 1 and 2."""
    turn = [{"do": "roll", "dice": [5, 5]}, {"do": "assign", "rows": [5], "columns": [5]}]
    beam = {"do": "place", "tile": "beam", "cells": [list(cell) for cell in row(6)]}
    deal = {"do": "deal", "drawn": ["beam", "sword", "coin", "pair", "hook"]}
    opening = [deal, *turn, beam, {"do": "end", "drawn": ["blank"]}, *[*turn, {"do": "end", "drawn": []}] * rivals]
    golems = Golem(golem, mat=mat, grumbles=9), *[Golem(grumbles=3)] * rivals
    moves = [*opening, {"do": "roll", "dice": [1, 2]}, *moves]
    return visitor.open(a_record(*golems, tiles={**TILES, "beam": ["......"]}, moves=moves))


def marks(visitor):
    return [word for word in visitor.words.split("\n") if word.startswith("×")]


def test_an_echo_marks_what_it_fires_again_and_is_heard(visitor, monkeypatch):
    a_tumble(visitor, mat={(2, 5): ECHO, (2, 4): GRUMBLE, (2, 1): ECHO, (1, 1): GRUMBLE})
    heard = listen(visitor, monkeypatch)

    visitor.point_at("way/0")
    assert marks(visitor) == ["×3", "×2"]
    visitor.click("way/0")

    assert heard == ["grumble", "echo"]


def test_a_giants_echoes_ring_before_its_blow(visitor, monkeypatch):
    a_fight(visitor, ROLL, FIRE, STRIKE, mat=[*["......"] * 5, "..EA.."])
    heard = listen(visitor, monkeypatch)

    visitor.tap("end")

    assert "Crag's echoes ring!" in said_while_busy(visitor)
    assert heard[0] == "echo"
    assert heard[1].startswith("giant-")


def test_prism_marks_the_crossing_three_times_and_is_heard(visitor, monkeypatch):
    with_power(visitor, "quartz", {(1, 2): GRUMBLE})
    heard = listen(visitor, monkeypatch)

    visitor.point_at("way/0")
    assert marks(visitor) == ["×3"]
    visitor.click("way/0")

    assert heard == ["grumble", "prism"]


def test_a_held_tiles_preview_counts_an_echo_beside_it(visitor):
    session = a_shop(visitor, mat={(4, 4): ECHO})

    lift(visitor, session, "sword", at(1, 1))
    assert say("Per roll: +0.3{attack}") in visitor.words
    visitor.point_at(at(4, 3))
    assert say("Per roll: +0.7{attack}") in visitor.words


def test_a_held_tiles_preview_counts_prism(visitor):
    session = with_power(visitor, "quartz", {}, {"do": "assign", "rows": [1], "columns": [2]})

    lift(visitor, session, "sword", at(1, 1))

    assert say("Per roll: +0.4{attack}") in visitor.words


def test_pilfering_is_previewed_shown_heard_and_logged(visitor, monkeypatch):
    with_power(visitor, "pyrite", attack_of(2), rivals=2)
    assert say("You take 1{grumble}.") in visitor.nodes["way/0"].tip
    visitor.click("way/0")
    assert say("−2{heart} +1{grumble}") in visitor.words
    heard = listen(visitor, monkeypatch)

    visitor.tap("attack/1")

    assert {"−1", say("Pyrite took 1{grumble} from Amber")} <= said_while_busy(visitor)
    assert heard == ["attack", "pilfer"]

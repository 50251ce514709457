"""Striking, smashing and giving, by mouse and by keys, up to whole fights."""

import random

import pytest

from game.engine.grumblestone.moves import Banish, Give, Place, Smash, Strike
from game.engine.grumblestone.tally import stars
from game.storage.records import read_match
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.text.typeset import say
from tests.support.giant_tables import FIRE, ROLL, SMASH, STRIKE, a_fight, a_hero, said_while_busy
from tests.support.tables import at, last_move, lay, lift
from tools.sample_games import example, giant_fight


def test_a_click_on_the_giants_tile_smashes_it_unless_it_is_too_big(visitor):
    session = a_fight(visitor, ROLL, FIRE)

    visitor.click(at(2, 4))
    assert "Too big: it has 6 cells, and your attack is 3." in visitor.words
    visitor.click(at(1, 2))

    assert last_move(session) == {**SMASH, "boost": False}
    visitor.click("undo", "strike")
    assert (session.state.giant.hearts, len(session.state.giant.laid)) == (18, 2)


@pytest.mark.parametrize(
    ("target", "move"),
    [
        (at(4, 4), {"do": "place", "tile": "fangs", "cells": [[4, 4], [4, 5]]}),
        ("pit", {"do": "banish", "tile": "fangs"}),
    ],
)
def test_the_spoils_are_dragged_to_the_mat_or_the_pit(visitor, target, move):
    session = a_fight(visitor, ROLL, FIRE, SMASH)

    lift(visitor, session, "fangs", target)
    visitor.release()

    assert last_move(session) == move


def test_a_tile_that_is_carried_over_an_ally_is_laid_on_their_mat(visitor):
    session = a_fight(visitor, ROLL, FIRE, STRIKE, hero=a_hero(grumbles=5), allies=2)

    lift(visitor, session, "pair", "ally/2")
    visitor.point_at(at(2, 2))
    visitor.key("r")
    assert visitor.nodes["owner"].tip == "This is Frostbite's mat."
    visitor.release()

    assert last_move(session) == {"do": "give", "tile": "pair", "seat": 2, "cells": [[2, 2], [3, 2]]}
    assert "Petrox gave Frostbite a tile" in said_while_busy(visitor)
    assert "owner" not in visitor.nodes


def test_a_tile_that_is_dropped_on_an_ally_waits_on_their_mat(visitor):
    session = a_fight(visitor, ROLL, FIRE, SMASH, allies=1)

    visitor.drag("spoils", "ally/1")
    assert last_move(session)["do"] == "smash"
    visitor.drag("parked/0", at(6, 1))

    assert last_move(session) == {"do": "give", "tile": "fangs", "seat": 1, "cells": [[6, 1], [6, 2]]}


def test_a_gift_can_be_taken_back_to_ones_own_mat_with_clicks_alone(visitor):
    session = a_fight(visitor, ROLL, FIRE, SMASH, allies=1)

    visitor.click("spoils", "held/to/1", "held/to/0", at(4, 4))

    assert last_move(session)["do"] == "place"


def test_keys_alone_smash_a_tile_and_give_it(visitor):
    session = a_fight(visitor, ROLL, FIRE, allies=3)

    visitor.go_by_keys("smash/fangs")
    visitor.key("return")
    visitor.settle()
    visitor.key("s", "3", "down", "f", "space")

    assert last_move(session) == {"do": "give", "tile": "fangs", "seat": 3, "cells": [[4, 4], [4, 3]]}
    visitor.settle()
    visitor.key("ctrl+z")
    assert visitor.can("spoils")


def test_a_small_mat_is_shown_on_the_board_while_the_pointer_is_on_it(visitor):
    a_fight(visitor, ROLL, allies=1)

    for small, name in (("ally/1/mat", "Amber"), ("giant/mat", "Crag")):
        visitor.point_at(small)
        assert visitor.nodes["owner"].tip == f"This is {name}'s mat."


@pytest.mark.parametrize(
    ("moves", "move", "why"),
    [
        ([], Strike(), "Strike.\nCost: nothing\nGain: 2 damage"),
        ([], Smash("fangs"), "Gain: a blow of 0{heart}, not 2"),
        (
            [SMASH],
            Give("fangs", 1, ((1, 1), (1, 2))),
            "Give {attack}{attack} to Amber.\nPer roll, for an ally: +0.7{attack}",
        ),
        ([SMASH], Banish("fangs"), "Banish {attack}{attack}.\nCost: nothing\nGain: 1{heart}"),
    ],
)
def test_a_hint_says_why_and_can_be_played(visitor, moves, move, why):
    session = a_fight(visitor, ROLL, FIRE, *moves, allies=1)
    session.hint = lambda: (move,)

    visitor.click("hint")
    assert say(why) in visitor.words
    visitor.click("hint/play")

    assert session.match.steps[-1].move == move


def test_every_move_of_a_fight_has_a_reason(visitor):
    session = visitor.open(example("giant-together"))

    for state, step in list(zip(session.match.positions, session.match.steps, strict=False))[1::2]:
        if step.move.name not in ("roll", "reroll"):
            assert "\n" in reason(GolemTable(state, session.names, session.bots, print), (step.move,))


def test_conceding_loses_the_fight_for_all(visitor):
    session = a_fight(visitor, ROLL, allies=1)

    visitor.click("menu", "concede", "answer/concede")

    assert session.state.winners == ()
    assert "Petrox conceded in round 1." in visitor.words


def test_the_score_sheet_gives_the_stars_and_the_replay_has_one_line(visitor):
    session = visitor.open(example("giant-together"))
    assert visitor.nodes["stars"].tip.startswith(f"{stars(session.state)} of 3 stars")
    assert "Giants are our own design." in visitor.words

    visitor.click("replay")

    assert visitor.words.count("%") == 2  # The axis, and one chance.
    assert {"The team", "Old Crag"} <= set(visitor.words.split("\n"))


def by_mouse(visitor, session, luck):
    legal = session.match.rules.legal_moves(session.state)
    if layings := [move for move in legal if isinstance(move, Place | Give)]:
        move = luck.choice(layings)
        lay(visitor, session, move)
        assert session.match.steps[-1].move == move
    else:
        wanted = ("giant/tile/", "strike", "way/", "roll", "end", "answer/end")
        visitor.click(luck.choice([node for node in visitor.nodes if node.startswith(wanted) and visitor.can(node)]))


def by_keys(visitor, session, luck):
    if visitor.can("answer/end"):
        visitor.go_by_keys("answer/end")
        visitor.key("return")
    elif visitor.can("spoils"):
        visitor.key("s", "b")
    else:
        visitor.key("space")


@pytest.mark.parametrize(
    ("step", "bots"), [(by_mouse, []), (by_keys, []), (by_mouse, [None, "easy"]), (by_keys, ["easy"])]
)
def test_a_whole_fight_is_played_and_saved(visitor, step, bots):
    record = giant_fight("thornhide", "thorns", ["petrox", "frostbite", "amber"][: 1 + len(bots)])
    record["components"]["giants"]["thornhide"] |= {"hearts": [20] * 4, "rage_every": 1}
    for seat, level in zip(record["seats"][1:], bots, strict=True):
        seat |= {"bot": level} if level else {}
    session, luck = visitor.open({**record, "moves": []}), random.Random(3)

    for _ in range(600):
        if session.is_over:
            break
        if not session.bot_to_act:
            step(visitor, session, luck)
        visitor.settle()
    visitor.settle()

    (save,) = visitor.app.saves.finished()
    assert read_match(save.path).summary() == session.match.summary()
    assert ("The giant is toppled!" if session.state.winners else "The giant stands") in visitor.words


@pytest.mark.parametrize(
    ("moves", "move", "words"),
    [([], Smash("fangs"), "Petrox takes aim."), ([SMASH], Give("fangs", 1, ((1, 1), (1, 2))), "Petrox gives a tile.")],
)
def test_among_computers_a_smash_and_a_gift_are_shown_on_the_mat_that_they_change(visitor, moves, move, words):
    session = a_fight(visitor, ROLL, FIRE, *moves, allies=1)
    session.worker.answer = lambda _request: move
    session.seat_bot(0, "easy")
    session.seat_bot(1, "easy")

    visitor.wait(0.1)

    assert words in visitor.words
    assert visitor.nodes["owner"].tip == f"This is {'Amber' if moves else 'Crag'}'s mat."

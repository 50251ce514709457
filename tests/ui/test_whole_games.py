"""Both games from the menu to the final score, with posted mouse and key events only."""

import random

import pytest

from game.engine.gruble.state import BOXES
from game.engine.grumblestone.moves import Place
from game.storage.records import read_match
from tests.support.tables import last_move, lay


@pytest.fixture
def luck(monkeypatch):
    luck = random.Random(11)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    monkeypatch.setattr("secrets.choice", luck.choice)
    return luck


def live(visitor, prefix):
    return [node.id for node in visitor.nodes.values() if node.id.startswith(prefix) and node.is_live]


def take_a_golem_step(visitor, session, luck):
    places = [move for move in session.match.rules.legal_moves(session.state) if isinstance(move, Place)]
    if places:
        move = max(places, key=lambda move: (session.state.components.tile(move.tile).icons.count("A"), luck.random()))
        lay(visitor, session, move)
        assert last_move(session) == {"do": "place", "tile": move.tile, "cells": [list(cell) for cell in move.cells]}
    elif choices := live(visitor, "attack/") or live(visitor, "answer/yes"):
        visitor.click(choices[-1])
    elif session.state.phase == "tumble":
        visitor.key("space")
        visitor.settle()
    else:
        visitor.click(*live(visitor, "roll"), *live(visitor, "end"))


@pytest.mark.parametrize("players", [2, 4])
def test_grumblestone_from_the_menu_to_a_rematch(visitor, luck, players):
    visitor.click("play/grumblestone", *["add/3"] * (players - 2), "name/0")
    visitor.type("Åse")
    visitor.click("start")
    session = visitor.stage.scene.session

    for _ in range(900):
        if "rematch" in visitor.nodes:
            break
        take_a_golem_step(visitor, session, luck)

    (save,) = visitor.app.saves.finished()
    summary = read_match(save.path).summary()
    assert summary == session.match.summary()
    (winner,) = summary["winners"]
    assert "King of the Mountains" in visitor.words
    assert visitor.words.split("\n").count(session.names[winner]) == 2
    assert visitor.app.saves.unfinished() == []

    visitor.click("rematch")

    again = visitor.stage.scene.session
    assert sorted(again.names) == sorted(session.names)
    assert again.names[0] != session.names[winner]
    assert again.match.summary()["round"] == 1
    assert len(visitor.app.saves.finished()) == len(visitor.app.saves.unfinished()) == 1


def build_the_sheet(visitor, session, luck):
    while session.state.phase != "write":
        choices = live(visitor, "die/") or live(visitor, "letter/") or live(visitor, "deck") or live(visitor, "card/")
        visitor.click(luck.choice(choices))


def test_gruble_by_keyboard_from_the_menu_to_a_rematch(visitor, luck):
    visitor.click("play/gruble", "starter/more", "start")
    session = visitor.stage.scene.session
    build_the_sheet(visitor, session, luck)

    # Both write the same in the first column. The second player then leaves the rest blank.
    visitor.click("start")
    for box in BOXES:
        visitor.type(session.state.letters[box.row - 1] + "ord")
        visitor.key("return")
    visitor.click("finish", "answer/finish", "start")
    for letter in session.state.letters:
        visitor.type(letter.lower() + "ORD")
        visitor.key("return")
    visitor.wait(300)
    visitor.settle()
    visitor.click("start")
    for _ in BOXES:
        while lenient := live(visitor, ("yes/", "accept/")):
            visitor.click(lenient[0])
        visitor.click("next")

    assert session.match.summary()["seats"] == [{"points": 5 * 1 + 20 * 2}, {"points": 5 * 1}]
    assert "Player 1 wins!" in visitor.words
    assert "rematch" not in visitor.nodes
    visitor.wait(2)
    visitor.click("rematch")
    assert visitor.stage.scene.session.names == ["Player 2", "Player 1"]
    assert visitor.stage.scene.session.state.letters == ()


def test_gruble_on_paper_for_eight(visitor, luck):
    visitor.click("play/gruble", *["add"] * 6, "starter/more", "start")
    session = visitor.stage.scene.session
    build_the_sheet(visitor, session, luck)

    visitor.click("start", "finish/others", "answer/finish", "start")
    visitor.click("paper/0/shared", "paper/1/shared", "paper/2/nothing")
    for _ in BOXES:
        visitor.key("return")

    assert [seat["points"] for seat in session.match.summary()["seats"]] == [122, 122, 120, 125, 125, 125, 125, 125]
    assert "5 players share the win!" in visitor.words

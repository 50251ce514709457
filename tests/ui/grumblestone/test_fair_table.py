"""What set-up tells and offers to make a fight fair, and what a rematch keeps of it."""

import pytest

from game.engine.grumblestone.state import FIRST_SEAT_WINS, HEAD_STARTS
from game.storage.grumblestone import grumblestone_set
from tests.support.tables import a_turn


def hearts_by_golem(session):
    return {player.golem: player.hearts for player in session.match.positions[0].players}


def test_extra_hearts_stay_with_their_player_whoever_starts_and_in_a_rematch(visitor):
    usual = {name: grumblestone_set()["golems"][name]["hearts"] for name in ("amber", "frostbite")}

    visitor.click("play/grumblestone", "extra_hearts", "extra/1/more", "extra/1/more", "close")
    assert "House rule: 2 of them are extra." in visitor.nodes["hearts/1"].tip
    visitor.click("starter/less", "start")

    session = visitor.stage.scene.session
    assert session.names[0] == "Player 2"
    assert hearts_by_golem(session) == usual | {"frostbite": usual["frostbite"] + 2}
    assert all(hearts_by_golem(session.rematch()) == hearts_by_golem(session) for _ in range(6))
    visitor.click("menu", "concede", "answer/concede")
    assert "Extra hearts" in visitor.words


def test_set_up_says_what_going_first_is_worth_and_remembers_the_head_start(start):
    visitor = start()
    visitor.click("play/grumblestone", "add/2")
    assert f"The starter wins {FIRST_SEAT_WINS[3]:.0%} of games." in visitor.words
    visitor.click("head_start", "back")

    visitor = start()
    visitor.click("play/grumblestone", "start")

    assert visitor.stage.scene.session.state.options.head_start == HEAD_STARTS[3]


def test_a_random_golem_is_another_one_that_nobody_has(visitor):
    visitor.click("play/grumblestone", "add/2", "add/3")
    chairs = visitor.app.settings.grumblestone.chairs

    for _ in range(4):
        taken = {chair.golem for chair in chairs}
        visitor.click("random/1")
        assert chairs[1].golem not in taken
    assert "An average roll gives" in visitor.nodes["mat/1"].tip


def test_the_computers_golem_goes_by_its_name(visitor):
    visitor.click("play/grumblestone", "level/1/more", "starter/more", "start")

    assert visitor.stage.scene.names == ["Player 1", "Sir Frostbite IV"]


@pytest.mark.parametrize(("answer", "bot"), [("began", None), ("ended", "hard")])
def test_a_rematch_asks_before_it_keeps_a_takeover(visitor, answer, bot):
    a_turn(visitor)
    visitor.click("menu", "seats", "seat/1/hard", "close", "menu", "concede", "answer/concede", "rematch")
    assert "The computer took over from Frostbite." in visitor.words

    visitor.click(f"answer/{answer}")

    session = visitor.stage.scene.session
    assert dict(zip(session.names, session.bots, strict=True)) == {"Amber": None, "Frostbite": bot}

"""What the table tells of a giant, and what it shows of each thing that happens to one."""

import pygame
import pytest

from game.engine import Match
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import End
from game.engine.grumblestone.state import Phase
from game.ui.grumblestone.foresight.outlook import NextTile, Outlook, buys_this_turn, next_rage_round
from game.ui.kit.text.typeset import say
from tests.support.giant_tables import FIRE, ROLL, SMASH, STRIKE, a_fight, a_hero, listen, said_while_busy
from tests.support.tables import last_move
from tools.sample_games import cut, example, giant_fight


def tip(visitor, node_id):
    return visitor.nodes[node_id].tip


def test_the_blow_waits_for_the_shields_and_follows_the_way_under_the_pointer(visitor):
    a_fight(visitor, ROLL)
    assert "Shields will block" in visitor.words

    visitor.point_at("way/0")
    assert "3 attack + 0 rage − 1 shield = 2" in visitor.words
    visitor.point_at("way/1")
    assert "3 attack + 0 rage − 0 shields = 3" in visitor.words


def test_every_way_and_every_attack_previews_the_hearts_that_are_left(visitor):
    left = "After the giant's turn you have {}{{heart}}, and Crag has {}{{heart}}."
    a_fight(visitor, ROLL)
    assert say(left.format(8, 18)) in tip(visitor, "way/0")
    assert say(left.format(7, 20)) in tip(visitor, "way/1")
    assert {say("8{heart}"), say("18{heart}"), say("7{heart}"), say("20{heart}")} <= set(visitor.words.split("\n"))

    visitor.click("way/0")
    assert say(left.format(8, 18)) in tip(visitor, "strike")
    assert say(left.format(10, 20)) in tip(visitor, "smash/fangs")
    visitor.point_at("giant/tile/fangs/1")
    assert tip(visitor, "giant/tile/fangs/1") == tip(visitor, "smash/fangs")
    assert "1 attack + 0 rage − 1 shield = 0" in visitor.words


@pytest.mark.parametrize("power", ["stoneskin", "regrowth", "greed", "thorns", "lightning"])
def test_what_is_foretold_is_what_the_engine_then_does(power):
    match = Match.from_record(giant_fight("crag", power, ["amber", "rockbottom"]))
    turns = [
        (state, step) for state, step in zip(match.positions, match.steps, strict=False) if isinstance(step.move, End)
    ]
    assert len(turns) > 8
    for state, step in turns:
        outlook, coming, giant = Outlook.of(state), NextTile.of(state), step.state.giant
        assert (outlook.hearts, outlook.giant_hearts) == (step.state.players[state.turn].hearts, giant.hearts)
        assert outlook.lost == (step.state.ending == "crumbled")
        if step.state.phase is not Phase.OVER:
            took = [(event.tile, event.cells) for event in step.events if isinstance(event, ev.GiantTook)]
            assert took == [tuple(coming)] * buys_this_turn(state)
            by_the_clock = step.state.round > state.round == next_rage_round(state)
            assert giant.rage - state.giant.rage == by_the_clock + (bool(took) and coming.enrages(state))


def test_the_next_tile_is_named_and_follows_what_is_bought(visitor):
    a_fight(visitor, ROLL, FIRE, STRIKE, hero=a_hero(grumbles=3), price=[1] * 4)
    assert "Sword" in tip(visitor, "giant/next")
    assert "Now!" in visitor.words

    visitor.drag("slot/0", "pit")

    assert "Coin" in tip(visitor, "giant/next")


def test_a_tile_that_is_still_in_the_bag_is_not_shown(visitor):
    bought = [{"do": "banish", "tile": tile} for tile in ("sword", "coin", "blank", "pair", "hook")]
    a_fight(visitor, ROLL, FIRE, STRIKE, *bought, hero=a_hero(grumbles=21), price=[1] * 4)

    assert "the next tile from the bag" in tip(visitor, "giant/next")


def test_a_tile_that_will_not_fit_is_shown_as_rage(visitor):
    a_fight(visitor, ROLL, laid=("slab", "beam"))

    assert say("gains 1{rage} instead") in tip(visitor, "giant/next")


def test_the_power_is_locked_or_on_or_lost(visitor):
    a_fight(visitor, laid=("fangs",), power="stoneskin")
    assert "STONESKIN: locked" in visitor.words

    a_fight(visitor, ROLL, FIRE, laid=("fangs", "bar"), power="stoneskin")
    assert "STONESKIN: on" in visitor.words
    visitor.click("smash/fangs")
    assert "STONESKIN: lost" in visitor.words


def test_a_frozen_die_is_shown_as_lost(visitor):
    state = visitor.open(cut(example("giant-together"), lambda state: bool(state.dice) and not state.giant.rows)).state

    assert tip(visitor, "giant/lost/0") == f"Its {state.freeze.number} is frozen, so that die is lost."


def test_a_fatal_end_is_told_and_asked_about(visitor):
    session = a_fight(visitor, ROLL, FIRE, STRIKE, hero=a_hero(hearts=2, grumbles=3))
    assert "If you end your turn now, you crumble!" in visitor.words

    visitor.key("space")
    visitor.click("answer/stay")
    assert last_move(session)["do"] == "strike"
    visitor.drag("slot/0", "pit")
    assert "crumble" not in visitor.words

    visitor.click("undo", "end", "answer/end")
    assert "The giant stands" in visitor.words


def test_space_smashes_when_a_strike_would_be_fatal(visitor):
    session = a_fight(visitor, ROLL, FIRE, hero=a_hero(hearts=2))

    visitor.key("space")

    assert last_move(session)["do"] == "smash"


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize(
    ("moves", "control", "card", "sounds", "words"),
    [
        ([], "strike", {}, ["shield", "attack"], "−2"),
        ([], "smash/fangs", {}, ["smash"], "Petrox smashed a tile"),
        ([], "strike", {"hearts": [2] * 4}, ["shield", "attack", "topple"], "Crag topples!"),
        (
            [STRIKE],
            "end",
            {"hero": a_hero(grumbles=2), "power": "greed"},
            ["giant-goldmaw", "shield", "attack", "turn"],
            "−1",
        ),
        (
            [STRIKE],
            "end",
            {"price": [1] * 4, "rage_every": 1},
            ["giant-old-crag", "shield", "attack", "tile", "rage", "turn"],
            "+1 rage!",
        ),
    ],
)
def test_what_happens_is_seen_and_heard(visitor, monkeypatch, moves, control, card, sounds, words, calm):
    visitor.app.settings.reduced_motion = calm
    visitor.app.save_settings()
    a_fight(visitor, ROLL, FIRE, *moves, **card)
    heard = listen(visitor, monkeypatch)

    visitor.tap(control)

    assert words in said_while_busy(visitor)
    assert heard == sounds


def test_a_kept_picture_of_the_giants_turn_is_the_one_that_would_be_drawn_afresh(visitor):
    a_fight(visitor, ROLL, FIRE, SMASH, allies=1, price=[1] * 4)
    surface = visitor.app.window.surface
    visitor.tap("end")
    while visitor.stage.scene.is_busy:
        visitor.stage.update(0.1)
        visitor.wait(0.1)
        kept = pygame.image.tobytes(surface, "RGB")
        visitor.stage.expose()
        visitor.wait(0)
        assert pygame.image.tobytes(surface, "RGB") == kept


def test_the_log_tells_the_giants_turn(visitor):
    a_fight(visitor, ROLL, FIRE, STRIKE, {"do": "end", "drawn": []}, price=[1] * 4, rage_every=1)

    visitor.click("log")

    told = [
        "Petrox hit Crag for 2{attack}",
        "Crag hit Petrox for 2{attack}, got 1{grumble}",
        "Crag laid a tile for 1{grumble}",
        "Crag's rage grew to 1{rage}",
    ]
    assert say("\n".join(told)) in visitor.words


def test_the_sum_shows_the_shields_that_lightning_goes_through(visitor):
    a_fight(visitor, ROLL, FIRE, power="lightning")

    assert "3 attack + 0 rage − 0 of 1 shields = 3" in visitor.words


def test_what_greed_would_take_is_counted_until_it_is_spent(visitor):
    a_fight(visitor, ROLL, FIRE, STRIKE, hero=a_hero(grumbles=3), power="greed")
    assert say("1{grumble} of yours") in tip(visitor, "giant/grumble")

    visitor.drag("slot/0", "pit")

    assert "of yours" not in tip(visitor, "giant/grumble")


@pytest.mark.parametrize(("laid", "breaks"), [(("fangs", "bar"), True), (("fangs", "beam"), False)])
def test_a_smash_says_when_it_breaks_the_power(visitor, laid, breaks):
    a_fight(visitor, ROLL, FIRE, laid=laid, power="thorns")

    assert ("Smash its power" in visitor.words, "breaks the" in tip(visitor, "smash/fangs")) == (breaks, breaks)

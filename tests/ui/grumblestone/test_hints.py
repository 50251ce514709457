import random

from game.bots.grumblestone.arena import line_up, new_fight
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Assign, Attack, Banish, Deal, Place, Reroll, Roll
from game.engine.grumblestone.powers import Power
from game.storage.grumblestone import grumblestone_set
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.labels import power_text, tile_name
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.text.typeset import say
from tests.support.examples import example
from tests.support.grumblestone import Golem, a_game, a_shopper, attack_of, column
from tests.support.tables import a_shop, a_tumble, a_turn, at, last_move, lift


def why(game, move):
    return reason(GolemTable(game.state, ["Ann", "Bo", "Cy", "Di"], [None] * 4, print), move)


def test_a_way_is_explained_by_what_it_does():
    game = a_game(dice=(1, 2), mat=attack_of(4))

    assert why(game, Assign((1,), (2,))) == "Row 1, column 2: 4 damage gets through."


def test_a_blow_that_ends_a_rival_says_so():
    game = a_game(dice=(1, 2), mat=attack_of(4), rivals=[Golem(), Golem(hearts=3)]).play(Assign((1,), (2,)))

    assert why(game, Attack(2)) == "Attack Cy: 4 damage gets through and it crumbles Cy."


def test_a_tile_that_unlocks_a_power_names_the_line_and_the_power():
    game = a_shopper("frostbite", covered=column(2)[:5])

    assert why(game, Place("sword", ((6, 2),))).startswith("Lay Sword: it fills column 2 and unlocks “FREEZE")
    assert why(game, Banish("sword")) == say("Banish Sword: you heal 1{heart} and no rival can have it.")


def test_every_legal_move_has_a_reason():
    luck, components = random.Random(3), grumblestone_set()
    match, kinds = new_fight(components, line_up(list(components["golems"]), 4, 1), 5), set()
    while (moves := GRUMBLESTONE.legal_moves(match.state)) and len(match.steps) < 160:
        for name in {move.name for move in moves} - {Deal().name, Roll().name}:
            text = why(match, luck.choice([move for move in moves if move.name == name]))
            assert len(text.partition(": ")[2]) > 5
            kinds.add(name)
        match.advance(luck.choice(moves))
    assert kinds == {"assign", "reroll", "nudge", "attack", "place", "banish", "perpetual", "end"}


def test_a_tile_that_a_hint_names_is_labelled_on_the_upgrade_board(visitor):
    session = visitor.open(example("grumblestone-midgame"))

    visitor.click("hint")

    names = {tile_name(tile) for tile in session.state.market}
    assert names & set(visitor.words.split("\n")) == {tile_name(session.hint().tile)}


def test_a_hint_shows_the_move_and_plays_it_only_when_asked(visitor):
    session = a_tumble(visitor, (1, 2), mat=attack_of(5))
    visitor.key("h")
    visitor.settle()

    assert "Row 1, column 2: 5 damage gets through." in visitor.words
    assert last_move(session)["do"] == "roll"
    visitor.click("hint/play")
    assert session.state.players[1].hearts == 5
    assert "hint/note" not in visitor.nodes


def test_there_is_no_hint_before_the_roll(visitor):
    a_turn(visitor)

    assert not visitor.can("hint")


def test_hints_can_be_turned_off_for_a_table_and_stay_off(start):
    visitor = start()
    visitor.click("play/grumblestone", "hints", "start", "roll")
    assert visitor.nodes["hint"].refusal == "Hints are turned off for this table."
    assert not visitor.stage.scene.session.rematch().notes.hints

    visitor = start()
    visitor.click("continue", "game/0")
    assert not visitor.can("hint")


def test_a_held_tile_shows_how_the_average_roll_changes(visitor):
    session = a_shop(visitor, mat={(1, 1): "G"})

    lift(visitor, session, "sword", at(1, 2))
    assert say("Per roll: +0.3{attack}\n") in visitor.words
    visitor.point_at(at(1, 1))
    assert say("Per roll: +0.3{attack} −0.3{grumble}") in visitor.words


def test_a_reroll_shows_its_odds(visitor):
    a_tumble(visitor, (2, 2), mat={(1, 1): "A", (1, 3): "A", (4, 4): "G"})

    assert "1 in 6" in visitor.nodes["die/0/reroll"].tip
    assert say("1{heart} 1/6") in visitor.words


def test_the_bag_can_be_looked_into(visitor):
    session = a_shop(visitor)
    visitor.click("bag")

    assert {node.partition("/")[2] for node in visitor.nodes if node.startswith("tile/")} == set(session.state.bag)


def test_a_power_of_several_abilities_names_them_all():
    assert power_text(Power(cure=1, free_rerolls=1)) == say("One free reroll a turn. CURE: heal 1{heart} each turn")


def test_the_way_that_wins_says_only_that():
    game = a_game(dice=(1, 2), mat=attack_of(4) | {(5, 2): "G"}, rivals=[Golem(hearts=3)])

    assert why(game, Assign((1,), (2,))) == "Row 1, column 2: it crumbles Bo and you win."


def test_a_reroll_is_explained_with_the_odds_that_its_button_shows():
    game = a_game(dice=(2, 2), mat={(1, 1): "A", (1, 3): "A", (4, 4): "G"})

    assert why(game, Reroll(0)).startswith("Reroll the 2: 1 of its 6 faces give more")

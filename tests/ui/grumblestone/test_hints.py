import random
from unittest import mock

from game.bots.grumblestone.advice import CHOOSING, Adviser
from game.bots.grumblestone.arena import line_up, new_fight
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Assign, Attack, Banish, End, Nudge, Place, Reroll
from game.engine.grumblestone.powers import Power
from game.storage.grumblestone import grumblestone_set
from game.ui.grumblestone.analysis.pictures import draw_tiles
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.labels import power_text
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.text.typeset import say
from tests.support.grumblestone import Golem, a_game, a_shopper, attack_of, column
from tests.support.tables import a_shop, a_tumble, a_turn, at, last_move, lift


def why(game, *plan, instead_of=None):
    return reason(GolemTable(game.state, ["Ann", "Bo", "Cy", "Di"], [None] * 4, print), plan, instead_of)


def test_a_way_is_explained_by_what_it_does():
    game = a_game(dice=(1, 2), mat=attack_of(4))

    assert why(game, Assign((1,), (2,)), Attack(1)) == say(
        "Row 1, column 2.\nCost: nothing\nGain: 4 damage\nBo is left with 6{heart}."
    )


def test_a_blow_that_ends_a_rival_says_so():
    game = a_game(dice=(1, 2), mat=attack_of(4), rivals=[Golem(), Golem(hearts=3)]).play(Assign((1,), (2,)))

    assert why(game, Attack(2)) == "Attack Cy.\nCost: nothing\nGain: 4 damage\nCy crumbles."


def test_a_reason_gives_the_cost_the_gain_and_the_end_of_the_plan():
    game = a_game("frostbite", dice=(4, 5), mat={(3, 1): "G", (3, 3): "G", (3, 4): "G"}, power=1, covered=column(2)[1:])

    assert why(game, Nudge(0, -1), Assign((3,), (5,)), Place("sword", ((1, 2),)), End()).split("\n") == [
        say("Turn the 4 into a 3. Then: row 3, column 5; lay {attack}."),
        say("Cost: 2{heart}, 3{grumble}"),
        say("Gain: 3{grumble}"),
        say("Per roll: +0.3{attack}"),
        "Unlocks your superpower!",
    ]


def test_a_plan_that_stops_at_a_reroll_says_what_it_hopes_for():
    game = a_game(dice=(4, 6), mat={(3, 1): "G", (3, 2): "H", (3, 4): "G", (5, 5): "S"}, hearts=8)

    assert why(game, Nudge(0, -1), Reroll(1)).split("\n") == [
        "Turn the 4 into a 3. Then: reroll the 6.",
        say("Cost: 3{heart}"),
        say("At best, a 2 gives 2{heart} 2{grumble}."),
    ]


def test_a_banished_tile_heals_and_is_kept_from_the_rivals():
    assert why(a_shopper(grumbles=3), Banish("sword")) == say(
        "Banish {attack}.\nCost: 3{grumble}\nGain: 1{heart}\nNo rival can have it."
    )


def test_two_ways_to_lay_one_tile_never_read_alike():
    game, played = a_shopper(), Place("pair", ((1, 1), (1, 2)))

    assert why(game, Place("pair", ((2, 1), (2, 2))), instead_of=played).startswith("The same tile, in another place.")
    assert why(game, Place("pair", ((1, 2), (1, 1))), instead_of=played).startswith("The same tile, another way round.")


def test_every_legal_move_has_a_reason():
    luck, components = random.Random(3), grumblestone_set()
    match, kinds = new_fight(components, line_up(list(components["golems"]), 4, 1), 5), set()
    while (moves := GRUMBLESTONE.legal_moves(match.state)) and len(match.steps) < 160:
        for name in {move.name for move in moves} - kinds if match.state.phase in CHOOSING else ():
            move = next(move for move in moves if move.name == name)
            text = why(match, *Adviser(match.state.turn).plan(match.state, move))
            assert len(text.partition("\n")[2]) > 5
            kinds.add(name)
        match.advance(luck.choice(moves))
    assert kinds == {"assign", "reroll", "nudge", "attack", "place", "banish", "perpetual", "end"}


def test_a_hint_draws_its_tile_and_never_uses_its_key(visitor):
    session = a_shop(visitor)
    session.hint = lambda: (Place("hook", ((1, 1), (1, 2), (1, 3), (2, 1))), End())

    with mock.patch("game.ui.grumblestone.analysis.hint.draw_tiles", wraps=draw_tiles) as drawn:
        visitor.click("hint")

    assert drawn.call_args.args[2] == ["hook"]
    assert say("Lay {attack}{heart}{shield}{grumble}.") in visitor.words
    assert "hook" not in visitor.words.lower()


def test_a_hint_shows_the_move_and_plays_it_only_when_asked(visitor):
    session = a_tumble(visitor, (1, 2), mat=attack_of(5), hearts=1)
    visitor.key("h")
    visitor.settle()

    assert "Row 1, column 2.\nCost: nothing\nGain: 5 damage" in visitor.words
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


def test_the_way_that_wins_ends_with_the_win():
    game = a_game(dice=(1, 2), mat=attack_of(4) | {(5, 2): "G"}, rivals=[Golem(hearts=3)])

    assert why(game, Assign((1,), (2,)), Attack(1)).endswith("\nA knockout: you win!")


def test_a_reroll_is_explained_by_its_price_and_the_face_that_it_hopes_for():
    game = a_game(dice=(2, 2), mat=attack_of(2))

    assert why(game, Reroll(0, 1), Assign((1,), (2,)), Attack(1)).startswith(
        say("Reroll the 2. With a 1: row 1, column 2.\nCost: 1{heart}\nGain: 2 damage")
    )

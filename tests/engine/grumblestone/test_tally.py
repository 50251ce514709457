import pytest

from game.engine import Match
from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.moves import Attack, Banish, Concede, End, Nudge, Place, Reroll
from game.engine.grumblestone.tally import Tally, tally
from tests.support.examples import example
from tests.support.grumblestone import GRUMBLE, HEART, POWER, SUPERPOWER, Golem, a_game, a_shopper, attack_of


def test_an_attack_is_counted_as_dealt_taken_and_blocked():
    game = a_game(mat=attack_of(5), rivals=[Golem(shields=2)]).take_turns()

    assert tally(game.events, 2) == [Tally(damage_dealt=3), Tally(damage_taken=3, blocked=2)]


def test_shields_block_no_more_than_the_attack():
    game = a_game(mat=attack_of(1), rivals=[Golem(shields=4)]).take_turns()

    assert tally(game.events, 2) == [Tally(), Tally(blocked=1)]


def test_a_felling_blow_counts_only_the_hearts_that_were_left():
    game = a_game(mat=attack_of(5), rivals=[Golem(hearts=2)]).fire().play(Attack(1))

    assert tally(game.events, 2) == [Tally(damage_dealt=2), Tally(damage_taken=2)]


def test_striking_back_is_ambers_damage():
    game = a_game(mat=attack_of(1), rivals=[Golem("amber", power=SUPERPOWER)]).take_turns()

    assert tally(game.events, 2) == [Tally(damage_dealt=1, damage_taken=2), Tally(damage_dealt=2, damage_taken=1)]


def test_the_landslide_is_damage_that_nobody_dealt():
    assert tally(a_shopper(landslide=1).play(End()).events, 2) == [Tally(), Tally(damage_taken=1)]


def test_hearts_paid_or_conceded_are_not_damage():
    game = a_game("petrox", power=POWER, dice=(4, 3)).play(Reroll(0, 1), Nudge(1, -1)).fire()

    game.play(Attack(1, boost=True), Concede())

    assert tally(game.events, 2)[0] == Tally(damage_dealt=1, spent=4)


def test_only_healing_that_there_was_room_for_is_counted():
    assert tally(a_game(mat={(1, 2): HEART}, max_hearts=11).fire().events, 2)[0] == Tally(healed=1)


def test_earnings_and_tiles_are_counted():
    game = a_game(mat={(1, 2): GRUMBLE}, grumbles=9).fire()

    game.play(Place("sword", ((5, 5),)), Place("coin", ((5, 6),)), Banish("blank"))

    assert tally(game.events, 2)[0] == Tally(earned=2, placed=2, banished=1, healed=1)


@pytest.mark.parametrize(
    ("name", "ending"), [("full-mat", Ending.FULL_MAT), ("knockout", Ending.KNOCKOUT), ("landslide", Ending.LANDSLIDE)]
)
def test_the_score_sheet_knows_how_the_game_ended(name, ending):
    assert Match.from_record(example(f"grumblestone-{name}")).state.ending is ending

import pytest

from game.engine.errors import RefusalReason
from game.engine.grumblestone.moves import Assign, Attack, End, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from tests.support.grumblestone import ATTACK, GRUMBLE, HEART, SHIELD, Golem, a_game, attack_of


def test_every_icon_in_the_row_and_in_the_column_fires():
    game = a_game(mat=dict.fromkeys([(2, 1), (2, 6), (1, 5), (6, 5)], GRUMBLE), dice=(2, 5))

    game.play(Assign(rows=(2,), columns=(5,)))

    assert game.active.grumbles == 4


def test_icons_off_those_lines_do_not_fire():
    game = a_game(mat=dict.fromkeys([(5, 2), (1, 1), (3, 6)], GRUMBLE), dice=(2, 5))

    game.play(Assign(rows=(2,), columns=(5,)))

    assert game.active.grumbles == 0


def test_the_crossing_cell_fires_twice():
    game = a_game(mat={(2, 5): GRUMBLE}, grumbles=0, dice=(2, 5))

    game.play(Assign(rows=(2,), columns=(5,)))

    assert game.active.grumbles == 2


def test_each_heart_heals_one():
    assert a_game(mat={(1, 1): HEART, (3, 2): HEART}, hearts=10).fire(1, 2).hearts == [12, 10]


def test_healing_stops_at_the_top_of_the_track():
    assert a_game(mat={(1, 2): HEART}, hearts=10, max_hearts=11).fire(1, 2).active.hearts == 11


def test_each_grumble_earns_one_and_the_money_never_runs_out():
    assert a_game(mat={(1, 1): GRUMBLE}, grumbles=999).fire(1, 2).active.grumbles == 1000


@pytest.mark.parametrize(("attack", "shields", "lost"), [(1, 0, 1), (4, 0, 4), (4, 1, 3), (2, 2, 0), (1, 3, 0)])
def test_the_rival_loses_the_attack_minus_their_shields_never_less_than_nothing(attack, shields, lost):
    game = a_game(mat=attack_of(attack), rivals=[Golem(hearts=10, shields=shields)])

    game.fire().play(Attack(1))

    assert game.hearts == [10, 10 - lost]


def test_each_perpetual_adds_one_attack_or_one_shield_every_turn():
    game = a_game(mat={(1, 1): ATTACK, (1, 3): SHIELD}, perpetuals=("attack", "attack", "shield"))

    game.take_turns(3)

    assert (game.hearts, game.each("shields")) == ([10, 4], [2, 0])


def test_healing_earning_and_shields_come_before_the_attack():
    game = a_game(mat={(1, 1): ATTACK, (1, 3): HEART, (1, 4): GRUMBLE, (1, 5): SHIELD})

    game.fire()

    assert game.phase == "rumble"
    assert (game.hearts, game.active.grumbles, game.active.shields) == ([11, 10], 1, 1)


def test_the_whole_attack_goes_at_one_rival_of_your_choice():
    game = a_game(mat=attack_of(3), rivals=[Golem(), Golem(), Golem()]).fire()
    assert game.legal(Attack) == {Attack(1), Attack(2), Attack(3)}

    game.play(Attack(2))

    assert game.hearts == [10, 10, 7, 10]
    assert game.refuses(Attack(1)) is RefusalReason.WRONG_PHASE


@pytest.mark.parametrize("target", [0, 1, 3, -1], ids=["yourself", "crumbled", "no such seat", "negative"])
def test_only_a_living_rival_can_be_attacked(target):
    game = a_game(mat=attack_of(1), rivals=[Golem(hearts=0), Golem()]).fire()

    assert game.refuses(Attack(target)) is GolemRefusal.NOT_A_RIVAL


def test_the_attack_cannot_be_skipped_even_if_shields_would_stop_it():
    game = a_game(mat=attack_of(1), rivals=[Golem(shields=5)]).fire()

    assert game.legal() == {Attack(1)}
    assert game.refuses(End()) is RefusalReason.WRONG_PHASE


def test_with_an_attack_of_nothing_there_is_no_rumble_phase():
    assert a_game(mat={(1, 1): SHIELD}).fire().phase == "grumble"


def test_an_attack_is_not_carried_into_the_next_turn():
    game = a_game(mat={(1, 1): ATTACK}).take_turns(2)

    assert game.fire(3, 4).phase == "grumble"


def test_shields_block_every_attack_and_are_not_used_up():
    game = a_game(mat={(1, 2): SHIELD}, rivals=[Golem(mat=attack_of(3)), Golem(mat=attack_of(3))])

    game.take_turns(3)

    assert (game.active.hearts, game.active.shields) == (8, 2)


def test_shields_last_until_your_next_rumble_and_are_then_set_anew():
    game = a_game(mat={(1, 2): SHIELD, (3, 3): SHIELD}).take_turns(2).play(Roll((3, 4)))
    assert game.active.shields == 2

    game.fire(3, 4)

    assert game.active.shields == 1


def test_before_your_first_rumble_you_have_no_shields():
    game = a_game(mat=attack_of(2), rivals=[Golem(mat={(1, 2): SHIELD})])

    game.take_turns()

    assert game.hearts == [10, 8]

import pytest

from game.engine.grumblestone.moves import Assign, Attack, Concede, End, Nudge, Reroll, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from tests.support.grumblestone import GRUMBLE, POWER, SUPERPOWER, Golem, a_game, attack_of


def frozen_at(number, *, frostbite=None, **mine):
    """A rival's turn, after Frostbite in the second seat has rolled this number."""
    return a_game(frozen=number, rivals=[Golem("frostbite", **{"power": POWER, **(frostbite or {})}), Golem()], **mine)


@pytest.mark.parametrize("power", [POWER, SUPERPOWER])
def test_frostbite_rolls_a_third_die(power):
    summary = a_game("frostbite", power=power).play(Roll((1, 2), freeze=4)).summary

    assert (summary["dice"], summary["freeze"]) == ([1, 2], 4)


def test_the_third_die_is_rolled_with_the_others_when_chance_is_left_out():
    assert a_game("frostbite", power=POWER).play(Roll()).summary["freeze"] in range(1, 7)


@pytest.mark.parametrize(("golem", "power"), [("frostbite", 0), ("amber", SUPERPOWER)])
def test_only_frostbite_with_his_power_has_a_freeze_die(golem, power):
    game = a_game(golem, power=power)

    assert game.refuses(Roll((1, 2), freeze=4)) is GolemRefusal.NO_FREEZE_DIE
    assert game.play(Roll()).summary["freeze"] is None


@pytest.mark.parametrize("way", [Assign((3,), (5,)), Assign((5,), (3,))], ids=["row", "column"])
def test_no_rival_may_put_a_die_on_the_frozen_row_or_column(way):
    assert frozen_at(3, dice=(3, 5)).refuses(way) is GolemRefusal.FROZEN


def test_the_freeze_binds_every_rival_and_ends_when_his_next_turn_starts():
    game = a_game("frostbite", power=POWER, rivals=[Golem(), Golem()]).play(Roll((1, 2), freeze=4)).fire().play(End())

    for _ in range(2):
        assert game.play(Roll((4, 1))).refuses(Assign((4,), (1,))) is GolemRefusal.FROZEN
        game.play(Assign((1,), ()), End())

    assert (game.to_act, game.phase, game.summary["freeze"]) == ([0], "roll", None)


def test_other_numbers_are_assigned_as_ever():
    assert frozen_at(3, dice=(2, 5)).legal(Assign) == {Assign((2,), (5,)), Assign((5,), (2,))}


@pytest.mark.parametrize("dice", [(3, 5), (5, 3)])
def test_with_one_die_left_they_choose_its_row_or_its_column(dice):
    assert frozen_at(3, dice=dice).legal(Assign) == {Assign((5,), ()), Assign((), (5,))}


def test_one_die_fires_one_line_and_nothing_twice():
    game = frozen_at(3, dice=(3, 5), mat={(5, 5): GRUMBLE, (1, 5): GRUMBLE})

    assert game.play(Assign((5,), ())).active.grumbles == 1


def test_the_die_that_is_left_cannot_be_given_up():
    assert frozen_at(3, dice=(3, 5)).refuses(Assign((), ())) is GolemRefusal.BAD_ASSIGNMENT


def test_with_no_die_left_only_perpetuals_fire():
    game = frozen_at(3, dice=(3, 3), mat={(3, 3): GRUMBLE}, perpetuals=("attack", "shield"), shields=4)
    assert game.legal(Assign) == {Assign((), ())}

    game.play(Assign((), ()), Attack(2))

    assert (game.active.grumbles, game.active.shields, game.hearts) == (0, 1, [10, 10, 9])


@pytest.mark.parametrize("change", [Reroll(0, 4), Nudge(0, 1)])
def test_a_frozen_die_is_saved_by_a_reroll_or_a_nudge(change):
    assert frozen_at(3, dice=(3, 5)).play(change).legal(Assign) == {Assign((4,), (5,)), Assign((5,), (4,))}


def test_a_frozen_cell_still_fires_as_part_of_another_line():
    game = frozen_at(3, dice=(2, 5), mat={(2, 3): GRUMBLE, (3, 5): GRUMBLE})

    assert game.fire(2, 5).active.grumbles == 2


def test_rockbottoms_superpower_does_not_get_round_the_freeze():
    game = frozen_at(3, golem="rockbottom", power=SUPERPOWER, dice=(3, 5))

    assert game.legal(Assign) == {Assign((5,), ()), Assign((), (5,))}


def test_the_freeze_die_cannot_be_changed():
    game = a_game("frostbite", power=POWER).play(Roll((1, 2), freeze=4))

    assert {move.die for move in game.legal(Reroll | Nudge)} == {0, 1}
    assert game.play(Reroll(0), Reroll(1)).summary["freeze"] == 4


def test_the_freeze_does_not_bind_frostbite():
    game = a_game("frostbite", power=POWER, mat={(4, 4): GRUMBLE}).play(Roll((4, 4), freeze=4))

    assert game.fire(4, 4).active.grumbles == 2


def test_the_freeze_goes_when_he_crumbles():
    game = frozen_at(3, frostbite={"hearts": 1}, mat=attack_of(1))

    assert game.fire().play(Attack(1)).summary["freeze"] is None


def test_the_freeze_goes_when_he_concedes():
    game = a_game("frostbite", power=POWER, rivals=[Golem(), Golem()]).play(Roll((1, 2), freeze=4))

    assert game.play(Concede()).summary["freeze"] is None


def test_the_freeze_stays_when_someone_else_crumbles():
    game = a_game(frozen=3, mat=attack_of(1), rivals=[Golem("frostbite", power=POWER), Golem(hearts=1)])

    assert game.fire().play(Attack(2)).summary["freeze"] == 3


@pytest.mark.parametrize(
    ("moves", "healed"),
    [
        pytest.param([Roll((1, 2))], 0, id="other numbers"),
        pytest.param([Roll((3, 2))], 1, id="one die"),
        pytest.param([Roll((3, 3))], 2, id="each die"),
        pytest.param([Roll((1, 2)), Reroll(0, 3)], 1, id="a reroll"),
        pytest.param([Roll((3, 2)), Reroll(0, 3)], 2, id="a reroll to the same number"),
        pytest.param([Roll((3, 2)), Reroll(1, 5)], 1, id="not again for a die that lies still"),
        pytest.param([Roll((1, 2)), Nudge(1, 1)], 0, id="not for a nudge"),
    ],
)
def test_his_superpower_heals_one_for_each_die_that_a_rival_rolls_to_the_number(moves, healed):
    assert frozen_at(3, frostbite={"power": SUPERPOWER}).play(*moves).hearts[1] == 10 + healed


def test_his_power_alone_heals_nothing():
    assert frozen_at(3).play(Roll((3, 3))).hearts == [10, 10, 10]


def test_his_own_dice_heal_him_nothing():
    assert a_game("frostbite", power=SUPERPOWER).play(Roll((4, 4), freeze=4), Reroll(0, 4)).hearts == [9, 10]


def test_his_healing_stops_at_the_top_of_the_track():
    assert frozen_at(3, frostbite={"power": SUPERPOWER, "max_hearts": 11}).play(Roll((3, 3))).hearts[1] == 11

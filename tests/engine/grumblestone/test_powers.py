"""Unlocking powers, and every golem's but Frostbite's, which has a file of its own."""

import pytest

from game.engine.errors import RefusalReason
from game.engine.grumblestone.moves import Assign, Attack, End, Nudge, Place, Reroll, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from tests.support.grumblestone import (
    GOLEMS,
    GRUMBLE,
    HEART,
    POWER,
    SHIELD,
    SUPERPOWER,
    Golem,
    a_game,
    a_shopper,
    attack_of,
    column,
    row,
)

IN_THE_CORNER = Place("blank", ((1, 1),))


def power_after_the_corner(covered, **details):
    return a_shopper(covered=set(covered) - {(1, 1)}, **details).play(IN_THE_CORNER).each("power")[0]


@pytest.mark.parametrize("line", [row(1), column(1)], ids=["row", "column"])
def test_a_full_row_or_a_full_column_unlocks_your_power(line):
    assert power_after_the_corner(line) == POWER


def test_five_cells_of_a_line_unlock_nothing():
    assert power_after_the_corner(row(1)[:5] + column(1)[:5]) == 0


def test_a_full_row_and_a_full_column_unlock_your_superpower():
    assert power_after_the_corner(row(4) + column(1)) == SUPERPOWER


def test_one_tile_can_unlock_both():
    assert power_after_the_corner(row(1) + column(1)) == SUPERPOWER


@pytest.mark.parametrize("line", [row, column])
def test_two_full_lines_on_one_axis_are_not_a_superpower(line):
    assert power_after_the_corner(line(1) + line(2)) == POWER


def test_printed_icons_do_not_fill_a_line():
    assert power_after_the_corner(row(1)[:5], mat={(1, 6): GRUMBLE}) == 0


def test_a_power_works_from_the_moment_the_tile_is_laid():
    game = a_shopper("amber", covered=row(1)[1:], rivals=[Golem(mat=attack_of(1))])

    game.play(IN_THE_CORNER, End()).take_turns()

    assert game.hearts == [9, 9]


def attacking_amber(attack, *, mine=None, **amber):
    return a_game(mat=attack_of(attack) | (mine or {}), rivals=[Golem("amber", **amber)]).fire().play(Attack(1))


@pytest.mark.parametrize(("power", "lost"), [(0, 0), (POWER, 1), (SUPERPOWER, 2)])
def test_a_rival_who_damages_amber_loses_one_heart_or_two_instead_to_her_superpower(power, lost):
    assert attacking_amber(3, power=power).hearts == [10 - lost, 7]


def test_amber_strikes_back_whatever_their_shields():
    assert attacking_amber(1, mine={(1, 2): SHIELD}, power=POWER).hearts == [9, 9]


def test_amber_strikes_back_only_if_damage_got_through():
    assert attacking_amber(2, power=SUPERPOWER, shields=2).hearts == [10, 10]


def test_amber_strikes_back_also_on_the_blow_that_fells_her():
    assert attacking_amber(3, power=SUPERPOWER, hearts=3).hearts == [8, 0]


def test_amber_does_not_strike_back_for_an_attack_on_someone_else():
    game = a_game(mat=attack_of(1), rivals=[Golem("amber", power=POWER), Golem()])

    assert game.fire().play(Attack(2)).hearts == [10, 10, 9]


@pytest.mark.parametrize(("power", "paid", "more"), [(POWER, 1, 1), (SUPERPOWER, 2, 3)])
def test_petrox_may_pay_one_heart_for_one_more_attack_or_instead_two_for_three(power, paid, more):
    game = a_game("petrox", power=power, mat=attack_of(2)).fire()

    game.play(Attack(1, boost=True))

    assert game.hearts == [10 - paid, 8 - more]


def test_petrox_need_not_boost():
    game = a_game("petrox", power=POWER, mat=attack_of(2)).fire()
    assert game.legal(Attack) == {Attack(1, boost=False), Attack(1, boost=True)}

    assert game.play(Attack(1)).hearts == [10, 8]


def test_petrox_boosts_at_most_once_a_turn():
    game = a_game("petrox", power=POWER).fire().play(Attack(1, boost=True))

    assert game.refuses(Attack(1, boost=True)) is RefusalReason.WRONG_PHASE


def test_petrox_boosts_before_shields_are_taken_off():
    game = a_game("petrox", power=SUPERPOWER, mat=attack_of(1), rivals=[Golem(shields=3)])

    assert game.fire().play(Attack(1, boost=True)).hearts == [8, 9]


def test_petrox_boosts_even_from_an_attack_of_nothing():
    assert a_game("petrox", power=POWER).fire().play(Attack(1, boost=True)).hearts == [9, 9]


@pytest.mark.parametrize(("power", "hearts"), [(POWER, 1), (SUPERPOWER, 2)])
def test_petrox_cannot_boost_with_his_last_heart(power, hearts):
    game = a_game("petrox", power=power, hearts=hearts, mat=attack_of(1)).fire()

    assert game.legal(Attack) == {Attack(1)}
    assert game.refuses(Attack(1, boost=True)) is GolemRefusal.LAST_HEART


@pytest.mark.parametrize(("power", "hearts"), [(POWER, 1), (SUPERPOWER, 2)])
def test_with_no_attack_and_no_boost_that_he_could_pay_for_petrox_has_no_rumble_phase(power, hearts):
    assert a_game("petrox", power=power, hearts=hearts).fire().phase == "grumble"


def test_hearts_healed_this_turn_can_pay_for_the_boost():
    game = a_game("petrox", power=POWER, hearts=1, mat={(1, 1): HEART})

    assert game.fire().play(Attack(1, boost=True)).hearts == [1, 9]


@pytest.mark.parametrize("golem", GOLEMS)
def test_only_petrox_with_his_power_can_boost(golem):
    game = a_game(golem, power=0 if golem == "petrox" else SUPERPOWER, mat=attack_of(1)).fire()

    assert game.refuses(Attack(1, boost=True)) is GolemRefusal.NO_BOOST


@pytest.mark.parametrize(
    ("power", "changes", "hearts"),
    [
        pytest.param(0, [Reroll(0, 2), Nudge(0, 1)], [9, 7], id="nothing is free without her power"),
        pytest.param(POWER, [Reroll(0), Reroll(1)], [10, 9], id="her first reroll is free"),
        pytest.param(POWER, [Nudge(0, 1), Reroll(0)], [8, 8], id="a paid nudge does not use up the reroll"),
        pytest.param(SUPERPOWER, [Nudge(0, 1), Nudge(1, 1)], [10, 8], id="her first nudge is free"),
        pytest.param(SUPERPOWER, [Reroll(0, 2), Nudge(0, 1)], [9, 9], id="the nudge is instead of the reroll"),
    ],
)
def test_cyclonia_has_one_free_change_a_turn(power, changes, hearts):
    game = a_game("cyclonia", power=power, dice=(2, 3))

    assert [game.play(change).active.hearts for change in changes] == hearts


@pytest.mark.parametrize(("power", "change"), [(POWER, Reroll(0, 2)), (SUPERPOWER, Nudge(0, 1))])
class TestCycloniasFreeChange:
    def test_comes_back_every_turn(self, power, change):
        game = a_game("cyclonia", power=power, dice=(1, 1)).play(change).fire(1, 2).play(End()).take_turns()

        assert game.play(Roll((1, 1)), change).active.hearts == 10

    def test_is_not_saved_up(self, power, change):
        game = a_game("cyclonia", power=power, hearts=1).take_turns(2).play(Roll((1, 1)), change)

        assert game.refuses(change) is GolemRefusal.LAST_HEART

    def test_may_be_used_on_her_last_heart(self, power, change):
        game = a_game("cyclonia", power=power, hearts=1, dice=(1, 1)).play(change)

        assert (game.summary["dice"], game.active.hearts) == ([2, 1], 1)


@pytest.mark.parametrize(("power", "healed"), [(0, 0), (POWER, 1), (SUPERPOWER, 1)])
def test_rockbottom_cures_one_at_the_start_of_a_turn(power, healed):
    game = a_shopper(rivals=[Golem("rockbottom", power=power)]).play(End())

    assert (game.phase, game.hearts) == ("roll", [10, 10 + healed])


def test_rockbottom_heals_on_his_own_turns_only():
    game = a_game("rockbottom", power=POWER, rivals=[Golem(), Golem()])

    assert [game.take_turns().hearts[0] for _ in range(4)] == [10, 10, 11, 11]


def test_cure_stops_at_the_top_of_the_track():
    assert a_shopper(rivals=[Golem("rockbottom", power=POWER, max_hearts=10)]).play(End()).hearts == [10, 10]


def test_with_his_superpower_rockbottom_may_put_both_dice_on_rows_or_both_on_columns():
    game = a_game("rockbottom", power=SUPERPOWER, dice=(5, 2))

    assert game.legal(Assign) == {Assign((2,), (5,)), Assign((5,), (2,)), Assign((2, 5), ()), Assign((), (2, 5))}


def test_with_only_his_power_he_may_not():
    assert a_game("rockbottom", power=POWER, dice=(2, 5)).refuses(Assign((2, 5), ())) is GolemRefusal.BAD_ASSIGNMENT


@pytest.mark.parametrize(("way", "earned"), [(Assign((2, 5), ()), 3), (Assign((5, 2), ()), 3), (Assign((), (5, 2)), 1)])
def test_both_of_rockbottoms_lines_fire_in_whatever_order_they_are_named(way, earned):
    mat = dict.fromkeys([(2, 1), (5, 1), (5, 2)], GRUMBLE)

    assert a_game("rockbottom", power=SUPERPOWER, mat=mat, dice=(2, 5)).play(way).active.grumbles == earned


@pytest.mark.parametrize(("way", "earned"), [(Assign((3, 3), ()), 4), (Assign((), (3, 3)), 2)])
def test_doubles_on_one_axis_fire_that_line_twice(way, earned):
    mat = dict.fromkeys([(3, 1), (3, 2), (1, 3)], GRUMBLE)

    assert a_game("rockbottom", power=SUPERPOWER, mat=mat, dice=(3, 3)).play(way).active.grumbles == earned

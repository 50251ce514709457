"""The echo, Quartz and Pyrite."""

import random

import pytest

from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.moves import Assign, Attack
from tests.support.grumblestone import (
    ATTACK,
    ECHO,
    GRUMBLE,
    HEART,
    POWER,
    SHIELD,
    SUPERPOWER,
    WHOLE_MAT,
    Golem,
    a_game,
    attack_of,
)

AROUND = {(2, 3): ATTACK, (4, 3): HEART, (3, 2): SHIELD, (3, 4): GRUMBLE}


def haul(mat, row, column, golem=None, power=0):
    return a_game(golem, mat=mat, power=power).fire(row, column).state.haul


def test_an_echo_fires_each_cell_beside_it_once_more_but_not_diagonally():
    assert haul({(3, 3): ECHO, **AROUND, (2, 2): ATTACK}, 3, 6) == Haul(1, 1, 2, 2)


def test_an_echo_that_does_not_fire_does_nothing():
    assert haul({(3, 3): ECHO, **AROUND}, 2, 6) == Haul(attack=1)


def test_an_echo_that_is_fired_by_an_echo_does_nothing():
    assert haul({(3, 3): ECHO, (4, 3): ECHO, (5, 3): ATTACK}, 3, 6) == Haul()


def test_an_echo_at_the_crossing_fires_twice():
    assert haul({(3, 3): ECHO, **AROUND}, 3, 3) == Haul(3, 3, 3, 3)


def test_an_echo_does_not_reach_round_the_edge_of_the_mat():
    assert haul({(2, 6): ECHO, (3, 1): ATTACK, (2, 1): ECHO, (1, 6): HEART}, 2, 3) == Haul(hearts=1, attack=1)


@pytest.mark.parametrize(
    ("power", "gives"), [(0, Haul(3, 1, 1, 1)), (POWER, Haul(4, 1, 1, 1)), (SUPERPOWER, Haul(5, 2, 2, 2))]
)
def test_prism_fires_the_crossing_a_third_time_and_then_the_cells_beside_it(power, gives):
    assert haul({(3, 3): ATTACK, **AROUND}, 3, 3, "quartz", power) == gives


def test_an_echo_that_prism_fires_does_fire_its_neighbours():
    assert haul({(2, 3): ECHO, (2, 2): ATTACK}, 3, 3, "quartz", SUPERPOWER) == Haul(attack=2)


def test_with_a_die_lost_to_freeze_there_is_no_crossing():
    game = a_game("quartz", mat={(3, 3): ATTACK}, power=SUPERPOWER, dice=(3, 4), frozen=4)

    assert game.play(Assign((3,), ())).state.haul == Haul(attack=1)


@pytest.mark.parametrize(
    ("power", "purse", "shields", "grumbles"),
    [
        (0, 5, 0, [0, 5]),
        (POWER, 5, 0, [1, 4]),
        (SUPERPOWER, 5, 0, [2, 3]),
        (SUPERPOWER, 1, 0, [1, 0]),
        (POWER, 5, 2, [0, 5]),
    ],
)
def test_pyrite_takes_grumbles_when_his_attack_does_damage(power, purse, shields, grumbles):
    game = a_game("pyrite", mat=attack_of(2), power=power, rivals=[Golem(grumbles=purse, shields=shields)])

    assert game.fire().play(Attack(1)).each("grumbles") == grumbles


def test_the_masks_give_what_firing_cell_by_cell_gives():
    luck = random.Random(1)

    def beside(cell):
        return [other for other in WHOLE_MAT if abs(other[0] - cell[0]) + abs(other[1] - cell[1]) == 1]

    for _ in range(300):
        icons = {cell: luck.choice("AHSGEE..") for cell in WHOLE_MAT}
        (row, column), prism = luck.choice(WHOLE_MAT), luck.randrange(3)
        fired = [cell for cell in WHOLE_MAT if cell[0] == row] + [cell for cell in WHOLE_MAT if cell[1] == column]
        fired += [(row, column)] * (prism > 0) + beside((row, column)) * (prism > 1)
        fired += [other for cell in fired if icons[cell] == ECHO for other in beside(cell)]

        mat = Mat.of(WHOLE_MAT, list(icons.values()), covering=False)
        assert mat.haul((row,), (column,), prism) == tuple(
            sum(icons[cell] == icon for cell in fired) for icon in "AHSG"
        )

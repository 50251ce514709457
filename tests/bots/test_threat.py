"""What a rival's next turn may do."""

from functools import cache
from itertools import product
from statistics import fmean

import pytest

from game.bots.grumblestone.search import after
from game.bots.grumblestone.threat import Threat, threat_of
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import End, Reroll, Roll
from game.engine.grumblestone.state import Phase
from tests.support.grumblestone import ATTACK, HEART, LINES, POWER, SUPERPOWER, Golem, a_game, attack_of


def facing(rival, **mine):
    return a_game("rockbottom", phase="grumble", rivals=[rival], **mine).state


def test_blows_are_counted_after_shields():
    threat = threat_of(facing(Golem(mat=attack_of(4), perpetuals=("attack", "attack")), shields=1), 1, 0)

    assert threat == Threat(usual=2, hardest=6, by_luck=0, chance=0)


def test_the_hardest_blow_counts_a_boost_and_the_perpetuals_that_it_can_buy():
    threat = threat_of(facing(Golem("petrox", power=SUPERPOWER, grumbles=11)), 1, 0)

    assert (threat.usual, threat.hardest) == (0, 3 + 2)


@pytest.mark.parametrize(("hearts", "chance"), [(1, 11 / 36), (2, 1 - 25 / 36 * 5 / 6), (20, 1)])
def test_the_chance_grows_with_the_hearts_that_it_can_spend_on_the_dice(hearts, chance):
    threat = threat_of(facing(Golem(mat=attack_of(4), hearts=hearts), hearts=4), 1, 0)

    assert (threat.by_luck, threat.chance) == pytest.approx((11 / 36, chance))


def test_a_frozen_line_is_no_threat_and_nor_is_a_golem_that_the_landslide_takes_first():
    rivals = [Golem("frostbite", power=POWER), Golem(mat=attack_of(4), hearts=1)]

    assert threat_of(a_game(rivals=rivals, frozen=1).state, 2, 0).hardest == 1
    assert threat_of(a_game(rivals=rivals, landslide=1).state, 2, 0) == Threat()


@pytest.mark.parametrize(
    ("golem", "power"), [("amber", 0), ("petrox", SUPERPOWER), ("cyclonia", POWER), ("cyclonia", SUPERPOWER)]
)
def test_the_chance_is_that_of_the_best_play_through_every_move_of_the_engine(golem, power):
    mat = {(2, 3): ATTACK, (2, 4): ATTACK, (4, 3): ATTACK, (3, 3): HEART}
    state = facing(Golem(golem, mat=mat, hearts=3, power=power), hearts=4)
    states = {}

    def chance(state):
        key = state.phase, state.dice, state.players, state.haul, min(state.rerolls, 1), min(state.nudges, 1)
        states[key] = state
        return best(key)

    @cache
    def best(key):
        state = states[key]
        if state.phase not in (Phase.TUMBLE, Phase.RUMBLE):
            return not state.players[0].alive
        return max(
            fmean(chance(after(state, Reroll(move.die, face))) for face in LINES)
            if isinstance(move, Reroll)
            else chance(after(state, move))
            for move in GRUMBLESTONE.legal_moves(state)
        )

    theirs = after(state, End(()))
    truth = fmean(chance(after(theirs, Roll(dice))) for dice in product(LINES, LINES))

    assert 0 < truth < 1
    assert threat_of(state, 1, 0).chance == pytest.approx(truth)

import numpy as np
import pytest

from game.engine import Match
from game.engine.grumblestone.moves import Attack
from tests.support.examples import example_set
from tools.golems.calibration import best_temper
from tools.golems.fairness import cell
from tools.golems.habits import HABITS, SeriesWithMemories
from tools.golems.tune import fitted


def blows(habit):
    """Each attack of a game of four, with the position before it."""
    match: Match = SeriesWithMemories(example_set(), [HABITS[habit]] * 4, 1).play(0)
    steps = zip(match.positions, match.steps, strict=False)
    found = [(before, step.move.target) for before, step in steps if isinstance(step.move, Attack)]
    assert len(found) > 8
    return found


@pytest.mark.parametrize(("habit", "pick"), [("hit the leader", max), ("hit the weakest", min)])
def test_a_habit_picks_its_victim_by_hearts(habit, pick):
    for state, target in blows(habit):
        assert state.players[target].hearts == pick(state.players[rival].hearts for rival in state.rivals)


def test_one_who_hits_back_goes_for_the_last_attacker_while_they_stand():
    grudges, paid = {}, 0
    for state, target in blows("hit back"):
        if grudges.get(state.turn) in state.rivals:
            assert target == grudges[state.turn]
            paid += 1
        grudges[target] = state.turn

    assert paid


def test_the_end_that_misses_its_target_is_bold():
    assert cell([50, 38.84, 60], (40, 60)) == "**38.8**–60"


def test_fitting_finds_the_weights_that_decided_the_games():
    luck, weights = np.random.default_rng(1), [0.7, -1.0, 0.5, 0.3]
    seats = luck.normal(size=(6000, 3, 4))
    scores = seats @ weights + luck.gumbel(size=(6000, 3))

    games = list(zip(seats, scores == scores.max(1, keepdims=True), strict=True))

    assert fitted(games, golems=0) == pytest.approx(weights, abs=0.1)


def test_chances_that_are_too_sure_are_tempered_to_the_true_ones():
    luck = np.random.default_rng(1)
    true = luck.dirichlet([1] * 3, 8000)
    said = true ** (1 / 0.8)

    positions = np.dstack([said / said.sum(1, keepdims=True), np.ones_like(true), luck.multinomial(1, true)])

    assert best_temper(positions, 3) == pytest.approx(0.8, abs=0.05)

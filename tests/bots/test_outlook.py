from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.odds import average_haul, dead_cells
from game.bots.grumblestone.review import Review, Turn
from game.engine import Match
from game.engine.grumblestone.mat import CELLS
from game.engine.grumblestone.moves import Assign
from game.session.grumblestone import study
from tests.support.grumblestone import Golem, a_game, a_record, a_shopper, attack_of
from tests.support.tables import DEAL
from tools.sample_games import example


def test_an_icon_fires_a_third_of_a_time_in_an_average_roll():
    mat = a_game(mat=attack_of(3) | {(5, 5): "G"}).active.mat

    assert average_haul(mat) == pytest.approx((1, 0, 0, 1 / 3))


@pytest.mark.parametrize(
    ("bare", "left", "dead"),
    [
        ([(1, 1)], ["sword"], False),
        ([(1, 1)], ["pair"], True),
        ([(1, 1), (1, 2), (1, 3)], ["pair", "sword"], False),
        ([(1, 1), (1, 2), (1, 3)], ["pair"], True),
        ([(1, 1), (1, 2)], ["sword"], True),
    ],
)
def test_a_hole_is_dead_if_the_tiles_that_are_left_cannot_fill_it(bare, left, dead):
    state = a_shopper(covered=[cell for cell in CELLS if cell not in bare]).state

    assert dead_cells(replace(state, market=(None,) * 5, bag=tuple(left))) == bare * dead


def reviewed(record):
    return study.reviewed(Match.from_record(record))


def test_a_missed_knockout_is_found():
    moves = [DEAL, {"do": "roll", "dice": [1, 2]}, {"do": "assign", "rows": [2], "columns": [1]}]
    review = reviewed(a_record(Golem(mat=attack_of(5), hearts=2), Golem(hearts=5, mat=attack_of(5)), moves=moves))

    assert review.slips == [2]
    assert review.better[2][:2] == (Assign((1,), (2,)), 1)


def test_the_chances_end_with_the_winner_and_turn_where_they_move_most():
    record = example("grumblestone-knockout")
    review = reviewed(record)

    assert review.chances[len(record["moves"])] == [1, 0, 0]
    assert [sum(chances) for chances in review.chances.values()] == pytest.approx([1] * len(review.chances))
    assert len(review.turning_points) == 3
    assert all(turn.start <= review.crux(turn) < turn.end for turn in review.turning_points)


def test_the_chances_are_shared_among_the_golems_that_still_stand():
    match = Match.from_record(example("grumblestone-midgame"))
    leaver = match.state.turn

    match.play({"do": "concede"})

    chances = Estimate().chances(match.state)
    assert (chances[leaver], sum(chances)) == (0, pytest.approx(1))


def test_a_turning_point_is_told_of_a_player_whose_chance_moved():
    match = Match.from_record(example("grumblestone-knockout"))
    review = Review(match.positions)

    for turn in map(Turn._make, pairwise(review.chances)):
        before, later = (review.chances[end][review.most_moved(turn)] for end in turn)
        assert abs(later - before) >= review.swing(turn) - 0.02

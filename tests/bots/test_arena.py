from collections import Counter

import pytest

from game.bots.grumblestone.arena import Entrant, Series, line_up
from game.bots.grumblestone.figures import Figures, Share, outcomes
from game.storage.grumblestone import grumblestone_set
from tests.support.grumblestone import GOLEMS


@pytest.mark.parametrize(("players", "orders"), [(2, 20), (3, 60), (4, 120)])
def test_every_order_of_the_golems_comes_up_once_and_any_five_share_the_seats(players, orders):
    line_ups = [tuple(line_up(GOLEMS, players, number)) for number in range(orders)]

    assert len(set(line_ups)) == orders
    assert all(len(set(golems)) == players for golems in line_ups)
    assert all(set(seat) == set(GOLEMS) for seat in zip(*line_ups[5:10], strict=True))


def test_each_bot_gets_each_seat_with_each_golem_equally_often():
    played = outcomes(Series(grumblestone_set(), [Entrant("random")] * 2, 1), 40, 1)

    places = Counter((seat, game.entrants[seat], game.golems[seat]) for game in played for seat in (0, 1))

    assert (len(places), set(places.values())) == (2 * 2 * 5, {4})


@pytest.mark.parametrize(("stronger", "weaker"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(stronger, weaker):
    figures = Figures.of(outcomes(Series(grumblestone_set(), [Entrant(stronger), Entrant(weaker)], 1), 60, 1))

    assert figures.wins_by_entrant[0] > 1.3 * figures.wins_by_entrant[1]


@pytest.mark.parametrize(
    ("share", "interval"), [(Share(50, 100), (0.4038, 0.5962)), (Share(0, 10), (0, 0.2775)), (Share(0, 0), (0, 1))]
)
def test_intervals_are_wilsons(share, interval):
    assert share.interval == pytest.approx(interval, abs=1e-4)

import itertools
import random

import pytest

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.holes import cheapest_filling, holes_in
from game.bots.grumblestone.network import Network, NetworkWeights
from game.engine import Match
from game.engine.grumblestone.mat import WHOLE_MAT, mask_of
from game.engine.grumblestone.tiles import tile_drawn_as
from tests.support.examples import example
from tests.support.grumblestone import ATTACK, Golem, a_game, attack_of, row


@pytest.mark.parametrize("seed", range(5))
def test_the_packed_network_gives_what_plain_arithmetic_gives(seed):
    luck = random.Random(seed)
    own, shared = ([[luck.randint(-60000, 60000) for _ in range(8)] for _ in range(5)] for _ in range(2))
    bias = [luck.randint(-(10**6), 10**6) for _ in range(8)]
    players = [[luck.randint(0, 90) for _ in range(5)] for _ in range(3)]

    def score(mine):
        units = [
            max(0, bias[u] + sum(mine[f] * own[f][u] + sum(p[f] for p in players) * shared[f][u] for f in range(5)))
            for u in range(8)
        ]
        return sum(units[:4]) - sum(units[4:])

    packed = Network(NetworkWeights([2, 3], own, shared, bias)).scores([(tuple(p[:2]), tuple(p[2:])) for p in players])
    assert packed == [score(player) for player in players]


@pytest.mark.parametrize("name", ["knockout", "full-mat", "landslide", "midgame"])
def test_chances_add_up_to_one_and_the_crumbled_have_none(name):
    estimate = Estimate()
    for step in Match.from_record(example(f"grumblestone-{name}")).steps:
        chances = estimate.chances(step.state)

        assert sum(chances) == pytest.approx(1)
        assert all(chance == 0 for chance, player in zip(chances, step.state.players, strict=True) if not player.alive)
        assert all(chances[seat] == 1 for seat in step.state.winners)


@pytest.mark.parametrize("more", [{"hearts": 18}, {"grumbles": 5}, {"mat": dict.fromkeys(row(3), ATTACK)}])
def test_more_of_a_good_thing_is_a_better_chance(more):
    rivals = [Golem(mat=attack_of(3))]

    assert Estimate().value(a_game(rivals=rivals, **more).state, 0) > Estimate().value(a_game(rivals=rivals).state, 0)


def test_holes_do_not_join_round_the_edge_of_the_mat():
    holes = holes_in(WHOLE_MAT ^ mask_of([(1, 6), (2, 1), (4, 3), (4, 4)]))

    assert (holes.regions, holes.singles, sorted(map(len, holes.small))) == (3, 2, [1, 1, 2])


def test_the_cheapest_filling_uses_each_tile_once():
    single, pair = tile_drawn_as(("A",)), tile_drawn_as(("AG",))
    cover = WHOLE_MAT ^ mask_of([(1, 1), (1, 2)])

    assert cheapest_filling(cover, ((single, 1),)) is None
    for offers in itertools.permutations([(single, 2), (single, 2), (pair, 5)]):
        assert cheapest_filling(cover, offers).price == 4

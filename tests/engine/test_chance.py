from collections import Counter
from itertools import product

from game.engine import Match
from game.engine.chance import Chance
from tests.support import gruble, grumblestone


def test_two_dice_fall_evenly_and_independently():
    throws = Counter((chance.die(), chance.die()) for chance in (Chance(7, earlier) for earlier in range(7200)))

    assert set(throws) == set(product(range(1, 7), repeat=2))
    # 200 are expected of each, give or take 14.
    assert all(140 < count < 260 for count in throws.values())


def test_a_seed_and_a_count_are_not_mixed_up():
    pairs = [(1, 11), (11, 1), (17, 1), (1, 17), (-1, 11), (0, 0)]

    assert len({Chance(*pair).below(2**64) for pair in pairs}) == len(pairs)


def test_any_tile_can_be_dealt_to_any_slot():
    seen = set()
    for seed in range(80):
        match = Match.from_record(grumblestone.a_record(seed=seed))
        match.play({"do": "deal"})
        seen.update(enumerate(match.summary()["market"]))

    assert seen == set(product(range(5), grumblestone.TILES))


def test_any_face_can_be_rolled_and_any_card_drawn():
    faces, cards = set(), set()
    for seed in range(80):
        match = Match.from_record(gruble.a_record(seed=seed))
        match.play({"do": "roll", "die": 3})
        match.play({"do": "draw"})
        roll, draw = match.to_record()["moves"]
        faces.add(roll["face"])
        cards.add(draw["card"])

    assert (faces, cards) == (set("RSTUVW"), {"_", *gruble.a_set()["categories"]})

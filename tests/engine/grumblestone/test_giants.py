"""One to four golems against a giant."""

import random

import pytest
from msgspec.structs import replace

from game.engine import BadRecord, Match
from game.engine.games import mistakes_in
from game.engine.grumblestone.events import Ending
from game.engine.grumblestone.moves import Attack, Banish, Concede, Deal, End, Give, Place, Roll, Smash, Strike
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.tally import stars, tally
from game.storage.grumblestone import grumblestone_set
from tests.support.giants import GIANT_TILES, GiantGame, a_giant, a_giant_record
from tests.support.grumblestone import (
    ATTACK,
    ECHO,
    GRUMBLE,
    HEART,
    MARKET,
    POWER,
    SHIELD,
    SUPERPOWER,
    WHOLE_MAT,
    Golem,
    a_game,
    a_shopper,
    attack_of,
    row,
)


def striker(attack=3, golem=None, **details):
    return Golem(golem, mat=attack_of(attack), **details)


@pytest.mark.parametrize(("golems", "hearts", "price"), [(1, 20, 1), (2, 30, 2), (3, 40, 3), (4, 50, 4)])
def test_its_hearts_price_and_rage_go_by_the_number_of_golems(golems, hearts, price):
    giant = a_giant(*[Golem()] * golems, price=[1, 2, 3, 4], rage_every=[1, 2, 3, 4]).state.giant

    assert (giant.hearts, giant.price, giant.rage_every, giant.grumbles, giant.rage) == (hearts, price, price, 0, 0)


def test_it_lays_a_tile_as_drawn_topmost_then_leftmost_and_one_that_does_not_fit_leaves_the_game():
    game = a_giant(laid=["wall", "fangs", "beam", "slab"])

    assert game.state.giant.laid == (("wall", ((1, 1),)), ("fangs", ((1, 2), (1, 3))), ("beam", tuple(row(2))))
    assert "slab" not in game.state.bag


def test_it_turns_a_tile_clockwise_only_where_it_fits_no_other_way():
    pieces = {**GIANT_TILES, "block": ["....."] * 6, "pole": ["AS"]}

    assert a_giant(laid=["block", "pole"], pieces=pieces).state.giant.laid[1] == ("pole", ((1, 6), (2, 6)))


def test_it_never_flips_a_tile():
    pieces = {**GIANT_TILES, "block": ["......"] * 4 + ["..__..", ".__..."]}
    game = a_giant(laid=["block", "zed"], pieces={**pieces, "zed": [".._", "_.."]})
    mirrored = a_giant(laid=["block", "zed"], pieces={**pieces, "zed": ["_..", ".._"]})

    assert (game.giant["tiles"], mirrored.giant["tiles"]) == (["block"], ["block", "zed"])


@pytest.mark.parametrize("drawn", [(), ("sword",), ("wall", "wall"), ("nothing",)])
def test_its_first_tiles_must_come_from_the_bag(drawn):
    match = Match.from_record(a_giant_record(tiles=1))

    assert GiantGame(match.rules, match.state).refuses(Deal(MARKET, drawn)) is GolemRefusal.IMPOSSIBLE_DRAW


def test_its_threat_is_its_lines_with_the_crossing_twice_and_its_echoes():
    game = a_giant(mat={(2, 3): ATTACK, (2, 6): ECHO, (3, 6): SHIELD, (5, 5): HEART}).play(Roll((1, 1), giant=(2, 3)))

    assert game.state.giant.threat == (2, 0, 1, 0)


@pytest.mark.parametrize(("attack", "hearts"), [(5, 17), (2, 20)])
def test_a_strike_takes_the_attack_less_the_shields_in_the_threat(attack, hearts):
    assert a_giant(striker(attack), mat={(1, 1): SHIELD}).fire().play(Strike()).giant["hearts"] == hearts


def test_a_smashed_tile_comes_off_shows_what_was_printed_changes_the_threat_and_is_the_spoils():
    game = a_giant(striker(2), laid=["fangs"], mat={(1, 2): HEART, (1, 6): SHIELD}).fire().play(Smash("fangs"))

    assert (game.giant["tiles"], game.state.giant.threat, game.summary["spoils"]) == ([], (0, 1, 1, 0), "fangs")


def test_only_one_of_its_tiles_with_no_more_cells_than_the_attack_can_be_smashed():
    game = a_giant(striker(1), laid=["fangs", "wall"]).fire()

    assert game.legal(Strike | Smash) == {Strike(), Smash("wall")}
    assert game.refuses(Smash("fangs")) is GolemRefusal.TOO_BIG_TO_SMASH
    assert game.refuses(Smash("sword")) is GolemRefusal.NOT_THE_GIANTS


@pytest.mark.parametrize("use", [Place("wall", ((3, 3),)), Give("wall", 1, ((3, 3),)), Banish("wall")])
def test_the_spoils_are_a_tile_on_offer_for_nothing(use):
    game = a_giant(striker(), Golem(), laid=["wall"]).fire().play(Smash("wall"))

    assert use in game.legal()
    assert (game.play(use).summary["spoils"], game.active.grumbles, game.market) == (None, 0, list(MARKET))


def test_spoils_that_are_left_leave_the_game():
    game = a_giant(striker(), laid=["wall"]).fire().play(Smash("wall"), End())

    assert (game.summary["spoils"], "wall" in game.state.bag) == (None, False)


def test_a_golem_pays_for_a_tile_that_it_gives_and_the_ally_gets_the_power():
    game = a_giant(Golem(grumbles=5), Golem(covered=row(2)[1:])).fire().play(Give("sword", 1, ((2, 1),)))

    assert (game.each("grumbles"), game.each("covered"), game.each("power")) == ([2, 0], [0, 6], [0, 1])
    assert [(figures.given, figures.placed) for figures in tally(game.events, 2)] == [(1, 0), (0, 0)]


def test_golems_never_attack_each_other_and_give_only_to_allies():
    assert a_giant(striker(), Golem()).fire().refuses(Attack(1)) is GolemRefusal.NOT_A_RIVAL
    assert a_giant(Golem(grumbles=5)).fire().refuses(Give("sword", 0, ((1, 1),))) is GolemRefusal.NOT_AN_ALLY


def test_the_published_game_has_none_of_the_giants_moves():
    assert a_shopper().refuses(Give("sword", 1, ((1, 1),))) is GolemRefusal.NOT_AN_ALLY
    assert a_game(mat=attack_of(1)).fire().refuses(Strike()) is GolemRefusal.NO_GIANT
    assert a_game().refuses(Roll((1, 2), giant=(1, 1))) is GolemRefusal.NO_GIANT


def test_at_the_end_it_heals_up_to_its_start_and_earns_and_the_golem_loses_attack_and_rage_less_shields():
    mat = {(1, 1): ATTACK, (1, 2): HEART, (1, 3): HEART, (1, 4): GRUMBLE}
    game = a_giant(Golem(mat={(1, 1): SHIELD}), mat=mat, giant_hearts=19, rage_every=1)

    assert (game.fire().play(End()).hearts, game.giant["hearts"], game.giant["grumbles"]) == ([9], 20, 1)
    assert game.fire().play(End()).hearts == [7]


def test_it_pays_once_for_the_cheapest_slot_after_the_slide_and_the_slot_stays_empty():
    game = a_giant(Golem(grumbles=3), price=[2] * 4, grumbles=5).fire().play(Banish("sword"), End(("wall",)))

    assert (game.giant["tiles"], game.giant["grumbles"]) == (["coin"], 3)
    assert game.market == [None, "blank", "pair", "hook", "wall"]


def test_a_tile_that_does_not_fit_leaves_the_game_and_enrages_it():
    game = a_giant(laid=["slab", "beam"], price=[2] * 4, grumbles=2).fire().play(End())

    assert (game.giant["rage"], game.giant["grumbles"], game.market[0], len(game.giant["tiles"])) == (1, 0, None, 2)


def test_with_no_tile_to_take_it_is_enraged():
    game = a_giant(Golem(grumbles=99), pieces={tile: GIANT_TILES[tile] for tile in MARKET}, price=[0] * 4).fire()

    assert game.play(*map(Banish, MARKET), End()).giant["rage"] == 1


def test_its_rage_grows_after_the_last_seat_in_every_so_many_rounds():
    game = a_giant(Golem(), Golem(), rage_every=2)

    assert [game.fire().play(End()).giant["rage"] for _ in range(8)] == [0, 0, 0, 1, 1, 1, 1, 2]


def test_they_win_together():
    game = a_giant(striker(), Golem(), giant_hearts=3).fire().play(Strike())

    assert (game.winners, game.state.ending, game.giant["hearts"]) == ([0, 1], Ending.TOPPLED, 0)


@pytest.mark.parametrize("move", [End(), Concede()])
def test_they_lose_together(move):
    game = a_giant(Golem(hearts=2), Golem(), mat={(1, 1): ATTACK}, grumbles=9).fire().play(move)

    assert (game.phase, game.winners, game.state.ending, game.giant["tiles"]) == ("over", [], Ending.CRUMBLED, [])


def test_a_full_mat_wins_nothing():
    game = a_giant(Golem(covered=WHOLE_MAT[1:], grumbles=3)).fire().play(Place("sword", ((1, 1),)))

    assert (game.phase, game.each("covered")) == ("grumble", [36])


def test_the_house_rules_do_not_apply():
    record = a_giant_record(Golem(), Golem())
    record["options"] |= {"landslide": 1, "head_start": [0, 2], "extra_hearts": {"amber": 5}}
    match = Match.from_record(record)
    match.play({"do": "deal"})

    assert [(seat["hearts"], seat["grumbles"]) for seat in match.summary()["seats"]] == [(10, 0)] * 2


def test_amber_strikes_back_and_if_both_fall_the_golems_win():
    game = a_giant(Golem("amber", hearts=1, power=POWER), mat={(1, 1): ATTACK}, giant_hearts=1).fire().play(End())

    assert (game.hearts, game.winners) == ([0], [0])


def test_freeze_binds_the_giant_and_no_golem_and_heals_for_each_lost_die():
    game = a_giant(Golem("frostbite", power=SUPERPOWER), Golem(), mat={(1, 1): ATTACK}).fire(giant=(1, 5), freeze=1)
    assert (game.state.giant.rows, game.state.giant.columns, game.hearts) == ((), (5,), [11, 10])

    game.play(End()).fire(1, 1, giant=(1, 1))

    assert (game.state.rows, game.state.giant.threat, game.hearts) == ((1,), (0, 0, 0, 0), [13, 10])


@pytest.mark.parametrize(("move", "hearts", "tiles"), [(Strike(True), 18, ["fangs"]), (Smash("fangs", True), 20, [])])
def test_petrox_may_boost_a_strike_or_a_smash(move, hearts, tiles):
    game = a_giant(striker(1, "petrox", power=POWER), laid=["fangs"]).fire().play(move)

    assert (game.hearts, game.giant["hearts"], game.giant["tiles"]) == ([9], hearts, tiles)


@pytest.mark.parametrize(("move", "taken"), [(Strike(), 2), (Smash("fangs"), 0)])
def test_pyrite_takes_from_the_giant_when_a_strike_does_damage(move, taken):
    game = a_giant(striker(2, "pyrite", power=SUPERPOWER), laid=["fangs"], grumbles=5).fire().play(move)

    assert (game.active.grumbles, game.giant["grumbles"]) == (taken, 5 - taken)


def test_its_power_unlocks_with_a_full_line_and_is_lost_when_the_line_is_smashed():
    pieces = {**GIANT_TILES, "rest": ["....."]}
    game = a_giant(striker(), laid=["wall", "rest"], pieces=pieces, power="thorns")
    assert (game.state.giant.level, a_giant(laid=["beam"]).state.giant.level) == (1, 0)

    assert game.fire().play(Smash("wall")).state.giant.level == 0


@pytest.mark.parametrize(
    ("power", "giant", "golem"),
    [
        ("stoneskin", (8, 0), (10, 4)),
        ("regrowth", (9, 0), (10, 4)),
        ("greed", (7, 1), (10, 3)),
        ("thorns", (7, 0), (8, 4)),
        ("lightning", (7, 0), (8, 4)),
    ],
)
def test_each_giants_power(power, giant, golem):
    mine = Golem(mat=attack_of(3) | {(3, 2): SHIELD, (4, 2): SHIELD}, grumbles=4)
    game = a_giant(mine, laid=["beam"], mat={(3, 1): ATTACK, (4, 1): ATTACK}, power=power, giant_hearts=10)

    game.fire().play(Strike(), End())

    assert ((game.giant["hearts"], game.giant["grumbles"]), (game.active.hearts, game.active.grumbles)) == (
        giant,
        golem,
    )


@pytest.mark.parametrize(("lost", "earned"), [(0, 3), (3, 3), (4, 2), (6, 2), (7, 1)])
def test_stars_go_by_the_hearts_that_the_weakest_has_left(lost, earned):
    game = a_giant(striker(), Golem(), giant_hearts=1)
    ally = Golem(hearts=10 - lost).at_the_table(game.state.players[1])
    game.state = replace(game.state, players=(game.active, ally))

    assert (stars(game.state), stars(game.fire().play(Strike()).state)) == (0, earned)


@pytest.mark.parametrize(
    ("card", "mistake"),
    [
        ({"hearts": [1, 2]}, "giants.crag.hearts: needs a list of 4 numbers, for one to four golems"),
        ({"price": 3}, "giants.crag.price: expected a list"),
        ({"rage_every": 0}, "giants.crag.rage_every: expected a whole number >= 1"),
        ({"power": "thorn"}, "giants.crag.power: unknown power 'thorn'; did you mean thorns?"),
        ({"mat": {(1, 1): "X"}}, "giants.crag.mat: row 1 has the unknown icon 'X'; use A H S G E ."),
    ],
)
def test_a_mistake_in_a_giant_is_named(card, mistake):
    (found,) = mistakes_in(a_giant_record(**card)["components"])

    assert found.startswith(mistake)


def test_an_unknown_giant_and_one_seat_with_no_giant_are_refused():
    for options, words in (({"giant": "troll"}, "unknown giant 'troll'"), ({}, "2 to 4 players")):
        with pytest.raises(BadRecord, match=words):
            Match.from_record({**a_giant_record(), "options": options})


@pytest.mark.parametrize("seed", range(20))
def test_random_fights_end_keep_every_tile_in_one_place_and_replay_the_same(seed):
    luck, components = random.Random(seed), grumblestone_set("echo")
    seats = [{"name": golem, "golem": golem} for golem in luck.sample(list(components["golems"]), 1 + seed % 4)]
    options = {"giant": list(components["giants"])[seed % 5]}
    match = Match.from_record(
        {**a_giant_record(), "seed": seed, "seats": seats, "options": options, "components": components}
    )

    while moves := match.rules.legal_moves(match.state):
        kind = type(luck.choice(moves))
        state = match.advance(luck.choice([move for move in moves if type(move) is kind])).state
        laid = [tile for holder in (*state.players, state.giant) for tile, _cells in holder.laid]
        tiles = [*laid, *state.bag, *dict(state.offers)]
        assert len(tiles) == len(set(tiles))
        assert 0 <= state.giant.hearts <= state.giant.max_hearts

    assert Match.from_record(match.to_record()).state == match.state

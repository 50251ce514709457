import pytest

from game.engine.errors import RefusalReason
from game.engine.grumblestone.moves import Attack, Banish, End, Perpetual, Place, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from tests.support.grumblestone import ATTACK, GRUMBLE, MARKET, WHOLE_MAT, Golem, a_game, a_shopper, attack_of

# The hook is drawn AHS over G__. These are its four turns, and the four of its mirror image.
HOOKS = [
    ((1, 1), (1, 2), (1, 3), (2, 1)),
    ((1, 2), (2, 2), (3, 2), (1, 1)),
    ((2, 3), (2, 2), (2, 1), (1, 3)),
    ((3, 1), (2, 1), (1, 1), (3, 2)),
    ((1, 3), (1, 2), (1, 1), (2, 3)),
    ((3, 2), (2, 2), (1, 2), (3, 1)),
    ((2, 1), (2, 2), (2, 3), (1, 1)),
    ((1, 1), (2, 1), (3, 1), (1, 2)),
]


@pytest.mark.parametrize(("tile", "price"), list(zip(MARKET, (3, 4, 4, 5, 5), strict=True)))
def test_a_tile_costs_its_slots_price_to_place_or_to_banish(tile, price):
    cells = {"pair": ((1, 1), (1, 2)), "hook": HOOKS[0]}.get(tile, ((1, 1),))

    for purchase in (Place(tile, cells), Banish(tile)):
        assert a_shopper(grumbles=price).play(purchase).active.grumbles == 0
        assert a_shopper(grumbles=price - 1).refuses(purchase) is GolemRefusal.TOO_DEAR


@pytest.mark.parametrize("purchase", [Place("spare1", ((1, 1),)), Banish("spare1"), Banish("no such tile")])
def test_only_tiles_on_the_upgrade_board_are_for_sale(purchase):
    assert a_shopper().refuses(purchase) is GolemRefusal.NOT_FOR_SALE


def test_you_may_buy_any_number_of_things_in_any_order():
    game = a_shopper(grumbles=20)

    game.play(Banish("hook"), Place("sword", ((1, 1),)), Perpetual("shield"), Banish("blank"), Place("coin", ((1, 2),)))

    assert (game.active.grumbles, game.phase) == (1, "grumble")


def test_a_laid_tiles_icons_fire_like_printed_ones():
    game = a_shopper(grumbles=5).play(Place("pair", ((1, 2), (1, 3))), End()).take_turns()

    game.fire(1, 2).play(Attack(1))

    assert (game.active.grumbles, game.hearts) == (2, [10, 9])


def test_a_covered_icon_no_longer_counts():
    game = a_shopper(mat={(1, 1): ATTACK}, grumbles=4).play(Place("coin", ((1, 1),)), End()).take_turns()

    game.fire(1, 2)

    assert (game.phase, game.active.grumbles) == ("grumble", 1)


def test_a_covered_icon_does_not_count_even_under_a_blank_cell():
    game = a_shopper(mat={(1, 1): GRUMBLE}, grumbles=4).play(Place("blank", ((1, 1),)), End()).take_turns()

    assert game.fire(1, 2).active.grumbles == 0


def test_a_gap_in_a_tile_covers_nothing():
    game = a_shopper(mat={(2, 2): GRUMBLE}).play(Place("hook", HOOKS[0]))

    assert (game.active.mat.icon_at((2, 2)), game.each("covered")) == (GRUMBLE, [4, 0])


def test_a_tile_may_not_overlap_another_even_on_a_blank_cell():
    game = a_shopper().play(Place("blank", ((3, 3),)))

    assert game.refuses(Place("pair", ((3, 2), (3, 3)))) is GolemRefusal.OVERLAP


@pytest.mark.parametrize("cells", [((1, 6), (1, 7)), ((6, 1), (7, 1)), ((0, 1), (1, 1)), ((2, 0), (2, 1))])
def test_a_tile_may_not_hang_off_the_mat(cells):
    assert a_shopper().refuses(Place("pair", cells)) is GolemRefusal.OFF_THE_MAT


@pytest.mark.parametrize("cells", HOOKS)
def test_a_tile_may_be_turned_and_flipped_and_its_icons_go_with_it(cells):
    game = a_shopper().play(Place("hook", cells))

    assert "".join(game.active.mat.icon_at(cell) for cell in cells) == "AHSG"


@pytest.mark.parametrize(
    "cells",
    [(), HOOKS[0][:3], (*HOOKS[0], (2, 2)), ((1, 1), (1, 2), (1, 3), (1, 4)), HOOKS[0][::-1], ((1, 1),) * 4],
    ids=["no cells", "too few", "too many", "another shape", "icons reordered", "folded up"],
)
def test_a_tile_keeps_its_shape(cells):
    assert a_shopper().refuses(Place("hook", cells)) is GolemRefusal.WRONG_SHAPE


def test_a_tile_need_not_touch_another():
    assert a_shopper().play(Place("sword", ((1, 1),)), Place("coin", ((6, 6),))).each("covered") == [2, 0]


def test_a_tile_never_moves_again():
    game = a_shopper().play(Place("sword", ((1, 1),)))

    assert game.refuses(Place("sword", ((2, 2),))) is GolemRefusal.NOT_FOR_SALE


def test_a_tile_that_fits_nowhere_can_still_be_banished():
    game = a_shopper(covered=[(row, column) for row, column in WHOLE_MAT if (row + column) % 2])

    assert {move.tile for move in game.legal(Place)} == {"sword", "coin", "blank"}
    assert Banish("pair") in game.legal()


def test_banishing_heals_one_and_takes_the_tile_out_of_the_game():
    game = a_shopper(hearts=10, bag=[]).play(Banish("sword"))
    assert (game.active.hearts, game.each("covered")) == (11, [0, 0])

    game.play(End())

    assert "sword" not in game.market


def test_banishing_at_full_health_is_allowed():
    game = a_shopper(hearts=10, max_hearts=10).play(Banish("sword"))

    assert (game.active.hearts, game.market[0]) == (10, None)


def test_tiles_neither_slide_nor_refill_before_the_turn_ends():
    game = a_shopper(grumbles=6).play(Banish("sword"))

    assert game.market == [None, "coin", "blank", "pair", "hook"]
    assert game.refuses(Banish("coin")) is GolemRefusal.TOO_DEAR


def test_at_the_end_unsold_tiles_slide_to_the_cheapest_slots_in_order_and_the_bag_fills_the_rest():
    game = a_shopper().play(Banish("sword"), Banish("pair"))

    game.play(End(drawn=("spare3", "spare1")))

    assert game.market == ["coin", "blank", "hook", "spare3", "spare1"]


def test_with_nothing_sold_the_upgrade_board_stays_as_it_is():
    assert a_shopper().play(End(drawn=())).market == list(MARKET)


@pytest.mark.parametrize("drawn", [(), ("spare1", "spare2"), ("sword",), ("coin",)])
def test_the_refill_is_as_many_tiles_as_were_sold_and_comes_from_the_bag(drawn):
    assert a_shopper().play(Banish("sword")).refuses(End(drawn)) is GolemRefusal.IMPOSSIBLE_DRAW


def test_when_the_bag_runs_out_slots_stay_empty():
    game = a_shopper(bag=["spare1"]).play(Banish("sword"), Banish("coin"), Banish("hook"))

    game.play(End())

    assert game.market == ["blank", "pair", "spare1", None, None]


def test_unspent_grumbles_are_kept():
    assert a_shopper(grumbles=7).play(Banish("sword"), End()).take_turns().active.grumbles == 4


@pytest.mark.parametrize("phase", ["roll", "tumble", "rumble", "grumble"])
def test_a_perpetual_can_be_bought_at_any_point_of_your_turn(phase):
    game = a_game(phase=phase, dice=(1, 2), grumbles=5)
    assert game.legal(Perpetual) == {Perpetual("attack"), Perpetual("shield")}

    game.play(Perpetual("attack"))

    assert (game.phase, game.each("perpetuals")[0]) == (phase, {"attack": 1, "shield": 0})


@pytest.mark.parametrize("phase", ["deal", "over"])
def test_a_perpetual_cannot_be_bought_outside_a_turn(phase):
    assert a_game(phase=phase, grumbles=9).refuses(Perpetual("shield")) is RefusalReason.WRONG_PHASE


@pytest.mark.parametrize(("kind", "left"), [("attack", [25, 19, 11]), ("shield", [27, 22, 15])])
def test_there_are_three_perpetuals_of_a_kind_and_you_buy_the_cheapest_left(kind, left):
    game = a_game(grumbles=30)

    assert [game.play(Perpetual(kind)).active.grumbles for _ in range(3)] == left
    assert game.refuses(Perpetual(kind)) is GolemRefusal.SOLD_OUT


def test_the_whole_table_buys_from_the_same_perpetuals():
    game = a_game(grumbles=4, rivals=[Golem(perpetuals=("shield",))])

    assert game.refuses(Perpetual("shield")) is GolemRefusal.TOO_DEAR


def test_a_perpetual_bought_before_you_assign_counts_this_turn():
    game = a_game(grumbles=8).play(Perpetual("shield"), Roll((1, 2)), Perpetual("attack"))

    game.fire().play(Attack(1))

    assert (game.active.shields, game.hearts) == (1, [10, 9])


def test_a_perpetual_bought_after_you_assign_first_counts_when_your_dice_next_fire():
    game = a_game(mat=attack_of(1), grumbles=8).fire()

    game.play(Perpetual("attack"), Attack(1), Perpetual("shield"), End())
    assert (game.each("shields"), game.hearts) == ([0, 0], [10, 9])

    game.take_turns(2)
    assert (game.each("shields"), game.hearts) == ([1, 0], [10, 7])

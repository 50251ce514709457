import pytest

from game.engine.grumblestone.moves import Assign, Nudge, Reroll, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from tests.support.grumblestone import a_game


def test_both_dice_are_rolled():
    assert a_game().play(Roll((2, 5))).summary["dice"] == [2, 5]


def test_one_die_is_rerolled_for_one_heart():
    game = a_game(hearts=10, dice=(2, 5))

    game.play(Reroll(die=1, value=3))

    assert (game.summary["dice"], game.active.hearts) == ([2, 3], 9)


@pytest.mark.parametrize(("by", "dice"), [(1, [3, 5]), (-1, [1, 5])])
def test_one_die_is_nudged_up_or_down_by_one_for_two_hearts(by, dice):
    game = a_game(hearts=10, dice=(2, 5))

    game.play(Nudge(die=0, by=by))

    assert (game.summary["dice"], game.active.hearts) == (dice, 8)


def test_both_changes_can_be_repeated():
    game = a_game(hearts=10, dice=(2, 5))

    game.play(Reroll(0, 6), Reroll(0, 1), Nudge(0, 1), Nudge(0, 1), Reroll(1, 4))

    assert (game.summary["dice"], game.active.hearts) == ([3, 4], 3)


def test_six_does_not_wrap_to_one_nor_one_to_six():
    game = a_game(dice=(6, 1))

    assert game.refuses(Nudge(0, 1)) is GolemRefusal.NO_WRAP
    assert game.refuses(Nudge(1, -1)) is GolemRefusal.NO_WRAP
    assert game.legal(Nudge) == {Nudge(0, -1), Nudge(1, 1)}


@pytest.mark.parametrize(("change", "price"), [(Reroll(0), 1), (Nudge(0, 1), 2)])
def test_you_can_never_pay_your_last_heart(change, price):
    game = a_game(hearts=price, dice=(2, 5))

    assert game.refuses(change) is GolemRefusal.LAST_HEART
    assert not game.legal(type(change))


@pytest.mark.parametrize(("change", "price"), [(Reroll(0), 1), (Nudge(0, 1), 2)])
def test_you_can_pay_down_to_your_last_heart(change, price):
    assert a_game(hearts=price + 1, dice=(2, 5)).play(change).active.hearts == 1


def test_either_die_goes_on_the_row_and_the_other_on_the_column():
    assert a_game(dice=(2, 5)).legal(Assign) == {Assign((2,), (5,)), Assign((5,), (2,))}


def test_doubles_can_be_assigned_in_one_way():
    game = a_game(dice=(4, 4))

    assert [move for move in game.rules.legal_moves(game.state) if isinstance(move, Assign)] == [Assign((4,), (4,))]


@pytest.mark.parametrize(
    ("rows", "columns"), [((2,), (4,)), ((2,), (2,)), ((2,), ()), ((), ()), ((2, 5), ()), ((), (2, 5)), ((2, 5), (5,))]
)
def test_the_dice_go_on_their_own_numbers_one_on_each_axis(rows, columns):
    assert a_game(dice=(2, 5)).refuses(Assign(rows, columns)) is GolemRefusal.BAD_ASSIGNMENT


def test_a_changed_die_is_assigned_by_its_new_number():
    game = a_game(dice=(2, 5)).play(Nudge(0, 1))

    assert game.legal(Assign) == {Assign((3,), (5,)), Assign((5,), (3,))}


def test_the_summary_shows_no_dice_once_they_are_placed():
    assert a_game(dice=(2, 5)).fire(2, 5).summary["dice"] == []

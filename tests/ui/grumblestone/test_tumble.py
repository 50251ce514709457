import pytest

from game.ui.grumblestone.layout import column_socket, row_socket
from game.ui.grumblestone.table import Lines
from game.ui.kit.text.typeset import say
from tests.support.grumblestone import ATTACK, GRUMBLE
from tests.support.tables import a_tumble, a_turn, at, last_move
from tools.sample_games import fight_until


def test_the_dice_roll_in_view_before_the_result_is_told(visitor):
    session = a_turn(visitor)

    visitor.tap("roll")

    assert all(visitor.wait(0.05) for _ in range(6))
    assert "rolled" not in visitor.words
    visitor.settle()
    assert "Amber rolled {} and {}".format(*session.state.dice) in visitor.words


def test_each_way_shows_what_it_would_yield_and_a_click_plays_it(visitor):
    session = a_tumble(visitor, mat={(2, 5): GRUMBLE, (5, 1): ATTACK})

    assert say("Row 2, column 5: 2{grumble}.") in visitor.nodes["way/0"].tip
    assert say("Row 5, column 2: 1{attack}.") in visitor.nodes["way/1"].tip
    visitor.click("way/0")

    assert last_move(session) == {"do": "assign", "rows": [2], "columns": [5]}


def test_hovering_over_a_way_marks_the_doubled_cell(visitor):
    a_tumble(visitor)
    assert "×2" not in visitor.words

    visitor.point_at("way/1")

    (mark,) = [text for text in visitor.stage.frame.written if text.text == "×2"]
    assert visitor.nodes["cell/5/2"].box.holds(mark.box.centre)


@pytest.mark.parametrize(
    ("first", "second", "lines"),
    [
        (row_socket(2), column_socket(5), Lines((2,), (5,))),
        (column_socket(2), row_socket(5), Lines((5,), (2,))),
        (at(2, 6), at(1, 5), Lines((2,), (5,))),
    ],
)
def test_dice_are_dragged_to_their_lines(visitor, first, second, lines):
    session = a_tumble(visitor)

    visitor.drag("die/0", first)
    assert session.state.phase == "tumble"
    visitor.drag("die/1", second)

    assert (session.state.rows, session.state.columns) == lines


def test_a_die_dropped_on_a_line_that_it_cannot_take_goes_back(visitor):
    session = a_tumble(visitor)
    visitor.drag("die/0", row_socket(2))

    visitor.drag("die/1", row_socket(5))
    visitor.drag("die/1", row_socket(3))

    assert session.state.phase == "tumble"
    assert visitor.can("die/1")


def test_a_placed_die_can_be_moved_and_space_finishes_the_job(visitor):
    session = a_tumble(visitor, mat={(2, 5): GRUMBLE})
    visitor.click("die/0", row_socket(2))

    visitor.drag("placed/0", column_socket(2))
    visitor.key("space")

    assert last_move(session) == {"do": "assign", "rows": [5], "columns": [2]}


def test_each_die_has_its_own_reroll_and_nudges(visitor):
    session = a_tumble(visitor)

    visitor.click("die/0/up", "die/1/down")
    assert (session.state.dice, session.state.active.hearts) == ((3, 4), 6)
    visitor.click("die/1/reroll")

    assert (last_move(session)["die"], session.state.active.hearts) == (1, 5)


def test_the_last_heart_cannot_be_paid_and_the_button_says_so(visitor):
    a_tumble(visitor, hearts=2)

    assert visitor.can("die/0/reroll")
    assert "last heart" in visitor.nodes["die/0/up"].refusal


def test_a_frozen_die_cannot_be_lifted_and_the_other_plays_alone(visitor):
    session = visitor.open(fight_until("grumblestone-knockout", lambda state: state.frozen in state.dice))
    assert (session.state.dice, session.state.frozen) == ((3, 6), 6)
    assert "Frozen" in visitor.nodes["die/1"].refusal

    visitor.drag("die/0", column_socket(3))

    assert (session.state.rows, session.state.columns) == ((), (3,))


def test_rockbottom_may_drag_both_dice_to_rows(visitor):
    record = fight_until("grumblestone-full-mat", lambda state: state.dice == (1, 3) and state.active.power.same_axis)
    session = visitor.open(record)

    visitor.drag("die/0", row_socket(1))
    visitor.drag("die/1", row_socket(3))

    assert (session.state.rows, session.state.columns) == ((1, 3), ())


def test_a_die_dropped_on_a_wrong_line_says_where_it_belongs(visitor):
    a_tumble(visitor, (2, 5))

    visitor.drag("die/0", at(4, 4))

    assert "Drop the 2 beside row 2 or above column 2." in visitor.words

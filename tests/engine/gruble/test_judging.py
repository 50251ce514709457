import pytest

from game.engine.gruble.moves import Judge, Write
from game.engine.gruble.refusals import GrubleRefusal
from tests.support.gruble import JUDGING_ORDER, PAPER, a_box, a_sheet


def test_boxes_are_judged_down_the_first_column_then_down_the_second():
    game = a_box("bear", "bee")

    for place, box in enumerate(JUDGING_ORDER):
        assert game.phase == "judge"
        assert {game.refuses(Judge(*later, ())) for later in JUDGING_ORDER[place + 1 :]} <= {GrubleRefusal.FACE_DOWN}
        game.play(Judge(*box, ()))

    assert (game.phase, game.to_act, game.legal()) == ("over", [], set())


@pytest.mark.parametrize(
    ("players", "alone", "shared"), [(2, 2, 1), (3, 2, 1), (4, 3, 1), (5, 5, 2), (6, 5, 2), (7, 5, 2), (8, 5, 2)]
)
def test_an_answer_scores_by_the_number_of_players(players, alone, shared):
    game = a_box(*["bear"] * players)

    assert game.play(Judge(1, 1, ((0,),))).points == [alone] + [0] * (players - 1)
    assert game.play(Judge(1, 1, ((0, 1),))).points == [shared] * 2 + [0] * (players - 2)
    assert game.play(Judge(1, 1, (tuple(range(players)),))).points == [shared] * players


def test_each_group_in_a_box_scores_by_itself():
    game = a_box("bear", "bee", "bear", "bee", "bat", "cat")

    assert game.play(Judge(1, 1, ((2, 0), (4,), (1, 3)))).points == [2, 2, 2, 2, 5, 0]


def test_computer_players_count_as_players():
    game = a_sheet([{}, {}, {}, {"bot": "easy"}]).play(Write(0, 1, 1, "bear")).finish_writing()

    assert game.play(Judge(1, 1, ((0,),))).points == [3, 0, 0, 0]


def test_the_points_of_all_boxes_are_added_up():
    game = a_box(PAPER, PAPER).play(Judge(1, 1, ((0,),)), Judge(2, 1, ((0, 1),)), Judge(3, 1, ((0,), (1,))))

    assert game.points == [5, 3]


def test_the_highest_total_wins_once_the_last_box_is_judged():
    game = a_box("bear", "bee", "bee").play(Judge(1, 1, ((0,), (1, 2))))
    assert game.winners == []

    assert game.judge_the_rest().winners == [0]


def test_a_tie_is_a_shared_win():
    assert a_box("bear", "", "bee").play(Judge(1, 1, ((0,), (2,)))).judge_the_rest().winners == [0, 2]


def test_a_box_can_be_judged_again_and_the_judging_goes_on_where_it_was():
    game = a_box("bear", "bears").play(Judge(1, 1, ((0,), (1,))), Judge(2, 1, ()))

    game.play(Judge(1, 1, ((0, 1),)))

    assert (game.points, game.state.next_box) == ([1, 1], (3, 1))


def test_a_box_can_be_judged_again_even_after_the_end():
    game = a_box("bear", "bee").play(Judge(1, 1, ((0,),))).judge_the_rest()

    game.play(Judge(1, 1, ((1,),)))

    assert (game.phase, game.points, game.winners) == ("over", [0, 2], [1])


def test_the_table_has_the_last_word_even_on_a_wrong_letter():
    assert a_box("cat", "dog", letter="B").play(Judge(1, 1, ((0, 1),))).points == [1, 1]


@pytest.mark.parametrize("blank", ["", "   "])
def test_a_blank_answer_cannot_be_accepted(blank):
    assert a_box("bear", blank).refuses(Judge(1, 1, ((0, 1),))) is GrubleRefusal.BLANK_ANSWER


def test_a_paper_seats_answer_can_be_accepted_though_nothing_is_typed():
    assert a_box("bear", PAPER).play(Judge(1, 1, ((0,), (1,)))).points == [2, 2]


@pytest.mark.parametrize("groups", [((0, 0),), ((0,), (0, 1)), ((0,), ())])
def test_a_seat_is_in_one_group_at_most_and_no_group_is_empty(groups):
    assert a_box("bear", "bee").refuses(Judge(1, 1, groups)) is GrubleRefusal.BAD_GROUPS


@pytest.mark.parametrize("seat", [2, -1])
def test_only_seats_at_the_table_can_score(seat):
    assert a_box("bear", "bee").refuses(Judge(1, 1, ((seat,),))) is GrubleRefusal.NO_SUCH_SEAT

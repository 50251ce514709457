import pytest

from game.engine.gruble.answers import Fault
from game.engine.gruble.moves import Judge, Write
from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from tests.support.gruble import ENGLISH, PAPER, a_box, a_game, a_sheet, sheet_moves

FIRST = SheetBox(1, 1)


def proposal(*answers, **details):
    return Verdict.of(a_box(*answers, **details).state, FIRST)


def test_the_proposal_groups_the_same_answers_and_leaves_out_the_wrong_ones():
    verdict = proposal("Bear", "bee", "a bear", "cat", "", "b")

    assert verdict.groups == ((0, 2), (1,))
    assert [verdict.finding(seat).fault for seat in (0, 3, 4, 5)] == [
        None,
        Fault.OTHER_LETTER,
        Fault.BLANK,
        Fault.ONE_LETTER,
    ]


def test_one_move_takes_the_proposal():
    game = a_box("bear", "BEAR", "bee", "cat")

    assert game.play(Verdict.of(game.state, FIRST).move).points == [1, 1, 3, 0]


def test_an_answer_that_nobody_knows_is_never_marked_wrong():
    assert proposal("blorptangle", "bear").groups == ((0,), (1,))


def test_answers_are_compared_within_one_box_only():
    game = a_sheet().play(Write(0, 1, 3, "Berlin"), Write(1, 1, 4, "Berlin")).finish_writing()

    assert [Verdict.of(game.state, SheetBox(1, column)).groups for column in (3, 4)] == [((0,),), ((1,),)]


def test_answers_are_compared_only_with_accepted_answers():
    assert proposal("bear", "bear").refuse(1).standing(0) is Standing.ALONE


def test_each_box_goes_by_its_own_letter_and_category():
    # Row 3 is F, and column 2 is a category of people.
    game = a_sheet().play(Write(0, 3, 2, "Ian Fleming"), Write(1, 3, 2, "Blyton"), Write(0, 3, 1, "arctic fox"))

    assert [Verdict.of(game.finish_writing().state, SheetBox(3, column)).groups for column in (1, 2)] == [(), ((0,),)]


def test_text_equal_to_an_id_is_that_category():
    chosen = [*sheet_moves("B", ["_"]), {"do": "category", "category": "author"}]
    game = a_game(moves=chosen + sheet_moves("CFMS", ["job", "town", "fruit", "sport"]))

    assert Verdict.of(game.play(Write(0, 1, 1, "Enid Blyton")).finish_writing().state, FIRST).groups == ((0,),)


def test_the_proposal_follows_the_language_of_the_set():
    verdict = proposal("Ål", "en ål", "Al", "Øl", letter="Å", language="nb", alphabet=ENGLISH + "ÆØÅ")

    assert verdict.groups == ((0, 1),)


def test_a_reopened_box_shows_the_tables_judgement_and_not_the_proposal():
    game = a_box("bear", "bear", "cat").play(Judge(1, 1, ((0,), (2,))))

    assert Verdict.of(game.state, FIRST).groups == ((0,), (2,))


def test_a_box_where_the_table_refused_everything_stays_that_way():
    assert Verdict.of(a_box("bear", "bee").play(Judge(1, 1, ())).state, FIRST).groups == ()


def test_the_table_can_refuse_any_answer():
    verdict = proposal("bear", "bear", "bear", "bee").refuse(0).refuse(3)

    assert (verdict.groups, verdict.standing(0)) == (((1, 2),), Standing.NOTHING)


def test_the_table_can_accept_any_answer():
    assert proposal("bear", "cat").accept(1).groups == ((0,), (1,))


def test_an_accepted_answer_joins_the_accepted_ones_that_are_the_same():
    verdict = proposal("cat", "Cat", "cat").accept(2)
    assert verdict.groups == ((2,),)

    assert verdict.accept(0).groups == ((0, 2),)


def test_the_table_can_join_groups():
    assert proposal("bear", "bears", "bear", "bears", "bee").join(3, 0).groups == ((0, 1, 2, 3), (4,))


def test_joining_accepts_a_refused_answer():
    assert proposal("bear", "pear").join(1, 0).groups == ((0, 1),)


def test_the_table_can_split_a_group():
    assert proposal("bass", "bass", "bass").split(1).groups == ((0, 2), (1,))


def test_a_paper_seat_is_preselected_as_alone():
    verdict = proposal(PAPER, PAPER, "bear")

    assert [verdict.standing(seat) for seat in range(3)] == [Standing.ALONE] * 3


def test_a_paper_seat_can_be_given_nothing():
    assert proposal(PAPER, PAPER).refuse(0).groups == ((1,),)


def test_paper_seats_marked_shared_form_one_group():
    verdict = proposal(*[PAPER] * 5)

    for seat in (4, 0, 3, 1):
        verdict = verdict.share_on_paper(seat)

    assert (verdict.groups, verdict.unmatched) == (((0, 1, 3, 4), (2,)), None)


def test_the_first_paper_seat_marked_shared_waits_for_its_match():
    verdict = proposal(PAPER, PAPER).share_on_paper(1)

    assert (verdict.unmatched, verdict.standing(0), verdict.standing(1)) == (1, Standing.ALONE, Standing.SHARED)


@pytest.mark.parametrize("sharing", [[0], [0, 1], [0, 1, 2]])
def test_marking_a_seat_shared_twice_changes_nothing(sharing):
    verdict = proposal(PAPER, PAPER, PAPER)
    for seat in sharing:
        verdict = verdict.share_on_paper(seat)

    assert verdict.share_on_paper(0) == verdict


@pytest.mark.parametrize(("change", "standing"), [(Verdict.split, Standing.ALONE), (Verdict.refuse, Standing.NOTHING)])
def test_a_waiting_paper_seat_can_change_its_mind(change, standing):
    verdict = change(proposal(PAPER, PAPER).share_on_paper(0), 0)

    assert (verdict.unmatched, verdict.standing(0)) == (None, standing)


def test_with_whom_is_asked_only_where_a_typed_answer_could_be_the_match():
    assert proposal(PAPER, PAPER, "cat", "").share_on_paper(0).typed_matches(0) == []
    assert proposal(PAPER, "bear", "bee", "Bear", PAPER).share_on_paper(0).typed_matches(0) == [1, 2]


def test_a_paper_seat_can_share_with_a_typed_answer():
    verdict = proposal(PAPER, "bear", "bee").share_on_paper(0).join(0, 2)

    assert (verdict.groups, verdict.unmatched) == (((0, 2), (1,)), None)

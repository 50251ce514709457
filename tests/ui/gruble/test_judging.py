import pytest

from tests.support.examples import example
from tests.support.gruble import PAPER
from tests.support.tables import a_judging


def groups_after(visitor, session, *controls):
    visitor.click(*controls, "next")
    return session.state.judgements[0]


@pytest.mark.parametrize(
    ("controls", "groups"),
    [
        ([], ((0, 1), (2,))),
        (["refuse/2"], ((0, 1),)),
        (["refuse/0"], ((1,), (2,))),
        (["accept/3"], ((0, 1), (2,), (3,))),
        (["split/1"], ((0,), (1,), (2,))),
        (["join/2"], ((0, 1, 2),)),
        (["refuse/0", "accept/0"], ((0, 1), (2,))),
        (["refuse/2", "undo"], ((0, 1), (2,))),
    ],
)
def test_the_proposal_and_each_change_to_it_are_one_click(visitor, controls, groups):
    session = a_judging(visitor, "Bear", "a bear", "Bonobo", "Moose")

    assert groups_after(visitor, session, *controls) == groups


def test_an_answer_is_dragged_onto_another_to_join_them(visitor):
    session = a_judging(visitor, "Bear", "Bat", "Bonobo")

    visitor.drag("answer/2", "answer/0")

    assert groups_after(visitor, session) == ((0, 2), (1,))


def test_a_dragged_answer_lands_on_the_row_that_large_text_has_moved(visitor):
    visitor.app.settings.text_size = 150
    visitor.app.save_settings()
    session = a_judging(visitor, "Bear", "Bat", "Bee", "Boar", "Bison", "Badger", "Beaver", "Bonobo")

    visitor.drag("answer/7", "answer/0")

    assert (0, 7) in groups_after(visitor, session)


def test_among_several_answers_join_picks_up_the_answer(visitor):
    session = a_judging(visitor, "Bear", "Bat", "Bonobo")
    place = visitor.nodes["answer/0"].box.centre

    assert groups_after(visitor, session, "join/2", place) == ((0, 2), (1,))


def test_a_wrong_answer_says_why_and_a_blank_one_cannot_be_accepted(visitor):
    a_judging(visitor, "Moose", "B", "")

    assert {"does not start with B", "only one letter", "left it blank"} <= set(visitor.words.split("\n"))
    assert [visitor.can(f"accept/{seat}") for seat in range(3)] == [True, True, False]


def test_running_totals_follow_the_verdict(visitor):
    a_judging(visitor, "Bear", "Bat")
    assert visitor.words.count("0 + 2 this box") == 2

    visitor.click("join/0")

    assert visitor.words.count("0 + 1 this box") == 2


def test_boxes_not_yet_reached_stay_face_down(visitor):
    visitor.open(example("gruble-judging"))

    tips = " ".join(node.tip for node in visitor.nodes.values())
    shown = visitor.words
    visitor.click("player/0")

    shown += "\n" + visitor.words
    assert {"bear", "otter", "mouse"} <= set(shown.split("\n"))
    assert not any(word in shown + tips for word in ("snake", "Berlin", "lawyer"))
    assert not visitor.can("box/4/1")


def test_answers_are_revealed_one_at_a_time_and_a_click_does_not_score_them_unseen(visitor):
    session = visitor.open(example("gruble-judging"))
    place = visitor.nodes["next"].box.centre
    visitor.tap(place)
    revealed = []
    for _ in range(13):
        visitor.wait(0.1)
        revealed.append(sum(answer in visitor.words for answer in ("snake", "seal")))
    assert sorted(set(revealed)) == [0, 1, 2]

    visitor.tap(place)

    assert len(session.state.judgements) == 3
    assert visitor.can("next")


def test_any_box_can_be_reopened_even_after_the_end(visitor):
    session = visitor.open(example("gruble-finished"))
    before = session.match.summary()["seats"][0]["points"]

    visitor.click("box/2/1", "refuse/0", "return")

    assert session.match.summary()["seats"][0]["points"] == before - 5
    assert "Player 2 wins!" in visitor.words


def test_back_keeps_the_changes_to_the_box_that_was_left(visitor):
    session = visitor.open(example("gruble-judging"))

    visitor.click("refuse/0", "back", "return", "next")

    assert 0 not in sum(session.state.judgements[2], ())


def test_the_end_shows_each_players_sheet(visitor):
    session = visitor.open(example("gruble-finished"))

    for seat, sheet in enumerate(session.state.sheets):
        visitor.click(f"player/{seat}")
        shown = [text.text for text in visitor.stage.frame.written]
        assert all(shown.count(answer) == sheet.count(answer) for answer in sheet if answer)


def test_paper_seats_marked_shared_form_one_group_without_a_question(visitor):
    session = a_judging(visitor, PAPER, PAPER, PAPER, PAPER)

    visitor.click("paper/0/shared")
    assert "Only Player 1 is marked Shared" in visitor.nodes["next"].refusal

    assert groups_after(visitor, session, "paper/3/shared", "paper/1/nothing") == ((0, 3), (2,))


def test_with_whom_is_asked_where_a_typed_answer_could_be_the_match(visitor):
    session = a_judging(visitor, PAPER, "Bear", "Bat")

    visitor.click("paper/0/shared")

    assert {"With whom?", "Player 2: Bear", "Player 3: Bat"} <= set(visitor.words.split("\n"))
    assert groups_after(visitor, session, "with/1") == ((0, 2), (1,))


def test_the_running_total_counts_a_seat_marked_shared_as_shared(visitor):
    a_judging(visitor, PAPER, PAPER, PAPER, PAPER)

    visitor.click("paper/0/shared")

    assert [visitor.nodes[f"player/{seat}"].tip.split("\n")[1] for seat in (0, 1)] == [
        "0 + 1 this box",
        "0 points",
    ]

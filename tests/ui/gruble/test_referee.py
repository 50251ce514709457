import pytest

from game.storage.rulings import RulingsFile
from tests.support.gruble import PAPER, a_record, sheet_moves
from tests.support.tables import a_judging
from tools.sample_games import word_game


def lines(visitor):
    return set(visitor.words.split("\n"))


def test_each_answer_shows_its_standing(visitor):
    a_judging(visitor, "bear", "badgr", "Blorptangle", "cat")

    assert {
        "meant badger",
        "does it fit?",
        "Not in our lists",
        "Does “Blorptangle” fit?",
        "does not start with B",
    } <= lines(visitor)
    assert visitor.nodes["answer/0"].tip.startswith("Player 1: bear (known)")


def test_a_slip_joins_the_answer_that_it_meant(visitor):
    session = a_judging(visitor, "bear", "badger", "badgr")

    visitor.click("next")

    assert session.state.judgements[0] == ((0,), (1, 2))


def test_skip_takes_the_plain_boxes_and_stops_at_each_doubt(visitor):
    session = visitor.open(word_game(4, finished=True, judged=1))

    stops = []
    while visitor.can("skip"):
        visitor.click("skip")
        stops.append(session.state.next_box and session.state.order(session.state.next_box))
        if session.state.next_box:
            assert "skip" not in visitor.nodes
            visitor.key("n")

    assert stops == [4, None]


def test_nothing_is_skipped_where_answers_must_be_read_aloud(visitor):
    a_judging(visitor, "bear", PAPER)

    assert "skip" not in visitor.nodes


def test_words_that_nobody_found_belong_to_the_box_on_show_once_it_is_face_up(visitor):
    a_judging(visitor, "bear", "bee")

    (missed,) = [text for text in visitor.stage.frame.written if " · " in text.text]
    words = missed.text.split(" · ")
    assert ("Nobody found" in lines(visitor), len(words), missed.style.size) == (True, 4, 24)
    assert all(word[0] == "b" and word not in ("bear", "bee") for word in words)

    visitor.tap("next")
    assert " · " not in visitor.words


def test_the_final_sheet_gives_a_word_for_each_gap(visitor):
    session = visitor.open(word_game(4, finished=True, judged=25))

    visitor.click("player/2")

    assert sum(line.startswith("e.g. ") for line in visitor.words.split("\n")) == session.state.sheets[2].count("")


def test_rulings_are_seen_and_forgotten_in_settings(visitor, home):
    a_judging(visitor, "Blorptangle", "Bzzzt", "Brrrrr")
    visitor.click("no/0", "accept/1", "accept/2", "next", "menu", "leave", "settings", "rulings")
    assert {"Blorptangle", "refused", "Bzzzt", "accepted"} <= lines(visitor)

    visitor.click("forget/2", "forget-all", "answer/keep")
    assert [ruling.words for ruling in RulingsFile(home).values.rulings] == [("Bzzzt",), ("Brrrrr",)]

    visitor.click("forget-all", "answer/forget")
    assert RulingsFile(home).values.rulings == []
    assert "There are none yet." in visitor.words


@pytest.mark.parametrize("by_keys", [False, True])
def test_enter_space_and_skip_never_answer_a_question(visitor, home, by_keys):
    session = a_judging(visitor, "bear", "Blorptangle", "banana")
    if by_keys:
        visitor.go_by_keys("yes/1")
        visitor.key("return")

    for key in ("return", "space", "s") * 3:
        visitor.key(key)
        visitor.settle()

    assert (session.state.judgements, visitor.can("no/2"), visitor.can("no/1")) == ((), True, not by_keys)
    assert visitor.can("refuse/0")
    assert RulingsFile(home).values.rulings == []


@pytest.mark.parametrize(
    ("keys", "groups"), [("yn", ((0,), (1,))), ("ny", ((0,), (2,))), ("jj", ((0,), (1,), (2,))), ("nn", ((0,),))]
)
def test_the_keys_answer_each_question_in_turn(visitor, home, keys, groups):
    session = a_judging(visitor, "bear", "Blorptangle", "banana")

    visitor.key(keys[0])
    assert {"Does “banana” fit?", "Banana is listed as a fruit, not an animal"} <= lines(visitor)
    visitor.key(keys[1], "return")

    assert session.state.judgements == (groups,)
    assert len(RulingsFile(home).values.rulings) == 2


def test_undo_asks_the_question_again(visitor):
    a_judging(visitor, "bear", "Blorptangle")

    visitor.click("yes/1", "undo")

    assert (visitor.can("yes/1"), visitor.can("next")) == (True, False)


def test_a_classroom_never_shows_a_coarse_answer_nor_remembers_it(visitor, home):
    moves = sheet_moves()
    for seat, answer in enumerate(("bullshit", "fuck", "blue tit")):
        moves += [{"do": "write", "seat": seat, "row": 1, "column": 1, "text": answer}, {"do": "finish", "seat": seat}]
    session = visitor.open({**a_record(3, moves=moves), "options": {"classroom": True}})
    shown = ""

    for control in ("start", "no/0", "next", "player/1", "box/1/1"):
        visitor.click(control)
        shown += visitor.words + " ".join(node.tip for node in visitor.nodes.values())

    assert [word in shown.lower() for word in ("shit", "fuck", "blue tit", "•••••")] == [False, False, True, True]
    assert (session.state.judgements, RulingsFile(home).values.rulings) == ((((2,),),), [])


@pytest.mark.parametrize(
    ("controls", "options", "children"),
    [
        ([], {}, 0),
        (["more", "classroom", "done"], {"classroom": True}, 0),
        (["more", "spelling", "done", "details/1", "child", "done"], {"spelling_counts": True}, 1),
        (["more", "spelling", "spelling", "done"], {}, 0),
    ],
)
def test_the_switches_of_the_set_up_are_in_the_record_only_when_they_are_on(visitor, controls, options, children):
    visitor.click("play/gruble", *controls, "start")

    record = visitor.stage.scene.session.match.to_record()
    assert record["options"] == {"seconds": 300, **options}
    assert sum("child" in seat for seat in record["seats"]) == children

from game.storage.rulings import RulingsFile
from tests.support.gruble import PAPER
from tests.support.tables import a_judging
from tools.sample_games import word_game


def lines(visitor):
    return set(visitor.words.split("\n"))


def test_each_answer_shows_its_standing(visitor):
    a_judging(visitor, "bear", "badgr", "Blorptangle", "cat")

    assert {
        "Player 1, known",
        "Player 2, meant badger?",
        "Player 3, not in our lists",
        "Player 4, does not start with B",
    } <= lines(visitor)


def test_one_click_joins_a_near_miss_to_the_answer_that_it_meant(visitor):
    session = a_judging(visitor, "bear", "badger", "badgr")

    visitor.click("join/2", "next")

    assert session.state.judgements[0] == ((0,), (1, 2))


def test_skip_takes_the_plain_boxes_and_stops_at_each_doubt(visitor):
    session = visitor.open(word_game(4, finished=True, judged=1))

    stops = []
    while visitor.can("skip"):
        visitor.click("skip")
        stops.append(session.state.next_box and session.state.next_box.order)
        if session.state.next_box:
            assert "has a doubt" in visitor.nodes["skip"].refusal
            visitor.click("next")

    assert stops == [4, 7, None]


def test_nothing_is_skipped_where_answers_must_be_read_aloud(visitor):
    a_judging(visitor, "bear", PAPER)

    assert "skip" not in visitor.nodes


def test_words_that_nobody_found_come_after_the_box_and_not_before(visitor):
    a_judging(visitor, "bear", "bee")
    assert "nobody found" not in visitor.words

    visitor.click("next")

    (missed,) = [line.split(" · ") for line in lines(visitor) if " · " in line]
    assert "Animal, B: nobody found" in lines(visitor)
    assert len(missed) == 4
    assert all(word[0] == "b" and word not in ("bear", "bee") for word in missed)


def test_the_final_sheet_gives_a_word_for_each_gap(visitor):
    session = visitor.open(word_game(4, finished=True, judged=25))

    visitor.click("tab/2")

    assert sum(line.startswith("e.g. ") for line in visitor.words.split("\n")) == session.state.sheets[2].count("")


def test_rulings_are_seen_and_forgotten_in_settings(visitor, home):
    a_judging(visitor, "Blorptangle", "Bzzt", "Brrr")
    visitor.click("refuse/0", "next", "menu", "leave", "settings", "rulings")
    assert {"Blorptangle", "refused", "Bzzt", "accepted"} <= lines(visitor)

    visitor.click("forget/2", "forget-all", "answer/keep")
    assert [ruling.words for ruling in RulingsFile(home).values.rulings] == [("Bzzt",), ("Brrr",)]

    visitor.click("forget-all", "answer/forget")
    assert RulingsFile(home).values.rulings == []
    assert "There are none yet." in visitor.words

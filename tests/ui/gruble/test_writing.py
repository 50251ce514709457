import pytest

from game.engine.gruble.state import SheetBox
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import display
from tests.support.gruble import PAPER, a_record, sheet_moves
from tests.support.tables import a_writer


def test_the_clock_waits_behind_the_cover(visitor):
    session = visitor.open(a_record(moves=sheet_moves()))

    visitor.wait(1000)

    assert "Player 1's turn to write" in visitor.words
    assert "Animal" not in visitor.words
    assert session.clock.time_left == [300, 300]


@pytest.mark.parametrize("control", ["pause", "menu", "rules"])
def test_a_pause_stops_the_clock_and_hides_the_sheet(visitor, control):
    session = a_writer(visitor)
    visitor.type("badger")
    visitor.key("return")
    visitor.tap(control)
    left = session.clock.time_left[0]

    visitor.wait(1000)
    if control != "pause":
        visitor.click("close")

    assert session.clock.time_left[0] == left
    assert "badger" not in visitor.words
    visitor.click("start")
    visitor.type("cat")
    assert session.state.sheets[0][:2] == ("badger", "cat")


def test_what_is_typed_at_the_bell_counts_and_later_keys_start_nothing(visitor):
    session = a_writer(visitor)
    visitor.type("badg")

    visitor.wait(300)
    for key in ("e", "r", "return", "space", "tab", "tab", "tab", "return"):
        visitor.key(key)
        visitor.wait(0.8)

    assert session.state.answer(0, SheetBox(1, 1)) == "badg"
    assert not session.clock.running
    assert "Player 2's turn to write" in visitor.words
    assert "badg" not in visitor.words
    visitor.wait(2)
    visitor.key("space")
    assert (session.clock.running, session.state.sheets[1][0]) == (True, "")


def test_the_next_typist_starts_in_the_first_box_of_an_empty_sheet(visitor):
    session = a_writer(visitor)
    visitor.key("b", "down", "c", "right")

    visitor.click("finish", "answer/finish", "start")
    visitor.type("bee")

    assert session.state.sheets[1] == ("bee", *[""] * 24)


def test_finishing_early_asks_first_and_counts_the_empty_boxes(visitor):
    session = a_writer(visitor)
    visitor.type("bee")

    visitor.click("finish")
    assert "24 boxes are still empty." in visitor.words
    visitor.click("answer/stay")

    assert session.clock.running
    assert session.shift.typist == 0


def test_paper_seats_copy_the_sheet_before_their_clock_starts(visitor):
    session = visitor.open(a_record([PAPER] * 3, moves=sheet_moves()))

    visitor.wait(1000)
    assert "Animal" in visitor.words
    visitor.click("start")
    visitor.wait(300)

    assert session.state.phase == "judge"


def test_a_typist_beside_paper_seats_is_masked_except_in_the_box_being_typed(visitor):
    a_writer(visitor, [{}, PAPER])

    visitor.type("badger")
    visitor.key("return")

    assert "badger" not in visitor.words
    assert "• • • • •" in visitor.words
    visitor.key("up")
    assert visitor.stage.keyboard.editor.text == "badger"


def test_paper_seats_write_on_after_the_typist_has_finished(visitor):
    session = a_writer(visitor, [{}, PAPER])

    visitor.click("finish")
    assert (session.clock.running, session.shift.seats, "Click again" in visitor.words) == (True, [0, 1], True)
    visitor.click("finish")

    assert session.clock.running
    assert session.shift.seats == [1]


def test_a_seat_with_extra_time_writes_on_after_the_bell(visitor):
    session = a_writer(visitor, [PAPER, {**PAPER, "seconds": 400}])

    visitor.wait(300)

    assert "Time is up for Player 1!" in visitor.words
    assert "1:40" in visitor.words
    assert session.clock.running


def test_paper_seats_whose_time_is_up_are_told_so_for_as_long_as_others_write_on(visitor):
    a_writer(visitor, [PAPER, {**PAPER, "seconds": 400}])

    visitor.wait(300)
    visitor.wait(30)

    assert "Pencils down! Extra time only for Player 2." in visitor.words
    assert "Time is up for Player 1!" in visitor.words


def test_word_of_the_bell_is_gone_when_the_next_typist_starts(visitor):
    a_writer(visitor)
    visitor.wait(300)

    visitor.tap("start")

    assert "Time is up" not in visitor.words


@pytest.mark.parametrize("key", ["space", "return"])
def test_a_table_on_paper_starts_and_stops_its_clock_by_keys(visitor, key):
    session = visitor.open(a_record([PAPER] * 3, moves=sheet_moves()))

    visitor.key(key)
    assert session.clock.running

    visitor.key("ctrl+return")
    assert "Has everyone finished?" in visitor.words

    visitor.key("return")
    assert session.state.finished == {0, 1, 2}


def test_each_phase_in_the_bar_has_room_for_its_name_and_a_tick(visitor):
    a_writer(visitor)

    for number, name in enumerate(("BUILD", "WRITE", "COMPARE")):
        assert visitor.nodes[f"phase/{number}"].box.w >= width_of(name, display(18)) + 30

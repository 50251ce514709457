"""Today's sheet through the screens."""

from datetime import date, timedelta

import pytest

DAY = date(2027, 3, 14)


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr("game.session.days.today", lambda: DAY)


def test_a_first_try_ends_in_a_grid_that_gives_no_word_away(visitor, monkeypatch):
    copied = []
    monkeypatch.setattr("pygame.scrap.put_text", copied.append)
    visitor.click("play/gruble", "alone", "begin", "start", "box/1/2")
    state = visitor.stage.scene.session.state
    referee = visitor.stage.scene.session.words.lexicon.referee(state.categories[1])
    visitor.type(next(entry.word for entry in referee.words_for(state.letters[0]) if entry.commonness == 3))
    visitor.key("ctrl+return", "return")
    visitor.settle()

    visitor.click("copy")

    rows = ["⬛🟦⬛⬛⬛", *["⬛" * 5] * 4]
    assert copied == ["\n".join(["Gruble 2027-03-14 (English)", "3 points", *rows, "Streak: 1 day"])]
    visitor.click("back")
    assert "begin" not in visitor.nodes
    visitor.click("look", "practise")
    assert visitor.stage.scene.session.notes.day is None


def test_a_first_try_is_carried_on_and_cannot_be_handed_to_the_computer(visitor):
    visitor.click("play/gruble", "alone", "begin", "menu")
    assert not [node for node in visitor.nodes if "seats" in node or "export" in node]
    visitor.app.show_menu()
    visitor.settle()

    visitor.click("play/gruble", "alone", "carry-on")

    assert visitor.stage.scene.session.notes.day == DAY


def test_a_screen_left_open_over_midnight_shows_the_new_day_first(visitor, monkeypatch):
    visitor.click("play/gruble", "alone")
    monkeypatch.setattr("game.session.days.today", lambda: DAY + timedelta(1))

    visitor.click("begin")

    assert "2027-03-15" in visitor.words
    assert not visitor.app.saves.unfinished()

from tests.support.disk import block, files_in
from tests.support.tables import a_shop, a_turn, a_writer, at


def test_continue_lists_every_unfinished_game(visitor):
    ids = {a_turn(visitor).autosave.id for _ in range(7)}
    visitor.app.show_menu()

    def open_the_oldest():
        visitor.click("continue", "games/more", "game/1")
        opened = visitor.stage.scene.session.autosave.id
        visitor.click("menu", "leave")
        return opened

    assert {open_the_oldest() for _ in ids} == ids
    assert len(ids) == 7


def test_a_killed_program_comes_back_at_the_same_move(start):
    visitor = start()
    session = a_shop(visitor)
    visitor.drag("slot/0", at(2, 2))

    visitor = start()
    visitor.click("continue", "game/0")

    assert visitor.stage.scene.session.state == session.state
    assert len(visitor.app.saves.unfinished()) == 1
    assert "Amber laid a tile" in visitor.words


def test_a_killed_program_comes_back_with_the_typed_words_and_the_time_left(start):
    visitor = start()
    a_writer(visitor)
    visitor.wait(100)
    visitor.type("badg")

    visitor = start()
    visitor.click("continue", "game/0")
    assert "badg" not in visitor.words
    assert "Time left: 3:20." in visitor.words
    visitor.click("start")

    assert "badg" in visitor.words


def test_deleting_a_game_asks_first(visitor):
    a_turn(visitor)
    visitor.click("menu", "leave", "continue", "game/0/delete", "close")
    assert len(visitor.app.saves.unfinished()) == 1

    visitor.click("game/0/delete", "answer/delete", "close")

    assert visitor.app.saves.unfinished() == []
    assert not visitor.can("continue")


def test_a_damaged_save_with_nothing_to_salvage_is_set_aside_and_told(start, home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "broken.json").write_text("{")

    visitor = start()

    assert "not valid JSON" in visitor.words
    assert [path.read_text() for path in files_in(home / "damaged")] == ["{"]


def test_damaged_settings_do_not_stop_the_start_and_the_player_is_told(start, home):
    home.mkdir()
    (home / "settings.json").write_text("[1, 2")

    assert "The settings could not be read" in start().words
    assert [path.read_text() for path in files_in(home)] == ["[1, 2"]


def test_with_a_home_that_cannot_be_written_play_goes_on_and_says_so(start, home):
    block(home)
    visitor = start()

    visitor.click("play/grumblestone", "start", "roll")

    assert visitor.stage.scene.session.state.phase == "tumble"
    assert "Not saved" in visitor.words
    visitor.click("menu", "leave")
    assert "Leave without saving?" in visitor.words


def test_enter_gives_a_questions_safe_answer(visitor):
    a_shop(visitor)
    visitor.click("menu", "leave", "continue", "game/0/delete")

    visitor.key("return")

    assert "answer/keep" not in visitor.nodes
    assert visitor.app.saves.unfinished()

from pathlib import Path

import pytest

from game.storage import paths
from game.storage.records import read_match
from game.storage.saves import Saves
from tests.support.disk import block, date, failing_in_mid_write, files_in
from tests.support.gruble import a_record


def ids(saves):
    return [save.path.stem for save in saves]


def test_a_first_start_has_no_saves_and_makes_no_folder(home):
    assert (Saves(home).unfinished(), Saves(home).finished(), home.exists()) == ([], [], False)


def test_every_unfinished_game_is_listed_the_last_played_first(home):
    saves = Saves(home)
    for game_id in "abc":
        saves.write(game_id, a_record(), finished=False)
    for path, day in zip(files_in(home), (20, 30, 10), strict=True):
        date(path, day)

    assert ids(saves.unfinished()) == ["b", "a", "c"]


def test_a_game_is_either_unfinished_or_finished(home):
    saves = Saves(home)

    for finished in (False, True, False):
        saves.write("game", a_record(), finished=finished)
        assert (ids(saves.finished()), ids(saves.unfinished())) == ((["game"], []) if finished else ([], ["game"]))


def test_games_started_in_the_same_second_get_different_ids():
    assert len({Saves.new_id("gruble") for _ in range(50)}) == 50


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("error", [OSError("disk full"), KeyboardInterrupt()], ids=["disk full", "killed"])
def test_a_failure_in_mid_write_keeps_the_last_good_save(home, error, finished):
    saves = Saves(home)
    saves.write("game", a_record(seed=1), finished=False)

    with failing_in_mid_write(error), pytest.raises(type(error)):
        saves.write("game", a_record(seed=2), finished=finished)

    (save,) = saves.unfinished() + saves.finished()
    assert read_match(save.path).to_record() == a_record(seed=1)


def test_an_unwritable_home_has_no_saves_and_says_so_on_writing(home):
    block(home)

    assert Saves(home).unfinished() == []
    with pytest.raises((NotADirectoryError, FileExistsError)):
        Saves(home).write("game", a_record(), finished=False)


@pytest.mark.parametrize("name", ["Åse Ødegård", "games [old]"])
def test_the_home_folder_may_have_any_name(tmp_path, monkeypatch, name):
    monkeypatch.setenv("GRUMBLEBOX_HOME", str(tmp_path / name))
    saves = Saves(paths.home())

    saves.write("game", a_record(), finished=False)

    (save,) = saves.unfinished()
    assert save.path.is_relative_to(tmp_path / name)
    assert read_match(save.path).to_record() == a_record()


def test_a_relative_home_is_fixed_to_the_folder_that_the_program_started_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRUMBLEBOX_HOME", "here")

    assert paths.home() == Path.cwd() / "here"


def test_by_default_nothing_is_saved_beside_the_program_or_in_the_current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GRUMBLEBOX_HOME", "")

    assert paths.home().name == "Grumblebox"
    assert not any(paths.home().is_relative_to(folder) for folder in (paths.assets().parent, tmp_path))

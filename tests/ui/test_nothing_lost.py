import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.engine import Match
from game.engine.grumblestone.moves import Banish, End
from game.session.registry import session_for
from game.storage.records import read_match, salvage, write_record
from game.storage.saves import Saves
from game.ui.grumblestone.scene import GrumbleStoneScene
from tests.support.disk import continued, failing_in_mid_write, files_in
from tools.sample_games import example

RECORD = example("grumblestone-midgame")


def a_save(home, spoil=bytes, **changes):
    path = home / "saves" / "game.json"
    write_record(path, {**RECORD, **changes})
    path.write_bytes(spoil(path.read_bytes()))
    return path


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs fork")
def test_a_killed_program_is_at_most_one_move_behind():
    command = [sys.executable, "-m", "tools.kills", "--kills", "12"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)

    assert done.stdout.startswith("12 kills, and nothing lost"), done.stderr


def test_two_copies_that_continue_one_game_each_keep_their_own(home):
    a_save(home)
    one, other = continued(home), continued(home)
    one.play(End())
    other.play(Banish(other.state.market[0]))
    one.save()

    saved = [read_match(save.path).summary() for save in Saves(home).unfinished()]
    assert sorted(saved, key=str) == sorted([one.match.summary(), other.match.summary()], key=str)


def test_a_copy_that_is_behind_does_not_undo_the_end_of_a_game(home):
    record = example("grumblestone-full-mat")
    a_save(home, **{**record, "moves": record["moves"][:-1]})
    behind, ahead = continued(home), continued(home)
    ahead.play(ahead.match.rules.read_move(record["moves"][-1]))
    behind.save()

    assert (len(Saves(home).finished()), len(Saves(home).unfinished())) == (1, 1)


def test_a_full_disk_keeps_the_last_good_save_and_play_goes_on(visitor, home):
    session = visitor.open(RECORD)
    good = files_in(home)[0].read_bytes()
    with failing_in_mid_write():
        visitor.click("end", "roll")

    assert "Not saved" in visitor.words
    assert session.state.phase == "tumble"
    assert [path.read_bytes() for path in files_in(home)] == [good]


@pytest.mark.parametrize(
    ("spoil", "moves"),
    [
        (lambda data: data[: data.rindex(b'{"do"') + 9], len(RECORD["moves"]) - 1),
        (lambda data: data[: data.rindex(b'{"do"')] + b"\0\xff\x81" * 99, len(RECORD["moves"]) - 1),
        (
            lambda data: data.replace(b'"do": "assign"', b'"do": "asign"', 1),
            [move["do"] for move in RECORD["moves"]].index("assign"),
        ),
    ],
)
def test_a_damaged_save_is_set_aside_and_offered_up_to_its_last_good_move(start, home, spoil, moves):
    damaged = a_save(home, spoil).read_bytes()

    visitor = start()

    assert f"it can go on after its first {moves} moves." in visitor.words.replace("\n", " ")
    assert [path.read_bytes() for path in files_in(home / "damaged")] == [damaged]
    visitor.click("answer/later", "continue", "game/0")
    assert visitor.stage.scene.session.record()["moves"][:moves] == RECORD["moves"][:moves]


def test_a_record_that_is_cut_anywhere_gives_a_start_of_its_game_or_nothing(tmp_path):
    path = a_save(tmp_path)
    whole, lengths = path.read_bytes(), []
    for cut in range(0, len(whole), 211):
        path.write_bytes(whole[:cut])
        if match := salvage(path):
            lengths.append(len(match.steps))
            assert match.to_record()["moves"] == RECORD["moves"][: lengths[-1]]

    assert lengths == sorted(lengths)
    assert lengths[-1] > len(RECORD["moves"]) - 6


@pytest.mark.parametrize(
    "changes", [{"format": 2}, {"app": {"version": "99.0"}, "moves": [{"do": "teleport"}]}], ids=["format", "move"]
)
def test_a_save_from_a_newer_version_is_refused_by_name_and_left_as_it_is(start, home, changes):
    path = a_save(home, **changes)
    before = path.read_bytes()

    visitor = start()
    visitor.click("continue")

    assert "from a newer version of Grumblebox" in visitor.words
    assert (files_in(home), path.read_bytes()) == ([path], before)


def test_a_dropped_record_that_is_damaged_is_offered_and_not_touched(visitor, tmp_path):
    path = tmp_path / "torn.json"
    path.write_text(json.dumps(RECORD)[:-30])
    visitor.post(pygame.DROPFILE, file=str(path))
    visitor.click("answer/carry-on")

    assert visitor.stage.scene.session.state.round == 9
    assert path.read_text() == json.dumps(RECORD)[:-30]


def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(visitor, home, monkeypatch):
    session = session_for(Match.from_record(RECORD), visitor.app.saves)
    visitor.app.open_game(session)
    session.match.advance(End())
    monkeypatch.setattr(GrumbleStoneScene, "draw", lambda scene, ui: 1 / 0)
    monkeypatch.setattr(visitor.stage.speaker, "open", lambda: setattr(visitor.app, "running", False))

    visitor.app.loop()

    (log,) = files_in(home / "logs")
    assert "ZeroDivisionError" in log.read_text()
    assert "Your game is saved" in visitor.words
    assert str(log) in visitor.words.replace("\n", "")
    assert continued(home).state == session.state

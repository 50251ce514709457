"""The commands as a shell starts them, always from a folder that is not the project's."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import game
from tests.support import gruble
from tests.support.examples import EXAMPLES


@pytest.fixture
def python(tmp_path):
    def python(*words, stdout=subprocess.PIPE, **environment):
        return subprocess.run(
            [sys.executable, *map(str, words)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(Path(game.__file__).parent.parent), **environment},
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            check=False,
        )

    return python


@pytest.mark.parametrize(
    "words", [["replay", EXAMPLES / "gruble-judging.json"], ["check", EXAMPLES / "components.toml"], ["--help"]]
)
def test_only_the_window_loads_pygame(python, words):
    done = python("-X", "importtime", "-m", "game", *words)

    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert (done.returncode, "game.engine" in imported, "pygame" in imported) == (0, True, False)


def test_the_assets_are_found_from_another_folder(python):
    done = python("-c", "from game.storage.gruble import gruble_set; print(gruble_set('nb')['language'])")

    assert (done.stdout, done.stderr) == ("nb\n", "")


def test_a_console_without_a_players_letters_is_no_crash(python, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(gruble.a_record([{"name": "Åse"}, {}])), encoding="utf-8")

    done = python("-m", "game", "replay", "game.json", PYTHONIOENCODING="ascii")

    assert (done.returncode, done.stderr) == (0, "")
    assert "\\xc5se: points 0" in done.stdout


def test_a_bad_file_reaches_the_shell_as_status_1_with_no_traceback(python, tmp_path):
    (tmp_path / "game.json").write_bytes(b"")

    done = python("-m", "game", "replay", "game.json")

    assert (done.returncode, done.stdout, done.stderr) == (1, "", "game.json: the file is empty\n")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_stops_early_causes_no_traceback(python, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)

    with os.fdopen(writing, "wb") as pipe:
        done = python("-m", "game", "check", EXAMPLES / "components.toml", stdout=pipe, PYTHONUNBUFFERED=unbuffered)

    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(("system", "status"), [("win32", 0), ("linux", 1)])
def test_an_invalid_argument_means_a_reader_that_stopped_on_windows_only(python, system, status):
    script = f"""
import errno, sys
from game.cli import check, main
def run(arguments):
    sys.platform = {system!r}
    raise OSError(errno.EINVAL, "Invalid argument")
check.run = run
sys.exit(main(["check", "set.toml"]))
"""

    done = python("-c", script)

    assert (done.returncode, "Traceback" in done.stderr) == (status, bool(status))


def test_a_mistyped_command_is_named(python):
    done = python("-m", "game", "repaly", "game.json")

    assert done.returncode == 2
    assert "unknown command 'repaly'; the commands are replay, check, simulate" in done.stderr

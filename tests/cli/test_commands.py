import json
import sys
from types import SimpleNamespace

import pytest

from game import __version__
from game.storage.paths import assets
from tests.support import gruble
from tests.support.examples import EXAMPLES, RECORDS, example, summary_of

SET = EXAMPLES / "components.toml"


@pytest.fixture
def window(monkeypatch):
    """The matches that the window was opened with."""
    opened = []
    monkeypatch.setitem(
        sys.modules, "game.ui.launch", SimpleNamespace(run=lambda match, host: opened.append(match) or 0)
    )
    return opened


@pytest.fixture
def a_file(tmp_path):
    def a_file(content):
        path = tmp_path / "Åse Ødegård.txt"
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        return path

    return a_file


@pytest.mark.parametrize("name", RECORDS)
def test_replay_prints_the_summary_as_json(run, name):
    status, out, err = run("replay", EXAMPLES / f"{name}.json", "--json")

    assert (status, json.loads(out), err) == (0, summary_of(name), "")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("grumblestone-landslide", ["round 10", "Rockbottom: hearts 8, grumbles 2", "won by Rockbottom"]),
        ("grumblestone-midgame", ["round 9", "Phase: grumble"]),
        ("gruble-judging", ["B O M S L", "Player 3: points 2", "Phase: judge"]),
        ("gruble-finished", ["Things in a shed", "won by Player 2"]),
    ],
)
def test_replay_says_where_the_game_stands(run, name, said):
    status, out, _ = run("replay", EXAMPLES / f"{name}.json")

    assert (status, [words for words in said if words not in out]) == (0, [])


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Åse\N{NO-BREAK SPACE}Ø", "Åse Ø"), ("two\nlines", "two lines"), ("\x1b[2JAnn", "?[2JAnn"), ("\ud800", "?")],
    ids=ascii,
)
def test_replay_prints_a_name_on_one_line_and_with_no_escape_codes(run, a_file, name, shown):
    assert f"  {shown}: points 0\n" in run("replay", a_file(gruble.a_record([{"name": name}, {}])))[1]


def test_replay_and_check_save_nothing(run, home):
    assert run("replay", EXAMPLES / "gruble-judging.json")[0] == run("check", SET)[0] == 0
    assert not home.exists()


@pytest.mark.parametrize("name", ["grumblestone/default.toml", "gruble/en.toml", "gruble/nb.toml"])
def test_check_passes_the_shipped_sets(run, name):
    status, out, err = run("check", assets() / name)

    assert (status, "no mistakes" in out, err) == (0, True, "")


def test_check_prints_the_set_as_a_record_would_hold_it(run):
    status, out, _ = run("check", "--json", SET)

    assert (status, json.loads(out)) == (0, example("grumblestone-midgame")["components"])


def test_check_names_each_mistake_and_where_it_is(run, a_file):
    text = SET.read_text(encoding="utf-8").replace("hearts = 13", 'hearts = "13"').replace('t0 = ["S"]', 't0 = ["X"]')
    path = a_file(text)

    status, out, err = run("check", path, "--json")

    assert (status, out) == (1, "")
    assert err.splitlines() == [
        f"{path}: golems.amber.hearts: expected a whole number, got text; write it in digits, without quotes",
        f"{path}: tiles.t0: row 1 has the unknown icon 'X'; use A H S G E . _",
    ]


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        (["replay"], "", "the file is empty"),
        (["replay"], '{"format": 1, "ga', "not valid JSON"),
        (["replay"], SET.read_text(encoding="utf-8"), "not valid JSON"),
        (["replay"], [], "expected a table of keys"),
        (["replay"], summary_of("gruble-judging"), "missing key format"),
        (["replay", "--json"], {**gruble.a_record(), "format": 2}, "newer version"),
        (["replay"], gruble.a_record(moves=[{"do": "finish", "seat": 0}]), "moves[0]: finish cannot be played"),
        (["check"], "name = ", "not valid TOML"),
        (["check"], gruble.a_record(), "not valid TOML"),
        (["check"], 'name = "Mine"', "not a component set"),
        ([], {**gruble.a_record(), "game": "chess"}, "unknown game 'chess'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_exits_with_1_and_one_line_that_names_the_file_and_the_cause(
    run, window, a_file, command, content, cause
):
    path = a_file(content)

    status, out, err = run(*command, path)

    assert (status, out, window, err.count("\n")) == (1, "", [], 1)
    assert err.startswith(f"{path}: ")
    assert cause in err


@pytest.mark.parametrize("command", [["replay"], ["check"], []])
def test_a_missing_file_or_a_folder_is_a_bad_file(run, tmp_path, command):
    for path in (tmp_path / "missing", tmp_path):
        status, _, err = run(*command, path)
        assert (status, err.startswith(f"{path}: cannot be read")) == (1, True)


@pytest.mark.parametrize(
    "words", [["replay"], ["check"], ["replay", "a", "b"], ["check", "a", "--xml"], ["--loud"], ["repaly", "a.json"]]
)
def test_bad_usage_exits_with_2(run, words):
    status, out, err = run(*words)

    assert (status, out, err.startswith("usage: grumblebox")) == (2, "", True)


def test_the_version_is_printed(run):
    assert run("--version") == (0, f"grumblebox {__version__}\n", "")


def test_help_names_the_commands(run):
    status, out, _ = run("--help")

    assert (status, [word for word in ("replay", "check", "FILE", "GRUMBLEBOX_HOME") if word not in out]) == (0, [])


def test_with_no_arguments_the_window_opens_at_the_menu(run, window):
    assert (run()[0], window) == (0, [None])


def test_with_a_file_the_window_opens_in_that_game(run, window):
    assert run(EXAMPLES / "grumblestone-midgame.json")[0] == 0
    assert [match.summary() for match in window] == [summary_of("grumblestone-midgame")]


@pytest.mark.parametrize(
    ("words", "status"), [(["check", SET], 0), (["--help"], 0), (["replay", SET], 1), (["replay"], 2)]
)
def test_a_windowed_build_has_no_streams_and_still_gives_its_exit_status(run, words, status):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)

        assert run(*words)[0] == status

        sys.stdout.close()
        sys.stderr.close()


@pytest.mark.parametrize(("typed", "host"), [("127.0.0.1", "127.0.0.1"), ("localhost", "127.0.0.1")])
def test_host_reaches_the_window(run, monkeypatch, typed, host):
    hosts = []
    monkeypatch.setitem(sys.modules, "game.ui.launch", SimpleNamespace(run=lambda match, host: hosts.append(host) or 0))

    assert (run("--host", typed)[0], hosts) == (0, [host])


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "my laptop", ""])
def test_host_must_be_one_address(run, window, host):
    status, _, err = run("--host", host)

    assert (status, "is not one address of this computer" in err, window) == (2, True, [])

"""The two promises: stored files always open, and the public interface stays. Add to these tests; never change them."""

import inspect
import json
import shutil
from pathlib import Path

import pytest

from game.bots import make_bot
from game.cli import main
from game.engine import BadRecord, IllegalMove, Match
from game.storage.gruble_days import SheetDaysFile
from game.storage.grumblestone_coaching import CoachingFile
from game.storage.grumblestone_progress import ProgressFile
from game.storage.records import read_match
from game.storage.rulings import RulingsFile
from game.storage.sets import read_set
from game.storage.settings import SettingsFile
from game.storage.word_lists import read_entries

STORED = Path(__file__).parent / "stored"


def stored(name):
    return json.loads((STORED / name).read_bytes())


def holds(new, old):
    """Keys may be added."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("game", ["grumblestone", "gruble"])
def test_a_record_of_format_1_opens_whole(game):
    match = read_match(STORED / f"{game}-record-1.json")

    assert holds(match.summary(), stored(f"{game}-record-1.summary.json"))
    assert holds(match.to_record(), stored(f"{game}-record-1.json"))


def test_a_record_that_ends_in_totals_opens_whole():
    match = read_match(STORED / "gruble-totals-1.json")

    assert holds(match.summary(), {"phase": "over", "winners": [1], "seats": [{"points": 31}, {"points": 38}]})
    assert holds(match.to_record(), stored("gruble-totals-1.json"))


@pytest.mark.parametrize("game", ["grumblestone", "gruble"])
def test_a_set_of_format_1_opens_whole(game):
    assert holds(read_set(STORED / f"{game}-set-1.toml"), stored(f"{game}-record-1.json")["components"])


@pytest.mark.parametrize(("name", "kind"), [("settings", SettingsFile), ("rulings", RulingsFile)])
def test_settings_and_rulings_of_format_1_open_whole(tmp_path, name, kind):
    shutil.copy(STORED / f"{name}-1.json", tmp_path / f"{name}.json")
    file = kind(tmp_path)
    file.save()

    assert file.trouble is None
    assert holds(json.loads(file.path.read_bytes()), {**stored(f"{name}-1.json"), "format": file.values.format})


def test_a_sheet_of_a_match_opens_whole():
    match = read_match(STORED / "gruble-match-1.json")

    assert holds(match.summary(), {"winners": [0], "match": {"sheet": 2, "totals": [11, 12], "winners": [1]}})
    assert holds(match.to_record(), stored("gruble-match-1.json"))


def test_remembered_players_open_whole(tmp_path):
    shutil.copy(STORED / "settings-regulars-1.json", tmp_path / "settings.json")
    file = SettingsFile(tmp_path)
    file.save()

    assert file.trouble is None
    assert holds(json.loads(file.path.read_bytes())["gruble"], stored("settings-regulars-1.json")["gruble"])


def test_progress_of_format_1_opens_whole(tmp_path):
    shutil.copy(STORED / "progress-1.json", tmp_path / "progress.json")
    file = ProgressFile(tmp_path)
    file.save()

    assert file.trouble is None
    assert holds(json.loads(file.path.read_bytes()), {**stored("progress-1.json"), "format": file.values.format})


def test_the_days_sheets_of_format_1_open_whole(tmp_path):
    shutil.copy(STORED / "sheets-1.json", tmp_path / "sheets.json")
    file = SheetDaysFile(tmp_path)
    file.save()

    assert file.trouble is None
    assert holds(json.loads(file.path.read_bytes()), {**stored("sheets-1.json"), "format": file.values.format})


def test_the_coachs_file_of_format_1_opens_whole(tmp_path):
    shutil.copy(STORED / "coach-1.json", tmp_path / "coach.json")
    file = CoachingFile(tmp_path)
    file.save()

    assert file.trouble is None
    assert holds(json.loads(file.path.read_bytes()), {**stored("coach-1.json"), "format": file.values.format})


def test_a_word_list_opens_whole():
    assert read_entries(STORED / "words-1.txt") == [("blåbærtroll", 3, ()), ("gnome", 5, ("gnomes",)), ("imp", 0, ())]


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (Match.from_record, {"record": {}}),
        (Match.legal_moves, {"self": None}),
        (Match.play, {"self": None, "move": {}}),
        (Match.summary, {"self": None}),
        (Match.to_record, {"self": None}),
        (make_bot, {"level": "easy"}),
        (make_bot, {"level": "easy", "seed": 1}),
        (make_bot("easy").choose, {"match": None}),
        (make_bot("easy").choose, {"match": None, "seat": 0}),
    ],
)
def test_a_public_function_takes_its_arguments_by_name_and_by_place(function, arguments):
    signature = inspect.signature(function)

    assert signature.bind(*arguments.values()).arguments == signature.bind(**arguments).arguments


@pytest.mark.parametrize("game", ["grumblestone", "gruble"])
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard", "expert"])
def test_the_python_interface(game, level):
    match = Match.from_record({**stored(f"{game}-record-1.json"), "moves": []})
    for _ in range(3):
        match.play(match.legal_moves()[0])
        match.play(make_bot(level, seed=1).choose(match))

    assert Match.from_record(json.loads(json.dumps(match.to_record()))).summary() == match.summary()
    with pytest.raises(IllegalMove, match="fly"):
        match.play({"do": "fly"})
    with pytest.raises(BadRecord, match="chess"):
        Match.from_record({**match.to_record(), "game": "chess"})


def printed(capsys, *words):
    assert main([str(word) for word in words]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_commands_keep_their_flags_and_their_keys(capsys):
    record, components = STORED / "gruble-record-1.json", STORED / "grumblestone-set-1.toml"
    assert holds(printed(capsys, "replay", record, "--json"), stored("gruble-record-1.summary.json"))
    assert printed(capsys, "check", components, "--json")["slot_costs"] == [3, 4, 4, 5, 5]

    flags = ["--games", 2, "--seed", 1, "--components", components, "--head-start", "--jobs", 1, "--json"]
    figures = printed(capsys, "simulate", "--bots", "easy,random", *flags)
    assert set(figures) >= {"games", "moves", "wins_by_bot", "wins_by_seat", "golems", "endings", "median_rounds"}
    assert set(figures["endings"]) >= {"knockout", "full_mat", "landslide"}
    assert set(figures["golems"]["amber"]) >= {"games", "wins"}

    judged = printed(
        capsys, "judge", "--language", "en", "--category", "animal", "--letter", "M", "--json", "monky", "cat"
    )
    near = {"text": "monky", "verdict": "near", "group": 0, "suggestion": "monkey"}
    assert holds(judged, [near, {"text": "cat", "verdict": "wrong", "group": None}])


@pytest.mark.parametrize(
    ("words", "status"), [(["--version"], 0), (["--help"], 0), (["replay"], 2), (["--host", "x"], 2)]
)
def test_the_exit_statuses(words, status):
    with pytest.raises(SystemExit) as stop:
        main(words)

    assert stop.value.code == status
    assert main(["--host", "127.0.0.1", "no-such-file.json"]) == 1

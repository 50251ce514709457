"""The two promises: stored files always open, and the public interface stays. Add to these tests; never change them."""

import inspect
import json
import shutil
import tomllib
from datetime import date
from pathlib import Path

import pytest

from game.bots import make_bot
from game.cli import main
from game.engine import BadRecord, IllegalMove, Match
from game.session.gruble.alone.diary import Diary
from game.session.grumblestone.climb import Climb
from game.session.registry import session_for
from game.storage.gruble_days import SheetDaysFile
from game.storage.gruble_own_words import OwnWords
from game.storage.grumblestone_coaching import CoachingFile
from game.storage.grumblestone_progress import ProgressFile
from game.storage.records import read_match
from game.storage.rulings import RulingsFile
from game.storage.saves import Saves
from game.storage.sets import read_set
from game.storage.settings import SettingsFile
from game.storage.word_lists import read_entries

STORED = Path(__file__).parent / "stored"


def stored(name):
    return json.loads((STORED / name).read_bytes())


def put(name, path):
    path.parent.mkdir(parents=True)
    shutil.copy(STORED / name, path)
    return path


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


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("settings-regulars", SettingsFile),
        ("settings-giants", SettingsFile),
        ("progress", ProgressFile),
        ("sheets", SheetDaysFile),
        ("coach", CoachingFile),
    ],
)
def test_remembered_players_and_what_they_have_achieved_open_whole(tmp_path, name, kind):
    shutil.copy(STORED / f"{name}-1.json", tmp_path / f"{name.split('-')[0]}.json")
    file = kind(tmp_path)
    file.save()

    assert file.trouble is None
    assert holds(json.loads(file.path.read_bytes()), {**stored(f"{name}-1.json"), "format": file.values.format})


def test_a_fight_with_a_giant_opens_whole_and_still_counts(tmp_path):
    match = read_match(put("grumblestone-giant-1.json", tmp_path / "finished" / "fight.json"))
    climb = Climb(Saves(tmp_path))

    assert holds(match.summary(), stored("grumblestone-giant-1.summary.json"))
    assert holds(match.to_record(), stored("grumblestone-giant-1.json"))
    assert climb.stars("old-crag", "pyrite") == climb.streak(date(2027, 3, 14)) == 1


def test_a_first_try_at_todays_sheet_opens_whole_with_its_time(tmp_path):
    match, saves = read_match(put("gruble-alone-1.json", tmp_path / "saves" / "sheet.json")), Saves(tmp_path)

    assert holds(match.to_record(), stored("gruble-alone-1.json"))
    assert list(Diary(saves, "nb").games) == [date(2027, 3, 14)]
    assert session_for(match, saves, "sheet").clock.time_left[0] == 258


@pytest.mark.parametrize("name", ["grumblestone-set-giants-1.toml", "gruble-set-pack-1.toml"])
def test_a_set_with_giants_or_open_cards_opens_whole(name):
    assert holds(read_set(STORED / name), tomllib.loads((STORED / name).read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("name", "place", "language", "card", "entries"),
    [
        (
            "words-spreadsheet-1.csv",
            "no/animal.csv",
            "nb",
            "animal",
            [("blåbærtroll", 3, ("blåbærtrollene",)), ("nøkk", 5, ())],
        ),
        (
            "words-numbered-1.txt",
            "ru/%D0%9F%D0%B5%D1%80%D1%81%D0%BE%D0%BD~45bc404014b48c1b.txt",
            "ru",
            "Персонажи русских народных сказок",
            [("wumpus", 0, ()), ("Monsters, Inc.", 0, ()), ("snark", 0, ())],
        ),
    ],
)
def test_an_own_list_is_found_for_its_card_and_opens_whole(tmp_path, name, place, language, card, entries):
    put(name, tmp_path / "words" / place)
    words = OwnWords(tmp_path, language, card)

    assert (words.entries, words.troubles) == (entries, [])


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

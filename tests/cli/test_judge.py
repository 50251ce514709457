import io
import json

import pytest

from game.engine.gruble.referee import Ruling
from game.storage.rulings import RulingsFile

ANIMAL = ("judge", "--language", "en", "--category", "animal")


def test_the_json_gives_each_answers_verdict_and_group(run):
    status, out, err = run(*ANIMAL, "--letter", "m", "mice", "--json", "monky", "Mzzzt", "cat", "a Mouse")

    assert (status, err) == (0, "")
    assert json.loads(out) == [
        {"text": "mice", "verdict": "known", "group": 0},
        {"text": "monky", "verdict": "near", "group": 1, "suggestion": "monkey"},
        {"text": "Mzzzt", "verdict": "unknown", "group": 2},
        {"text": "cat", "verdict": "wrong", "group": None},
        {"text": "a Mouse", "verdict": "known", "group": 0},
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_without_words_it_judges_each_line_of_standard_input(run, monkeypatch, encoding):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Ål\r\n\r\nørret\r\n".encode(encoding))))

    out = run("judge", "--language", "nb", "--category", "fish", "--json")[1]

    assert [(row["text"], row["verdict"]) for row in json.loads(out)] == [
        ("Ål", "known"),
        ("", "wrong"),
        ("ørret", "known"),
    ]


def test_the_plain_report_gives_reasons_and_no_escape_codes(run):
    out = run(*ANIMAL, "--letter", "M", "monky", "cat\x1b[2J")[1]

    assert out.splitlines() == [" 0  monky: meant monkey?", " -  cat?[2J: does not start with M"]


def test_it_goes_by_the_tables_rulings(run, home):
    RulingsFile(home).keep([Ruling("en", "animal", "accepted", ("Moomin",))])

    assert run(*ANIMAL, "moomin")[1] == " 0  moomin: accepted before\n"


def test_a_category_with_no_list_is_a_made_up_one_and_it_says_so(run):
    status, out, err = run("judge", "--language", "en", "--category", "anmial", "--json", "cat")

    assert (status, json.loads(out)[0]["verdict"], "no word list for 'anmial'" in err) == (0, "unknown", True)


@pytest.mark.parametrize("words", [["--letter", "AB"], ["--letter", "4"], ["--language", "xx"]])
def test_bad_usage(run, words):
    assert run(*ANIMAL, *words, "cat")[0] == 2

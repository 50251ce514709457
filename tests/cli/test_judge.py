import io
import json

import pytest

from game.engine.gruble.rulings import Ruling
from game.storage.rulings import RulingsFile

ANIMAL = ("judge", "--language", "en", "--category", "animal")


def test_the_json_gives_each_answers_verdict_and_group(run):
    status, out, err = run(*ANIMAL, "--letter", "m", "mice", "--json", "monky", "Mzzzt", "cat", "a Mouse", "mango")

    assert (status, err) == (0, "")
    assert json.loads(out) == [
        {"text": "mice", "verdict": "known", "group": 0},
        {"text": "monky", "verdict": "near", "group": 1, "suggestion": "monkey"},
        {"text": "Mzzzt", "verdict": "wrong", "group": None},
        {"text": "cat", "verdict": "wrong", "group": None},
        {"text": "a Mouse", "verdict": "known", "group": 0},
        {
            "text": "mango",
            "verdict": "unknown",
            "group": None,
            "leans": "no",
            "doubt": "other_list",
            "listed_in": "fruit",
        },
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

    assert out.splitlines() == [" 0  monky: meant monkey", " -  cat?[2J: does not start with M"]


def test_it_goes_by_the_tables_rulings(run, home):
    RulingsFile(home).keep([Ruling("en", "animal", "accepted", ("Moomin",))])

    assert run(*ANIMAL, "moomin")[1] == " 0  moomin: accepted before\n"


def test_a_category_with_no_list_is_a_made_up_one_and_it_says_so(run):
    status, out, err = run("judge", "--language", "en", "--category", "anmial", "--json", "cat")

    assert (status, json.loads(out)[0]["verdict"], "no word list for 'anmial'" in err) == (0, "unknown", True)


@pytest.mark.parametrize(
    ("language", "category", "answer", "line"),
    [
        ("en", "capital", "Sydney", " -  Sydney: Sydney is listed as a town, not a capital; leans to No"),
        ("en", "animal", "tractor", " -  tractor: tractor is listed as a vehicle, not an animal; leans to No"),
        ("nb", "fish", "hval", " -  hval: hval is listed as an animal, not a fish; leans to No"),
        ("en", "country", "Wakandor", " -  Wakandor: not in our list, which is complete; leans to No"),
        ("en", "animal", "animals", " -  animals: that is the card's own title; leans to No"),
        ("en", "animal", "sleepy hamster", " 0  sleepy hamster: only hamster is listed; leans to Yes"),
        ("en", "animal", "hoarse", " 0  hoarse: not in our lists, but horse is; leans to Yes"),
    ],
)
def test_a_question_says_what_the_app_knows_and_how_it_leans(run, language, category, answer, line):
    assert run("judge", "--language", language, "--category", category, answer)[1] == f"{line}\n"


def test_names_that_sound_the_same_are_pointed_out(run):
    rows = json.loads(run("judge", "--category", "girl-name", "--json", "Sara", "Sophie", "Sarah")[1])

    assert [(row["group"], row.get("same_as")) for row in rows] == [(0, None), (1, None), (2, [0])]


def test_the_two_switches(run):
    out = run(*ANIMAL, "--spelling-counts", "--classroom", "monky", "shitbird")[1]

    assert out.splitlines() == [" -  monky: a slip for monkey", " -  shitbird: may be a coarse word; leans to No"]


@pytest.mark.parametrize(
    ("letter", "fits", "does_not"),
    [("क", "केला", "माँ"), ("का", "काला", "केला"), ("が", "がき", "かき"), ("É", "Emil", "Ivo"), ("й", "йод", "иод")],
)
def test_the_letter_may_have_marks(run, letter, fits, does_not):
    rows = json.loads(run("judge", "--category", "Sheds", "--letter", letter, "--json", fits, does_not)[1])

    assert [row["verdict"] for row in rows] == ["unknown", "wrong"]


@pytest.mark.parametrize("words", [["--letter", "AB"], ["--letter", "4"], ["--language", "xx"]])
def test_bad_usage(run, words):
    assert run(*ANIMAL, *words, "cat")[0] == 2

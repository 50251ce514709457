"""A player's own word lists, as people save them."""

import json

import pytest

from game.cli import main
from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import Entry
from game.storage.files import LARGEST_FILE
from game.storage.gruble_own_words import OwnWords
from game.storage.word_lists import word_list

AT_3 = [Entry("wumpus", 3), Entry("snark", 3)]
PLAIN = [Entry("wumpus"), Entry("snark")]


def own_list(home, text, name="en/animal.txt"):
    path = home / "words" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def problems_of(own):
    return [cause for trouble in own.troubles for cause in trouble.causes]


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("wumpus;3\nsnark;3", AT_3),
        ("wumpus,3\nsnark,3", AT_3),
        ("wumpus\t3\nsnark\t3", AT_3),
        ('sep=;\nOrd;Grad\n"wumpus";3,0;\n;;\n"snark";3;', AT_3),
        ("wumpus\twumpuses\nsnark\tsnarks", [Entry("wumpus", 0, ("wumpuses",)), Entry("snark", 0, ("snarks",))]),
        ("Nr;Grade;Word;Note\n1;3;wumpus;checked\n2;3;snark;", AT_3),
        ("plural,word\nwumpi,wumpus\n,snark", [Entry("wumpus", 0, ("wumpi",)), Entry("snark")]),
        ("word;grade\n1. wumpus;3\n2. snark;3", AT_3),
        ("1. wumpus\n2. snark", PLAIN),
        ("1)\twumpus\n2)\tsnark", PLAIN),
        ("• wumpus\n- snark", PLAIN),
        ("Monsters, Inc.\n20,000 Leagues", [Entry("Monsters, Inc."), Entry("20,000 Leagues")]),
        ("101 Dalmatians\n12 Angry Men", [Entry("101 Dalmatians"), Entry("12 Angry Men")]),
        ('"Paris, Texas"\nYes, Minister |', [Entry("Paris, Texas"), Entry("Yes, Minister")]),
    ],
)
def test_a_list_from_a_spreadsheet_or_a_typist_reads_like_a_clean_one(home, text, entries):
    own_list(home, text)
    own = OwnWords(home, "en", "animal")

    assert (own.entries, problems_of(own)) == (entries, [])


@pytest.mark.parametrize("line", ["wumpus, snark, boojum, jubjub", "zarnik | 7", "zarnik;7", "7. zarnik", "z" * 99])
def test_a_line_that_is_wrong_or_ambiguous_is_named_and_spoils_no_other(home, capsys, line):
    own_list(home, f"blorp\n{line}\n")

    assert main(["judge", "--category", "animal", "--json", "badger", "blorp"]) == 0
    out, err = capsys.readouterr()
    assert [row["verdict"] for row in json.loads(out)] == ["known", "known"]
    assert "animal.txt: line 2 " in err


def test_a_grade_that_is_no_number_is_named(home):
    own_list(home, "word;grade\nwumpus;n/a\n")

    assert problems_of(OwnWords(home, "en", "animal")) == ["line 2 may have one number after its word, from 0 to 5"]


@pytest.mark.parametrize(("code", "language"), [("no", "nb"), ("nb-no", "nb"), ("en-gb", "en")])
def test_words_count_under_any_code_of_their_language(home, code, language):
    own_list(home, "stored | 3\n", f"{code}/animal.txt")
    OwnWords(home, code, "animal").add("added")

    for spelt in (code, language):
        words = word_list(Spelling(spelt, "ABCDE"), "animal", home)
        assert all(map(words.find, ("stored", "added")))


@pytest.mark.parametrize("card", ["ж" * 47, "con", "../..", "a/b\\c?"])
def test_any_card_can_have_words_and_they_are_its_own(home, card):
    OwnWords(home, "en", card).add("wumpus")

    assert OwnWords(home, "en", card).entries == AT_3[:1]
    assert OwnWords(home, "en", card + "ж").entries == []
    assert [path.parent for path in home.rglob("*.txt")] == [home / "words" / "en"]


def test_taking_a_word_out_changes_how_no_other_line_is_read(home):
    path = own_list(home, "# Mine\n1. wumpus\n2. boojum\n3. snark\n")
    OwnWords(home, "en", "animal").remove(Entry("boojum"))

    assert OwnWords(home, "en", "animal").entries == PLAIN
    assert path.read_text(encoding="utf-8").startswith("# Mine\n")


def test_a_full_list_refuses_another_word_and_still_opens(home):
    own_list(home, "wumpus\n".ljust(LARGEST_FILE - 3, "#"))
    own = OwnWords(home, "en", "animal")

    with pytest.raises(OSError, match="larger than 2,000 kB"):
        own.add("snark")
    assert own.entries == OwnWords(home, "en", "animal").entries == PLAIN[:1]

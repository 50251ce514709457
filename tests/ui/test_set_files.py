"""A set's file while the workshop has it open: other programs' edits, comments, and limits."""

import tomllib

import pytest

from game.storage.files import LARGEST_SET
from game.storage.paths import assets
from game.storage.sets import read_set
from game.storage.toml_edits import with_values
from tests.support.disk import files_in
from tests.ui.test_workshop import own_file

TEXT = """# Our box
name = "Ours"
language = "en"
alphabet = "ABCDEF"
dice = [
  "ABCDEF", # the red one
  "ABCDEF", # the blue one
  "ABCDEF",
  "ABCDE_", # chipped
]
blank_cards = 2
people = [] # none yet
children = []

[categories]
# Grandma's
trols = "Trols" # her favourite
b = "B"
c = "C"
d = "D"
e = "E"
f = "F" # too hard
"""


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "#" in line]


@pytest.fixture
def path(visitor, home):
    path = own_file(home, TEXT)
    visitor.click("workshop", "set/0", "name")
    return path


def test_an_outside_edit_and_one_made_here_are_both_kept(visitor, path):
    edit(path, 'b = "B"', 'b = "Boats" # new')
    visitor.type("!")

    assert path.read_text(encoding="utf-8") == TEXT.replace('"B"', '"Boats" # new').replace("Ours", "Ours!")


def test_an_outside_edit_shows_by_itself(visitor, path):
    edit(path, '"B"', '"Boats"')
    visitor.wait(1)

    assert "Boats" in visitor.words


@pytest.mark.parametrize(("answer", "name"), [("mine", "Ours!"), ("theirs", "Theirs"), ("later", "Theirs")])
def test_the_player_chooses_between_two_edits_of_one_thing(visitor, path, answer, name):
    edit(path, "Ours", "Theirs")
    edit(path, "= 2", "= 3")
    visitor.type("!")
    visitor.click(f"answer/{answer}")

    assert (read_set(path)["name"], read_set(path)["blank_cards"]) == (name, 3)
    assert ("Not saved" in visitor.words) == (answer == "later")


def test_a_file_with_an_outside_typo_is_left_until_it_is_mended(visitor, path):
    edit(path, '"B"', '"Boats')
    spoilt = path.read_bytes()
    visitor.type("!")
    visitor.click("answer/later", "back", "answer/stay")
    assert path.read_bytes() == spoilt

    edit(path, '"Boats', '"Boats"')
    visitor.wait(1)
    assert path.read_text(encoding="utf-8") == TEXT.replace('"B"', '"Boats"').replace("Ours", "Ours!")


def test_the_question_about_an_outside_typo_goes_when_it_is_mended(visitor, path):
    edit(path, '"B"', '"Boats')
    visitor.type("!")
    assert "answer/mine" in visitor.nodes

    edit(path, '"Boats', '"Boats"')
    visitor.wait(1)
    assert "answer/mine" not in visitor.nodes
    assert path.read_text(encoding="utf-8") == TEXT.replace('"B"', '"Boats"').replace("Ours", "Ours!")


def test_a_file_with_an_outside_typo_is_put_aside_if_it_must_give_way(visitor, path, home):
    edit(path, '"B"', '"Boats')
    spoilt = path.read_bytes()
    visitor.type("!")
    visitor.click("answer/mine")

    assert path.read_text(encoding="utf-8") == TEXT.replace("Ours", "Ours!")
    assert [aside.read_bytes() for aside in files_in(home / "damaged")] == [spoilt]


def test_comments_stay_when_what_they_stand_beside_is_changed(visitor, path):
    visitor.click("card/0")
    visitor.type("!x")
    visitor.click("card/1/people", "card/5/remove", "tab/dice", "face/6", "letter/F")

    text = path.read_text(encoding="utf-8")
    assert comments(text) == comments(TEXT)
    assert '"FBCDEF", # the blue one' in text
    assert '"Trols!x" # her favourite' in text


@pytest.mark.parametrize("file", ["grumblestone/default.toml", "gruble/nb.toml"])
def test_any_key_can_be_renamed_or_taken_out_and_no_comment_goes(file):
    text = (assets() / file).read_text(encoding="utf-8")
    values = tomllib.loads(text)
    for name, table in values.items():
        if isinstance(table, dict):
            values[name] = {f"{key} Å" if n % 2 else key: table[key] for n, key in enumerate(table) if n % 3}

    changed = with_values(text, values)
    assert (tomllib.loads(changed), sorted(comments(changed))) == (values, sorted(comments(text)))


def test_a_set_at_its_limit_refuses_another_letter_and_says_why(visitor, home):
    path = own_file(home, TEXT.ljust(LARGEST_SET - 1, "#") + "\n")
    visitor.click("workshop", "set/0", "name")
    visitor.type("!")

    assert "That change was not made: the file would be larger than 200 kB" in visitor.words
    assert read_set(path)["name"] == visitor.stage.scene.draft.parts.name == "Ours"

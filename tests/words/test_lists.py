from pathlib import Path

import pytest

from game.engine.gruble.answers import Spelling
from game.engine.gruble.categories import SHIPPED_LISTS
from game.storage.files import read_toml
from game.storage.gruble import GRUBLE_LANGUAGES, all_cards, gruble_set
from game.storage.paths import assets
from game.storage.word_lists import read_entries, word_list
from tools.words import building

KINDS = read_toml(Path(__file__).with_name("kinds.toml"))
WRITTEN = Path(building.__file__).with_name("written")

every_language = pytest.mark.parametrize("language", GRUBLE_LANGUAGES)


def cases(kind):
    return pytest.mark.parametrize(
        ("language", "category", "words"),
        [
            pytest.param(language, category, words, id=f"{language}/{category}")
            for language, lists in KINDS[kind].items()
            for category, words in lists.items()
        ],
    )


def shipped(language, category):
    return word_list(Spelling(language, gruble_set(language)["alphabet"]), category)


@cases("listed")
def test_a_list_knows_what_people_write_first(language, category, words):
    assert [word for word in words if not shipped(language, category).find(word)] == []


@cases("unlisted")
def test_a_list_leaves_out_what_is_wrong_or_useless(language, category, words):
    assert [word for word in words if shipped(language, category).find(word)] == []


@cases("same")
def test_a_nynorsk_form_is_the_same_entry(language, category, words):
    find = shipped(language, category).find

    assert [pair for pair in words if not find(pair[0]) or find(pair[0]) != find(pair[1])] == []


@every_language
def test_every_written_word_is_shipped(language):
    for category in SHIPPED_LISTS:
        find = shipped(language, category).find
        written = read_entries(WRITTEN / language / f"{category}.txt")

        assert [word for entry in written for word in (entry.word, *entry.forms) if not find(word)] == [], category


@every_language
def test_no_list_is_too_long_to_load_quickly(language):
    for path in (assets() / "words" / language).glob("*.txt"):
        assert not building.WordList(read_entries(path), []).is_too_long(), path.name


@every_language
def test_every_card_that_is_not_open_has_a_full_list_of_every_grade(language):
    cards = all_cards(language)

    assert cards["categories"].keys() - cards["open"] == set(SHIPPED_LISTS)
    for category in SHIPPED_LISTS:
        grades = [entry.commonness for entry in shipped(language, category).showable]

        assert len(grades) >= 150, category
        assert set(grades) == {1, 2, 3, 4, 5}, category

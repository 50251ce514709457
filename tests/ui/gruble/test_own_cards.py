"""Cards of one's own in the workshop, and their words."""

from unittest import mock

import pygame
import pytest

from game.engine.gruble.components import read_components
from game.storage import gruble_own_words
from game.storage.gruble import all_cards, gruble_set
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.gruble_own_words import OwnWords
from game.workshop.gruble.parts import GrubleParts
from tests.storage.test_own_words import own_list
from tests.ui.test_workshop import the_set


def enter(visitor, *texts):
    for text in texts:
        visitor.type(text)
        visitor.key("return")


def retype(visitor, node_id, text):
    visitor.click(node_id)
    visitor.key("ctrl+a")
    for letter in text:
        visitor.type(letter)


def knows(home, title, word):
    components = read_components(the_set(home))
    words = full_lexicon(components, home).words(components.category_called(title))
    return bool(words and words.find(word))


def own_words(home, card="animal"):
    return [entry.word for entry in OwnWords(home, "en", card).entries]


@pytest.fixture
def at_animals(visitor):
    visitor.click("workshop", "new/en", "tab/words", "list/animal")
    return visitor


@pytest.mark.parametrize("components", [gruble_set("en"), gruble_set("nb"), all_cards("nb")])
def test_a_set_survives_a_draft_whole(components):
    drafted, given = read_components(GrubleParts.of(components).as_set()), read_components(components)

    assert (drafted.categories, drafted.lists, drafted.children_dice) == (
        given.categories,
        given.lists,
        given.children_dice,
    )
    assert [{*cards} for cards in (drafted.open, drafted.children)] == [{*given.open}, {*given.children}]


def test_words_follow_a_card_that_is_renamed(visitor, home):
    visitor.click("workshop", "new/en", "card/0/remove", "card/0")
    retype(visitor, "card/0", "Trols")
    visitor.click("tab/words", "list/trols")
    enter(visitor, "Bergtroll")
    visitor.click("tab/cards")
    retype(visitor, "card/0", "Trolls")

    assert knows(home, "Trolls", "bergtroll")


def test_cards_that_differ_in_a_vowel_sign_keep_their_own_words(visitor, home):
    visitor.click("workshop", "new/en", "card/none", "answer/empty")
    enter(visitor, "खेल", "खाल", "ж" * 47, "a", "b", "c")
    visitor.click("tab/words")
    for card, word in (("खेल", "first"), ("खाल", "second"), ("ж" * 47, "third")):
        visitor.click(f"list/{card}")
        enter(visitor, word)
    visitor.click("tab/cards", "card/0/remove")

    assert [knows(home, "खाल", word) for word in ("first", "second")] == [False, True]
    assert knows(home, "ж" * 47, "third")


def test_a_card_of_ones_own_uses_the_list_that_is_chosen_for_it(visitor, home):
    visitor.click("workshop", "new/nb")
    retype(visitor, "card/0", "Vinger")
    assert not knows(home, "Vinger", "elg")

    visitor.click("card/0/list", "list/bird")
    retype(visitor, "card/0", "Fugler")
    assert knows(home, "Fugler", "kråke")

    visitor.click("card/0/list", "list/none")
    assert not knows(home, "Fugler", "kråke")


def test_two_cards_with_one_title_are_a_mistake(visitor):
    visitor.click("workshop", "new/en")
    retype(visitor, "card/1", "GIRL'S NAME")

    assert {"card/0/twin", "card/1/twin"} <= set(visitor.nodes)
    assert not visitor.can("play")
    visitor.click("standing")
    assert "The card “GIRL'S NAME”: another card has the same title" in visitor.words


def test_words_with_commas_between_are_several_and_a_title_is_one(at_animals, home):
    enter(at_animals, "hoppe, løpe, danse", "Monsters, Inc.", "Good Morning, Vietnam")
    at_animals.click("answer/whole")

    assert own_words(home) == ["hoppe", "løpe", "danse", "Monsters, Inc.", "Good Morning, Vietnam"]


def test_a_list_is_pasted(at_animals, home):
    with mock.patch("pygame.scrap.get_text", return_value="wumpus\t4\r\nbadger\t3\r\nsnark\t3\r\nsnark\t3\r\n"):
        at_animals.key("ctrl+v", "return")

    assert OwnWords(home, "en", "animal").entries == [("wumpus", 4, ()), ("snark", 3, ())]


def test_a_list_is_dropped_and_what_is_left_out_is_named(visitor, home, tmp_path):
    (path := tmp_path / "Animal.csv").write_text("wumpus;3\nzarnik;7\nblåsnark;3\n", encoding="cp1252")
    visitor.post(pygame.DROPFILE, file=str(path))
    assert "To add a word list" in visitor.words

    visitor.click("workshop", "new/en")
    visitor.post(pygame.DROPFILE, file=str(path))
    assert "line 2 may have one number" in visitor.words
    visitor.click("answer/add")

    assert own_words(home) == ["wumpus", "blåsnark"]


def test_a_line_that_is_left_out_is_named_before_those_in_doubt(at_animals):
    doubts = "".join(f"{number}. Snark\n" for number in (9, 7, 5, 3, 1))
    with mock.patch("pygame.scrap.get_text", return_value=doubts + "zarnik | 7"):
        at_animals.key("ctrl+v")

    assert "Look at the list again:\n• line 6 must begin with a word" in at_animals.words


def test_a_list_is_read_once_and_again_when_it_changes(at_animals, home):
    with mock.patch.object(gruble_own_words, "read_lines", wraps=gruble_own_words.read_lines) as reading:
        own_list(home, "wumpus\nzarnik | 7\n")
        at_animals.key(*"snark", "return", *"boojum")

    assert reading.call_count == 1
    assert {"wumpus", "snark"} <= set(at_animals.words.split("\n"))
    at_animals.click("word/mistakes")
    assert "line 2 must begin with a word" in at_animals.words

import pytest

from game.engine.gruble.components import proofread, read_components
from game.session.gruble.deck import DeckChoice, deck_for
from game.storage.gruble import GRUBLE_LANGUAGES, GrubleChoices, gruble_pack, gruble_set
from tests.support.gruble import a_set

every_language = pytest.mark.parametrize("language", GRUBLE_LANGUAGES)


@every_language
def test_the_default_deck_is_the_46_cards_with_no_key_that_an_older_version_lacks(language):
    shipped = gruble_set(language)
    del shipped["children_dice"]

    assert deck_for(GrubleChoices(), gruble_set(language)) == shipped


@every_language
def test_all_three_packs_make_a_sound_set(language):
    table = GrubleChoices(packs=["classic", "everyday", "silly"])

    deck = read_components(deck_for(table, gruble_set(language)))

    assert (len(deck.categories), len(deck.open), len(set(deck.categories.values()))) == (96, 30, 96)
    assert set(deck.lists) == set(deck.open)


def test_a_pack_can_be_played_alone_with_the_sets_dice():
    deck = proofread(deck_for(GrubleChoices(packs=["silly"]), a_set()))

    assert (deck["categories"], deck["dice"]) == (gruble_pack("silly", "en")["categories"], a_set()["dice"])


def test_a_sets_own_card_keeps_its_id_and_its_title_from_a_pack():
    own = a_set(categories={**a_set()["categories"], "late": "Midnight snack", "mine": "TOY"})

    deck = read_components(deck_for(GrubleChoices(packs=["classic", "everyday", "silly"]), own))

    assert (deck.title("late"), "late" in deck.open, "toy" in deck.categories) == ("Midnight snack", False, False)


def test_a_set_of_ones_own_is_played_even_if_the_classic_cards_were_left_out():
    assert DeckChoice(a_set(), GrubleChoices(packs=["silly"], own_set="mine")).packs == ["classic", "silly"]


def test_a_set_in_another_language_has_no_packs_and_keeps_its_cards():
    german = a_set(language="de")

    assert deck_for(GrubleChoices(packs=["silly"]), german)["categories"] == german["categories"]


def test_the_childrens_preset_follows_the_packs_and_the_language():
    table = GrubleChoices(packs=["classic", "everyday"], for_children=True)

    for language in GRUBLE_LANGUAGES:
        shipped, deck = gruble_set(language), deck_for(table, gruble_set(language))

        assert list(deck["categories"]) == [
            card
            for pack in (shipped, gruble_pack("everyday", language))
            for card in pack["categories"]
            if card in pack["children"]
        ]
        assert deck["dice"] == shipped["children_dice"]


def test_cards_go_in_and_out_under_the_childrens_preset():
    deck = DeckChoice(gruble_set("en"), GrubleChoices(for_children=True))
    before = set(deck.kept)

    deck.toggle("river")
    deck.toggle("animal")
    assert set(deck.kept) ^ before == {"river", "animal"}

    deck.toggle("river")
    deck.toggle("animal")
    assert set(deck.kept) == before

import pytest

from game.engine.gruble.components import read_components
from game.engine.gruble.finding import Mark
from game.storage.gruble import GRUBLE_LANGUAGES, all_cards
from game.storage.gruble_dictionaries import full_lexicon
from tools.children import DECKS, boxes_within_reach, childrens_words, known_boxes

pytestmark = pytest.mark.parametrize("language", GRUBLE_LANGUAGES)


def test_a_childs_words_cover_the_preset_and_are_all_accepted(language):
    cards, words = read_components(all_cards(language)), childrens_words(language)
    referee = full_lexicon(cards).referee

    assert words.keys() == set(cards.children) - set(cards.open)
    assert [w for card in words for w in words[card] if referee(card).finding(w, "").mark is not Mark.KNOWN] == []


@pytest.mark.parametrize("packs", DECKS, ids="+".join)
def test_a_child_knows_a_word_for_nearly_every_box(language, packs):
    counts = list(boxes_within_reach(language, packs, 200))

    assert sum(counts) / len(counts) >= 24
    assert min(counts) >= 23


def test_no_deal_at_all_can_have_three_boxes_that_a_child_cannot_fill(language):
    letters = set("".join(all_cards(language)["children_dice"]))
    boxes = {(card, letter) for card in childrens_words(language) for letter in letters}

    assert len(boxes - known_boxes(language)) <= 2

from game.engine.gruble.components import proofread, read_components, without_cards
from game.engine.gruble.finding import Doubt, Mark
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.gruble_own_words import OwnWords
from tests.support.gruble import a_set

OWN = a_set(
    categories={**a_set()["categories"], "wings": "Things with wings", "excuse": "An excuse"},
    lists={"wings": "bird", "excuse": "animal"},
    open=["excuse"],
)


def test_a_card_is_judged_by_the_list_that_it_names():
    referee = full_lexicon(read_components(OWN)).referee("wings")

    assert [referee.finding(word, "E").mark for word in ("eagle", "eagel")] == [Mark.KNOWN, Mark.NEAR]
    assert referee.finding("tractor", "T").doubt is Doubt.OTHER_LIST


def test_words_added_to_such_a_card_stay_off_the_list_that_it_names(tmp_path):
    OwnWords(tmp_path, "en", "wings").add("biplane")
    lexicon = full_lexicon(read_components(OWN), tmp_path)

    assert lexicon.referee("wings").find("biplane")
    assert lexicon.referee("wings").find("eagle")
    assert not lexicon.referee("bird").find("biplane")


def test_an_open_card_is_judged_by_no_list():
    referee = full_lexicon(read_components(OWN)).referee("excuse")

    assert (referee.is_open, referee.words) == (True, None)


def test_a_card_that_is_taken_out_is_mentioned_nowhere():
    thinned = proofread(without_cards(OWN, {"excuse"}))

    assert (thinned["open"], thinned["lists"]) == ([], {"wings": "bird"})

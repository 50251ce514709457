"""The rules of the proposal that need word lists, on the lists that ship."""

import pytest

from game.engine.gruble.answers import Fault, Spelling
from game.engine.gruble.could_have import could_have_written
from game.engine.gruble.dictionary import Dictionary
from game.engine.gruble.finding import Finding, Mark
from game.engine.gruble.proposal import Proposal
from game.engine.gruble.referee import Card, Referee
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.engine.gruble.word_list import Entry, WordList
from tests.support.gruble import ENGLISH, PAPER, a_box
from tools.referee import lexicon_for

EN, NB = lexicon_for("en"), lexicon_for("nb")


def verdict_on(*answers):
    return Verdict.of(a_box(*answers).state, SheetBox(1, 1), EN)


def referee_of(*entries):
    spelling = Spelling("en", ENGLISH)
    return Referee(Dictionary(spelling), Card(), WordList(spelling, entries))


def groups(referee, answers, letter):
    return Proposal(referee, answers, letter).groups()


def is_asked_whether_same(referee, *answers):
    return Proposal(referee, answers, "").likeness(0, 1) is not None


@pytest.mark.parametrize(
    ("lexicon", "category", "one", "other"),
    [
        (EN, "animal", "mice", "Mouse"),
        (EN, "animal", "the wolves", "a wolf"),
        (EN, "country", "USA", "United States"),
        (EN, "colour", "grey", "gray"),
        (EN, "author", "Dahl", "roald dahl"),
        (NB, "animal", "hunden", "hunder"),
        (NB, "bird", "gjess", "ei gås"),
        (NB, "musician", "Beatles", "The Beatles"),
    ],
)
def test_inflected_forms_and_other_spellings_are_the_same_answer(lexicon, category, one, other):
    assert groups(lexicon.referee(category), [one, other], "") == [0, 0]


@pytest.mark.parametrize(
    ("lexicon", "category", "one", "other"),
    [
        (EN, "animal", "cougar", "puma"),
        (EN, "country", "Niger", "Nigeria"),
        (EN, "country", "Austria", "Australia"),
        (NB, "country", "Irland", "Island"),
    ],
)
def test_synonyms_and_look_alikes_are_different_answers(lexicon, category, one, other):
    referee = lexicon.referee(category)

    assert groups(referee, [one, other], "") == [0, 1]
    assert {referee.finding(word, "").mark for word in (one, other)} == {Mark.KNOWN}


@pytest.mark.parametrize(
    ("lexicon", "category", "answer", "letters"),
    [
        (EN, "town", "The Hague", "HT"),
        (EN, "town", "Hague", "H"),
        (EN, "animal", "a cat", "C"),
        (EN, "animal", "the cat", "C"),
        (EN, "author", "Roald Dahl", "DR"),
        (NB, "musician", "The Beatles", "BT"),
    ],
)
def test_a_listed_name_that_starts_with_an_article_fits_both_letters(lexicon, category, answer, letters):
    referee = lexicon.referee(category)

    assert "".join(letter for letter in ENGLISH if referee.finding(answer, letter).mark is Mark.KNOWN) == letters


def test_a_slip_shows_the_word_that_it_meant_and_joins_it():
    referee = EN.referee("animal")

    assert referee.finding("monky", "M") == Finding(Mark.NEAR, suggestion="monkey")
    assert groups(referee, ["monky", "monkey", "cat", "Monky"], "M") == [0, 0, None, 0]


def test_a_suggestion_starts_with_the_letter_and_is_never_a_word_that_the_app_may_not_show():
    referee = referee_of(Entry("camel", 5), Entry("rude", 0))

    assert [referee.finding(*box).mark for box in (("kamel", "K"), ("ruder", "R"))] == [Mark.UNKNOWN] * 2
    assert referee.finding("rude", "R").mark is Mark.KNOWN
    assert could_have_written(referee, "R", []) == []


def test_unknown_is_never_wrong_but_a_known_word_under_another_letter_is():
    assert verdict_on("blorptangle", "cat").groups == ((0,),)
    assert EN.referee("animal").finding("cat", "B") == Finding(Mark.WRONG, Fault.OTHER_LETTER)


@pytest.mark.parametrize("category", ["Things in a shed", "../en/animal", "Animal\x00"])
def test_in_a_made_up_category_the_table_is_asked_about_everything(category):
    assert EN.referee(category).finding("bear", "B").mark is Mark.UNKNOWN


def test_a_surname_of_several_people_joins_none_of_them_but_is_asked_about():
    referee = referee_of(Entry("Serena Williams", 4, ("Williams",)), Entry("Venus Williams", 3, ("Williams",)))

    assert groups(referee, ["Serena Williams", "Williams", "Venus Williams"], "") == [0, 1, 2]
    assert is_asked_whether_same(referee, "Williams", "Venus Williams")
    assert not is_asked_whether_same(referee, "Serena Williams", "Venus Williams")


@pytest.mark.parametrize(
    ("answers", "plain"),
    [
        (["bear", "bears", "cat", ""], True),
        (["", ""], True),
        (["bear", "blorptangle"], False),
        (["bear", "badgr", "bbbb"], True),
        (["bear", "banana"], False),
        (["bear", PAPER], False),
    ],
)
def test_a_box_is_plain_when_it_has_no_question(answers, plain):
    assert verdict_on(*answers).is_plain is plain


def test_words_that_nobody_found_leave_out_what_was_written_or_meant():
    referee = referee_of(
        *(Entry(word, 5 - n, (f"{word}s",)) for n, word in enumerate(["bear", "bison", "boar", "bat"]))
    )

    assert [entry.word for entry in could_have_written(referee, "B", ["Bears", "bisson"], 5)] == ["boar", "bat"]


def test_a_shared_surname_means_the_one_who_is_far_the_best_known():
    referee = referee_of(Entry("Erling Haaland", 5, ("Haaland",)), Entry("Alfie Haaland", 1, ("Haaland",)))

    assert groups(referee, ["Erling Haaland", "Haaland", "Alfie Haaland"], "") == [0, 0, 1]
    assert is_asked_whether_same(referee, "Haaland", "Alfie Haaland")


def test_an_ampersand_is_read_as_and():
    assert groups(EN.referee("dish"), ["fish & chips", "fish and chips"], "F") == [0, 0]


def test_in_norwegian_a_swedish_letter_fits_its_norwegian_twin_too():
    assert [NB.referee("town").finding("Örebro", letter).mark for letter in "OØÅ"] == ["known", "known", "wrong"]


def test_the_app_offers_a_person_by_their_surname_but_no_band_by_its_last_word():
    offered = {entry.word for letter in "DJ" for entry in EN.referee("musician").words_for(letter)}

    assert ("Michael Jackson" in offered, "One Direction" in offered) == (True, False)

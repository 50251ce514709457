"""Doubts: what is asked, how it leans, and what a reply does."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.gruble.categories import SHIPPED_LISTS
from game.engine.gruble.components import read_components
from game.engine.gruble.finding import Doubt, Mark
from game.engine.gruble.proposal import Proposal, Question
from game.engine.gruble.state import Options, SheetBox
from game.engine.gruble.verdict import Verdict
from game.session.gruble.findings import finding_text
from game.storage.gruble import all_cards
from game.storage.gruble_dictionaries import full_lexicon
from tests.support.gruble import a_box
from tools.referee import lexicon_for


def proposal(language, category, *answers, letter="", **switches):
    return Proposal(lexicon_for(language).referee(category), answers, letter, **switches)


def verdict_on(*answers, children=(), **options):
    state = a_box(*answers).state
    seats = tuple(replace(seat, child=number in children) for number, seat in enumerate(state.seats))
    return Verdict.of(replace(state, seats=seats, options=Options(**options)), SheetBox(1, 1), lexicon_for("en"))


@pytest.mark.parametrize(
    ("language", "category", "answer", "doubt", "leans_to_yes"),
    [
        ("en", "animal", "blorptangle", Doubt.UNLISTED, True),
        ("en", "colour", "kumquat", Doubt.RELATED_LIST, True),
        ("en", "Things in a shed", "tractor", Doubt.NO_LIST, True),
        ("en", "animal", "tractor", Doubt.OTHER_LIST, False),
        ("en", "animal", "tractr", Doubt.OTHER_LIST, False),
        ("nb", "insect", "edderkopp", Doubt.OTHER_LIST, False),
        ("en", "capital", "Sydney", Doubt.NOT_IN_FULL_LIST, False),
        ("nb", "country", "Langtvekkistan", Doubt.NOT_IN_FULL_LIST, False),
        ("en", "capital", "capital", Doubt.OWN_TITLE, False),
        ("nb", "girl-name", "jentenavn", Doubt.OWN_TITLE, False),
        ("en", "Things in a shed", "shed", Doubt.OWN_TITLE, False),
        ("en", "animal", "Don't know", Doubt.GIVEN_UP, False),
        ("en", "Things in a shed", "um dunno", Doubt.GIVEN_UP, False),
        ("nb", "fruit", "veit ikkje", Doubt.GIVEN_UP, False),
    ],
)
def test_a_question_leans_as_the_rulings_say(language, category, answer, doubt, leans_to_yes):
    (finding,) = proposal(language, category, answer).findings

    assert (finding.mark, finding.doubt, finding.counts) == (Mark.UNKNOWN, doubt, leans_to_yes)


@pytest.mark.parametrize(
    ("language", "answers", "is_shared"),
    [
        ("en", ("cat", "catt"), True),
        ("nb", ("hund", "hunn"), True),
        ("en", ("cat", "cot"), False),
    ],
)
def test_an_unlisted_word_that_sounds_like_a_listed_answer_leans_to_the_same(language, answers, is_shared):
    box = proposal(language, "animal", *answers)

    assert (box.findings[1].is_doubtful, box.same(0, 1), box.belong_together(0, 1)) == (True, False, is_shared)


@pytest.mark.parametrize(("slip", "other", "meant"), [("eagel", "eel", "eagle"), ("dere", "door", "deer")])
def test_a_slip_that_sounds_like_its_word_is_not_drawn_to_another_answer(slip, other, meant):
    assert proposal("en", "animal", slip, other).meant(0) == meant


def test_a_slip_does_not_bring_a_word_under_another_letter():
    (finding,) = proposal("en", "animal", "kamel", letter="K").findings

    assert (finding.doubt, finding.listed_word, finding.counts) == (Doubt.MEANT_OTHER_LETTER, "camel", False)


@pytest.mark.parametrize(("title", "mark"), [("The Lion King", Mark.KNOWN), ("The Frozen", Mark.UNKNOWN)])
def test_an_article_that_a_listed_title_lacks_is_asked_about(title, mark):
    assert proposal("en", "film", title, letter="T").findings[0].mark is mark


@pytest.mark.parametrize(
    ("language", "category", "one", "other", "leans_to_yes"),
    [
        ("en", "girl-name", "Sara", "Sarah", False),
        ("en", "girl-name", "Thea", "Tea", False),
        ("nb", "girl-name", "Sara", "Sarah", False),
        ("nb", "girl-name", "Thea", "Tea", False),
        ("nb", "boy-name", "Kristian", "Christian", False),
        ("nb", "girl-name", "Solfrid", "Solfrith", True),
        ("en", "animal", "deer", "dear", True),
        ("en", "boy-name", "Tim", "Tom", None),
        ("en", "country", "Iran", "Iraq", None),
    ],
)
def test_look_alikes_raise_the_question_whether_they_are_the_same(language, category, one, other, leans_to_yes):
    assert proposal(language, category, one, other).likeness(0, 1) is leans_to_yes


def test_a_slip_never_ties_two_names_together():
    first, slip, second = proposal("nb", "girl-name", "Marit", "Maritth", "Marita").groups()

    assert first == slip != second


def test_a_slip_between_two_words_means_the_one_that_another_player_wrote():
    assert [proposal("en", "animal", word, "boear").groups() for word in ("bear", "boar")] == [[0, 0]] * 2


@pytest.mark.parametrize(("yes", "groups"), [(True, ((0, 1, 2), (3,))), (False, ((3,),))])
def test_one_reply_holds_for_everyone_who_has_the_word_or_a_slip_of_it(yes, groups):
    verdict = verdict_on("bananna", "banana", "a banana", "bear")
    assert verdict.questions == [Question(1, leans_to_yes=False)]

    verdict = verdict.reply(verdict.questions[0], yes)

    assert (verdict.groups, verdict.is_plain) == (groups, True)


@pytest.mark.parametrize(("yes", "groups"), [(True, ((0, 1, 2),)), (False, ((0,), (1, 2)))])
def test_whether_two_are_the_same_is_asked_once_both_are_accepted(yes, groups):
    verdict = verdict_on("bear", "bare", "BARE")

    verdict = verdict.reply(verdict.questions[0], yes=True)
    assert verdict.questions == [Question(1, leans_to_yes=False, other=0)]
    verdict = verdict.reply(verdict.questions[0], yes)

    assert (verdict.groups, verdict.is_plain) == (groups, True)


def test_where_spelling_counts_only_a_child_may_slip():
    verdict = verdict_on("badger", "badgr", "bajer", children=[2], spelling_counts=True)

    assert (verdict.groups, verdict.is_plain) == (((0, 2),), True)
    assert verdict.accept(1).groups == ((0, 1, 2),)


@pytest.mark.parametrize(
    ("language", "category", "answer", "is_coarse"),
    [
        ("en", "animal", "big fucking dog", True),
        ("en", "hobby", "S-e-x", True),
        ("en", "animal", "sh1t", True),
        ("en", "animal", "s h i t", True),
        ("en", "animal", "a$$", True),
        ("nb", "animal", "føkk", True),
        ("nb", "job", "drittsekk", True),
        ("nb", "job", "bitch", True),
        ("en", "bird", "blue tit", False),
        ("en", "book", "Moby Dick", False),
        ("en", "town", "Scunthorpe", False),
        ("en", "dish", "fish hits", False),
    ],
)
def test_in_a_classroom_a_coarse_answer_is_hidden_and_leans_to_no(language, category, answer, is_coarse):
    box = proposal(language, category, answer, classroom=True)

    assert (box.hides(answer), box.groups()) == (is_coarse, [None if is_coarse else 0])
    assert not proposal(language, category, answer).hides(answer)


@pytest.mark.parametrize("answer", ["", " ", "?!"])
def test_an_empty_box_is_not_hidden(answer):
    assert not proposal("en", "animal", answer, classroom=True).hides(answer)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from([("en", "animal"), ("nb", "film"), ("nb", "surname"), ("en", "country"), ("nb", "{0}")]),
    st.lists(st.text("baerå &.-{}1#@!é\u0301\ud800猫", max_size=9) | st.text(max_size=6), min_size=1, max_size=4),
    st.booleans(),
)
def test_whatever_is_typed_is_explained_and_equal_answers_share_their_fate(card, answers, classroom):
    box = proposal(*card, *answers, answers[0], classroom=classroom)

    assert all(finding_text(box, seat) for seat in range(len(answers)))
    assert box.groups()[0] == box.groups()[-1]


@pytest.mark.parametrize("language", ["en", "nb"])
def test_a_word_of_any_list_is_explained_on_every_card(language):
    referees = [lexicon_for(language).referee(category) for category in SHIPPED_LISTS]
    words = [referee.words.showable[0].word for referee in referees]

    assert all(finding_text(Proposal(referee, [word], ""), 0) for referee in referees for word in words)


def test_an_everyday_card_says_where_else_a_word_is_listed():
    box = proposal("en", "christmas", "submarine")

    assert finding_text(box, 0) == "submarine is listed as a vehicle, but not for this card"


def test_a_slip_that_is_another_lists_word_is_pointed_out():
    assert finding_text(proposal("en", "spice", "basel"), 0).endswith("; perhaps basil was meant")


@pytest.mark.parametrize(("language", "answers"), [("en", ("sock", "socks")), ("nb", ("badetøy", "badetøyet"))])
def test_two_forms_of_a_word_lean_to_the_same_on_an_open_card(language, answers):
    cards = read_components(all_cards(language))

    assert Proposal(full_lexicon(cards).referee(cards.open[0]), answers, "").groups() == [0, 0]

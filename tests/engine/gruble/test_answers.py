"""The rules of the proposal that need no word list."""

import pytest

from game.engine.gruble.answers import Fault, Spelling
from tests.support.gruble import ENGLISH

NORWEGIAN = ENGLISH + "ÆØÅ"
EN, NB = Spelling("en", ENGLISH), Spelling("nb", NORWEGIAN)


def fits(spelling, answer, *, person=False):
    """Every letter that the answer is right for."""
    letters = NORWEGIAN if spelling is NB else ENGLISH
    return "".join(letter for letter in letters if spelling.fault(answer, letter, person=person) is None)


@pytest.mark.parametrize("answer", ["", "  ", "\t", "\N{NO-BREAK SPACE}"])
def test_a_blank_is_wrong(answer):
    assert EN.fault(answer, "B") is Fault.BLANK


@pytest.mark.parametrize("answer", ["B", "b", " b ", "B.", "a b", "the B"])
def test_only_one_letter_is_wrong(answer):
    assert EN.fault(answer, "B") is Fault.ONE_LETTER


@pytest.mark.parametrize("answer", ["å", "a\N{COMBINING RING ABOVE}"])
def test_one_letter_is_one_letter_however_it_is_encoded(answer):
    assert NB.fault(answer, "Å") is Fault.ONE_LETTER


def test_starting_with_another_letter_is_wrong():
    assert EN.fault("cat", "B") is Fault.OTHER_LETTER


@pytest.mark.parametrize("answer", ["?", "--", "\N{ZERO WIDTH SPACE}", "42"])
def test_an_answer_with_no_letters_fits_none(answer):
    assert fits(EN, answer) == fits(EN, answer, person=True) == ""


@pytest.mark.parametrize("answer", ["bear", "BEAR", "  bear", "'bear'", "brown wolf", "be"])
def test_the_first_letter_carries_whatever_its_case_and_whatever_is_round_it(answer):
    assert fits(EN, answer) == "B"


@pytest.mark.parametrize(
    ("spelling", "answer", "letter"),
    [
        (EN, "a cat", "C"),
        (EN, "An owl", "O"),
        (EN, "THE  dog", "D"),
        (NB, "en katt", "K"),
        (NB, "ei ku", "K"),
        (NB, "Et ål", "Å"),
    ],
)
def test_a_leading_article_does_not_carry_the_letter(spelling, answer, letter):
    assert fits(spelling, answer) == letter


@pytest.mark.parametrize(
    ("spelling", "answer", "letter"),
    [(EN, "ant", "A"), (EN, "theatre", "T"), (EN, "The", "T"), (EN, "A-ha", "A"), (NB, "eik", "E"), (NB, "Ete", "E")],
)
def test_a_word_that_only_starts_like_an_article_is_none(spelling, answer, letter):
    assert fits(spelling, answer) == letter


def test_each_language_has_its_own_articles():
    assert (fits(EN, "en route"), fits(NB, "a cappella")) == ("E", "A")


@pytest.mark.parametrize(("language", "answer"), [("en-GB", "a kite"), ("nb-NO", "en katt"), ("no", "en katt")])
def test_a_language_keeps_its_articles_under_its_other_codes(language, answer):
    assert Spelling(language, ENGLISH).fault(answer, "K") is None


@pytest.mark.parametrize(
    ("answer", "letters"),
    [
        ("Roald Dahl", "DR"),
        ("Dahl, Roald", "DR"),
        ("Dahl", "D"),
        ("Hans Christian Andersen", "AH"),
        ("A. A. Milne", "AM"),
        ("J. K. Rowling", "JR"),
        ("J.K.Rowling", "JR"),
        ("Martin Luther King Jr.", "KM"),
        ("Leonardo da Vinci", "DLV"),
        ("Conan O'Brien", "CO"),
        ("Conan O\N{ACUTE ACCENT}Brien", "CO"),
        ("Jean-Paul Sartre", "JS"),
        ("Émile Zola", "EZ"),
    ],
)
def test_in_a_category_of_people_the_first_name_or_the_surname_may_carry_the_letter(answer, letters):
    assert fits(EN, answer, person=True) == letters


def test_elsewhere_only_the_first_word_does():
    assert fits(EN, "Roald Dahl") == "R"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        pytest.param("Oslo", "oSLO", id="case"),
        pytest.param("polar bear", " polarbear ", id="spaces"),
        pytest.param("ice-cream", "ice cream", id="hyphens"),
        pytest.param("ice–cream", "icecream", id="dashes"),
        pytest.param("shepherd's pie", "shepherds pie", id="apostrophes"),
        pytest.param("shepherd's pie", "shepherd’s pie", id="curly apostrophes"),
        pytest.param("O'Brien", "O\N{ACUTE ACCENT}Brien", id="an accent typed as an apostrophe"),
        pytest.param("St. Louis", "St Louis!", id="other punctuation"),
        pytest.param("a cat", "cat", id="an article"),
        pytest.param("a cat", "the cat", id="two articles"),
        pytest.param("The Who", "TheWho", id="the space after an article"),
        pytest.param("A.Milne", "a milne", id="a full stop for a space"),
        pytest.param("Émile", "emile", id="accents"),
        pytest.param("E\N{COMBINING ACUTE ACCENT}mile", "Émile", id="accents as two code points"),
        pytest.param("Tromsø", "Tromso", id="a stroke"),
        pytest.param("Ålesund", "Alesund", id="a ring"),
        pytest.param("Straße", "STRASSE", id="sharp s"),
    ],
)
def test_two_answers_are_the_same_if_they_differ_only_in(one, other):
    assert EN.same(one, other)
    assert EN.same(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [("cougar", "puma"), ("Niger", "Nigeria"), ("Austria", "Australia"), ("Apollo 11", "Apollo 13"), ("acorn", "corn")],
)
def test_synonyms_and_look_alikes_are_different_answers(one, other):
    assert not EN.same(one, other)


@pytest.mark.parametrize(
    ("spelling", "answer", "letter"), [(EN, "Émile", "E"), (NB, "Émile", "E"), (EN, "Ål", "A"), (EN, "Łódź", "L")]
)
def test_an_accent_that_the_language_does_not_count_fits_the_plain_letter(spelling, answer, letter):
    assert fits(spelling, answer) == letter


@pytest.mark.parametrize(
    ("one", "other"), [("Ål", "Øl"), ("Ål", "Al"), ("Øl", "Al"), ("Øl", "Ol"), ("bær", "bar"), ("bær", "baer")]
)
def test_in_norwegian_the_last_three_letters_are_letters_of_their_own(one, other):
    assert not NB.same(one, other)


def test_in_norwegian_they_carry_only_themselves():
    assert [fits(NB, answer) for answer in ("Ål", "øl", "Ærfugl", "Al")] == ["Å", "Ø", "Æ", "A"]


def test_in_norwegian_other_accents_articles_and_case_still_make_no_difference():
    assert NB.same("en kafé", "KAFE")
    assert NB.same("ØL", "et øl")


def test_a_ring_that_arrives_as_its_own_code_point_still_makes_the_letter():
    answer = "A\N{COMBINING RING ABOVE}l"

    assert (fits(NB, answer), NB.same(answer, "ål"), NB.same(answer, "al")) == ("Å", True, False)

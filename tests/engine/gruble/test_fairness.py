"""The score follows the words, with every proposal taken and every question answered as it leans."""

import pytest

from game.engine.gruble.finding import Mark
from game.storage.files import read_toml
from game.storage.gruble import GRUBLE_LANGUAGES
from tools.referee import ANSWERS, gains, lexicon_for, misplaced, nonsense, play, slips

pytestmark = pytest.mark.parametrize("language", GRUBLE_LANGUAGES)


def test_a_sheet_of_nonsense_scores_nothing(language):
    ends = [play(language, ("easy", "expert"), seed, nonsense).summary() for seed in range(4)]

    assert [end["seats"][0]["points"] for end in ends] == [0] * 4


def test_a_sheet_of_real_words_from_the_wrong_categories_loses_to_easy(language):
    assert [play(language, ("easy", "easy"), seed, misplaced).summary()["winners"] for seed in range(3)] == [[1]] * 3


@pytest.mark.parametrize("spelling_counts", [False, True])
def test_spelling_a_word_wrongly_never_gains_a_point(language, spelling_counts):
    lexicon = lexicon_for(language)

    assert [slip for slip in slips(lexicon, 7, 600) if gains(lexicon, slip, spelling_counts=spelling_counts)] == []


def test_right_answers_are_seldom_corrected_or_called_wrong(language):
    lexicon, answers = lexicon_for(language), read_toml(ANSWERS / f"{language}.toml")

    marks = [lexicon.referee(name).finding(word, "").mark for name, words in answers.items() for word in words]

    assert marks.count(Mark.NEAR) <= 0.02 * len(marks)
    assert marks.count(Mark.WRONG) <= 0.003 * len(marks)

"""Today's sheet and practice sheets."""

from datetime import date, timedelta

import pytest

from game.engine.gruble.components import read_components
from game.engine.gruble.moves import Finish, Write
from game.engine.gruble.rarity import rarity_points
from game.engine.protocol import LEVELS
from game.session.gruble.alone.deal import seed_of, sheet_for
from game.session.gruble.alone.diary import Diary
from game.session.hall import Hall
from game.session.registry import session_for
from game.storage.gruble import GRUBLE_LANGUAGES, all_cards
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.saves import Saves
from tools.referee import lexicon_for

DAY = date(2027, 3, 14)
NAMES = ["Ada", *LEVELS]


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path)


def lexicon(language="en"):
    return full_lexicon(read_components(all_cards(language)))


def begun(saves, day=DAY, language="en"):
    session = Diary(saves, language).seat(day, NAMES)
    session.open()
    return session


def played(saves, day=DAY, copying=4, language="en"):
    session = begun(saves, day, language)
    for box in session.state.boxes:
        session.match.advance(Write(0, *box, session.state.answer(copying, box)))
    session.play(Finish(0))
    return session


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        *[("cat", 1), ("Cheetahs", 2), ("capybara", 3), ("caracal", 4), ("capelin", 5)],
        *[("capybarra", 3), ("cave bat", 1), ("car", 0), ("cdfgh", 0), ("corbleflump", 0), ("dog", 0), (" ", 0)],
    ],
)
def test_an_answer_scores_by_its_rarity(answer, points):
    assert rarity_points(lexicon().referee("animal"), answer, "C") == points


@pytest.mark.parametrize(
    ("language", "card", "answer", "points"),
    [
        *[("en", "dish", "test", 0), ("en", "river", "never", 0), ("en", "author", "house", 0)],
        *[("nb", "song", "fordi", 0), ("nb", "game", "nei", 0), ("nb", "girl-name", "rask", 0)],
        *[("nb", "dish", "torskesuppe", 1), ("en", "song", "Under the Old Bridge", 1)],
        *[("en", "author", "Margaret Wilkins", 1), ("en", "surname", "Kowalczyk", 1)],
    ],
)
def test_a_word_that_the_list_lacks_scores_only_if_it_looks_right(language, card, answer, points):
    referee = lexicon_for(language).referee(card)

    assert not referee.find(answer)
    assert rarity_points(referee, answer, answer[0].upper()) == points


@pytest.mark.parametrize("language", GRUBLE_LANGUAGES)
def test_each_day_has_its_own_sheet_and_every_box_has_answers(language):
    words = lexicon(language)
    sheets = [sheet_for(seed_of(DAY + timedelta(n), language), words) for n in range(30)]

    assert len(set(sheets)) == 30
    for letters, cards in sheets:
        assert len(set(letters)) == len(set(cards)) == 5
        assert min(len(words.referee(card).words_for(letter)) for card in cards for letter in letters) >= 3


def test_everyone_has_the_same_sheet_and_rivals_whatever_their_own_words(tmp_path):
    one = begun(Saves(tmp_path / "one")).state
    own = tmp_path / "other" / "words" / "en"
    own.mkdir(parents=True)
    (own / f"{one.categories[0]}.txt").write_text("".join(f"{letter}ozzle | 5\n" for letter in one.letters))

    assert begun(Saves(tmp_path / "other")).state == one
    assert begun(Saves(tmp_path / "one"), language="nb").state.categories != one.categories


def test_a_sheet_is_scored_beside_the_levels_with_no_judging(saves):
    assert played(saves).is_over

    result = Diary(saves, "en").first_try(DAY)
    assert (list(result.levels), result.total) == (list(LEVELS), result.levels["expert"])
    assert 0 < result.levels["easy"] < result.levels["hard"] < result.total


def test_only_the_first_try_counts_even_when_its_game_is_deleted(saves):
    played(saves, copying=1)
    first = Diary(saves, "en").first_try(DAY)
    saves.delete(saves.finished()[0])

    assert played(saves).notes.day is None
    assert Diary(saves, "en").first_try(DAY) == first
    assert Diary(saves, "nb").first_try(DAY) is None


def test_a_first_try_can_be_left_and_runs_out_of_time(saves):
    session = begun(saves)
    session.play(Write(0, 1, 1, session.state.sheets[4][0]))
    save = Diary(saves, "en").games[DAY]

    session = session_for(saves.open(save), saves, save.path.stem)
    session.open()
    session.resume()
    session.tick(301)

    assert Diary(saves, "en").first_try(DAY).total > 0


def test_a_streak_waits_for_today_and_ends_when_it_is_given_up(saves):
    for ago in (1, 2, 4):
        played(saves, DAY - timedelta(ago))
    begun(saves)
    assert Diary(saves, "en").streak(DAY) == 2

    saves.delete(saves.unfinished()[0])
    assert Diary(saves, "en").streak(DAY) == 0


def test_a_damaged_file_is_worked_out_again_from_the_games(saves):
    played(saves)
    before = Diary(saves, "en").first_try(DAY)
    (saves.home / "sheets.json").write_text("{")

    diary = Diary(saves, "en")

    assert diary.trouble
    assert diary.first_try(DAY) == before


def test_practice_is_fresh_and_neither_kind_of_sheet_reaches_the_hall(saves):
    assert played(saves, None).match.seed != played(saves, None).match.seed
    assert Diary(saves, "en").first_try(DAY) is None
    played(saves)
    hall = Hall(saves)

    assert len(list(hall.work())) == 3
    assert hall.careers == []

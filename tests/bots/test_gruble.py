from itertools import pairwise

import pytest

from game.bots import make_bot
from game.engine import Match
from game.engine.gruble.finding import Mark
from game.engine.gruble.state import BOXES
from game.engine.protocol import ALL_LEVELS, LEVELS
from tests.support.gruble import a_record, sheet_moves
from tools.referee import lexicon_for, play


def sheet_of(level, seed=1, moves=()):
    match, bot = Match.from_record(a_record(moves=moves or sheet_moves())), make_bot(level, seed)
    while 0 in match.summary()["to_act"]:
        match.play(bot.choose(match, 0))
    return match.state.sheets[0]


@pytest.mark.parametrize("language", ["en", "nb"])
def test_they_build_the_sheet_and_write_only_known_family_safe_words(language):
    state, lexicon = play(language, ALL_LEVELS, seed=3).state, lexicon_for(language)

    written = [(box, word) for sheet in state.sheets for box, word in zip(BOXES, sheet, strict=True) if word]
    assert len(written) > 50
    for box, word in written:
        referee = lexicon.referee(state.categories[box.column - 1])
        assert referee.finding(word, state.letters[box.row - 1]).mark is Mark.KNOWN
        assert word in {entry.word for entry in referee.words.showable}


@pytest.mark.parametrize("level", LEVELS)
def test_they_never_see_another_sheet(level):
    plain = sheet_of(level)
    copied = [{"do": "write", "seat": 1, **box._asdict(), "text": word} for box, word in zip(BOXES, plain, strict=True)]

    assert sheet_of(level, moves=sheet_moves() + copied) == plain


def test_easy_leaves_gaps_and_picks_the_obvious_and_expert_does_neither():
    def habits(level):
        words = [
            (box, word) for seed in range(8) for box, word in zip(BOXES, sheet_of(level, seed), strict=True) if word
        ]
        animals = lexicon_for("en").referee("animal").words
        grades = [animals.find(word)[0].commonness for box, word in words if box.column == 1]
        return len(words) / (8 * len(BOXES)), sum(grades) / len(grades)

    (easy_filled, easy_grade), (expert_filled, expert_grade) = habits("easy"), habits("expert")

    assert easy_filled < 0.7 < 0.93 < expert_filled
    assert expert_grade < 2.5 < 4 < easy_grade


def test_a_made_up_category_is_left_blank():
    own = [{"do": "roll", "die": 0, "face": "A"}, {"do": "draw", "card": "_"}, {"do": "category", "category": "Sheds"}]

    sheet = sheet_of("expert", moves=sheet_moves("BCFM") + own)

    assert all(sheet[:5])
    assert not any(sheet[20:])


def test_a_die_with_nothing_new_on_it_is_not_rolled_for_ever():
    record = a_record(dice=["AAAAAA", "AAAAAA", "AAAAAA", "BCDEFG"])
    for seed in range(10):
        match, bot = Match.from_record({**record, "seed": seed}), make_bot("easy", seed)
        for _ in range(200):
            if match.summary()["phase"] != "write":
                match.play(bot.choose(match))

        assert match.summary()["phase"] == "write"


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(weaker, stronger):
    assert sum(play("nb", (stronger, weaker), seed).summary()["winners"] == [0] for seed in range(10)) >= 7

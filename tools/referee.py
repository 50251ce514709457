"""Measures Gruble's referee, word lists and computer players: `python3 tools/dev.py referee`."""

import argparse
import random
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from game.bots import make_bot
from game.bots.grumblestone.figures import Share
from game.engine import Match
from game.engine.gruble.components import read_components
from game.engine.gruble.finding import Mark
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Finish, Write
from game.engine.gruble.proposal import Proposal
from game.engine.gruble.referee import Referee
from game.engine.gruble.slips import Leeway
from game.engine.gruble.state import BOXES, Phase
from game.engine.protocol import LEVELS
from game.storage.files import read_toml
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.storage.gruble_dictionaries import full_lexicon
from tools.children import report_children

Answers = Mapping[str, Sequence[str]]
Writer = Callable[[Lexicon, str, str, random.Random], str]
"""Fills one box, given its category and its letter."""

ANSWERS = Path(__file__).resolve().parent.parent / "tests" / "words"
EVERYDAY = ("animal", "fruit", "country", "colour", "job")
LOOSE = ("tool", "hobby", "film")

# Categories within one of these share words with good reason: Paris is a town, a name and a song.
_KIN = (
    "girl-name boy-name surname author musician athlete historical-figure character brand car-make film song book",
    "girl-name boy-name surname country capital town river island mountain football-club brand language",
    "animal bird fish insect dog-breed",
    "tree flower fruit vegetable spice dish sweet drink colour kitchen fish",
    "furniture tool kitchen",
    "vehicle car-make brand",
    "game sport hobby instrument vehicle",
    "brand sweet drink game",
)
_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# Model-written: what is there, and what a writer who goes by ear may put instead.
_BY_EAR = {
    "en": r"ph>f ck>k c>k ee>ea ea>ee oo>u y>ie er\b>a or>er le>el ou>ow ai>ay wh>w tion>shun s>z igh>i a>u o>u e>i",
    "nb": "sj>skj skj>sj kj>sj sk>sj hj>j gj>j hv>v o>å å>o o>u e>æ æ>e nd>nn ld>ll ei>æi øy>øi g>k d>t c>s ng>n",
}


class Slip(NamedTuple):
    category: str
    letter: str
    box: list[str]
    """The answers, all spelt right. The first is then replaced."""
    typed: str


@cache
def lexicon_for(language: str) -> Lexicon:
    return full_lexicon(read_components(gruble_set(language)))


def known(lexicon: Lexicon, category: str, answers: Iterable[str]) -> Share:
    marks = [lexicon.referee(category).finding(answer, "").mark for answer in answers]
    return Share(marks.count(Mark.KNOWN), len(marks))


def unrelated_to(category: str, answers: Answers) -> list[str]:
    kin = {category, *(other for group in _KIN if category in group.split() for other in group.split())}
    return [answer for other, words in answers.items() if other not in kin for answer in words]


def pooled(shares: Iterable[Share]) -> Share:
    return Share(*map(sum, zip(*shares, strict=True)))


def play(language: str, levels: Sequence[str], seed: int, writer: Writer | None = None) -> Match[Any, Any, Any]:
    """Every proposal is taken, and every question answered as it leans. A writer fills the first seat's sheet."""
    header = {"format": 1, "game": "gruble", "seed": seed, "seats": [{"name": level} for level in levels]}
    match = Match.from_record({**header, "components": gruble_set(language), "moves": []})
    bots = [make_bot(level, seed) for level in levels]
    while (summary := match.summary())["phase"] != "over":
        seat = summary["to_act"][0] if summary["to_act"] else 0
        if writer and seat == 0 and match.state.phase is Phase.WRITE:
            lexicon, luck, state = lexicon_for(language), random.Random(seed), match.state
            for row, column in BOXES:
                text = writer(lexicon, state.categories[column - 1], state.letters[row - 1], luck)
                match.advance(Write(0, row, column, text))
            match.advance(Finish(0))
        else:
            match.play(bots[seat].choose(match, seat))
    return match


def nonsense(lexicon: Lexicon, category: str, letter: str, luck: random.Random) -> str:
    """Of the kinds that the rules name: a repeated letter or pair, a run of keys, or what nobody could say."""
    letter, row = letter.lower(), luck.choice(_KEY_ROWS)
    start = luck.randrange(len(row) - 4)
    kinds = (
        letter * luck.randint(2, 6),
        (letter + luck.choice("dfjk")) * luck.randint(3, 4),
        letter + row[start : start + luck.randint(4, 6)],
        letter + "".join(luck.choices("bcdfghjklmnpqrstvwxz", k=luck.randint(5, 8))),
    )
    return luck.choice([kind for kind in kinds if not lexicon.referee(category).dictionary.has(kind)])


def mashing(_lexicon: Lexicon, _category: str, letter: str, luck: random.Random) -> str:
    """Any keys, and the home row most. Some of this can be said."""
    return letter.lower() + "".join(luck.choices("".join(_KEY_ROWS) + _KEY_ROWS[1] * 2, k=luck.randint(4, 8)))


def misplaced(lexicon: Lexicon, category: str, letter: str, luck: random.Random) -> str:
    """A well-known word from any other list, however near, that this list lacks."""
    for other in luck.sample(sorted(lexicon.components.categories), 12):
        words = [entry.word for entry in lexicon.referee(other).words_for(letter) if entry.commonness >= 3]
        if words := [word for word in words if not lexicon.referee(category).find(word)]:
            return luck.choice(words)
    return ""


def misspelt(word: str, language: str, luck: random.Random) -> str:
    """One slip after the first letter, by the keys or by ear."""
    word, place = word.lower(), luck.randrange(1, len(word))
    head, here, tail = word[:place], word[place], word[place + 1 :]
    row = next((row for row in _KEY_ROWS if here in row), here)
    beside = row[abs(row.index(here) - 1) % len(row)]
    by_keys = [head + tail, head + here * 2 + tail, head + beside + tail, head + here + beside + tail]
    by_keys.append(head + tail[:1] + here + tail[1:])
    swaps = (swap.split(">") for swap in _BY_EAR[language].split())
    by_ear = [word[0] + re.sub(old, new, word[1:], count=1) for old, new in swaps if re.search(old, word[1:])]
    by_ear.append(re.sub(r"(.)\1", r"\1", word))
    return luck.choice(luck.choice((by_keys, by_ear)))


def is_another_answer(referee: Referee, typed: str, word: str) -> bool:
    """The rules take no real word for a slip, and no other number: "log jump" and "Karl XI" are answers."""
    numbers = [re.findall(r"\d|\b[ivx]+$", text.lower()) for text in (typed, word)]
    return referee.leeway(typed) in (Leeway.NONE, Leeway.DOUBLING, Leeway.BY_EAR) or numbers[0] != numbers[1]


def slips(lexicon: Lexicon, seed: int, count: int) -> Iterator[Slip]:
    """Boxes in which the first two of four players have the same word."""
    luck, categories = random.Random(seed), sorted(lexicon.components.categories)
    while count:
        category, letter = luck.choice(categories), luck.choice("".join(lexicon.components.dice).replace("_", ""))
        referee = lexicon.referee(category)
        words = [entry.word for entry in referee.words_for(letter) if entry.commonness >= 2 and len(entry.word) > 2]
        if words:
            word, *others = luck.choices(words, k=3)
            typed = misspelt(word, lexicon.spelling.language, luck)
            if not is_another_answer(referee, typed, word):
                count -= 1
                yield Slip(category, letter, [word, word, *others], typed)


def gains(lexicon: Lexicon, slip: Slip, *, spelling_counts: bool = False) -> bool:
    """Whether the slip stands alone and scores, where the word was shared."""
    answers = [slip.typed, *slip.box[1:]]
    groups = Proposal(lexicon.referee(slip.category), answers, slip.letter, range(4 * spelling_counts)).groups()
    return groups[0] is not None and groups.count(groups[0]) == 1


def report_slips(lexicon: Lexicon, name: str, written: Iterable[Sequence[str]]) -> None:
    """Each is a category, what was typed and what was meant, and is judged alone."""
    scored, offered = [], []
    for category, typed, meant in written:
        referee = lexicon.referee(category)
        finding = referee.finding(typed, "")
        word = finding.suggestion or finding.hint
        offered.append(referee.same(word, meant) if word else None)
        scored.append(offered[-1] if finding.suggestion else None)
    for how, right in (("scored", scored), ("or hinted", offered)):
        found, missed = (Share(right.count(outcome), len(right)) for outcome in (True, False))
        print(f"  {name}, {how}: right word {found}, wrong word {missed.rate:.1%}, of {len(right)}")


def report_fairness(language: str, games: int, boxes: int = 5000) -> None:
    lexicon = lexicon_for(language)
    for writer in (nonsense, mashing, misplaced):
        ends = [play(language, ("easy", "easy"), seed, writer).summary() for seed in range(games)]
        own, easy = (sum(end["seats"][seat]["points"] for end in ends) / games for seat in (0, 1))
        lost = Share(sum(end["winners"] == [1] for end in ends), games)
        print(f"  a sheet of {writer.__name__}: {own:.2f} points to Easy's {easy:.1f}; loses {lost}", flush=True)
    made = list(slips(lexicon, 0, boxes))
    print(f"  a slip gains a point: {sum(gains(lexicon, slip) for slip in made)} of {boxes}")
    report_slips(lexicon, "made slips", ((slip.category, slip.typed, slip.box[0]) for slip in made))


def report_speed(language: str) -> None:
    """Before anything else, so that the dictionary is still unopened."""
    referee = lexicon_for(language).referee("animal")
    answers = ["badgr", "Bisson", "beetel", "bjørnn", "blorptangle", "banana", "bdfgkj", "baracuda"]
    for box in ("first", "next"):
        began = time.thread_time()
        Proposal(referee, answers, "B").groups()
        print(f"  {box} box of eight unlisted answers: {(time.thread_time() - began) * 1000:.1f} ms; a frame is 16.7")
        answers = [f"{answer}e" for answer in answers]


def report_lists(language: str, answers: Answers) -> None:
    lexicon = lexicon_for(language)
    right = {category: known(lexicon, category, words) for category, words in answers.items()}
    wrong = {category: known(lexicon, category, unrelated_to(category, answers)) for category in answers}
    worst, loosest = min(right, key=lambda name: right[name].rate), max(wrong, key=lambda name: wrong[name].rate)
    for category in [name for name in EVERYDAY + LOOSE if name in answers]:
        print(f"  {category:<10} known {right[category]!s:<22} of {right[category].tries}")
    everything = pooled(right.values())
    print(f"  all        known {everything!s:<22} of {everything.tries}; least: {worst} {right[worst].rate:.1%}")
    marks = [lexicon.referee(name).finding(word, "").mark for name, words in answers.items() for word in words]
    corrected, refused = (marks.count(mark) / len(marks) for mark in (Mark.NEAR, Mark.WRONG))
    print(f"  all        corrected {corrected:.2%}; called wrong {refused:.2%}")
    print(f"  unrelated  known {pooled(wrong.values()).rate:.2%}; most: {loosest} {wrong[loosest].rate:.2%}")


def report_players(language: str, games: int) -> None:
    for weaker, stronger in pairwise(LEVELS):
        wins = 0
        for seed in range(games):
            levels = (weaker, stronger)[:: 1 if seed % 2 else -1]
            wins += play(language, levels, seed).summary()["winners"] == [levels.index(stronger)]
        print(f"  {stronger} beats {weaker}: {Share(wins, games)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", action="append", choices=GRUBLE_LANGUAGES)
    parser.add_argument("--answers", type=Path, help="a TOML file of other answers: a list for each category")
    parser.add_argument("--slips", type=Path, help="a file of misspellings, a line each: category,typed,meant")
    parser.add_argument("--games", type=int, default=200, help="for each unfair sheet, and each pair of levels")
    arguments = parser.parse_args()
    for language in arguments.language or GRUBLE_LANGUAGES:
        print(language)
        report_speed(language)
        report_lists(language, read_toml(arguments.answers or ANSWERS / f"{language}.toml"))
        report_children(language)
        if arguments.slips:
            lines = arguments.slips.read_text(encoding="utf-8").splitlines()
            report_slips(lexicon_for(language), arguments.slips.name, (line.split(",") for line in lines))
        if arguments.games:
            report_fairness(language, arguments.games)
            report_players(language, arguments.games)


if __name__ == "__main__":
    main()

"""Measures Gruble's word lists and computer players: `python3 tools/dev.py referee`."""

import argparse
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from game.bots import make_bot
from game.bots.grumblestone.figures import Share
from game.engine import Match
from game.engine.gruble.components import read_components
from game.engine.gruble.finding import Mark
from game.engine.gruble.lexicon import Lexicon
from game.engine.protocol import LEVELS
from game.storage.dictionaries import full_lexicon
from game.storage.files import read_toml
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set

Answers = Mapping[str, Sequence[str]]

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


def play(language: str, levels: Sequence[str], seed: int) -> Match[Any, Any, Any]:
    header = {"format": 1, "game": "gruble", "seed": seed, "seats": [{"name": level} for level in levels]}
    match = Match.from_record({**header, "components": gruble_set(language), "moves": []})
    bots = [make_bot(level, seed) for level in levels]
    while (summary := match.summary())["phase"] != "over":
        seat = summary["to_act"][0] if summary["to_act"] else 0
        match.play(bots[seat].choose(match, seat))
    return match


def report_lists(language: str, answers: Answers) -> None:
    lexicon = lexicon_for(language)
    right = {category: known(lexicon, category, words) for category, words in answers.items()}
    wrong = {category: known(lexicon, category, unrelated_to(category, answers)) for category in answers}
    worst, loosest = min(right, key=lambda name: right[name].rate), max(wrong, key=lambda name: wrong[name].rate)
    for category in [name for name in EVERYDAY + LOOSE if name in answers]:
        print(f"  {category:<10} known {right[category]!s:<22} of {right[category].tries}")
    everything = pooled(right.values())
    print(f"  all        known {everything!s:<22} of {everything.tries}; least: {worst} {right[worst].rate:.1%}")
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
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    arguments = parser.parse_args()
    for language in arguments.language or GRUBLE_LANGUAGES:
        print(language)
        report_lists(language, read_toml(arguments.answers or ANSWERS / f"{language}.toml"))
        if arguments.games:
            report_players(language, arguments.games)


if __name__ == "__main__":
    main()

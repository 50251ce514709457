"""A sheet for one. It is an ordinary game in which the four computer levels have already written."""

import secrets
from collections.abc import Sequence
from datetime import date
from itertools import count
from typing import Any

from game.bots.gruble import word_move
from game.engine import Match
from game.engine.chance import Chance
from game.engine.decoding import FORMAT
from game.engine.gruble.components import BLANK, SIZE, read_components, without_cards
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Draw, Roll
from game.engine.gruble.word_list import WELL_KNOWN
from game.engine.protocol import LEVELS
from game.storage.gruble import all_cards
from game.storage.gruble_dictionaries import full_lexicon

PLAYER = 0
"""The person's seat. The levels follow, the weakest first."""

_FEWEST_WORDS = 3


def seed_of(day: date | None, language: str) -> int:
    """With no day it is for a practice sheet, and fresh."""
    if day is None:
        return secrets.randbits(52)
    return Chance(day.toordinal(), int.from_bytes(language.encode())).below(1 << 52)


def deal_alone(seed: int, language: str, names: Sequence[str], mascot: int | None = None) -> Match[Any, Any, Any]:
    """It draws on the shipped lists alone, so that a seed gives everyone the same sheet and the same rivals."""
    cards = all_cards(language)
    lexicon = full_lexicon(read_components(cards))
    letters, categories = sheet_for(seed, lexicon)
    components = without_cards(cards, cards["categories"].keys() - categories)
    seats = [{"name": name, "bot": level} for name, level in zip(names[1:], LEVELS, strict=True)]
    person = {"name": names[PLAYER], "mascot": mascot or 0}
    header = {"format": FORMAT, "game": "gruble", "seed": seed, "seats": [person, *seats]}
    match = Match.from_record({**header, "components": components, "moves": []})
    for letter, category in zip(letters, categories, strict=True):
        match.advance(Roll(next(die for die, faces in enumerate(cards["dice"]) if letter in faces), letter))
        match.advance(Draw(category))
    for seat, level in enumerate(LEVELS, 1):
        while seat in match.state.writing:
            match.advance(word_move(level, seed, match.view(seat), seat, lexicon))
    return match


def sheet_for(seed: int, lexicon: Lexicon) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Letters and cards. The cards are drawn first, so that few lists are read."""
    components = lexicon.components
    deck = sorted(components.categories.keys() - components.open)
    faces = sorted(set("".join(components.dice)) - {BLANK})
    for attempt in count():
        luck = Chance(seed, attempt)
        cards = luck.draw(deck, SIZE)
        letters = [face for face in faces if all(has_answers(lexicon, card, face) for card in cards)]
        if len(letters) >= SIZE:
            break
    return luck.draw(letters, SIZE), cards


def has_answers(lexicon: Lexicon, category: str, letter: str) -> bool:
    words = lexicon.referee(category).words_for(letter)
    return len(words) >= _FEWEST_WORDS and any(entry.commonness >= WELL_KNOWN for entry in words)

"""Measures how much of a sheet a child can fill, with the children's preset on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.engine import Match
from game.engine.gruble.answers import Spelling
from game.engine.gruble.quick_deal import quick_deal
from game.session.gruble.deck import deck_for
from game.storage.files import read_toml
from game.storage.gruble import GrubleChoices, Pack, gruble_set

DECKS: Sequence[list[Pack]] = (["classic"], ["everyday"], ["classic", "everyday"])


def childrens_words(language: str) -> dict[str, list[str]]:
    return read_toml(Path(__file__).resolve().parent.parent / "tests" / "words" / f"children-{language}.toml")


def known_boxes(language: str) -> set[tuple[str, str]]:
    """Each card and letter that has a word that a child knows."""
    spelling = Spelling(language, gruble_set(language)["alphabet"])
    return {
        (card, letter)
        for card, words in childrens_words(language).items()
        for letter in spelling.alphabet
        if any(spelling.begins_with(word, letter) for word in words)
    }


def boxes_within_reach(language: str, packs: list[Pack], deals: int) -> Iterator[int]:
    """For each quick deal, how many of its boxes have a word that a child knows."""
    deck = deck_for(GrubleChoices(packs=packs, for_children=True), gruble_set(language))
    record = {"format": 1, "game": "gruble", "seed": 0, "seats": [{"name": "A"}, {"name": "B"}], "components": deck}
    known, empty = known_boxes(language), Match.from_record({**record, "moves": []})
    for seed in range(deals):
        state = empty.state
        for move in quick_deal(state, seed):
            state, _events = empty.rules.apply(state, move)
        yield sum((card, letter) in known for card in state.categories for letter in state.letters)


def report_children(language: str, deals: int = 1000) -> None:
    for packs in DECKS:
        counts = list(boxes_within_reach(language, packs, deals))
        mean, enough = sum(counts) / deals, sum(count >= 23 for count in counts)
        print(f"  children, {' + '.join(packs)}: mean {mean:.1f}, fewest {min(counts)}; 23 or more in {enough} deals")

"""A Gruble set in a form that can be edited card by card."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from game.engine.decoding import Mistake, caseless, decode
from game.engine.errors import BadComponents
from game.engine.gruble.components import DICE, FACES, LANGUAGE_CODE, Components, read_components
from game.storage.gruble import GRUBLE_LANGUAGES, gruble_set
from game.workshop.draft import id_for


@dataclass
class CardDraft:
    title: str = ""
    people: bool = False
    children: bool = False


@dataclass
class GrubleParts:
    name: str
    language: str
    alphabet: str
    dice: list[str]
    blank_cards: int
    cards: list[CardDraft]
    known_ids: dict[str, str]
    """By title. A card keeps its id, and so its word list, for as long as it keeps its title."""

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "GrubleParts":
        """Raises `Mistake` if editing it would lose anything."""
        try:
            given = read_components(data)
        except BadComponents:
            given = decode(data, Components)
        titles = decode(given.categories, dict[str, str])
        keys = {field.name for field in msgspec.structs.fields(Components)}
        whole = [len(die) for die in given.dice] == [FACES] * DICE and {*given.people, *given.children} <= set(titles)
        if not whole or not set(data) <= keys or not re.fullmatch(LANGUAGE_CODE, given.language):
            raise Mistake("", "it has mistakes that only a text editor can mend")
        shipped = gruble_set(given.language)["categories"] if given.language in GRUBLE_LANGUAGES else {}
        known = {caseless(title): card for card, title in [*shipped.items(), *titles.items()]}
        cards = [CardDraft(title, card in given.people, card in given.children) for card, title in titles.items()]
        return cls(given.name, given.language, given.alphabet, list(given.dice), given.blank_cards, cards, known)

    def as_set(self) -> dict[str, Any]:
        """A card with no title is left out."""
        cards = {key: card for key, card in zip(self.card_ids(), self.cards, strict=True) if card.title.strip()}
        return {
            "name": self.name,
            "language": self.language,
            "alphabet": self.alphabet,
            "dice": list(self.dice),
            "blank_cards": self.blank_cards,
            "people": [key for key, card in cards.items() if card.people],
            "children": [key for key, card in cards.items() if card.children],
            "categories": {key: card.title.strip() for key, card in cards.items()},
        }

    def card_ids(self) -> list[str]:
        ids: dict[str, None] = {}
        for card in self.cards:
            known = self.known_ids.get(caseless(card.title.strip()))
            ids[known if known and known not in ids else id_for(card.title, "card", ids)] = None
        return list(ids)

    def set_face(self, die: int, face: int, letter: str) -> None:
        self.dice[die] = self.dice[die][:face] + letter + self.dice[die][face + 1 :]

"""A Gruble set in a form that can be edited card by card."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

import msgspec
from rapidfuzz import fuzz

from game.engine.decoding import Mistake, caseless, decode
from game.engine.errors import BadComponents
from game.engine.gruble.answers import base_language
from game.engine.gruble.categories import SHIPPED_LISTS
from game.engine.gruble.components import DICE, FACES, LANGUAGE_CODE, LISTS_OF_CARDS, Components, read_components
from game.engine.phrase import Phrase
from game.storage.gruble import GRUBLE_LANGUAGES, all_cards
from game.workshop.draft import free_id

_WORD = re.compile(r"""[^\s.,:;!?'’"“”«»()/_–-]+""")
"""Marks and signs count: they are all that tells खेल from खाल, or C++ from C#."""
_ALIKE = 75


@dataclass
class CardDraft:
    id: str = ""
    """Its words are filed under this. It is made from the title, unless that would part the card from them."""
    title: str = ""
    people: bool = False
    children: bool = False
    open: bool = False
    named_list: str | None = None

    @property
    def shipped_list(self) -> str | None:
        return self.named_list or (self.id if self.id in SHIPPED_LISTS else None)


@cache
def shipped_lists(language: str) -> Mapping[str, str]:
    """The title of each one's card."""
    cards = all_cards(code)["categories"] if (code := base_language(language)) in GRUBLE_LANGUAGES else {}
    return {card: title for card, title in cards.items() if card in SHIPPED_LISTS}


@dataclass
class GrubleParts:
    name: str
    language: str
    alphabet: str
    dice: list[str]
    children_dice: list[str]
    blank_cards: int
    cards: list[CardDraft]

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        """Raises `Mistake` if editing it would lose anything."""
        try:
            given = read_components(data)
        except BadComponents:
            given = decode(data, Components)
        titles = decode(given.categories, dict[str, str])
        keys = {field.name for field in msgspec.structs.fields(Components)}
        named = {*given.people, *given.children, *given.open, *given.lists}
        whole = [len(die) for die in given.dice] == [FACES] * DICE and named <= set(titles)
        if not whole or not set(data) <= keys or not re.fullmatch(LANGUAGE_CODE, given.language):
            raise Mistake("", Phrase("it has mistakes that only a text editor can mend"))
        cards = [
            CardDraft(key, title, key in given.people, key in given.children, key in given.open, given.lists.get(key))
            for key, title in titles.items()
        ]
        dice = list(given.dice), list(given.children_dice)
        return cls(given.name, given.language, given.alphabet, *dice, given.blank_cards, cards)

    @property
    def titled(self) -> list[CardDraft]:
        return [card for card in self.cards if card.title.strip()]

    def as_set(self) -> dict[str, Any]:
        """A card with no title is left out. So are empty keys that an older version would not know."""
        cards = self.titled
        components = {
            "name": self.name,
            "language": self.language,
            "alphabet": self.alphabet,
            "dice": list(self.dice),
            "blank_cards": self.blank_cards,
            **{key: [card.id for card in cards if getattr(card, key)] for key in LISTS_OF_CARDS},
            "children_dice": list(self.children_dice),
            "lists": {card.id: card.named_list for card in cards if card.named_list},
            "categories": {card.id: card.title.strip() for card in cards},
        }
        return {
            key: value for key, value in components.items() if value or key not in ("children_dice", "open", "lists")
        }

    def twins(self) -> list[CardDraft]:
        """The cards that share a title with another."""
        titles = Counter(_as_read(card.title) for card in self.titled)
        return [card for card in self.titled if titles[_as_read(card.title)] > 1]

    def own_mistakes(self) -> list[str]:
        last = {_as_read(card.title): card for card in self.twins()}
        problem = Phrase("another card has the same title; change one, or take it out")
        return [Mistake(f"categories.{card.id}", problem).text for card in last.values()]

    def retitle(self, number: int, title: str, before: CardDraft, *, has_words: bool) -> None:
        """`before` is the card as it was when the typing began, and `has_words` whether any are filed under it."""
        card, shipped = self.cards[number], shipped_lists(self.language)
        taken = {other.id for other in self.cards if other is not card}
        is_chosen = before.named_list or before.open
        like = None if is_chosen else next((key for key in shipped if _as_read(shipped[key]) == _as_read(title)), None)
        is_reworded = not like and before.shipped_list and fuzz.ratio(_as_read(title), _as_read(before.title)) >= _ALIKE
        if before.id and (has_words or is_reworded or _as_read(title) == _as_read(before.title)):
            card_id = before.id
        else:
            card_id = free_id(like or _id_of(title), taken | set(SHIPPED_LISTS if is_chosen else ()))
        card.id, card.title = card_id, title
        card.named_list = before.named_list or (like if card_id not in SHIPPED_LISTS else None)

    def choose_list(self, number: int, name: str | None) -> None:
        card = self.cards[number]
        if card.id in SHIPPED_LISTS and name != card.id:
            # The id alone would give it that list.
            card.id = free_id(_id_of(card.title), {*SHIPPED_LISTS, *(other.id for other in self.cards)})
        card.named_list = None if name == card.id else name

    def set_face(self, die: int, face: int, letter: str) -> None:
        self.dice[die] = self.dice[die][:face] + letter + self.dice[die][face + 1 :]


def _as_read(title: str) -> str:
    return " ".join(caseless(title).split())


def _id_of(title: str) -> str:
    return "-".join(_WORD.findall(title.lower())) or "card"

"""A Gruble component set, and the checks that make it playable."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any, Literal

import msgspec

from game.engine.decoding import Proofreader, caseless, did_you_mean, plain
from game.engine.gruble.categories import SHIPPED_LISTS
from game.engine.limits import MOST_CATEGORIES
from game.engine.phrase import Phrase
from game.engine.protocol import Count

BLANK = "_"
SIZE = 5
SMALLEST_SIZE = 3
DICE = 4
FACES = 6
FEWEST_PLAYERS = 2
MOST_PLAYERS = 8
LANGUAGE_CODE = r"[a-z]{2,3}(-[a-z0-9]+)*"

LISTS_OF_CARDS = ("people", "children", "open")


class Components(msgspec.Struct, frozen=True, kw_only=True):
    game: Literal["gruble"] = "gruble"
    format: Literal[1] = 1
    name: str
    language: str
    alphabet: str
    dice: tuple[str, ...]
    blank_cards: Count
    people: tuple[str, ...] = ()
    children: tuple[str, ...] = ()
    children_dice: tuple[str, ...] = ()
    """What the children's preset rolls instead of `dice`."""
    open: tuple[str, ...] = ()
    """Cards with no right answers, where the table is the judge."""
    lists: dict[str, str] = {}
    """The shipped word list that a card uses. On an open card, only computer players do."""
    categories: dict[str, Any]

    def title(self, category: str) -> str:
        """What a card says. A category in the player's own words is its own title."""
        return str(self.categories.get(category, category))

    def list_of(self, category: str) -> str:
        return self.lists.get(category, category)

    def category_called(self, words: str) -> str:
        """The card with that title if there is one, or else the words themselves."""
        return next((card for card in self.categories if caseless(self.title(card)) == caseless(words)), words)


def proofread(data: object) -> dict[str, Any]:
    """The set as a record holds it. Raises `BadComponents` with every mistake."""
    proof = Proofreader()
    table = proof.whole(data, Components)
    if "language" in table:
        table["language"] = _language(proof, table["language"])
    if "alphabet" in table:
        table["alphabet"] = tidy_letters(table["alphabet"])
        _check_alphabet(proof, table["alphabet"])
    for key in ("dice", "children_dice"):
        if key in table and (table[key] or key == "dice"):
            table[key] = [tidy_letters(die) for die in table[key]]
            _check_dice(proof, key, table[key], table.get("alphabet"))
    if len(table.get("categories", ())) > MOST_CATEGORIES:
        proof.note(
            "categories",
            Phrase(
                "a set has at most {most:,} categories, not {count:,}",
                most=MOST_CATEGORIES,
                count=len(table["categories"]),
            ),
        )
    elif "categories" in table:
        _check_categories(proof, table["categories"])
        for key in (*LISTS_OF_CARDS, "lists"):
            for category in table.get(key, ()):
                if category not in table["categories"]:
                    fix = did_you_mean(category, table["categories"], Phrase("remove it here"))
                    proof.note(key, Phrase("{card!r} is not one of the categories; {fix}", card=category, fix=fix))
    if "lists" in table:
        table["lists"] = {card: _list_name(proof, card, typed) for card, typed in table["lists"].items()}
    proof.finish()
    return dict(plain(table))


def read_components(data: object) -> Components:
    return msgspec.convert(proofread(data), Components)


def without_cards(components: Mapping[str, Any], left_out: Collection[str]) -> dict[str, Any]:
    """A set, as a record holds it, with some cards taken out of the deck."""
    thinned = dict(components)
    for key in ("categories", "lists"):
        if key in components:
            thinned[key] = {card: value for card, value in components[key].items() if card not in left_out}
    for key in LISTS_OF_CARDS:
        if key in components:
            thinned[key] = [card for card in components[key] if card not in left_out]
    return thinned


def _language(proof: Proofreader, typed: str) -> str:
    # The code picks the articles, so a misspelt one would change the proposals without a word.
    code = typed.strip().lower().replace("_", "-")
    if not re.fullmatch(LANGUAGE_CODE, code):
        proof.note("language", Phrase("{typed!r} is not a language code, such as en or nb", typed=typed))
    return code


def _list_name(proof: Proofreader, card: str, typed: str) -> str:
    if (name := typed.strip().lower()) not in SHIPPED_LISTS:
        fix = did_you_mean(name, SHIPPED_LISTS, Phrase("use the id of a shipped card, such as animal"))
        proof.note(f"lists.{card}", Phrase("there is no word list {name!r}; {fix}", name=typed, fix=fix))
    return name


def tidy_letters(text: str) -> str:
    # One letter at a time, because ß in upper case is two.
    composed = unicodedata.normalize("NFC", text.strip())
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in composed)


def _check_alphabet(proof: Proofreader, alphabet: str) -> None:
    for letter in dict.fromkeys(alphabet):
        if not letter.isalpha():
            proof.note("alphabet", Phrase("{letter!r} is not a letter; remove it", letter=letter))
        elif alphabet.count(letter) > 1:
            proof.note("alphabet", Phrase("{letter} is there twice; remove one", letter=letter))
    if len(set(alphabet)) < SIZE:
        proof.note("alphabet", Phrase("needs at least {due} letters to fill a sheet", due=SIZE))


def _check_dice(proof: Proofreader, key: str, dice: list[str], alphabet: str | None) -> None:
    if len(dice) != DICE:
        proof.note(key, Phrase("needs {due} dice, not {count}", due=DICE, count=len(dice)))
    for number, die in enumerate(dice):
        if len(die) != FACES:
            proof.note(f"{key}[{number}]", Phrase("needs {due} faces, not {count}", due=FACES, count=len(die)))
        if alphabet is not None:
            for face in sorted(set(die) - set(alphabet + BLANK)):
                proof.note(
                    f"{key}[{number}]",
                    Phrase("{face!r} is not in the alphabet; a blank face is {blank}", face=face, blank=BLANK),
                )
    faces = set("".join(dice))
    if BLANK not in faces and len(faces) < SIZE:
        proof.note(key, Phrase("need a blank face or {due} different letters to fill a sheet", due=SIZE))


def _check_categories(proof: Proofreader, categories: Mapping[str, object]) -> None:
    if len(categories) < SIZE:
        proof.note(
            "categories",
            Phrase("needs at least {due} categories to fill a sheet, not {count}", due=SIZE, count=len(categories)),
        )
    for card, data in categories.items():
        if card == BLANK or not card.strip():
            proof.note("categories", Phrase("{card!r} cannot be an id: it would be a blank card", card=card))
        title = proof.read(data, str, f"categories.{card}")
        if title is not None and not title.strip():
            proof.note(f"categories.{card}", Phrase("needs a title"))

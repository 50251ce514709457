"""Card packs. Any set can be one: mixed into another, it gives its cards and nothing else."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.engine.decoding import caseless
from game.engine.gruble.components import LISTS_OF_CARDS, without_cards
from game.engine.limits import MOST_CATEGORIES


def new_cards(components: Mapping[str, Any], pack: Mapping[str, Any]) -> list[str]:
    """Those of the pack whose id and title the set lacks, as far as it has room."""
    cards = components["categories"]
    titles = {caseless(title) for title in cards.values()}
    new = [card for card, title in pack["categories"].items() if card not in cards and caseless(title) not in titles]
    return new[: MOST_CATEGORIES - len(cards)]


def mixed(components: Mapping[str, Any], packs: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """The sets are as a record holds them."""
    deck = dict(components)
    for pack in packs:
        added = without_cards(pack, pack["categories"].keys() - new_cards(deck, pack))
        for key in ("categories", "lists"):
            if added.get(key):
                deck[key] = {**deck.get(key, {}), **added[key]}
        for key in LISTS_OF_CARDS:
            if added.get(key):
                deck[key] = [*deck.get(key, ()), *added[key]]
    return deck

"""The deck that a table has chosen: its packs, the cards that it took out, and the children's preset."""

from collections.abc import Mapping
from typing import Any

from game.engine.gruble.components import SIZE, without_cards
from game.engine.gruble.packs import mixed, new_cards
from game.language import _
from game.storage.gruble import EXTRA_PACKS, GRUBLE_LANGUAGES, GrubleChoices, Pack, gruble_pack


class DeckChoice:
    def __init__(self, components: Mapping[str, Any], table: GrubleChoices) -> None:
        self.table = table
        language = components["language"].partition("-")[0]
        self.cards: dict[Pack, list[str]] = {"classic": list(components["categories"])}
        """By pack. A set in a language that we lack has only its own."""
        self.names: dict[Pack, str] = {"classic": components["name"] if table.own_set else _("Classic")}
        self._whole = dict(components)
        for pack in EXTRA_PACKS if language in GRUBLE_LANGUAGES else ():
            extra = gruble_pack(pack, language)
            if cards := new_cards(self._whole, extra):
                self.cards[pack], self.names[pack] = cards, extra["name"]
                self._whole = mixed(self._whole, [extra])

    @property
    def packs(self) -> list[Pack]:
        """Those that are mixed in. There is always one, and a set of one's own is never left out."""
        chosen = {*self.table.packs, "classic"} if self.table.own_set else self.table.packs
        return [pack for pack in self.cards if pack in chosen] or ["classic"]

    def must_stay(self, pack: Pack) -> bool:
        return self.packs == [pack] or (pack == "classic" and bool(self.table.own_set))

    @property
    def kept(self) -> list[str]:
        return [card for pack in self.packs for card in self.cards[pack] if not self._is_out(card)]

    @property
    def count_text(self) -> str:
        count = sum(len(self.cards[pack]) for pack in self.packs)
        return _("{kept} of {count} categories").format(kept=len(self.kept), count=count)

    @property
    def refusal(self) -> str:
        return _("The deck needs at least {count} categories.").format(count=SIZE) if len(self.kept) < SIZE else ""

    def title(self, card: str) -> str:
        return str(self._whole["categories"][card])

    def toggle(self, card: str) -> None:
        table, was_out = self.table, self._is_out(card)
        table.left_out = [other for other in table.left_out if other != card]
        table.put_back = [other for other in table.put_back if other != card]
        if self._is_out(card) == was_out:
            (table.put_back if was_out else table.left_out).append(card)

    def toggle_pack(self, pack: Pack) -> None:
        self.table.packs = sorted(set(self.packs) ^ {pack})

    def toggle_childrens(self) -> None:
        self.table.for_children, self.table.put_back = not self.table.for_children, []

    def put_all_in(self) -> None:
        self.table.left_out, self.table.put_back, self.table.for_children = [], [], False

    def as_set(self) -> dict[str, Any]:
        """Without the keys that say nothing, so that an older version can open the game."""
        deck = without_cards(self._whole, self._whole["categories"].keys() - self.kept)
        if (dice := deck.pop("children_dice", None)) and self.table.for_children:
            deck["dice"] = dice
        return {key: value for key, value in deck.items() if value or key not in ("open", "lists")}

    def _is_out(self, card: str) -> bool:
        table = self.table
        is_hard = table.for_children and card not in self._whole.get("children", ()) and card not in table.put_back
        return is_hard or card in table.left_out


def deck_for(table: GrubleChoices, components: Mapping[str, Any]) -> dict[str, Any]:
    """The set for the game's record."""
    return DeckChoice(components, table).as_set()

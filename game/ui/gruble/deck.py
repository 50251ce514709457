"""Taking cards out of Gruble's deck before a game."""

import math
from functools import partial
from typing import NamedTuple

from game.engine.gruble.components import SIZE, Components
from game.language import _
from game.storage.gruble import GrubleChoices
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GREEN, INK, MINT, MUTED, PARCHMENT, RED, SEAM, WHITE, bold, mix
from game.ui.kit.widgets.controls import button, pager
from game.ui.kit.widgets.shapes import slab

_DOWN, _ACROSS = 8, 6


class DeckChoice(NamedTuple):
    components: Components
    table: GrubleChoices

    @property
    def kept(self) -> list[str]:
        return [card for card in self.components.categories if card not in self.table.left_out]

    @property
    def count_text(self) -> str:
        return _("{kept} of {count} categories").format(kept=len(self.kept), count=len(self.components.categories))

    @property
    def refusal(self) -> str:
        return _("The deck needs at least {count} categories.").format(count=SIZE) if len(self.kept) < SIZE else ""

    @property
    def is_childrens(self) -> bool:
        return set(self.kept) == set(self.components.children)

    def toggle(self, card: str) -> None:
        self.table.left_out = sorted(set(self.table.left_out) ^ {card})

    def put_all_in(self) -> None:
        self.table.left_out = []

    def keep_childrens(self) -> None:
        self.table.left_out = [card for card in self.components.categories if card not in self.components.children]


class DeckDialog(Dialog):
    def __init__(self, stage: Stage, deck: DeckChoice) -> None:
        super().__init__(stage)
        self._deck, self._page = deck, 0

    def draw(self, ui: Frame) -> None:
        deck, components = self._deck, self._deck.components
        pages = math.ceil(len(components.categories) / (_DOWN * _ACROSS))
        room = self.draw_panel(ui, _("Click a card to take it out of the deck"), 1200, 620 + 50 * (pages > 1))
        self._page = pager(ui, "page", room._replace(h=500), self._page, pages, partial(setattr, self, "_page"))
        places = room._replace(h=448).grid(_DOWN, _ACROSS, 7)
        for card, box in zip(list(components.categories)[self._page * len(places) :], places, strict=False):
            kept = card in deck.kept
            tip = _("Take this card out") if kept else _("Put this card back")
            on = ui.add(Node(f"card/{card}", box, tip, partial(deck.toggle, card)))
            fill = mix(MINT if kept else CREAM, WHITE, 0.5 * on)
            slab(ui, box, fill, 10, 2.5 if kept else 2, INK if kept else SEAM, dash=0 if kept else 6)
            ui.glyph("ok" if kept else "no", box.at(19, box.h / 2), INK if kept else MUTED, 17)
            ui.text(
                printable(components.title(card)),
                box.part(35, 3, box.w - 41, box.h - 6),
                bold(17, INK if kept else MUTED),
            )
        foot = room.part(0, room.h - 54, room.w, 54)
        button(
            ui,
            Node("all", foot._replace(w=190), _("Put every card back"), deck.put_all_in),
            _("All cards"),
            PARCHMENT,
            size=19,
        )
        children = Node(
            "children",
            foot.part(202, 0, 240, 54),
            _("Keeps only the cards that children find easy."),
            deck.keep_childrens,
        )
        button(ui, children, _("Children's preset"), PARCHMENT, size=19)
        ui.text(
            deck.refusal or deck.count_text,
            foot.part(460, 0, 460, 54),
            bold(19, RED if deck.refusal else MUTED),
            "centre",
        )
        button(
            ui,
            Node("done", foot.part(foot.w - 200, 0, 200, 54), _("Back to the set-up"), self.close),
            _("Done"),
            GREEN,
            glyph="ok",
            size=22,
        )

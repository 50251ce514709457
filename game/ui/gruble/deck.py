"""Taking cards out of Gruble's deck before a game."""

from functools import partial
from typing import NamedTuple

from game.engine.gruble.components import SIZE, Components
from game.language import _
from game.storage.gruble import GrubleChoices
from game.ui.gruble.layout import held_to
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GREEN, INK, MINT, MUTED, PARCHMENT, RED, SEAM, WHITE, bold, mix
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab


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
        self._deck, self._pager = deck, Pager()

    def draw(self, ui: Frame) -> None:
        deck, components, by_text = self._deck, self._deck.components, ui.prefs.by_text
        down, across = (10, 5) if ui.prefs.large_text else (8, 6)
        stepper = 50 * (len(components.categories) > down * across)
        room = self.draw_panel(ui, _("Click a card to take it out of the deck"), 1200, 620 + stepper)
        cards, foot = room.down(REST, 54, gap=16)
        places = cards.top(cards.h - stepper).grid(down, across, 7)
        for _number, card, box in self._pager.deal(ui, cards, list(components.categories), places):
            kept = card in deck.kept
            tip = _("Take this card out") if kept else _("Put this card back")
            on = ui.add(Node(f"card/{card}", box, tip, partial(deck.toggle, card)))
            fill = mix(MINT if kept else CREAM, WHITE, 0.5 * on)
            slab(ui, box, fill, 10, 2.5 if kept else 2, INK if kept else SEAM, dash=0 if kept else 6)
            ink, (mark, title) = INK if kept else MUTED, box.inset(6, 3).across(26, REST, gap=2)
            ui.glyph("ok" if kept else "no", mark.centre, ink, 17)
            ui.text(printable(components.title(card)), title, held_to(ui.prefs, bold(17, ink), 22))
        everything, children, count, done = foot.across(190, by_text(240, 280), REST, 200, gap=12)
        button(
            ui, Node("all", everything, _("Put every card back"), deck.put_all_in), _("All cards"), PARCHMENT, size=19
        )
        node = Node("children", children, _("Keeps only the cards that children find easy."), deck.keep_childrens)
        button(ui, node, _("Children's preset"), PARCHMENT, size=19)
        ui.text(deck.refusal or deck.count_text, count, bold(19, RED if deck.refusal else MUTED), "centre")
        button(ui, Node("done", done, _("Back to the set-up"), self.close), _("Done"), GREEN, glyph="ok", size=22)

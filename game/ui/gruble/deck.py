"""Mixing card packs into Gruble's deck, and taking cards out of it."""

from functools import partial

from game.language import N_, _
from game.session.gruble.deck import DeckChoice
from game.storage.gruble import Pack
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GREEN, INK, MINT, MUTED, PARCHMENT, RED, SEAM, WHITE, black, body, bold, mix
from game.ui.kit.widgets.controls import Selection, button, pick, switch
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab

_ABOUT: dict[Pack, str] = {
    "classic": N_("Click a card to take it out of the deck, or to put it back."),
    "everyday": N_("Our own pack, of things from home. Each card has a word list."),
    "silly": N_(
        "Our own pack, of open cards. Every answer counts unless someone objects. The computer answers with nonsense."
    ),
}
_GRIDS: dict[Pack, tuple[int, int]] = {"everyday": (5, 4), "silly": (6, 5)}


def draw_childrens_switch(ui: Frame, box: Box, deck: DeckChoice) -> None:
    tip = _("Keeps only the cards and the letters that children find easy.")
    switch(ui, Node("children", box, tip, deck.toggle_childrens), _("Children's preset"), on=deck.table.for_children)


class DeckDialog(Dialog):
    def __init__(self, stage: Stage, deck: DeckChoice) -> None:
        super().__init__(stage)
        self._deck, self._pager, self._shown = deck, Pager(), Selection[Pack](deck.packs[0])

    def draw(self, ui: Frame) -> None:
        deck, by_text = self._deck, ui.prefs.by_text
        room = self.draw_panel(ui, _("Card packs"), 1200, 708)
        tabs, about, cards, foot = room.down(52, by_text(24, 28), REST, 54, gap=9)
        for pack, tab in zip(deck.cards, tabs.columns(3, 22), strict=False):
            self._draw_tab(ui, pack, tab)
        ui.text(_(_ABOUT[self._shown.value]), about, body(17, MUTED), "centre")
        self._draw_cards(ui, cards)
        everything, children, count, done = foot.across(190, by_text(250, 320), REST, 200, gap=18)
        node = Node("all", everything, _("Put every card back"), deck.put_all_in)
        button(ui, node, _("All cards"), PARCHMENT, size=19)
        draw_childrens_switch(ui, children, deck)
        ui.text(deck.refusal or deck.count_text, count, bold(19, RED if deck.refusal else MUTED), "centre")
        button(ui, Node("done", done, _("Back to the set-up"), self.close), _("Done"), GREEN, glyph="ok", size=22)

    def _draw_tab(self, ui: Frame, pack: Pack, box: Box) -> None:
        deck, is_in = self._deck, pack in self._deck.packs

        def toggle() -> None:
            deck.toggle_pack(pack)
            self._shown.pick(pack)

        lever, tab = box.across(72, REST)
        tip = _("Take this pack out of the deck") if is_in else _("Mix this pack into the deck")
        only = _("The deck needs this pack.") if deck.must_stay(pack) else ""
        switch(ui, Node(f"pack/{pack}", lever.left_end(64), tip, toggle, only), "", on=is_in)
        node = Node(f"show/{pack}", tab, _("Show this pack's cards"), partial(self._shown.pick, pack))
        pick(ui, node, chosen=pack == self._shown.value)
        name, count = tab.inset(14, 4).across(REST, ui.prefs.by_text(76, 100), gap=4)
        kept = len(set(deck.cards[pack]) & set(deck.kept))
        ui.text(printable(deck.names[pack]), name, held_to(ui, black(22), 27))
        text = _("{kept} of {count}").format(kept=kept, count=len(deck.cards[pack]))
        ui.text(text, count, bold(17, MUTED), "right")

    def _draw_cards(self, ui: Frame, room: Box) -> None:
        deck, pack, in_deck = self._deck, self._shown.value, set(self._deck.kept)
        down, across = _GRIDS.get(pack, (10, 5) if ui.prefs.large_text else (8, 6))
        is_paged = len(deck.cards[pack]) > down * across
        places = room.top(room.h - 50 * is_paged).grid(down - is_paged, across, 7)
        refusal = "" if pack in deck.packs else _("Switch this pack on first.")
        for _number, card, box in self._pager.deal(ui, room, deck.cards[pack], places):
            kept = card in in_deck
            tip = _("Take this card out") if kept else _("Put this card back")
            on = ui.add(Node(f"card/{card}", box, tip, partial(deck.toggle, card), refusal))
            fill = mix(MINT if kept else CREAM, WHITE, 0.5 * on)
            slab(ui, box, fill, 10, 2.5 if kept else 2, INK if kept else SEAM, dash=0 if kept else 6)
            ink, (mark, title) = INK if kept else MUTED, box.inset(6, 3).across(26, REST, gap=2)
            ui.glyph("ok" if kept else "no", mark.centre, ink, 17)
            size = 18 if pack in _GRIDS else 17
            ui.text(printable(deck.title(card)), title, held_to(ui, bold(size, ink), 22))

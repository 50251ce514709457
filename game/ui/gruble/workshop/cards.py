"""Gruble's category cards."""

import math
from functools import partial

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.limits import MOST_CATEGORIES
from game.language import _, ngettext
from game.storage.word_lists import has_word_list
from game.ui.common.confirmations import ask_to_empty
from game.ui.common.shell import Shell
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import BLUSH, FOREST, GREEN, MUTED, PARCHMENT, body, display
from game.ui.kit.widgets.controls import Option, button, option, pager
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.set_editor import ROOM, Tab
from game.workshop.draft import Draft
from game.workshop.gruble.parts import CardDraft, GrubleParts

_ROWS = 8
_PAGE = 2 * _ROWS


class CardsTab(Tab):
    id = "cards"

    def __init__(self, draft: Draft[GrubleParts], shell: Shell) -> None:
        self._draft, self._shell, self._page = draft, shell, 0

    def title(self) -> str:
        return _("Category cards")

    def draw(self, ui: Frame) -> None:
        cards, ids = self._draft.parts.cards, self._draft.parts.card_ids()
        count = sum(bool(card.title.strip()) for card in cards)
        ui.text(
            ngettext("{count} card", "{count} cards", count).format(count=count), ROOM.part(0, 0, 190, 46), display(22)
        )
        ui.text(
            _("Enter starts the next card. A book marks a card that has a word list."),
            ROOM.part(196, 0, 550, 46),
            body(16, MUTED),
        )
        full = (
            _("A set has at most {count} cards.").format(count=MOST_CATEGORIES) if len(cards) >= MOST_CATEGORIES else ""
        )
        node = Node("card/new", ROOM.part(760, 0, 220, 46), _("Add a card at the end"), self._add, full)
        button(ui, node, _("New card"), GREEN, glyph="plus")
        tip = _("Take every card out, to enter another box from the start.")
        ask = partial(ask_to_empty, self._shell.stage, _("Empty the deck"), self._empty)
        button(ui, Node("card/none", ROOM.part(988, 0, 220, 46), tip, ask), _("Empty the deck"), BLUSH, glyph="bin")
        self._page = pager(
            ui, "page", ROOM, self._page, max(1, math.ceil(len(cards) / _PAGE)), partial(setattr, self, "_page")
        )
        rows = [row for column in ROOM.part(0, 58, ROOM.w, 430).columns(2, 30) for row in column.rows(_ROWS, 7)]
        for number, row in zip(range(self._page * _PAGE, len(cards)), rows, strict=False):
            self._draw_card(ui, number, ids[number], row)

    def _draw_card(self, ui: Frame, number: int, card_id: str, row: Box) -> None:
        deck, node_id = self._draft.parts, f"card/{number}"
        card = deck.cards[number]
        node = Node(node_id, row.part(30, 0, 290, row.h), _("What the card says"))
        change = partial(self._set, number, "title")
        text_field(
            ui, node, card.title, change, LONGEST_TEXT, hint=_("What the card says"), leave=partial(self._leave, number)
        )
        if has_word_list(deck.language, card_id, self._shell.saves.home):
            ui.add(Node(f"{node_id}/list", row._replace(w=28), _("The app has a word list for this card.")))
            ui.glyph("book", (row.x + 12, row.cy), FOREST)
        flags = (
            ("people", _("People"), _("The first name or the surname may carry the letter."), card.people),
            ("children", _("Children"), _("The children's preset keeps this card."), card.children),
        )
        for (key, label, tip, on), box in zip(flags, row.part(326, 3, 214, row.h - 6).columns(2, 5), strict=True):
            option(
                ui, node_id, box, Option(key, label, tip, partial(self._set, number, key, not on), on, "ok" * on), 15
            )
        node = Node(
            f"{node_id}/remove",
            row.part(row.w - 43, 3, 43, row.h - 6),
            _("Take this card out"),
            partial(self._remove, number),
        )
        button(ui, node, fill=PARCHMENT, glyph="bin")

    def _set(self, number: int, key: str, value: object) -> None:
        with self._draft.changing((number, key)) as deck:
            setattr(deck.cards[number], key, value)

    def _leave(self, number: int, key: str) -> bool:
        cards = self._draft.parts.cards
        if key == "return" and number + 1 < len(cards):
            self._go_to(number + 1)
        elif key == "return" and cards[number].title.strip() and len(cards) < MOST_CATEGORIES:
            self._add()
        return key == "return"

    def _go_to(self, number: int) -> None:
        self._page = number // _PAGE
        self._shell.stage.keyboard.focus(f"card/{number}")

    def _add(self) -> None:
        with self._draft.changing() as deck:
            deck.cards.append(CardDraft())
        self._go_to(len(deck.cards) - 1)

    def _remove(self, number: int) -> None:
        with self._draft.changing() as deck:
            del deck.cards[number]

    def _empty(self) -> None:
        with self._draft.changing() as deck:
            deck.cards = [CardDraft()]
        self._go_to(0)

"""Gruble's category cards."""

from functools import partial

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.limits import MOST_CATEGORIES
from game.language import _, ngettext
from game.storage.word_lists import has_word_list
from game.ui.common.confirmations import ask_to_empty
from game.ui.common.shell import Shell
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import BLUSH, FOREST, GREEN, MUTED, PARCHMENT, body, display
from game.ui.kit.widgets.controls import Option, alike, button, option
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.set_editor import Tab
from game.workshop.draft import Draft
from game.workshop.gruble.parts import CardDraft, GrubleParts

_ROWS = 8
_PAGE = 2 * _ROWS


class CardsTab(Tab):
    id = "cards"

    def __init__(self, draft: Draft[GrubleParts], shell: Shell) -> None:
        self._draft, self._shell, self._pager = draft, shell, Pager()

    def title(self) -> str:
        return _("Category cards")

    def draw(self, ui: Frame, room: Box) -> None:
        cards, ids = self._draft.parts.cards, self._draft.parts.card_ids()
        head, sheet, _pager = room.down(46, REST, 44, gap=10)
        wide = ui.prefs.by_text(220, 230)
        title, note, new, empty = head.across(ui.prefs.by_text(188, 150), REST, wide, wide, gap=8)
        count = sum(bool(card.title.strip()) for card in cards)
        ui.text(ngettext("{count} card", "{count} cards", count).format(count=count), title, display(22))
        text = _("Enter starts the next card. A book marks a card that has a word list.")
        ui.text(text, note.inset(8, -4), body(16, MUTED))
        most = _("A set has at most {count} cards.").format(count=MOST_CATEGORIES)
        node = Node("card/new", new, _("Add a card at the end"), self._add, most * (len(cards) >= MOST_CATEGORIES))
        button(ui, node, _("New card"), GREEN, glyph="plus")
        tip = _("Take every card out, to enter another box from the start.")
        ask = partial(ask_to_empty, self._shell.stage, _("Empty the deck"), self._empty)
        button(ui, Node("card/none", empty, tip, ask), _("Empty the deck"), BLUSH, glyph="bin")
        rows = [row for column in sheet.columns(2, ui.prefs.by_text(30, 14)) for row in column.rows(_ROWS, 7)]
        for number, card_id, row in self._pager.deal(ui, room, ids, rows):
            self._draw_card(ui, number, card_id, row)

    def _draw_card(self, ui: Frame, number: int, card_id: str, row: Box) -> None:
        deck, node_id, hint = self._draft.parts, f"card/{number}", _("What the card says")
        card = deck.cards[number]
        book, field, *ticks, corner = row.across(25, REST, *[ui.prefs.by_text(105, 122)] * 2, 43, gap=5)
        change, leave = partial(self._set, number, "title"), partial(self._leave, number)
        text_field(ui, Node(node_id, field, hint), card.title, change, LONGEST_TEXT, hint=hint, leave=leave)
        if has_word_list(deck.language, card_id, self._shell.saves.home):
            ui.add(Node(f"{node_id}/list", book, _("The app has a word list for this card.")))
            ui.glyph("book", book.centre, FOREST)
        flags = (
            ("people", _("People"), _("The first name or the surname may carry the letter."), card.people),
            ("children", _("Children"), _("The children's preset keeps this card."), card.children),
        )
        size = alike(ui, (flag[1] for flag in flags), display(15), ticks[0].inset(19, 6)).size
        for (key, label, tip, on), box in zip(flags, ticks, strict=True):
            choice = Option(key, label, tip, partial(self._set, number, key, not on), on, "ok" * on)
            option(ui, node_id, box.inset(0, 3), choice, size)
        node = Node(f"{node_id}/remove", corner.inset(0, 3), _("Take this card out"), partial(self._remove, number))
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
        self._pager.page = number // _PAGE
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

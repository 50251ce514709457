"""Gruble's category cards."""

from functools import partial

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.limits import MOST_CATEGORIES
from game.language import _, ngettext
from game.storage.gruble_own_words import OwnLists
from game.ui.common.confirmations import ask_to_empty
from game.ui.common.shell import Shell
from game.ui.gruble.workshop.list_picker import ListPicker
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GREEN, MINT, MUTED, PARCHMENT, RED, body, display
from game.ui.kit.widgets.controls import Option, button, option
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.tab import Tab
from game.workshop.draft import Draft
from game.workshop.gruble.parts import CardDraft, GrubleParts, shipped_lists

_ROWS = 8
_PAGE = 2 * _ROWS


class CardsTab(Tab):
    id = "cards"

    def __init__(self, draft: Draft[GrubleParts], shell: Shell) -> None:
        self._draft, self._shell, self._pager = draft, shell, Pager()

    def title(self) -> str:
        return _("Category cards")

    def draw(self, ui: Frame, room: Box) -> None:
        cards, twins = self._draft.parts.cards, {card.id for card in self._draft.parts.twins()}
        head, sheet, _pager = room.down(46, REST, 44, gap=10)
        wide = ui.prefs.by_text(220, 230)
        title, note, new, empty = head.across(ui.prefs.by_text(188, 150), REST, wide, wide, gap=8)
        count = sum(bool(card.title.strip()) for card in cards)
        ui.text(ngettext("{count} card", "{count} cards", count).format(count=count), title, display(22))
        text = _("Enter starts the next card. The book chooses a card's word list.")
        ui.text(text, note.inset(8, -4), body(16, MUTED))
        most = _("A set has at most {count} cards.").format(count=MOST_CATEGORIES)
        node = Node("card/new", new, _("Add a card at the end"), self._add, most * (len(cards) >= MOST_CATEGORIES))
        button(ui, node, _("New card"), GREEN, glyph="plus")
        tip = _("Take every card out, to enter another box from the start.")
        ask = partial(ask_to_empty, self._shell.stage, _("Empty the deck"), self._empty)
        button(ui, Node("card/none", empty, tip, ask), _("Empty the deck"), BLUSH, glyph="bin")
        rows = [row for column in sheet.columns(2, ui.prefs.by_text(30, 14)) for row in column.rows(_ROWS, 7)]
        for number, card, row in self._pager.deal(ui, room, cards, rows):
            self._draw_card(ui, number, row, is_twin=card.id in twins)

    def tell(self, key: str, item: str, problem: str) -> str | None:
        if key not in ("categories", "lists"):
            return None
        title = next((printable(card.title) for card in self._draft.parts.titled if card.id == item), "")
        name = _("The card “{title}”").format(title=title) if title else self.title()
        return f"{name}: {problem}"

    def _draw_card(self, ui: Frame, number: int, row: Box, *, is_twin: bool) -> None:
        node_id, hint, card = f"card/{number}", _("What the card says"), self._draft.parts.cards[number]
        book, field, *ticks, corner = row.across(40, REST, *[ui.prefs.by_text(100, 118)] * 2, 40, gap=5)
        self._draw_book(ui, number, book.inset(0, 3))
        if is_twin:
            field, sign = field.across(REST, 30)
            ui.add(Node(f"{node_id}/twin", sign, _("Another card has the same title.")))
            ui.glyph("warning", sign.centre, RED)
        change, leave = partial(self._retitle, number), partial(self._leave, number)
        text_field(ui, Node(node_id, field, hint), card.title, change, LONGEST_TEXT, hint=hint, leave=leave)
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

    def _draw_book(self, ui: Frame, number: int, box: Box) -> None:
        deck, stage = self._draft.parts, self._shell.stage
        card = deck.cards[number]
        title = shipped_lists(deck.language).get(card.shipped_list or "")
        tip = (
            _("It uses the word list “{title}”. Click to change that.")
            if title
            else _("Choose a word list for this card")
        )
        refusal = "" if card.title.strip() else _("Give the card a title first.")
        if not shipped_lists(deck.language):
            refusal = _("The app has no word lists in this language.")

        def ask() -> None:
            stage.push(ListPicker(stage, deck.language, card, partial(self._choose_list, number)))

        node = Node(f"card/{number}/list", box, tip.format(title=title), ask, refusal)
        button(ui, node, fill=MINT if title else PARCHMENT, glyph="book" if title else "plus")

    def _choose_list(self, number: int, name: str | None) -> None:
        with self._draft.changing() as deck:
            deck.choose_list(number, name)

    def _retitle(self, number: int, title: str) -> None:
        before = self._draft.before((number, "title")).cards[number]
        has_words = bool(OwnLists(self._shell.saves.home, self._draft.parts.language).files(before.id))
        with self._draft.changing((number, "title")) as deck:
            deck.retitle(number, title, before, has_words=has_words)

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

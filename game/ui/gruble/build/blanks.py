"""What a player does with a blank face or a blank card."""

import math
from functools import partial

from game.engine.gruble.game import GRUBLE
from game.engine.gruble.moves import LONGEST_TEXT, Category, Letter
from game.engine.match import refusal
from game.language import _
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.input.keys import letter_keys
from game.ui.kit.theme import GREEN, MINT, MUTED, PALE_GOLD, RED, WHITE, black, bold
from game.ui.kit.widgets.controls import button, plate
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import text_field

CATEGORY_FIELD = "category/own"


def draw_letter_chooser(ui: Frame, table: GrubleTable, room: Box) -> None:
    alphabet = table.state.components.alphabet
    across = max(7, math.ceil(math.sqrt(len(alphabet) * 1.3)))
    down = math.ceil(len(alphabet) / across)
    grid = room.middle(h=min(room.h, down * room.w / across)).grid(down, across, 8)
    for letter, box in zip(alphabet, grid, strict=False):
        taken = _("This letter is on the sheet already.") if refusal(GRUBLE, table.state, Letter(letter)) else ""
        if letter in table.state.resting_letters:
            taken = _("This was on an earlier sheet of the match.")
        tip = _("Put {letter} on the sheet").format(letter=letter)
        node = Node(f"letter/{letter}", box, tip, partial(table.play, Letter(letter)), taken, letter_keys(letter))
        face, ink = plate(ui, node, WHITE)
        ui.label(letter, face.centre, black(min(34, box.h * 0.55), ink))


class CategoryChooser:
    """A field for the player's own words, which also searches the cards below it."""

    def __init__(self) -> None:
        self._words = ""
        self._pager = Pager("cards")

    def draw(self, ui: Frame, table: GrubleTable, room: Box) -> None:
        state, words = table.state, " ".join(self._words.split())
        own = Category(state.components.category_called(words))
        blank = _("Type a category first, or pick a card.") if refusal(GRUBLE, state, own) else ""
        if blank and own.category in state.components.categories:
            blank = _("This was on an earlier sheet of the match.")

        def enter(key: str) -> bool:
            if key == "return" and not blank:
                table.play(own)
            return key == "return"

        line, small_print, cards_room, _pages = room.down(
            52, ui.prefs.by_text(20, 48) * table.has_bots, REST, 46, gap=5
        )
        left, right = line.across(REST, 138, gap=10)
        field = Node(CATEGORY_FIELD, left, _("Type your own category, or a word to look for."))
        hint = _("Make one up, or search…")
        text_field(ui, field, self._words, self._type, LONGEST_TEXT, hint=hint, size=21, leave=enter)
        use = Node("category/use", right, _("Put your own words on the sheet"), partial(table.play, own), blank)
        button(ui, use, _("Use it"), GREEN, glyph="ok", size=20)

        if table.has_bots:
            unlisted = not blank and table.lexicon.referee(own.category).words is None
            warning = _("The computer has no words for a made-up category, and leaves its column blank.")
            ui.text(warning, small_print, bold(14, RED if unlisted else MUTED))

        by_title = sorted(state.cards_in_play, key=lambda card: table.title(card).casefold())
        cards = [
            card
            for card in dict.fromkeys([*state.categories, *by_title])
            if words.casefold() in table.title(card).casefold()
        ]
        places = cards_room.grid(4 if ui.prefs.large_text else 5, 3, 8)
        for _number, card, box in self._pager.deal(ui, room, cards, places):
            again = card in state.categories
            tip = (
                _("It is on the sheet already, and may be there twice.")
                if again
                else _("Put this category on the sheet")
            )
            node = Node(f"card/{card}", box, tip, partial(table.play, Category(card)))
            face, ink = plate(ui, node, PALE_GOLD if again else MINT)
            ui.text(table.title(card), face.inset(7, 2), held_to(ui, black(18, ink), 24), "centre")
        if not cards:
            ui.text(_("No card says that, so it is all your own."), cards_room.top(120), bold(18, MUTED), "centre")

    def _type(self, words: str) -> None:
        self._words, self._pager.page = words, 0

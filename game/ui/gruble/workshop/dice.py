"""Gruble's letter dice, and its blanks."""

import math
from functools import partial

from game.engine.gruble.components import BLANK, DICE, FACES
from game.language import _
from game.ui.gruble.sheet import DIE_COLOURS, letter_die
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.input.keys import letter_keys
from game.ui.kit.theme import GOLD, MUTED, PARCHMENT, WHITE, black, body, display
from game.ui.kit.widgets.controls import Selection, button, plate
from game.ui.kit.widgets.shapes import slab
from game.ui.workshop.numbers import NumberSteppers
from game.ui.workshop.tab import Tab
from game.workshop.draft import Draft
from game.workshop.gruble.parts import GrubleParts


class DiceTab(Tab):
    id = "dice"

    def __init__(self, draft: Draft[GrubleParts]) -> None:
        self._draft, self._chosen = draft, Selection(0)
        self._numbers = NumberSteppers()

    def title(self) -> str:
        return _("Dice and blanks")

    def draw(self, ui: Frame, room: Box) -> None:
        deck = self._draft.parts
        (faces, blank_cards), (keys, blank) = (side.down(REST, 56, gap=22) for side in room.across(620, REST, gap=40))
        note, letters = keys.down(ui.prefs.by_text(50, 68), REST, gap=6)
        for die, row in enumerate(faces.rows(DICE, 8)):
            slab(ui, row, PARCHMENT, 16)
            for face, box in enumerate(row.inset(8).columns(FACES, 4)):
                number = die * FACES + face
                ui.add(Node(f"face/{number}", box, _("Change this face"), partial(self._chosen.pick, number)))
                if number == self._chosen.value:
                    slab(ui, box, GOLD, 16, 3)
                letter_die(ui, deck.dice[die][face], box.centre, 70, DIE_COLOURS[die])
        text = _("Click or type a letter for the marked face. The mark then moves on.")
        ui.text(text, note, body(18, MUTED))
        across = max(7, math.ceil(math.sqrt(len(deck.alphabet) * 1.3)))
        places = letters.grid(max(5, math.ceil(len(deck.alphabet) / across)), across, 7)
        for letter, box in zip(deck.alphabet, places, strict=False):
            write = partial(self._set, letter)
            node = Node(f"letter/{letter}", box, letter, write, keys=letter_keys(letter), repeats=True)
            top, ink = plate(ui, node, PARCHMENT if letter in "".join(deck.dice) else WHITE)
            ui.label(letter, top.centre, black(min(32, box.h * 0.55), ink))
        tip = _("The player who rolls it chooses the letter.")
        node = Node("letter/blank", blank, tip, partial(self._set, BLANK), keys=("-",), repeats=True)
        button(ui, node, _("A blank face"), WHITE, size=21, key="-")
        words, count = blank_cards.inset(0, 3).across(REST, 210, gap=10)
        ui.text(_("Blank cards in the deck"), words, display(22))
        node = Node("blank-cards", count, _("The player who turns one chooses the category."))
        self._numbers.draw(ui, node, deck.blank_cards, 0, self._set_blank_cards)

    def tell(self, key: str, item: str, problem: str) -> str | None:
        names = {
            "dice": _("Die {number}") if item else _("The dice"),
            "children_dice": _("The children's dice"),
            "alphabet": _("The alphabet"),
            "blank_cards": _("Blank cards in the deck"),
        }
        return f"{names[key].format(number=int(item.strip('[]') or 0) + 1)}: {problem}" if key in names else None

    def _set(self, letter: str) -> None:
        with self._draft.changing() as deck:
            deck.set_face(*divmod(self._chosen.value, FACES), letter)
        self._chosen.pick((self._chosen.value + 1) % (DICE * FACES))

    def _set_blank_cards(self, count: int) -> None:
        with self._draft.changing("blank cards") as deck:
            deck.blank_cards = count

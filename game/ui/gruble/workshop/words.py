"""Adding words to a category's list."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.answers import Spelling
from game.engine.gruble.moves import LONGEST_TEXT
from game.language import _
from game.storage.files import BadFile
from game.storage.word_lists import OwnWords, word_list
from game.ui.common.error_text import bad_file_text, tell_not_written
from game.ui.common.shell import Shell
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GREEN, MUTED, PARCHMENT, PEN, RED, WHITE, body, bold
from game.ui.kit.widgets.controls import Option, Selection, button, option
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.set_editor import Tab
from game.workshop.draft import Draft
from game.workshop.gruble.parts import GrubleParts


class WordsTab(Tab):
    id = "words"

    def __init__(self, draft: Draft[GrubleParts], shell: Shell) -> None:
        self._draft, self._shell = draft, shell
        self._card, self._typed = "", Selection("")
        self._card_pager, self._word_pager = Pager("cards"), Pager("words")

    def title(self) -> str:
        return _("Word lists")

    def draw(self, ui: Frame, room: Box) -> None:
        cards: dict[str, str] = self._draft.parts.as_set()["categories"]
        if not cards:
            ui.text(_("Make some cards first."), room, bold(22, MUTED), "centre")
            return
        self._card = self._card if self._card in cards else next(iter(cards))
        left, right = room.across(560, REST, gap=30)
        places = left.top(left.h - 56).grid(8, 2 if ui.prefs.large_text else 3, 6)
        for _number, card, box in self._card_pager.deal(ui, left, list(cards), places):
            title, choose = printable(cards[card]), partial(self._choose, card)
            option(ui, "list", box, Option(card, title, _("Show this list"), choose, card == self._card), 16)
        entry, note, words = right.down(52, ui.prefs.by_text(50, 64), REST, gap=5)
        field, add = entry.across(REST, ui.prefs.by_text(138, 164), gap=10)
        hint = _("A word for “{category}”").format(category=printable(cards[self._card]))
        node = Node("word", field, _("Type a word, and press Enter."))
        text_field(ui, node, self._typed.value, self._typed.pick, LONGEST_TEXT, hint=hint, size=21, leave=self._leave)
        node = Node("word/add", add, hint, self._add, "" if self._typed.value.strip() else node.tip)
        button(ui, node, _("Add"), GREEN, glyph="plus", size=20)
        text = _("The referee knows your words in every game in this language, and the computer may write them.")
        ui.text(text, note, body(16, MUTED))
        try:
            self._draw_words(ui, self._own.words()[::-1], words)
        except BadFile as error:
            ui.text(bad_file_text(error), words.top(200), bold(17, RED))

    def _draw_words(self, ui: Frame, words: list[str], room: Box) -> None:
        sheet = room.top(room.h - 56)
        places = sheet.grid(7, 2, 6)
        if not words:
            ui.text(_("You have added no words to this list."), sheet, bold(19, MUTED), "centre")
        for number, word, box in self._word_pager.deal(ui, room, words, places):
            slab(ui, box, PARCHMENT)
            _margin, text, corner = box.inset(4).across(4, REST, 40, gap=4)
            ui.text(printable(word), text, bold(20, PEN))
            remove = partial(self._write, partial(self._own.remove, word))
            node = Node(f"word/{number % len(places)}/remove", corner, _("Take this word out"), remove)
            button(ui, node, fill=WHITE, glyph="bin")

    @property
    def _own(self) -> OwnWords:
        return OwnWords(self._shell.saves.home, self._draft.parts.language, self._card)

    def _choose(self, card: str) -> None:
        self._card, self._word_pager.page = card, 0
        self._shell.stage.keyboard.focus("word")

    def _leave(self, key: str) -> bool:
        if key == "return":
            self._add()
        return key == "return"

    def _add(self) -> None:
        def add() -> None:
            deck = self._draft.parts
            words = word_list(Spelling(deck.language, deck.alphabet), self._card, self._shell.saves.home)
            if words and words.find(self._typed.value):
                self._shell.stage.toast(_("The list knows “{word}” already.").format(word=self._typed.value.strip()))
            else:
                self._own.add(self._typed.value)
            self._typed.value, self._word_pager.page = "", 0

        self._write(add)
        self._shell.stage.keyboard.focus("word")

    def _write(self, change: Callable[[], None]) -> None:
        try:
            change()
        except BadFile as error:
            self._shell.stage.toast(bad_file_text(error))
        except OSError as error:
            tell_not_written(self._shell.stage, error)

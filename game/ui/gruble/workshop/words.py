"""Adding words to a category's list."""

import math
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
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GREEN, MUTED, PARCHMENT, PEN, RED, WHITE, body, bold
from game.ui.kit.widgets.controls import Option, button, option, pager
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.set_editor import ROOM, Tab
from game.workshop.draft import Draft
from game.workshop.gruble.parts import GrubleParts

_CARDS = ROOM.part(0, 0, 560, ROOM.h)
_WORDS = ROOM.part(590, 0, 618, ROOM.h)
_CARD_GRID, _WORD_GRID = (8, 3), (7, 2)


class WordsTab(Tab):
    id = "words"

    def __init__(self, draft: Draft[GrubleParts], shell: Shell) -> None:
        self._draft, self._shell = draft, shell
        self._card = self._typed = ""
        self._card_page = self._word_page = 0

    def title(self) -> str:
        return _("Word lists")

    def draw(self, ui: Frame) -> None:
        cards: dict[str, str] = self._draft.parts.as_set()["categories"]
        if not cards:
            ui.text(_("Make some cards first."), ROOM, bold(22, MUTED), "centre")
            return
        self._card = self._card if self._card in cards else next(iter(cards))
        places = _CARDS._replace(h=486).grid(*_CARD_GRID, 6)
        pages = math.ceil(len(cards) / len(places))
        self._card_page = pager(ui, "cards", _CARDS, self._card_page, pages, partial(setattr, self, "_card_page"))
        for (card, title), box in zip(list(cards.items())[self._card_page * len(places) :], places, strict=False):
            choice = Option(
                card, printable(title), _("Show this list"), partial(self._choose, card), card == self._card
            )
            option(ui, "list", box, choice, 16)
        hint = _("A word for “{category}”").format(category=printable(cards[self._card]))
        node = Node("word", _WORDS.part(0, 0, 470, 52), _("Type a word, and press Enter."))
        text_field(
            ui, node, self._typed, partial(setattr, self, "_typed"), LONGEST_TEXT, hint=hint, size=21, leave=self._leave
        )
        refusal = "" if self._typed.strip() else _("Type a word, and press Enter.")
        button(
            ui,
            Node("word/add", _WORDS.part(480, 0, 138, 52), hint, self._add, refusal),
            _("Add"),
            GREEN,
            glyph="plus",
            size=20,
        )
        note = _("The referee knows your words in every game in this language, and the computer may write them.")
        ui.text(note, _WORDS.part(0, 56, _WORDS.w, 50), body(16, MUTED))
        try:
            self._draw_words(ui, self._own.words()[::-1], _WORDS.part(0, 112, _WORDS.w, ROOM.h - 112))
        except BadFile as error:
            ui.text(bad_file_text(error), _WORDS.part(0, 112, _WORDS.w, 200), bold(17, RED))

    def _draw_words(self, ui: Frame, words: list[str], room: Box) -> None:
        places = room._replace(h=374).grid(*_WORD_GRID, 6)
        pages = max(1, math.ceil(len(words) / len(places)))
        self._word_page = pager(ui, "words", room, self._word_page, pages, partial(setattr, self, "_word_page"))
        if not words:
            ui.text(_("You have added no words to this list."), room._replace(h=374), bold(19, MUTED), "centre")
        for number, (word, box) in enumerate(zip(words[self._word_page * len(places) :], places, strict=False)):
            slab(ui, box, PARCHMENT)
            ui.text(printable(word), box.part(12, 2, box.w - 62, box.h - 4), bold(20, PEN))
            remove = partial(self._write, partial(self._own.remove, word))
            node = Node(
                f"word/{number}/remove", box.part(box.w - 44, 4, 40, box.h - 8), _("Take this word out"), remove
            )
            button(ui, node, fill=WHITE, glyph="bin")

    @property
    def _own(self) -> OwnWords:
        return OwnWords(self._shell.saves.home, self._draft.parts.language, self._card)

    def _choose(self, card: str) -> None:
        self._card, self._word_page = card, 0
        self._shell.stage.keyboard.focus("word")

    def _leave(self, key: str) -> bool:
        if key == "return":
            self._add()
        return key == "return"

    def _add(self) -> None:
        def add() -> None:
            deck = self._draft.parts
            words = word_list(Spelling(deck.language, deck.alphabet), self._card, self._shell.saves.home)
            if words and words.find(self._typed):
                self._shell.stage.toast(_("The list knows “{word}” already.").format(word=self._typed.strip()))
            else:
                self._own.add(self._typed)
            self._typed, self._word_page = "", 0

        self._write(add)
        self._shell.stage.keyboard.focus("word")

    def _write(self, change: Callable[[], None]) -> None:
        try:
            change()
        except BadFile as error:
            self._shell.stage.toast(bad_file_text(error))
        except OSError as error:
            tell_not_written(self._shell.stage, error)

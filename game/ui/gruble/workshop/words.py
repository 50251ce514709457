"""Adding words to a category's list: typed, pasted, or dropped on the window."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from game.engine.decoding import caseless
from game.engine.gruble.answers import Spelling
from game.engine.gruble.word_list import Entry
from game.language import _, ngettext
from game.storage.files import BadFile, read_text
from game.storage.gruble_own_words import OwnWords, is_word_list
from game.storage.word_lists import word_list
from game.ui.common.error_text import bad_file_text, first_causes, tell_not_written
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import Shell
from game.ui.kit import clipboard
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GREEN, MUTED, PARCHMENT, PEN, WHITE, body, bold
from game.ui.kit.widgets.controls import Option, Selection, button, option
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field
from game.ui.workshop.tab import Tab
from game.workshop.draft import Draft
from game.workshop.gruble.new_words import NewWords
from game.workshop.gruble.parts import CardDraft, GrubleParts

_LONGEST_LINE = 200
_PASTE = ("ctrl+v", "shift+insert")
_SAMPLE = 5
_BULLET = "\n• "


class WordsTab(Tab):
    id = "words"

    def __init__(self, draft: Draft[GrubleParts], shell: Shell) -> None:
        self._draft, self._shell = draft, shell
        self._card_id, self._typed = "", Selection("")
        self._card_pager, self._word_pager = Pager("cards"), Pager("words")
        self._words_of = lru_cache(maxsize=1)(partial(OwnWords, shell.saves.home))

    def title(self) -> str:
        return _("Word lists")

    def draw(self, ui: Frame, room: Box) -> None:
        cards = self._draft.parts.titled
        if not cards:
            ui.text(_("Make some cards first."), room, bold(22, MUTED), "centre")
            return
        chosen = self._card
        left, right = room.across(560, REST, gap=30)
        places = left.top(left.h - 56).grid(8, 2 if ui.prefs.large_text else 3, 6)
        for _number, card, box in self._card_pager.deal(ui, left, cards, places):
            title, choose = printable(card.title), partial(self._choose, card.id)
            option(ui, "list", box, Option(card.id, title, _("Show this list"), choose, card is chosen), 16)
        entry, about, words = right.down(52, ui.prefs.by_text(54, 92), REST, gap=7)
        field, add = entry.across(REST, ui.prefs.by_text(168, 190), gap=10)
        hint = _("A word for “{category}”").format(category=printable(chosen.title))
        node = Node("word", field, _("Type a word, or several with commas between, and press Enter."))
        typed, pasting = self._typed, replace(node, takes_key=self._paste_if_a_list)
        text_field(ui, pasting, typed.value, typed.pick, _LONGEST_LINE, hint=hint, size=21, leave=self._leave)
        node = Node("word/add", add, hint, self._add_typed, "" if typed.value.strip() else node.tip)
        button(ui, node, _("Add"), GREEN, glyph="plus", size=20)
        note, paste = about.across(REST, add.w, gap=10)
        text = _("The referee knows your words in every game in this language, and the computer may write them.")
        ui.text(text, note, body(16, MUTED))
        tip = _("Add the list that you have copied (Ctrl+V). A text or CSV file can be dropped on the window.")
        node = Node("word/paste", paste.middle(h=min(paste.h, 60)).inset(0, 3), tip, self._paste, keys=_PASTE)
        button(ui, node, _("Paste a list"), PARCHMENT)
        self._draw_words(ui, words)

    def takes_file(self, path: Path) -> bool:
        if not (self._draft.parts.titled and is_word_list(path)):
            return False
        named = (card.id for card in self._draft.parts.titled if caseless(path.stem) in (card.id, caseless(card.title)))
        self._card_id = self._card_id or next(named, "")
        self._safely(lambda: self._offer(NewWords.of(read_text(path))))
        return True

    def _draw_words(self, ui: Frame, room: Box) -> None:
        own, sheet = self._own, room.top(room.h - 56)
        places, entries = sheet.grid(6 if ui.prefs.large_text else 7, 2, 6), own.entries
        if not entries:
            ui.text(_("You have added no words to this list."), sheet, bold(19, MUTED), "centre")
        for number, newest, box in self._word_pager.deal(ui, room, range(len(entries))[::-1], places):
            slab(ui, box, PARCHMENT)
            _margin, text, corner = box.inset(4).across(4, REST, 40, gap=4)
            ui.text(printable(entries[newest].word), text, bold(20, PEN))
            remove = partial(self._safely, partial(own.remove, entries[newest]))
            node = Node(f"word/{number % len(places)}/remove", corner, _("Take this word out"), remove)
            button(ui, node, fill=WHITE, glyph="bin")
        for trouble in own.troubles[:1]:
            stage, count = self._shell.stage, len(trouble.causes)
            dialog = MistakesDialog(stage, str(trouble.path), trouble.causes, _("This list has mistakes"))
            node = Node(
                "word/mistakes", room.foot(44).left_end(190), _("Click to read them."), partial(stage.push, dialog)
            )
            label = ngettext("{count} mistake", "{count} mistakes", count).format(count=count)
            button(ui, node, label, BLUSH, glyph="warning")

    @property
    def _card(self) -> CardDraft:
        cards = self._draft.parts.titled
        return next((card for card in cards if card.id == self._card_id), cards[0])

    @property
    def _own(self) -> OwnWords:
        return self._words_of(self._draft.parts.language, self._card.id)

    def _choose(self, card_id: str) -> None:
        self._card_id, self._word_pager.page = card_id, 0
        self._shell.stage.keyboard.focus("word")

    def _leave(self, key: str) -> bool:
        if key == "return":
            self._add_typed()
        return key == "return"

    def _paste_if_a_list(self, key: str) -> bool:
        """A word or a short row is pasted into the field, as anywhere else."""
        text = clipboard.paste().strip() if key in _PASTE else ""
        is_list = len(text.splitlines()) > 1 or "\t" in text or len(text) > _LONGEST_LINE
        if is_list:
            self._offer(NewWords.of(text))
        return is_list

    def _paste(self) -> None:
        self._offer(NewWords.of(clipboard.paste()))

    def _add_typed(self) -> None:
        new = NewWords.of(self._typed.value)
        if new.may_be_a_title or new.problems:
            self._offer(new)
        else:
            self._add(new.apart)

    def _offer(self, new: NewWords) -> None:
        """Shows how a list was read before it is added."""
        stage, count = self._shell.stage, len(new.apart)
        if not count:
            stage.toast(first_causes(new.problems) or _("There are no words in that."))
            return
        sample = " · ".join(printable(entry.word) for entry in new.apart[:_SAMPLE]) + " …" * (count > _SAMPLE)
        text = _("For “{category}”: {words}").format(category=printable(self._card.title), words=sample)
        if new.problems:
            problems = _BULLET + first_causes(new.problems, _SAMPLE, _BULLET)
            text += "\n\n" + _("Look at the list again:") + problems
        answers = [Answer("cancel", _("Cancel"), _("Close (Esc)"))]
        if new.whole != new.apart:
            tip = _("A line with commas is one title")
            answers.append(Answer("whole", _("Do not split"), tip, partial(self._add, new.whole)))
        answers.append(Answer("add", _("Add"), _("Add them to the list"), partial(self._add, new.apart), GREEN))
        title = ngettext("Add {count} word?", "Add {count} words?", count).format(count=count)
        stage.push(QuestionDialog(stage, title, text, answers, enter=-1))

    def _add(self, entries: Sequence[Entry]) -> None:
        deck, card, stage = self._draft.parts, self._card, self._shell.stage
        shipped = word_list(Spelling(deck.language, deck.alphabet), card.shipped_list or "")

        def is_shipped(entry: Entry) -> bool:
            return shipped is not None and all(map(shipped.find, (entry.word, *entry.forms)))

        def add() -> None:
            new = [entry for entry in self._own.lacking(entries) if not is_shipped(entry)]
            self._own.add(*new)
            self._typed.value, self._word_pager.page = "", 0
            if len(entries) == 1 and not new:
                stage.toast(_("The list knows “{word}” already.").format(word=printable(entries[0].word)))
            elif len(new) < len(entries):
                text = _("New words: {new}. Known already: {known}.")
                stage.toast(text.format(new=len(new), known=len(entries) - len(new)))

        self._safely(add)
        stage.keyboard.focus("word")

    def _safely(self, change: Callable[[], None]) -> None:
        try:
            change()
        except BadFile as error:
            self._shell.stage.toast(bad_file_text(error))
        except OSError as error:
            tell_not_written(self._shell.stage, error)

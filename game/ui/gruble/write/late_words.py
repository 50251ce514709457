"""Asks the table whether one player's late words count."""

from collections.abc import Sequence
from functools import partial

from game.engine.gruble.state import Phase
from game.language import _, ngettext
from game.phones.gruble.notes import LateWord
from game.session.gruble.second_thoughts import decide_on
from game.session.gruble.session import GrubleSession
from game.ui.gruble.write.writing import MASK
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GREEN, MUTED, PARCHMENT, PEN, WHITE, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab

_ROWS = 5
_STRAY_CLICK = 0.6


def late_text(name: str, count: int) -> str:
    text = ngettext("{count} word from {name} came late.", "{count} words from {name} came late.", count)
    return text.format(count=count, name=name)


class LateWordsDialog(Dialog):
    def __init__(self, stage: Stage, session: GrubleSession, name: str, late: Sequence[LateWord]) -> None:
        super().__init__(stage)
        self._session, self._name, self._late = session, name, late
        self._pager, self._opened_at = Pager(), stage.now

    def draw(self, ui: Frame) -> None:
        by_text, count = ui.prefs.by_text, min(len(self._late), _ROWS)
        heights = by_text(54, 76), by_text(58, 66) * count - 4, 44 * (len(self._late) > _ROWS), 56
        room = self.draw_panel(ui, _("Do late words count?"), by_text(860, 1180), sum(heights) + 120)
        note, rows, turner, answers = room.down(*heights, gap=10)
        ui.text(self._note(), note, body(19))
        paged = room.top(turner.bottom - room.y)
        for _number, word, row in self._pager.deal(ui, paged, self._late, rows.rows(count, 4)):
            self._draw_word(ui, word, row)
        self._draw_answers(ui, answers)

    def _note(self) -> str:
        state = self._session.state
        note = late_text(self._name, len(self._late))
        if state.phase is Phase.WRITE:
            return note + " " + _("Words stay secret while anyone is writing.")
        if any(word.typed.box < len(state.judgements) for word in self._late):
            return note + " " + _("In a box that has been judged, a word gets the proposal. You can judge it again.")
        return note

    def _draw_word(self, ui: Frame, word: LateWord, row: Box) -> None:
        state, box = self._session.state, self._session.state.boxes[word.typed.box]
        before = state.answer(word.seat, box).strip()

        def shown(answer: str) -> str:
            is_secret = state.phase is Phase.WRITE or self._session.words.lexicon.hides(state, box, answer)
            return MASK if is_secret else printable(answer)

        letter, category, new, old = row.inset(10, 2).across(40, REST, row.w * 0.36, row.w * 0.3, gap=8)
        slab(ui, row, WHITE)
        ui.text(state.letters[box.row - 1], letter, display(24), "centre")
        ui.text(printable(state.components.title(state.categories[box.column - 1])), category, bold(17))
        ui.text(shown(word.typed.text.strip()), new, body(21, PEN))
        if before:
            ui.text(_("instead of {word}").format(word=shown(before)), old, body(16, MUTED))

    def _draw_answers(self, ui: Frame, row: Box) -> None:
        later, refuse, accept = row.columns(3, 14)
        node = Node(
            "answer/later", later, _("The question waits behind a button in the top bar."), self.close, keys=("return",)
        )
        button(ui, node, _("Not now"), PARCHMENT, size=21)
        node = Node("answer/refuse", refuse, _("The sheet stays as it is."), partial(self._decide, accept=False))
        button(ui, node, _("Leave out"), BLUSH, size=21)
        node = Node(
            "answer/accept", accept, _("What came late goes onto the sheet."), partial(self._decide, accept=True)
        )
        button(ui, node, _("Accept"), GREEN, size=21)

    def _decide(self, *, accept: bool) -> None:
        """The dialog comes unasked, so a click that was on its way to something else decides nothing."""
        if self.stage.now >= self._opened_at + _STRAY_CLICK:
            self.close_and(partial(decide_on, self._session, self._late, accept=accept))

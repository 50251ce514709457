"""Every mistake in a file, a page at a time."""

from collections.abc import Sequence

from game.language import _
from game.ui.common.error_text import in_words
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, MUTED, RED, body, bold
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.shapes import slab


class MistakesDialog(Dialog):
    def __init__(self, stage: Stage, file: str, mistakes: Sequence[str], title: str = "") -> None:
        super().__init__(stage)
        self._file, self._mistakes, self._pager = printable(file), mistakes, Pager()
        self._title = title or _("This set has mistakes")

    def draw(self, ui: Frame) -> None:
        rows, height = min(len(self._mistakes), int(ui.prefs.by_text(7, 5))), ui.prefs.by_text(60, 92)
        tall = 130 + (height + 6) * rows + 50 * (len(self._mistakes) > rows)
        room = self.draw_panel(ui, self._title, ui.prefs.by_text(1040, 1240), tall)
        file, *places = room.moved(0, -8).down(34, *[height] * rows, gap=6)
        ui.text(self._file, file, bold(17, MUTED))
        for _number, mistake, row in self._pager.deal(ui, room, self._mistakes, places):
            slab(ui, row, BLUSH)
            sign, words = row.inset(8, 2).across(36, REST, gap=6)
            ui.glyph("warning", sign.centre, RED)
            ui.text(in_words(mistake), words, body(19))

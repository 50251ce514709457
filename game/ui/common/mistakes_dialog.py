"""Every mistake in a file, a page at a time."""

import math
from collections.abc import Sequence
from functools import partial

from game.language import _
from game.ui.common.error_text import in_words
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, MUTED, RED, body, bold
from game.ui.kit.widgets.controls import pager
from game.ui.kit.widgets.shapes import slab

_PAGE = 7


class MistakesDialog(Dialog):
    def __init__(self, stage: Stage, file: str, mistakes: Sequence[str]) -> None:
        super().__init__(stage)
        self._file, self._mistakes, self._page = printable(file), mistakes, 0

    def draw(self, ui: Frame) -> None:
        pages, rows = math.ceil(len(self._mistakes) / _PAGE), min(len(self._mistakes), _PAGE)
        room = self.draw_panel(ui, _("This set has mistakes"), 1040, 130 + 66 * rows + 50 * (pages > 1))
        ui.text(self._file, room.part(0, -8, room.w, 34), bold(17, MUTED))
        self._page = pager(ui, "page", room, self._page, pages, partial(setattr, self, "_page"))
        for number, mistake in enumerate(self._mistakes[self._page * _PAGE :][:_PAGE]):
            row = room.part(0, 32 + 66 * number, room.w, 60)
            slab(ui, row, BLUSH)
            ui.glyph("warning", row.at(26, 30), RED)
            ui.text(in_words(mistake), row.part(50, 2, row.w - 60, 56), body(19))

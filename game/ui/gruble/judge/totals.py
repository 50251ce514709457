"""Each player's total, from a table that scores its paper sheets by itself."""

from functools import partial

from game.engine.gruble.moves import Totals
from game.engine.gruble.scoring import Standing, most_points, points_for
from game.language import _
from game.ui.common.characters import avatar
from game.ui.gruble.table import GrubleTable
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.stage import Stage
from game.ui.kit.theme import GREEN, NOTE, PARCHMENT, RED, black, bold
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab
from game.ui.kit.widgets.text_field import text_field

_LONGEST = 4


class TotalsDialog(Dialog):
    def __init__(self, stage: Stage, table: GrubleTable) -> None:
        super().__init__(stage)
        self._table, self._most = table, most_points(table.state)
        self._texts = [str(points) for points in table.state.tally] or [""] * len(table.names)

    @property
    def resting_focus(self) -> str:
        return f"total/{self._first_lacking() or 0}"

    def draw(self, ui: Frame) -> None:
        count = len(self._texts)
        columns = 1 if count <= 4 else 2
        rows = -(-count // columns)
        room = self.draw_panel(ui, _("Enter the totals"), 640 if columns == 1 else 940, 246 + 72 * rows)
        lead, seats, foot = room.down(62, REST, 56, gap=12)
        worth = {standing.name.lower(): points_for(standing, count) for standing in Standing}
        text = _("Score your own sheets: {alone} for an answer that is alone, and {shared} for one that is shared.")
        ui.text(text.format(**worth), lead, held_to(ui, bold(19, NOTE), 23))
        for seat, box in zip(self._table.seats, seats.grid(rows, columns, 8), strict=False):
            self._draw_seat(ui, seat, box)
        node = Node("done", foot, _("End the sheet with these totals"), self._finish, self._trouble())
        button(ui, node, _("Final scores"), GREEN, size=23)

    def _draw_seat(self, ui: Frame, seat: int, box: Box) -> None:
        slab(ui, box, PARCHMENT)
        portrait, name, field = box.inset(7).across(box.h - 14, REST, 110, gap=10)
        avatar(ui, self._table.mascot(seat), portrait.centre, portrait.w)
        ui.text(self._table.names[seat], name, held_to(ui, black(24), 29))
        node, change = Node(f"total/{seat}", field, self._range_text(seat)), partial(self._texts.__setitem__, seat)
        text_field(ui, node, self._texts[seat], change, _LONGEST, size=28, leave=partial(self._leave, seat))
        if self._texts[seat].strip() and self._total(seat) is None:
            slab(ui, field, "none", 10, 3, RED)
            ui.glyph("warning", field.right_end(34).centre, RED)

    def _total(self, seat: int) -> int | None:
        text = self._texts[seat].strip()
        return int(text) if text.isdecimal() and int(text) <= self._most else None

    def _first_lacking(self) -> int | None:
        return next((seat for seat in self._table.seats if self._total(seat) is None), None)

    def _range_text(self, seat: int) -> str:
        return _("{name} needs a total from 0 to {most}.").format(name=self._table.names[seat], most=self._most)

    def _trouble(self) -> str:
        return "" if (seat := self._first_lacking()) is None else self._range_text(seat)

    def _leave(self, seat: int, key: str) -> bool:
        """Enter goes on to the next field, and from the last to the podium."""
        if key != "return" or seat != self._table.seats[-1]:
            return False
        if trouble := self._trouble():
            self.stage.toast(trouble)
            self.stage.keyboard.focus(self.resting_focus)
        else:
            self._finish()
        return True

    def _finish(self) -> None:
        self.close_and(partial(self._table.play, Totals(tuple(map(int, self._texts)))))

"""What the judging and the replay share: the stage with a box, a sheet or the podium on it, and the standings."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.gruble.scoring import points_for
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.ui.gruble.judge.answer_cards import AnswerCards, draw_flying_points
from game.ui.gruble.judge.marked_sheet import draw_marked_sheet
from game.ui.gruble.judge.places import STAGE, standings_and_map
from game.ui.gruble.judge.podium import draw_podium
from game.ui.gruble.judge.sheet_map import draw_sheet_map
from game.ui.gruble.judge.standings import draw_standings
from game.ui.gruble.sheet import letter_die
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.growth import held_to
from game.ui.kit.theme import CREAM, GOLD, MUTED, black, bold
from game.ui.kit.widgets.controls import Selection
from game.ui.kit.widgets.shapes import panel


class Scoreboard(NamedTuple):
    table: GrubleTable
    sheet: Selection[int | None]
    """The seat whose sheet is on the stage."""
    open_box: Callable[[SheetBox], None]

    def draw_stage(self, ui: Frame) -> None:
        panel(ui, STAGE, CREAM, 18, 6)

    def draw_sheet_or_podium(self, ui: Frame, room: Box) -> None:
        if self.sheet.value is None:
            draw_podium(ui, self.table, room)
        else:
            draw_marked_sheet(ui, self.table, self.sheet.value, room.inset(8, 0).top(room.h - 12), self._open)
        self._draw_side(ui, None, {})

    def draw_heading(self, ui: Frame, box: SheetBox, room: Box) -> None:
        state = self.table.state
        die, title, number = room.across(room.h, REST, ui.prefs.by_text(104, 126), gap=10)
        spin = ui.towards(("letter", box), 0, 0.35, start=-40)
        letter_die(ui, state.letters[box.row - 1], die.centre, die.h * 0.92, GOLD, -6, spin=spin)
        count = _("Box {number} of {count}").format(number=state.order(box) + 1, count=len(state.boxes))
        ui.add(Node("heading", room, self.table.box_title(box)))
        ui.text(self.table.title(state.categories[box.column - 1]), title, held_to(ui, black(40), 45))
        ui.text(count, number, held_to(ui, bold(16, MUTED), 20), "right")

    def draw_points(self, ui: Frame, verdict: Verdict, cards: AnswerCards, *, are_counted: bool) -> None:
        """After the cards. Unless the totals hold this box's points already, they fly there."""
        seats = [seat for seat in self.table.seats if seat not in cards.pending and not are_counted]
        more = {seat: points_for(verdict.standing(seat), len(self.table.names)) for seat in seats}
        totals = self._draw_side(ui, verdict.box, more if cards.moment.has_landed else {})
        for seat in more.keys() & cards.stamps.keys():
            draw_flying_points(ui, more[seat], cards.stamps[seat], totals[seat], cards.moment.flight)

    def _draw_side(self, ui: Frame, current: SheetBox | None, more: dict[int, int]) -> dict[int, Point]:
        standings, sheet_map = standings_and_map(self.table.state)
        if self.table.state.tally:
            return draw_standings(ui, self.table, standings.top(STAGE.h))
        draw_sheet_map(ui, self.table, sheet_map, current, self._open)
        return draw_standings(ui, self.table, standings, self._show_sheet, more, self.sheet.value)

    def _show_sheet(self, seat: int) -> None:
        self.sheet.pick(None if seat == self.sheet.value else seat)

    def _open(self, box: SheetBox) -> None:
        self.sheet.pick(None)
        self.open_box(box)

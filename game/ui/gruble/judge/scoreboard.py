"""What the judging, the replay and the saved picture share: one player's sheet, the totals, and the box in hand."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.gruble.scoring import points_for, totals
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.language import _, ngettext
from game.ui.gruble import colours
from game.ui.gruble.judge.marked_sheet import draw_marked_sheet
from game.ui.gruble.judge.missed import draw_missed
from game.ui.gruble.judge.results import draw_results
from game.ui.gruble.layout import PANEL, TABLE, head_and_answers
from game.ui.gruble.players import Plaque, draw_players, draw_tabs, join_tab
from game.ui.gruble.sheet import letter_die
from game.ui.gruble.table import GrubleTable, Reveal
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST
from game.ui.kit.theme import CREAM, GOLD, MUTED, TEAL, black, bold, display
from game.ui.kit.widgets.shapes import disc, panel


class Scoreboard(NamedTuple):
    table: GrubleTable
    seat: int
    turn_to: Callable[[int], None]
    open_box: Callable[[SheetBox], None]

    def draw(self, ui: Frame, verdict: Verdict | None, reopened: SheetBox | None = None) -> None:
        """Without a verdict, the final standings."""
        table, seat = self.table, self.seat
        draw_tabs(ui, table, seat, self.turn_to)
        draw_marked_sheet(ui, table, seat, verdict, self.open_box)
        join_tab(ui, table, seat)
        panel(ui, PANEL, CREAM, 18, 6)
        draw_players(ui, table, self._plaques(None if reopened else verdict))
        draw_missed(ui, table, reopened)
        if verdict:
            self._draw_heading(ui, verdict.box)
        else:
            draw_results(ui, table, seat, self.turn_to)

    def draw_picture(self, ui: Frame) -> None:
        ui.backdrop(dim=0.15)
        ui.text(_("Gruble"), CANVAS.top(TABLE.y).inset(8), display(38, GOLD, 3.5), "centre")
        self.draw(ui, None)

    def _plaques(self, verdict: Verdict | None) -> list[Plaque]:
        table = self.table
        points = totals(table.state)
        notes = [ngettext("{count} point", "{count} points", total).format(count=total) for total in points]
        if verdict and not table.playing(Reveal):
            more = [points_for(verdict.standing(seat), len(points)) for seat in table.seats]
            notes = [_("{total} + {more} this box").format(total=t, more=m) for t, m in zip(points, more, strict=True)]
            points = [total + added for total, added in zip(points, more, strict=True)]
        leading = [total == max(points) > 0 for total in points]
        return [Plaque(notes[seat], str(points[seat]), leading[seat], leading[seat]) for seat in table.seats]

    def _draw_heading(self, ui: Frame, box: SheetBox) -> None:
        table, state = self.table, self.table.state
        letter, title = state.letters[box.row - 1], table.title(state.categories[box.column - 1])
        head = head_and_answers(ui.prefs, len(table.names))[0]
        die, words = head.across(head.h, REST, gap=8)
        letter_die(ui, letter, die.centre, die.h * 0.85, GOLD, -6)
        heading, line = words.down(40, REST)
        count = _("Box {number} of {count}").format(number=state.order(box) + 1, count=len(state.boxes))
        ui.add(Node("heading", head, count))
        ui.text(_("{category}, starting with {letter}").format(category=title, letter=letter), heading, black(28))
        if not line.h:
            return
        label, dots = line.across(ui.prefs.by_text(88, 132), REST, gap=4)
        ui.text(count, label, bold(15, MUTED))
        for other in state.boxes:
            centre = dots.columns(state.size, 7)[other.column - 1].columns(state.size, 0)[other.row - 1].centre
            if other == box:
                disc(ui, centre, 5.5, GOLD, 2)
            elif state.judgement(other) is None:
                disc(ui, centre, 4.2, "none", 1.5, colours.BOX_TO_COME)
            else:
                disc(ui, centre, 4.2, TEAL)

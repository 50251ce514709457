"""Judging, box by box, and the final scores. Any box can be opened again."""

from functools import partial

from game.engine.gruble.scoring import points_for, totals
from game.engine.gruble.state import BOXES, State
from game.engine.gruble.state import Box as SheetBox
from game.engine.gruble.verdict import Verdict
from game.language import _, ngettext
from game.session.gruble import GrubleSession
from game.ui.common.shell import Shell
from game.ui.common.table import draw_farewell
from game.ui.gruble.answer_rows import AnswerRows, HeldAnswer
from game.ui.gruble.marked_sheet import draw_marked_sheet
from game.ui.gruble.missed import draw_missed
from game.ui.gruble.players import Plaque, draw_players, draw_tabs, join_tab
from game.ui.gruble.results import draw_results, winners_text
from game.ui.gruble.sheet import letter_die
from game.ui.gruble.table import PANEL, PhaseView, Reveal, Table
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.shapes import disc, panel
from game.ui.kit.theme import CREAM, GOLD, GREEN, MUTED, PARCHMENT, TEAL, black, body, bold
from game.ui.kit.widgets import button

_FOOT = PANEL.part(14, 458, 532, 56)
_APPLAUSE = 1.5


class JudgingView(PhaseView):
    def __init__(self, shell: Shell, session: GrubleSession, take_plain_boxes: Action) -> None:
        self._shell, self._session, self._take_plain_boxes = shell, session, take_plain_boxes
        self._seat: int | None = None
        self._reopened: SheetBox | None = None
        self._left_box_at = -_APPLAUSE
        self._drafts: dict[SheetBox, Verdict] = {}
        """Changes that are not moves yet: to the next box, or half made."""

    @property
    def has_draft(self) -> bool:
        return self._box(self._session.state) in self._drafts

    def drop_drafts(self) -> None:
        self._drafts.clear()
        if self._reopened and self._session.state.judgement(self._reopened) is None:
            self._reopened = None

    def prompt(self, ui: Frame, table: Table) -> str:
        if isinstance(ui.input.cargo, HeldAnswer):
            return _("Put it on the answer that it is the same as.")
        if self._reopened:
            return _("Judging this box again. Changes count at once.")
        if table.state.next_box is None:
            return winners_text(table) + " " + _("Click any box to judge it again.")
        if any(seat.paper for seat in table.state.seats):
            return _("Read your answers aloud, and mark each one.")
        verdict = Verdict.of(table.state, table.state.next_box, table.lexicon)
        if verdict.referee.words is None:
            return _("Do the words fit? The table has the last word.")
        if verdict.is_plain:
            return _("No doubts here, but the table has the last word.")
        return _("Do the words marked ? fit? Your ruling is remembered.")

    def draw(self, ui: Frame, table: Table) -> None:
        state, box = table.state, self._box(table.state)
        verdict = box and (self._drafts.get(box) or Verdict.of(state, box, table.lexicon))
        points = totals(state)
        seat = self._seat if self._seat is not None else 0 if box else points.index(max(points))
        draw_tabs(ui, table, seat, self._turn_to)
        draw_marked_sheet(ui, table, seat, verdict, self._open)
        join_tab(ui, table, seat)
        panel(ui, PANEL, CREAM, 18, 6)
        draw_players(ui, table, self._plaques(table, verdict))
        draw_missed(ui, table, self._reopened)
        if verdict is None:
            draw_results(ui, table, seat, self._turn_to)
            self._draw_farewell(ui)
            return
        self._draw_heading(ui, table, verdict.box)
        self._draw_foot(ui, table, verdict)
        AnswerRows(table, verdict, partial(self._change, table), self._shell.stage).draw(ui)

    def _draw_farewell(self, ui: Frame) -> None:
        """Rematch lies where Next box was, so it waits until a run of clicks has stopped."""
        wait = self._left_box_at + _APPLAUSE - self._shell.stage.now
        if wait > 0:
            ui.redraw_in(wait)
        else:
            draw_farewell(ui, self._shell, self._session, _FOOT)

    def _box(self, state: State) -> SheetBox | None:
        return self._reopened or state.next_box

    def _turn_to(self, seat: int) -> None:
        self._seat = seat

    def _open(self, box: SheetBox | None) -> None:
        self._left_box_at = self._shell.stage.now
        self._reopened = None if box == self._session.state.next_box else box

    def _change(self, table: Table, verdict: Verdict) -> None:
        self._drafts[verdict.box] = verdict
        if self._reopened and verdict.unmatched is None:
            self._settle(table, verdict)

    def _settle(self, table: Table, verdict: Verdict) -> None:
        self._drafts.pop(verdict.box, None)
        self._left_box_at = self._shell.stage.now
        if verdict.groups != table.state.judgement(verdict.box):
            table.play(verdict.move)

    def _skip(self, table: Table, verdict: Verdict) -> None:
        self._settle(table, verdict)
        self._take_plain_boxes()

    def _plaques(self, table: Table, verdict: Verdict | None) -> list[Plaque]:
        points = totals(table.state)
        notes = [ngettext("{count} point", "{count} points", total).format(count=total) for total in points]
        if verdict and not self._reopened and not table.playing(Reveal):
            more = [points_for(verdict.standing(seat), len(points)) for seat in table.seats]
            notes = [_("{total} + {more} this box").format(total=t, more=m) for t, m in zip(points, more, strict=True)]
            points = [total + added for total, added in zip(points, more, strict=True)]
        leading = [total == max(points) > 0 for total in points]
        return [Plaque(notes[seat], str(points[seat]), leading[seat], leading[seat]) for seat in table.seats]

    def _draw_heading(self, ui: Frame, table: Table, box: SheetBox) -> None:
        state = table.state
        letter, title = state.letters[box.row - 1], table.title(state.categories[box.column - 1])
        letter_die(ui, letter, PANEL.at(46, 42), 56, GOLD, -6)
        heading = _("{category}, starting with {letter}").format(category=title, letter=letter)
        ui.text(heading, PANEL.part(88, 11, 458, 38), black(28))
        count = _("Box {number} of {count}").format(number=box.order + 1, count=len(BOXES))
        ui.text(count, PANEL.part(89, 51, 88, 20), bold(15, MUTED))
        for other in BOXES:
            centre = PANEL.at(186 + other.order * 13.5 + (other.column - 1) * 7, 61)
            if other == box:
                disc(ui, centre, 5.5, GOLD, 2)
            elif state.judgement(other) is None:
                disc(ui, centre, 4.2, "none", 1.5, "#b39a74")
            else:
                disc(ui, centre, 4.2, TEAL)

    def _draw_foot(self, ui: Frame, table: Table, verdict: Verdict) -> None:
        order = verdict.box.order
        first = "" if order else _("This is the first box.")
        back = Node(
            "back",
            _FOOT._replace(w=112),
            _("Open the box before this one"),
            partial(self._open, BOXES[order - 1]),
            first,
            repeats=True,
        )
        button(ui, back, _("Back"), PARCHMENT, glyph="back", size=19)
        middle = _FOOT.part(120, 0, 174, 56)
        if len(verdict.typists) < len(table.names):
            ui.text(_("Everyone starts as Alone. Mark the others."), middle, body(14, MUTED))
        elif not self._reopened and not table.playing(Reveal):
            tip = _("Scores this box as it is shown, and every plain box after it. (S)")
            settled = verdict.is_plain or verdict.box in self._drafts
            doubt = "" if settled else _("This box has a doubt. Change it, or take it as it is with Next box.")
            skip = Node("skip", middle, tip, partial(self._skip, table, verdict), doubt, ("s",))
            button(ui, skip, _("Skip to the next doubt"), GOLD, glyph="fast", size=17)
        waiting = ""
        if verdict.unmatched is not None:
            waiting = _("Only {name} is marked Shared. Mark who has the same word.").format(
                name=table.names[verdict.unmatched]
            )
        place, keys = _FOOT.part(302, 0, 230, 56), ("return", "space")
        if self._reopened:
            label = _("Carry on") if table.state.next_box else _("Final scores")
            node = Node("return", place, _("Leave this box as it is now"), partial(self._open, None), waiting, keys)
        elif table.playing(Reveal):
            label, node = _("Show all"), Node("reveal", place, _("Turn every answer face up"), lambda: None, keys=keys)
        else:
            label = _("Next box") if order + 1 < len(BOXES) else _("Final scores")
            node = Node(
                "next", place, _("Score this box as it is shown"), partial(self._settle, table, verdict), waiting, keys
            )
        button(ui, node, label, GREEN, size=23, key=_("Enter"))

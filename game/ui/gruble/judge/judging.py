"""Judging, box by box, and the final scores. Any box can be opened again."""

from functools import partial

from game.engine.gruble.scoring import totals
from game.engine.gruble.state import SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.session.gruble.session import GrubleSession
from game.ui.common.game_over import draw_game_over
from game.ui.common.shell import Shell
from game.ui.gruble.judge.answer_rows import AnswerRows, HeldAnswer
from game.ui.gruble.judge.questions import draw_what_is_known, question_text
from game.ui.gruble.judge.results import winners_text
from game.ui.gruble.judge.scoreboard import Scoreboard
from game.ui.gruble.layout import FOOT, held_to
from game.ui.gruble.series import ways_on
from game.ui.gruble.table import GrubleTable, Reveal, SheetPhaseView
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.theme import GOLD, GREEN, MUTED, PARCHMENT, body, display
from game.ui.kit.widgets.controls import Selection, button

_APPLAUSE = 1.5


class JudgingView(SheetPhaseView):
    def __init__(self, shell: Shell, session: GrubleSession, take_plain_boxes: Action) -> None:
        self._shell, self._session, self._take_plain_boxes = shell, session, take_plain_boxes
        self._seat = Selection[int | None](None)
        self._reopened: SheetBox | None = None
        self._left_box_at = -_APPLAUSE
        self._drafts: dict[SheetBox, Verdict] = {}
        """Changes that are not moves yet: to the next box, or half made."""

    @property
    def has_draft(self) -> bool:
        return self._box(self._session.state) in self._drafts

    def is_answered(self, seat: int) -> bool:
        """Whether the table has replied to the question about this seat's answer, in the box in hand."""
        return any(draft.is_answered(seat) for draft in self._drafts.values())

    def drop_drafts(self) -> None:
        self._drafts.clear()
        if self._reopened and self._session.state.judgement(self._reopened) is None:
            self._reopened = None

    def prompt(self, ui: Frame, table: GrubleTable) -> str:
        if isinstance(ui.input.carried, HeldAnswer):
            return _("Put it on the answer that it is the same as.")
        if self._reopened:
            return _("Judging this box again. Changes count at once.")
        if table.state.next_box is None:
            return winners_text(table) + " " + _("Click any box to judge it again.")
        verdict = self._verdict(table, table.state.next_box)
        if verdict.questions and not table.playing(Reveal):
            return question_text(table, verdict, verdict.questions[0])
        if any(seat.paper for seat in table.state.seats):
            return _("Read your answers aloud, and mark each one.")
        if verdict.questions or verdict.decided:
            return _("The table has the last word.")
        return _("No doubts here, but the table has the last word.")

    def draw(self, ui: Frame, table: GrubleTable) -> None:
        state, box = table.state, self._box(table.state)
        verdict = box and self._verdict(table, box)
        points = totals(state)
        seat = self._seat.value if self._seat.value is not None else 0 if box else points.index(max(points))
        board = Scoreboard(table, seat, self._seat.pick, self._open)
        board.draw(ui, verdict, self._reopened)
        if verdict is None:
            self._draw_game_over(ui, board)
        else:
            self._draw_foot(ui, table, verdict)
            AnswerRows(table, verdict, partial(self._change, table), self._shell.stage).draw(ui)

    def _draw_game_over(self, ui: Frame, board: Scoreboard) -> None:
        """Rematch lies where Next box was, so it waits until a run of clicks has stopped."""
        wait = self._left_box_at + _APPLAUSE - self._shell.stage.now
        if wait > 0:
            ui.redraw_in(wait)
        else:
            draw_game_over(
                ui, self._shell, self._session, FOOT, board.draw_picture, ways_on(self._shell, self._session)
            )

    def _box(self, state: State) -> SheetBox | None:
        return self._reopened or state.next_box

    def _verdict(self, table: GrubleTable, box: SheetBox) -> Verdict:
        """With the table's changes, unless the box has been given other answers since."""
        verdict, draft = Verdict.of(table.state, box, table.lexicon), self._drafts.get(box)
        return draft if draft and draft.proposal.answers == verdict.proposal.answers else verdict

    def _open(self, box: SheetBox | None) -> None:
        self._left_box_at = self._shell.stage.now
        self._reopened = None if box == self._session.state.next_box else box

    def _change(self, table: GrubleTable, verdict: Verdict) -> None:
        self._drafts[verdict.box] = verdict
        if self._reopened and verdict.unmatched is None:
            self._settle(table, verdict)

    def _settle(self, table: GrubleTable, verdict: Verdict) -> None:
        self._drafts.pop(verdict.box, None)
        self._left_box_at = self._shell.stage.now
        if verdict.groups != table.state.judgement(verdict.box):
            table.play(verdict.move)
            self._session.words.remember(verdict)

    def _skip(self, table: GrubleTable, verdict: Verdict) -> None:
        self._settle(table, verdict)
        self._take_plain_boxes()

    def _draw_foot(self, ui: Frame, table: GrubleTable, verdict: Verdict) -> None:
        boxes, order, by_text = table.state.boxes, table.state.order(verdict.box), ui.prefs.by_text
        # The keycap gives way to large text.
        key = "" if ui.prefs.large_text else _("Enter")
        left, middle, place = FOOT.across(by_text(112, 136), REST, 230 if key else 184, gap=8)
        first, tip = "" if order else _("This is the first box."), _("Open the box before this one")
        back = Node("back", left, tip, partial(self._open, boxes[order - 1]), first, repeats=True)
        button(ui, back, _("Back"), PARCHMENT, glyph="back", size=19)
        keys = ("return", "space")
        if verdict.questions and not table.playing(Reveal):
            # It stands in for Next box, so that Enter and a run of clicks stop here.
            rest = FOOT.right_end(FOOT.right - middle.x)
            ui.add(Node("next", rest, refusal=_("Answer the question first: Y for Yes, N for No."), keys=keys))
            draw_what_is_known(ui, rest, verdict, verdict.questions[0])
            return
        if len(verdict.typists) < len(table.names):
            ui.text(_("Everyone starts as Alone. Mark the others."), middle, body(14, MUTED))
        elif not self._reopened and not table.playing(Reveal):
            tip = _("Scores this box as it is shown, and every plain box after it. (S)")
            skip = Node("skip", middle, tip, partial(self._skip, table, verdict), keys=("s",))
            button(ui, skip, _("Skip to the next doubt"), GOLD, glyph="fast", size=17)
        waiting = ""
        if verdict.unmatched is not None:
            waiting = _("Only {name} is marked Shared. Mark who has the same word.").format(
                name=table.names[verdict.unmatched]
            )
        if self._reopened:
            label = _("Carry on") if table.state.next_box else _("Final scores")
            node = Node("return", place, _("Leave this box as it is now"), partial(self._open, None), waiting, keys)
        elif table.playing(Reveal):
            label, node = _("Show all"), Node("reveal", place, _("Turn every answer face up"), lambda: None, keys=keys)
        else:
            label = _("Next box") if order + 1 < len(boxes) else _("Final scores")
            tip = _("Score this box as it is shown")
            node = Node("next", place, tip, partial(self._settle, table, verdict), waiting, keys)
        button(ui, node, label, GREEN, size=held_to(ui.prefs, display(23), 28).size, key=key)

"""Judging, box by box, and the final scores. Any box can be opened again."""

from functools import partial

from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.session.gruble.hearing import awards_by_seat, hearing_of
from game.session.gruble.session import GrubleSession
from game.ui.common.game_over import draw_game_over
from game.ui.common.shell import Shell
from game.ui.gruble.judge.answer_cards import AnswerCards
from game.ui.gruble.judge.card_controls import CardControls, HeldAnswer
from game.ui.gruble.judge.look_up import LookUp
from game.ui.gruble.judge.missed import draw_missed
from game.ui.gruble.judge.objection import Objection
from game.ui.gruble.judge.picture import draw_picture, picture_height
from game.ui.gruble.judge.places import FOOT, SHOW, head_cards_and_strip
from game.ui.gruble.judge.podium import winners_text
from game.ui.gruble.judge.questions import draw_what_is_known, question_text
from game.ui.gruble.judge.scoreboard import Scoreboard
from game.ui.gruble.judge.stroke import Stroke
from game.ui.gruble.judge.totals import TotalsDialog
from game.ui.gruble.series import ways_on
from game.ui.gruble.table import ONWARD, GrubleTable, Reveal, SheetPhaseView
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.input.keys import letter_keys
from game.ui.kit.theme import BLUSH, GREEN, PALE_GOLD, PARCHMENT, SKY, display
from game.ui.kit.widgets.controls import Selection, button
from game.ui.kit.widgets.shapes import slab

_APPLAUSE = 1.5
_HEAD, _CARDS, _STRIP = head_cards_and_strip(SHOW)


class JudgingView(SheetPhaseView):
    def __init__(self, shell: Shell, session: GrubleSession, take_plain_boxes: Action) -> None:
        self._shell, self._session, self._take_plain_boxes = shell, session, take_plain_boxes
        self._sheet = Selection[int | None](None)
        self._reopened: SheetBox | None = None
        self._uncovered = Selection[SheetBox | None](None)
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

    def hear_the_phones(self, table: GrubleTable, *, face_up: bool) -> None:
        """Shows them the box once it is face up, and takes their objections to it."""
        if not (phones := self._session.phones):
            return
        floor, box = phones.desk.floor, self._box(table.state)
        verdict = self._verdict(table, box) if box and face_up else None
        floor.show(
            hearing_of(verdict, table.names) if verdict else None,
            awards_by_seat(table.state, table.names, table.lexicon),
        )
        if verdict and (seat := floor.take_objection()) is not None:
            self._object(table, verdict, seat)

    def prompt(self, ui: Frame, table: GrubleTable) -> str:
        if isinstance(ui.input.carried, HeldAnswer):
            return _("Put it on the answer that it is the same as.")
        if self._sheet.value is not None:
            return _("Click any box to judge it again.")
        if self._reopened:
            return _("Judging this box again. Changes count at once.")
        if table.state.next_box is None:
            return winners_text(table) if table.state.tally else _("Click a player to see their sheet.")
        if table.playing(Reveal):
            return table.box_title(table.state.next_box)
        verdict = self._verdict(table, table.state.next_box)
        if questions := verdict.questions:
            return question_text(table, verdict, questions[0])
        if not verdict.typists:
            return _("Read aloud, and sweep or click the marks.")
        if any(seat.paper for seat in table.state.seats):
            return _("Read aloud. Whoever has no mark is Alone.")
        if verdict.referee.is_open:
            return _("They all count, unless someone objects.")
        return (
            _("The table has the last word.")
            if verdict.decided
            else _("No doubts here, but the table has the last word.")
        )

    def draw(self, ui: Frame, table: GrubleTable) -> None:
        board, box = Scoreboard(table, self._sheet, self._open), self._box(table.state)
        board.draw_stage(ui)
        if self._sheet.value is not None:
            board.draw_sheet_or_podium(ui, SHOW)
            node = Node("return", FOOT, _("Put the sheet away"), partial(self._sheet.pick, None), keys=ONWARD)
            self._draw_onward(ui, node, _("Carry on") if box else _("Final scores"))
        elif box:
            self._draw_box(ui, board, self._verdict(table, box))
        else:
            board.draw_sheet_or_podium(ui, SHOW)
            self._draw_game_over(ui, table)

    def _draw_box(self, ui: Frame, board: Scoreboard, verdict: Verdict) -> None:
        table, stage = board.table, self._shell.stage
        cards = AnswerCards(table, verdict, _CARDS)
        change, object_to = partial(self._change, table), partial(self._object, table, verdict)
        stroke = Stroke(verdict, change) if verdict.is_new and not verdict.typists else None
        controls = CardControls(table, verdict, verdict.questions, cards.places, change, object_to, stage, stroke)
        board.draw_heading(ui, verdict.box, _HEAD)
        self._draw_foot(ui, table, verdict)
        cards.draw(ui, controls)
        self._draw_strip(ui, table, verdict)
        board.draw_points(ui, verdict, cards, are_counted=not verdict.is_new)
        controls.draw_held(ui)

    def _draw_strip(self, ui: Frame, table: GrubleTable, verdict: Verdict) -> None:
        if table.playing(Reveal):
            slab(ui, _STRIP, PARCHMENT, 12)
            return
        stage, room, width = self._shell.stage, _STRIP, ui.prefs.by_text(150, 176)
        size = held_to(ui, display(17), 21).size
        if not verdict.typists and table.state.next_box:
            room, place = room.across(REST, width + 40, gap=8)
            button(ui, self._totals_node(table, place), _("Enter totals"), PARCHMENT, glyph="chart", size=size)
        if not verdict.referee.is_open:
            room, place = room.across(REST, width, gap=8)
            look_up = partial(stage.push, LookUp(stage, verdict, table.box_title(verdict.box)))
            node = Node("look-up", place, _("Look a word up") + " (L)", look_up, keys=letter_keys("l"), aside=True)
            button(ui, node, _("Look up"), PARCHMENT, glyph="book", size=size)
        is_read_aloud = verdict.is_new and len(verdict.typists) < len(table.names)
        is_covered = is_read_aloud and self._uncovered.value != verdict.box
        draw_missed(ui, verdict, room, partial(self._uncovered.pick, verdict.box) if is_covered else None)

    def _totals_node(self, table: GrubleTable, box: Box) -> Node:
        stage, tip = self._shell.stage, _("Our shortcut: skip the boxes, and give each player's total. (P)")
        return Node(
            "totals", box, tip, lambda: stage.push(TotalsDialog(stage, table)), "", letter_keys("p"), aside=True
        )

    def _draw_game_over(self, ui: Frame, table: GrubleTable) -> None:
        """Rematch lies where Next box was, so it waits until a run of clicks has stopped."""
        shell, session, foot = self._shell, self._session, FOOT
        if (wait := self._left_box_at + _APPLAUSE - shell.stage.now) > 0:
            ui.redraw_in(wait)
            return
        if table.state.tally:
            place, foot = foot.across(ui.prefs.by_text(170, 190), REST, gap=8)
            button(ui, self._totals_node(table, place), _("Change totals"), PARCHMENT)
        picture = partial(draw_picture, table=table)
        draw_game_over(ui, shell, session, foot, picture, ways_on(shell, session), picture_height(table.state))

    def _box(self, state: State) -> SheetBox | None:
        return None if state.tally else self._reopened or state.next_box

    def _verdict(self, table: GrubleTable, box: SheetBox) -> Verdict:
        """With the table's changes, unless the box has been given other answers since."""
        verdict, draft = Verdict.of(table.state, box, table.lexicon), self._drafts.get(box)
        return draft if draft and draft.proposal.answers == verdict.proposal.answers else verdict

    def _open(self, box: SheetBox | None) -> None:
        self._left_box_at = self._shell.stage.now
        self._reopened = None if box == self._session.state.next_box else box

    def _object(self, table: GrubleTable, verdict: Verdict, seat: int) -> None:
        stage, floor = self._shell.stage, self._session.phones.desk.floor if self._session.phones else None
        stage.speaker.play("grumble")
        stage.push(Objection(stage, table, verdict, seat, floor, partial(self._change, table)))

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
        boxes, order, revealing = table.state.boxes, table.state.order(verdict.box), table.playing(Reveal)
        left, middle, place = FOOT.across(ui.prefs.by_text(124, 146), REST, ui.prefs.by_text(260, 220), gap=8)
        first, tip = "" if order else _("This is the first box."), _("Open the box before this one")
        back = Node("back", left, tip, partial(self._open, boxes[order - 1]), first, repeats=True)
        button(ui, back, _("Back"), PARCHMENT, glyph="back", size=19)
        if revealing:
            node = Node("reveal", place, _("Turn every answer face up"), lambda: None, keys=ONWARD)
            self._draw_onward(ui, node, _("Show all"))
            return
        if questions := verdict.questions:
            # It stands in for Next box, so that Enter and a run of clicks stop here.
            rest = FOOT.right_end(FOOT.right - middle.x)
            ui.add(Node("next", rest, refusal=_("Answer the question first: Y for Yes, N for No."), keys=ONWARD))
            draw_what_is_known(ui, rest, verdict, questions[0])
            return
        if len(verdict.typists) < len(table.names):
            self._draw_the_rest(ui, table, verdict, middle)
        elif not self._reopened:
            tip = _("Scores this box as it is shown, and every plain box after it. (S)")
            skip = Node("skip", middle, tip, partial(self._skip, table, verdict), keys=("s",))
            button(ui, skip, _("Skip to the next doubt"), PALE_GOLD, glyph="fast", size=19)
        waiting = _waiting_text(table, verdict)
        if self._reopened:
            label = _("Carry on") if table.state.next_box else _("Final scores")
            tip = _("Leave this box as it is now")
            node = Node("return", place, tip, partial(self._open, None), waiting, ONWARD)
        else:
            label = _("Next box") if order + 1 < len(boxes) else _("Final scores")
            tip = _("Score this box as it is shown")
            node = Node("next", place, tip, partial(self._settle, table, verdict), waiting, ONWARD)
        self._draw_onward(ui, node, label)

    def _draw_onward(self, ui: Frame, node: Node, label: str) -> None:
        # The keycap gives way to large text.
        key = "" if ui.prefs.large_text else _("Enter")
        button(ui, node, label, GREEN, size=held_to(ui, display(23), 28).size, key=key)

    def _draw_the_rest(self, ui: Frame, table: GrubleTable, verdict: Verdict, room: Box) -> None:
        """One press marks every paper seat that has no mark yet, and scores the box."""
        everyone = len(verdict.unmarked) == len(table.names)
        ways = (
            (Standing.SHARED, "9", _("All shared") if everyone else _("The rest shared"), SKY),
            (Standing.NOTHING, "0", _("Nobody") if everyone else _("The rest: nothing"), BLUSH),
        )
        tip = _("Gives this mark to everyone on paper who has none, and scores the box. ({key})")
        for (standing, key, label, fill), place in zip(ways, room.columns(2, 8), strict=True):
            outcome = verdict.mark_the_rest(standing)
            refusal = _waiting_text(table, outcome) if verdict.unmarked else _("Everyone has a mark.")
            settle = partial(self._settle, table, outcome)
            node = Node(f"rest/{standing.name.lower()}", place, tip.format(key=key), settle, refusal, (key,))
            size = held_to(ui, display(19), 23).size
            button(ui, node, label, fill, size=size, key="" if ui.prefs.large_text else key)


def _waiting_text(table: GrubleTable, verdict: Verdict) -> str:
    if verdict.unmatched is None:
        return ""
    return _("Only {name} is marked Shared. Mark who has the same word.").format(name=table.names[verdict.unmatched])

"""Gruble's table: sends moves to the session, and shows the events that come back."""

import math
from collections.abc import Sequence

from game.engine.gruble.moves import Judge, Move, Write
from game.engine.gruble.state import BUILDING, Phase, State
from game.language import _, listed
from game.session.gruble.session import GrubleSession, GrubleStep
from game.ui.common.error_text import bad_file_text
from game.ui.common.guide import Lesson
from game.ui.common.shell import Shell
from game.ui.common.table_scene import TableScene
from game.ui.gruble.build.blanks import CATEGORY_FIELD
from game.ui.gruble.build.building import BuildingView
from game.ui.gruble.cues import cues, dealt
from game.ui.gruble.judge.judging import JudgingView
from game.ui.gruble.judge.turning import reveal
from game.ui.gruble.labels import out_of_reach_text
from game.ui.gruble.phone_watch import PhoneWatch
from game.ui.gruble.rules_book import chapter_for
from game.ui.gruble.table import GrubleCue, GrubleTable, Pondering, SheetPhaseView
from game.ui.gruble.tutorial import lessons
from game.ui.gruble.write.writers_panel import HURRY
from game.ui.gruble.write.writing import WritingView, draw_cover
from game.ui.kit.frame import Frame
from game.ui.kit.timeline import Beat

_PONDERING = 0.5
_STEP = {Phase.WRITE: 1, Phase.JUDGE: 2, Phase.OVER: 3}


class GrubleScene(TableScene[GrubleSession, GrubleCue]):
    def __init__(self, shell: Shell, session: GrubleSession) -> None:
        super().__init__(shell, session)
        session.open(shell.worker, shell.host)
        self._building = BuildingView(None if session.script else self.deal_quickly)
        for step in session.match.steps:
            self._building.note(step.events)
        self._writing = WritingView(session, shell)
        self._judging = JudgingView(shell, session, self.take_plain_boxes)
        self._phones = PhoneWatch(shell.stage, session, self.names)
        self._gathered = bool(session.state.judgements)
        """Whether everyone is back at the screen to see the first answers."""
        self._dealt = False
        if session.notes.quick_deal and session.state.phase in BUILDING:
            self.deal_quickly()

    def lessons(self) -> Sequence[Lesson]:
        return lessons(self.session, lambda: self._gathered, self._judging.is_answered)

    def show_ticked(self, before: State, steps: Sequence[GrubleStep]) -> None:
        if before.phase in BUILDING:
            self.timeline.add(GrubleCue(Pondering(), before), Beat(_PONDERING))
        self._show(before, steps)

    def play(self, move: Move) -> None:
        before = self.session.state
        self.timeline.skip()
        self._show(before, self.session.play(move))
        if isinstance(move, Write | Judge):
            self.sound("pencil" if isinstance(move, Write) else "stamp")
        if len(self.session.state.judgements) > len(before.judgements):
            self._reveal()

    def deal_quickly(self) -> None:
        before, self._dealt = self.session.state, True
        self.timeline.skip()
        for step in self.session.deal_quickly():
            for cue, beat in dealt(before, step.events):
                self.timeline.add(cue, beat)
            self._building.note(step.events)
            before = step.state

    def take_plain_boxes(self) -> None:
        self.session.take_plain_boxes()
        self.timeline.skip()
        self._reveal()

    @property
    def bot_in_view(self) -> bool:
        state = self.timeline.cue.state if self.timeline.cue else self.session.state
        return state.phase in BUILDING and bool(self.session.bots[state.builder]) and not self._dealt

    def undo(self) -> None:
        if not self._judging.has_draft:
            self.session.undo()
        self._judging.drop_drafts()

    def update(self, seconds: float) -> None:
        typist, last_seconds = self.session.shift.typist, self._last_seconds()
        super().update(seconds)
        if self._phones.update():
            self._judging.drop_drafts()
            self._gathered &= self.session.state.phase is not Phase.WRITE
        self._judging.hear_the_phones(self._table(), face_up=self._gathered and not self.is_busy)
        if self.session.words.trouble:
            self.shell.stage.toast(bad_file_text(self.session.words.trouble))
            self.session.words.trouble = None
        timed_out = self.session.timed_out
        if self._last_seconds() - last_seconds and not timed_out:
            self.sound("tick")
        if typist is not None and typist in self.session.state.writing and self.session.shift.typist != typist:
            self.sound("bell")
            self.shell.stage.keyboard.hush()
            self.shell.stage.redraw()
        if timed_out:
            self.sound("bell")
            if typist in timed_out:
                self.shell.stage.keyboard.hush()
            away = [self.names[seat] for seat in timed_out if seat in self.session.out_of_reach]
            bell = _("Time is up for {names}!").format(names=listed([self.names[seat] for seat in timed_out]))
            self.shell.stage.toast(f"{bell} {out_of_reach_text(away)}" if away else bell)

    def hidden(self) -> None:
        self.session.pause()

    def out_of_sight(self) -> None:
        if not self._others_are_writing:
            self.session.pause()

    def slept(self) -> None:
        self.session.pause()

    @property
    def keeps_the_screen_on(self) -> bool:
        clock = self.session.clock
        return clock.running and (self._others_are_writing or any(clock.time_left[n] for n in self.session.shift.seats))

    @property
    def _others_are_writing(self) -> bool:
        return bool(self.session.shift.on_paper or self.session.shift.on_phones)

    @property
    def resting_focus(self) -> str | None:
        if self.session.clock.running:
            return self._writing.resting_focus
        if self.session.state.phase is Phase.JUDGE and self.shell.stage.keyboard.navigating and not self.is_busy:
            # Even while a question bars it, or Enter would press whatever else came first.
            return "next"
        return CATEGORY_FIELD if self.session.state.phase is Phase.CATEGORY else None

    def draw(self, ui: Frame) -> None:
        table = self._table()
        if self.is_busy or self.session.bot_to_act or self.session.words.trouble:
            ui.redraw_in(0)
        phase = table.state.phase
        view: SheetPhaseView = (
            self._building if phase in BUILDING else self._writing if phase is Phase.WRITE else self._judging
        )
        gathering = phase is Phase.JUDGE and not self._gathered
        phases = (
            (_("BUILD"), _("Roll {count} letters and turn {count} categories.").format(count=table.state.size)),
            (_("WRITE"), _("Fill in your sheet in secret.")),
            (_("COMPARE"), _("Judge the answers, box by box.")),
        )
        can_undo = self._judging.has_draft or self.session.can_undo
        undo_refusal = "" if can_undo else _("Only a choice on a blank or a judgement can be taken back.")
        ui.backdrop(dim=0.15)
        prompt = _("All the sheets are in.") if gathering else view.prompt(ui, table)
        self.draw_top_bar(
            ui,
            phases,
            _STEP.get(phase, 0),
            prompt,
            chapter_for(phase),
            [*self._phones.buttons(ui), self.undo_button(undo_refusal)],
            watched=self.bot_in_view,
        )
        if gathering:
            text = _("Gather round, everyone. The answers turn face up one box at a time.")
            draw_cover(ui, "props/hourglass", _("Pencils down!"), text, _("Compare answers"), self._gather)
        else:
            with ui.watching(_("It is the computer's turn.") if self.bot_in_view else ""):
                view.draw(ui, table)
        self.guide.draw(ui)

    def _table(self) -> GrubleTable:
        cue, progress = self.timeline.cue, self.timeline.progress(calm=self.shell.stage.prefs.calm)
        state = cue.state if cue else self.session.state
        return GrubleTable(state, self.names, self.session.words.lexicon, self.play, cue, progress)

    def _show(self, before: State, steps: Sequence[GrubleStep]) -> None:
        for step in steps:
            for cue, beat in cues(before, step.events):
                self.timeline.add(cue, beat)
            self._building.note(step.events)

    def _last_seconds(self) -> set[int]:
        """What the clocks show that are about to run out."""
        return {
            math.ceil(left)
            for seat in self.session.shift.seats
            if (left := self.session.clock.time_left[seat]) and left <= HURRY
        }

    def _gather(self) -> None:
        self._gathered = True
        self._reveal()

    def _reveal(self) -> None:
        state = self.session.state
        if state.next_box is None:
            self.sound("crown")
        elif not all(seat.paper for seat in state.seats):
            self.timeline.add(*reveal(self.session.verdict(state.next_box)))

"""GrumbleStone's table: sends moves to the session, and shows the events that come back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.bots.grumblestone.advice import Course
from game.bots.grumblestone.review import as_chosen
from game.engine.grumblestone.events import Event, TurnBegan
from game.engine.grumblestone.moves import Concede, Move, Place, Roll
from game.engine.grumblestone.state import Phase, State
from game.engine.protocol import Step
from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.guide import Lesson
from game.ui.common.shell import Shell
from game.ui.common.table_menu import MenuItem
from game.ui.common.table_scene import TableScene
from game.ui.grumblestone.analysis.tutor import HeldMove, ask_if_sure
from game.ui.grumblestone.analysis.tutor_switches import Pupil, TutorDialog, tutor_tip
from game.ui.grumblestone.cues import BotMove, GiantWakes, GolemCue, SeatKept, beat, cues
from game.ui.grumblestone.giants.score_sheet import GiantScoreSheet
from game.ui.grumblestone.giants.tutorial import giant_lessons
from game.ui.grumblestone.phases.roll import phases_of
from game.ui.grumblestone.rules_book import chapter_for
from game.ui.grumblestone.score_sheet import ScoreSheet
from game.ui.grumblestone.seats import seat_in_view
from game.ui.grumblestone.table import GolemTable
from game.ui.grumblestone.table_view import TableView
from game.ui.grumblestone.tutorial import lessons
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Action, Frame
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, GOLD, GREEN

_STEP = {Phase.RUMBLE: 1, Phase.GRUMBLE: 2, Phase.OVER: 3}
_LEARNERS_PACE = 0.6


class GrumbleStoneScene(TableScene[GrumbleStoneSession, GolemCue]):
    _view: TableView

    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        super().__init__(shell, session)
        self._held = HeldMove(shell.stage, session, self.weigh, self.weighed)
        state = session.state
        self._show(state, session.open(shell.worker))
        if not self.is_busy and state.phase is not Phase.OVER:
            began = TurnBegan(state.turn, state.round)
            self.timeline.add(GolemCue(began, state, state, len(self._view.events)), beat(began, state))

    def lessons(self) -> Sequence[Lesson]:
        return (
            giant_lessons(self.session) if self.session.state.giant else lessons(self.session, lambda: self._view.hint)
        )

    def play(self, move: Move) -> None:
        self.shell.stage.pointer.let_go()
        self._held.hold(move)

    def forbids(self, move: Move) -> str:
        return ""

    @property
    def table(self) -> GolemTable:
        """For a dialog. What it plays is not weighed again."""
        return GolemTable(self.session.state, self.names, self.session.bots, self._make)

    def weigh(self, move: Move) -> Sequence[Course] | None:
        """Is asked about each of a person's moves, until it gives an answer for `weighed`."""
        return self.session.objection(move)

    def weighed(self, move: Move, courses: Sequence[Course]) -> None:
        if courses:
            self._begin_afresh()
            ask_if_sure(self.shell.stage, self.table, courses)
        else:
            self._make(move)

    def _make(self, move: Move) -> None:
        if self.session.keeps_to_the_script(move):
            self._show(self.session.state, self.session.play(move))
        else:
            self._begin_afresh()
            on_the_mat = isinstance(self.session.scripted, Place)
            self.shell.stage.toast(_("This time, lay it on the lit cells.") if on_the_mat else _("Try the other way."))

    def show_ticked(self, before: State, steps: Sequence[Step[State, Move, Event]]) -> None:
        self._show(before, steps, by_bot=True)

    def undo(self) -> None:
        self.session.undo()
        self._show(self.session.state, [])

    def menu_items(self) -> list[MenuItem]:
        items, stage = super().menu_items(), self.shell.stage
        if not (self.session.script or self.session.notes.day):
            choose = partial(stage.push, TutorDialog(stage, self._pupils))
            items.insert(1, MenuItem("tutor", _("Tutor"), tutor_tip(), "school", choose))
        if self.session.refusal(Concede()) or self.session.bot_to_act or self.session.script:
            return items
        label = _("Concede")
        tip = _("{name} leaves the game, and the others play on.").format(name=self.names[self.session.state.turn])
        if self.session.state.giant:
            tip = _("Give up, and the giant wins.")
        return [*items, MenuItem("concede", label, tip, "flag", self._ask_to_concede, BLUSH)]

    @property
    def bot_in_view(self) -> bool:
        cue = self.timeline.cue
        return bool(self.session.bots[cue.state.turn] if cue else self.session.bot_to_act)

    @property
    def holds_the_computer(self) -> bool:
        return super().holds_the_computer or self.session.offers_landslide or self._view.holds_a_tile

    @property
    def pace(self) -> float:
        return super().pace * (_LEARNERS_PACE if self.session.script else 1)

    def shown(self) -> None:
        """A seat may have changed hands behind a dialog, and a half-made choice is not the new player's."""
        if self.session.bot_to_act:
            self._begin_afresh()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._held.update():
            return
        if action := self._unprompted():
            action()
        elif not self._view.hint.update():
            return
        self.shell.stage.redraw()

    def draw(self, ui: Frame) -> None:
        if self._unprompted() or self.is_busy:
            ui.redraw_in(0)
        elif self.session.bot_to_act and not self._view.holds_a_tile:
            ui.redraw_in(POLL)
        calm = ui.prefs.calm
        self._view.draw(ui, self.timeline.cue, self.timeline.progress(calm=calm), self.timeline.opacity(calm=calm))
        self._held.draw(ui)
        if not (self.timeline.cue and isinstance(self.timeline.cue.event, GiantWakes)):
            self.guide.draw(ui)

    def _draw_bar(self, ui: Frame, table: GolemTable, prompt: str, watching: str) -> None:
        undo_refusal = "" if self.session.match.can_undo else _("Undo goes back to the last roll, and no further.")
        phases, phase = phases_of(table.state), table.state.phase
        buttons = [self.undo_button(watching or undo_refusal), self._view.hint.button(watching)]
        chapter = "giants" if table.state.giant else chapter_for(phase)
        self.draw_top_bar(
            ui,
            phases,
            _STEP.get(Phase.GRUMBLE if table.is_winding_up else phase, 0),
            prompt,
            chapter,
            buttons,
            watched=bool(watching),
        )

    def _show(self, before: State, steps: Sequence[Step[State, Move, Event]], *, by_bot: bool = False) -> None:
        self.timeline.skip()
        self._begin_afresh()
        told = len(self._view.events) - sum(len(step.events) for step in steps)
        if by_bot:
            reach = BotMove(as_chosen(steps[0].move))
            watched = seat_in_view(before, self.session.bots) != before.turn
            self.timeline.add(GolemCue(reach, before, before, told), reach.beat(watched=watched))
        for cue, its_beat in cues(before, steps, told):
            if isinstance(cue.event, TurnBegan) and (kept := self._seat_kept(cue.state)):
                self.timeline.add(replace(cue, event=kept), kept.beat)
            else:
                self.timeline.add(cue, its_beat)

    def _seat_kept(self, began: State) -> SeatKept | None:
        bots = self.session.bots
        if bots[began.turn]:
            return SeatKept(is_mine=False) if seat_in_view(began, bots) != began.turn else None
        return SeatKept(is_mine=True) if bots.count(None) == 1 else None

    def _begin_afresh(self) -> None:
        self._view = TableView(self.shell, self.session, self.names, self.play, self.forbids, self._draw_bar)

    def _unprompted(self) -> Action | None:
        """What the table does by itself, once it is still."""
        phase = self.session.state.phase
        if self.is_busy or self._view.holds_a_tile:
            return None
        if phase is Phase.OVER:
            return self._show_the_score
        if self.session.offers_landslide:
            return self._offer_landslide
        fast = self.shell.settings.fast_play and not self.session.script
        return partial(self.play, Roll()) if fast and phase is Phase.ROLL and not self.session.bot_to_act else None

    def _pupils(self) -> list[Pupil]:
        session, golems = self.session, [player.golem for player in self.session.state.players]
        return [
            Pupil(name, golem, bool(bot), golem in session.notes.tutored, partial(session.switch_tutor, seat))
            for seat, (name, golem, bot) in enumerate(zip(self.names, golems, session.bots, strict=True))
        ]

    def _show_the_score(self) -> None:
        self.session.worker.stop()
        self.sound("crown" if self.session.state.winners else "crumble")
        self.shell.stage.show((GiantScoreSheet if self.session.state.giant else ScoreSheet)(self.shell, self.session))

    def _ask_to_concede(self) -> None:
        name = self.names[self.session.state.turn]
        answers = [
            Answer("stay", _("Play on"), _("Back to the game"), fill=GREEN),
            Answer("concede", _("Concede"), _("Crumble and leave the game"), partial(self.play, Concede()), BLUSH),
        ]
        text = _("{name}'s golem crumbles and is out of the game. This cannot be undone.").format(name=name)
        if self.session.state.giant:
            text = _("{name}'s golem crumbles, and the giant wins. This cannot be undone.").format(name=name)
        self.shell.stage.push(QuestionDialog(self.shell.stage, _("Concede?"), text, answers))

    def _offer_landslide(self) -> None:
        answer = self.session.answer_landslide
        answers = [
            Answer("no", _("No, play on"), _("You will not be asked again."), partial(answer, start=False)),
            Answer("yes", _("Start it next round"), _("Turn the house rule on"), partial(answer, start=True), GOLD),
        ]
        text = _(
            "This fight could last for ever. Our house rule, the landslide, takes hearts from each golem at the "
            "start of its turn: 1{heart} next round, then 2, then 3, and so on."
        )
        self.shell.stage.push(QuestionDialog(self.shell.stage, _("Call in the landslide?"), say(text), answers))

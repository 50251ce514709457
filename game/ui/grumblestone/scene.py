"""GrumbleStone's table: sends moves to the session, and shows the events that come back."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone.events import Event, TurnBegan
from game.engine.grumblestone.moves import Concede, Move, Place, Roll
from game.engine.grumblestone.state import Phase, State
from game.engine.protocol import Step
from game.language import _
from game.session.grumblestone import GrumbleStoneSession
from game.ui.common.coach import Lesson
from game.ui.common.shell import Shell
from game.ui.common.table import TableScene
from game.ui.common.table_menu import Item
from game.ui.grumblestone import shop
from game.ui.grumblestone.bag import BagDialog
from game.ui.grumblestone.effects import draw_effects
from game.ui.grumblestone.grumble import GrumbleView
from game.ui.grumblestone.guide import chapter_for
from game.ui.grumblestone.hero import draw_hero
from game.ui.grumblestone.hint import Hint, marks_of
from game.ui.grumblestone.intent import bot_prompt, carried_tile, control_for, draw_intent
from game.ui.grumblestone.layout import ACTIONS
from game.ui.grumblestone.lessons import lessons
from game.ui.grumblestone.log import draw_log
from game.ui.grumblestone.mat_view import draw_mat
from game.ui.grumblestone.rivals import draw_enlarged_mat, draw_rivals
from game.ui.grumblestone.roll import PHASES, RollView
from game.ui.grumblestone.rumble import RumbleView
from game.ui.grumblestone.score_sheet import ScoreSheet
from game.ui.grumblestone.show import Cue, Intent, beat, cues
from game.ui.grumblestone.table import PhaseView, Table
from game.ui.grumblestone.tumble import TumbleView
from game.ui.kit.dialog import Answer, Question
from game.ui.kit.frame import Action, Frame
from game.ui.kit.shapes import panel
from game.ui.kit.theme import BLUSH, GOLD, GREEN
from game.ui.kit.typeset import say

_THINKING_POLL = 0.03
_STEP = {Phase.RUMBLE: 1, Phase.GRUMBLE: 2, Phase.OVER: 3}


class GrumbleStoneScene(TableScene[GrumbleStoneSession, Cue]):
    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        super().__init__(shell, session)
        state, self._events = session.state, session.events
        self._show(state, session.open())
        if not self.is_busy and state.phase is not Phase.OVER:
            began = TurnBegan(state.turn, state.round)
            self.timeline.add(Cue(began, state, state, len(self._events)), beat(began))

    def lessons(self) -> Sequence[Lesson]:
        return lessons(self.session, lambda: self._hint)

    def play(self, move: Move) -> None:
        self.shell.stage.pointer.let_go()
        if self.session.keeps_to_the_script(move):
            self._show(self.session.state, self.session.play(move))
        else:
            self._reset_views()
            on_the_mat = isinstance(self.session.scripted, Place)
            self.shell.stage.toast(_("This time, lay it on the lit cells.") if on_the_mat else _("Try the other way."))

    def undo(self) -> None:
        self.session.undo()
        self._show(self.session.state, [])

    def menu_items(self) -> list[Item]:
        if self.session.refusal(Concede()) or self.session.bot_to_act or self.session.script:
            return super().menu_items()
        label = _("Concede")
        tip = _("{name} leaves the game, and the others play on.").format(name=self.names[self.session.state.turn])
        return [Item("concede", label, tip, "flag", self._ask_to_concede, BLUSH), *super().menu_items()]

    @property
    def bot_in_view(self) -> bool:
        cue = self.timeline.cue
        return bool(self.session.bots[cue.state.turn] if cue else self.session.bot_to_act)

    def shown(self) -> None:
        """A seat may have changed hands behind a dialog, and a half-made choice is not the new player's."""
        if self.session.bot_to_act:
            self._reset_views()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # It is asked at once, so that it thinks while its last move is being shown.
        move = self.session.bot_move(self.shell.thinker)
        if action := self._unprompted():
            action()
        elif move and not self.is_busy and not self.coach.is_talking:
            self._show(self.session.state, self.session.play(move), Intent(move))
        elif not self._hint.update():
            return
        self.shell.stage.redraw()

    def draw(self, ui: Frame) -> None:
        cue, session = self.timeline.cue, self.session
        state = cue.state if cue else session.state
        intent = cue.event.move if cue and isinstance(cue.event, Intent) else None
        progress = self.timeline.progress(calm=ui.comfort.calm)
        table = Table(state, self.names, session.bots, self.play, None if intent else cue, progress)
        view = self._views.get(state.phase, self._views[Phase.ROLL])
        if self._unprompted() or session.bot_to_act:
            ui.redraw_in(_THINKING_POLL if session.bot_to_act else 0)
        watching = _("It is the computer's turn.") if self.bot_in_view else ""
        prompt = bot_prompt(table, intent) if watching else view.prompt(ui, table)
        ui.backdrop(dim=0.15)
        undo_refusal = "" if session.match.can_undo else _("Undo goes back to the last roll, and no further.")
        phases = [(_(name), _(tip)) for name, tip in PHASES]
        buttons = [self.undo_button(watching or undo_refusal), self._hint.button(watching)]
        self.draw_top_bar(ui, phases, _STEP.get(state.phase, 0), prompt, chapter_for(state.phase), buttons)
        draw_hero(ui, table)
        draw_log(ui, table, self._events[: cue.told] if cue else self._events, self.shell.stage)
        with ui.watching(watching, control_for(table, intent)):
            draw_mat(ui, table, marks_of(None if ui.input.cargo else self._hint.move, view.marks(ui, table)))
            panel(ui, ACTIONS)
            view.draw_actions(ui, table)
            draw_rivals(ui, table)
            self._draw_shop(ui, table, intent)
            if not cue:
                self._hint.draw(ui, table)
            view.draw_on_top(ui, table)
        draw_enlarged_mat(ui, table)
        with ui.faded(self.timeline.opacity(calm=ui.comfort.calm)):
            if intent:
                draw_intent(ui, table, intent)
            draw_effects(ui, table)
        self.coach.draw(ui)

    def _draw_shop(self, ui: Frame, table: Table, intent: Move | None) -> None:
        grumble, stage = self._grumble, self.shell.stage
        held = grumble.in_hand(ui)
        in_hand = held.tile if held else carried_tile(intent)
        hand = shop.Hand(partial(grumble.lift, table), partial(grumble.park, table), in_hand)
        shop.draw_upgrades(ui, table, hand, lambda: stage.push(BagDialog(stage, table.state)))
        shop.draw_perpetuals(ui, table)

    def _show(self, before: State, steps: Sequence[Step[State, Move, Event]], intent: Intent | None = None) -> None:
        self.timeline.skip()
        if intent:
            self.timeline.add(Cue(intent, before, before, len(self._events)), intent.beat)
        for cue, its_beat in cues(before, steps, len(self._events)):
            self.timeline.add(cue, its_beat)
        self._events = self.session.events
        self._reset_views()

    def _reset_views(self) -> None:
        self._grumble = GrumbleView(self.shell.stage)
        self._hint = Hint(self.session, self.shell.thinker)
        self._views: dict[Phase, PhaseView] = {
            Phase.ROLL: RollView(),
            Phase.TUMBLE: TumbleView(self.shell.stage.toast),
            Phase.RUMBLE: RumbleView(),
            Phase.GRUMBLE: self._grumble,
        }

    def _unprompted(self) -> Action | None:
        """What the table does by itself, once it is still."""
        phase = self.session.state.phase
        if self.is_busy:
            return None
        if phase is Phase.OVER:
            return self._show_the_score
        if self.session.offers_landslide:
            return self._offer_landslide
        fast = self.shell.settings.fast_play and not self.session.script
        return partial(self.play, Roll()) if fast and phase is Phase.ROLL and not self.session.bot_to_act else None

    def _show_the_score(self) -> None:
        self.shell.thinker.stop()
        self.sound("crown" if self.session.state.winners else "crumble")
        self.shell.stage.show(ScoreSheet(self.shell, self.session))

    def _ask_to_concede(self) -> None:
        name = self.names[self.session.state.turn]
        answers = [
            Answer("stay", _("Play on"), _("Back to the game"), fill=GREEN),
            Answer("concede", _("Concede"), _("Crumble and leave the game"), partial(self.play, Concede()), BLUSH),
        ]
        text = _("{name}'s golem crumbles and is out of the game. This cannot be undone.").format(name=name)
        self.shell.stage.push(Question(self.shell.stage, _("Concede?"), text, answers))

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
        self.shell.stage.push(Question(self.shell.stage, _("Call in the landslide?"), say(text), answers))

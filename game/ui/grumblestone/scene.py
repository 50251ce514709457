"""GrumbleStone's table: sends moves to the session, and shows the events that come back."""

from collections.abc import Sequence
from functools import partial

from game.engine.grumblestone.events import Event, TurnBegan
from game.engine.grumblestone.moves import Concede, Move, Roll
from game.engine.grumblestone.state import Phase, State
from game.engine.protocol import Step
from game.language import _
from game.session.grumblestone import GrumbleStoneSession
from game.ui.common.guide import Guide
from game.ui.common.shell import Shell
from game.ui.common.table import TableScene
from game.ui.common.table_menu import Item
from game.ui.grumblestone import shop
from game.ui.grumblestone.effects import draw_effects
from game.ui.grumblestone.grumble import GrumbleView
from game.ui.grumblestone.guide import guide
from game.ui.grumblestone.hero import draw_hero
from game.ui.grumblestone.layout import ACTIONS
from game.ui.grumblestone.log import draw_log
from game.ui.grumblestone.mat_view import draw_mat
from game.ui.grumblestone.rivals import draw_enlarged_mat, draw_rivals
from game.ui.grumblestone.roll import PHASES, RollView
from game.ui.grumblestone.rumble import RumbleView
from game.ui.grumblestone.score_sheet import ScoreSheet
from game.ui.grumblestone.show import BANNER, Cue, cues
from game.ui.grumblestone.table import PhaseView, Table
from game.ui.grumblestone.tumble import TumbleView
from game.ui.kit.dialog import Answer, Question
from game.ui.kit.frame import Action, Frame
from game.ui.kit.shapes import panel
from game.ui.kit.theme import BLUSH, GOLD, GREEN
from game.ui.kit.typeset import say

_STEP = {Phase.RUMBLE: 1, Phase.GRUMBLE: 2, Phase.OVER: 3}


class GrumbleStoneScene(TableScene[GrumbleStoneSession, Cue]):
    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        super().__init__(shell, session)
        state, self._events = session.state, session.events
        self._show(state, session.open())
        if not self.is_busy and state.phase is not Phase.OVER:
            self.timeline.add(Cue(TurnBegan(state.turn, state.round), state, state, len(self._events)), BANNER)

    def guide(self) -> Guide:
        return guide()

    def play(self, move: Move) -> None:
        self._show(self.session.state, self.session.play(move))

    def undo(self) -> None:
        self.session.undo()
        self._show(self.session.state, [])

    def menu_items(self) -> list[Item]:
        if self.session.refusal(Concede()):
            return super().menu_items()
        label = _("Concede")
        tip = _("{name} leaves the game, and the others play on.").format(name=self.names[self.session.state.turn])
        return [Item("concede", label, tip, "flag", self._ask_to_concede, BLUSH), *super().menu_items()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if action := self._unprompted():
            action()

    def draw(self, ui: Frame) -> None:
        cue = self.timeline.cue
        table = Table(cue.state if cue else self.session.state, self.names, self.play, cue, self.timeline.progress)
        view = self._views.get(table.state.phase, self._views[Phase.ROLL])
        if self._unprompted():
            ui.redraw_in(0)
        ui.backdrop(dim=0.15)
        undo_refusal = "" if self.session.match.can_undo else _("Undo goes back to the last roll, and no further.")
        phases = [(_(name), _(tip)) for name, tip in PHASES]
        self.draw_top_bar(ui, phases, _STEP.get(table.state.phase, 0), view.prompt(ui, table), undo_refusal)
        draw_hero(ui, table)
        draw_log(ui, table, self._events[: cue.told] if cue else self._events, self.shell.stage)
        draw_mat(ui, table, view.marks(ui, table))
        panel(ui, ACTIONS)
        view.draw_actions(ui, table)
        draw_rivals(ui, table)
        held = self._grumble.in_hand(ui)
        shop.draw_upgrades(ui, table, partial(self._grumble.lift, table), held.tile if held else None)
        shop.draw_perpetuals(ui, table)
        view.draw_on_top(ui, table)
        draw_enlarged_mat(ui, table)
        draw_effects(ui, table)

    def _show(self, before: State, steps: Sequence[Step[State, Move, Event]]) -> None:
        self.timeline.skip()
        for cue, seconds in cues(before, steps, len(self._events)):
            self.timeline.add(cue, seconds)
        self._events = self.session.events
        self._grumble = GrumbleView(self.shell.stage.pointer.let_go)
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
            return lambda: self.shell.stage.show(ScoreSheet(self.shell, self.session))
        if self.session.offers_landslide:
            return self._offer_landslide
        return partial(self.play, Roll()) if phase is Phase.ROLL and self.shell.settings.fast_play else None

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

"""The table's parts for one position, and the picture that they make together."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import Phase
from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.hint import Hint, marks_of
from game.ui.grumblestone.animation.bot_moves import bot_prompt, carried_tile, control_for, draw_bot_move
from game.ui.grumblestone.animation.effects import draw_effects
from game.ui.grumblestone.cues import BotMove, GolemCue
from game.ui.grumblestone.foresight.dice import best_way, ways_in_view
from game.ui.grumblestone.giants.board import with_owner
from game.ui.grumblestone.giants.company import draw_giant_and_allies
from game.ui.grumblestone.giants.effects import draw_giant_effects, giant_prompt
from game.ui.grumblestone.giants.shopping import GiantGrumbleView
from game.ui.grumblestone.giants.strike import StrikeView
from game.ui.grumblestone.layout import ACTIONS, rival_boxes
from game.ui.grumblestone.panels import shop
from game.ui.grumblestone.panels.active_player import draw_active_player, draw_portrait
from game.ui.grumblestone.panels.bag import BagDialog
from game.ui.grumblestone.panels.log import draw_log
from game.ui.grumblestone.panels.mat import ShownMat, draw_mat
from game.ui.grumblestone.panels.portrait import golem_pose
from game.ui.grumblestone.panels.rivals import draw_enlarged_mat, draw_rival, draw_threats
from game.ui.grumblestone.phases.changes import draw_preview
from game.ui.grumblestone.phases.grumble import GrumbleView
from game.ui.grumblestone.phases.roll import RollView
from game.ui.grumblestone.phases.rumble import RumbleView
from game.ui.grumblestone.phases.tumble import TumbleView
from game.ui.grumblestone.table import GolemTable, TurnPhaseView
from game.ui.kit.frame import Frame
from game.ui.kit.widgets.shapes import panel

DrawBar = Callable[[Frame, GolemTable, str, str], None]
"""Takes the prompt, and the reason that the controls are off, if they are."""


class TableView:
    """It is made afresh after every move, so half-made choices never outlive their state."""

    def __init__(
        self,
        shell: Shell,
        session: GrumbleStoneSession,
        names: Sequence[str],
        play: Callable[[Move], None],
        draw_bar: DrawBar,
    ) -> None:
        self.events = session.events
        self.hint = Hint(session)
        self._stage, self._session, self._play, self._draw_bar = shell.stage, session, play, draw_bar
        self._names = names
        against_a_giant = bool(session.state.giant)
        self._grumble = (GiantGrumbleView if against_a_giant else GrumbleView)(shell.stage)
        self._views: dict[Phase, TurnPhaseView] = {
            Phase.ROLL: RollView(),
            Phase.TUMBLE: TumbleView(shell.stage.toast),
            Phase.RUMBLE: StrikeView() if against_a_giant else RumbleView(),
            Phase.GRUMBLE: self._grumble,
        }

    def draw(self, ui: Frame, cue: GolemCue | None, progress: float, opacity: float) -> None:
        """Without a cue, the real state."""
        state = cue.state if cue else self._session.state
        intent = cue.event.move if cue and isinstance(cue.event, BotMove) else None
        bots = self._session.bots
        table = GolemTable(state, self._names, bots, self._play, None if intent else cue, lambda: progress)
        view = self._views.get(state.phase, self._views[Phase.ROLL])
        by_bot = bots[state.turn] if cue else self._session.bot_to_act
        watching = _("It is the computer's turn.") if by_bot else ""
        moment, told = (self, cue, self.hint.move), cue.told if cue else len(self.events)

        def draw_bar() -> None:
            prompt = giant_prompt(table) or (bot_prompt(table, intent) if by_bot else view.prompt(ui, table))
            self._draw_bar(ui, table, prompt, watching)

        def draw_actions() -> None:
            panel(ui, ACTIONS)
            view.draw_actions(ui, table)

        ui.backdrop(dim=0.15)
        # A tutorial's notes change the prompt in their own time.
        draw_bar() if self._session.script else ui.kept("bar", moment, draw_bar)
        ui.kept("portrait", golem_pose(table, state.turn), partial(draw_portrait, ui, table))
        ui.kept("log", self.events[:told], lambda: draw_log(ui, table, self.events[:told], self._stage))
        with ui.watching(watching, control_for(table, intent)):
            hinted = None if ui.input.carried else self.hint.move
            marks = with_owner(ui, table, marks_of(hinted, view.marks(ui, table)), intent or hinted)
            ways = ways_in_view(table, marks.move)
            shields = {way.fired.active.shields for way in ways}
            hero = state.active, state.freeze, state.giant and state.giant.hearts, shields
            ui.kept("hero", hero, partial(draw_active_player, ui, table, shields))
            mat = state.turn, ShownMat.of(table, marks), state.round, state.options, marks
            ui.kept("mat", (mat, table.playing(ev.Placed) and progress), partial(draw_mat, ui, table, marks))
            ui.kept("actions", moment, draw_actions)
            for seat, box in rival_boxes(state).items():
                rival = state.players[seat], state.freeze, box, golem_pose(table, seat)
                with ui.small_breaths():
                    ui.kept(f"rival/{box.y}", rival, partial(draw_rival, ui, table, seat, box))
            exposed = best_way(ways).fired if ways else state
            ui.kept("threats", (exposed.players, state.turn, state.freeze), partial(draw_threats, ui, table, exposed))
            if state.giant:
                draw_giant_and_allies(ui, table, self.events[:told], marks.move)
            sliding = table.playing(ev.Restocked) and progress
            ui.kept("shop", (self, state, intent, sliding), partial(self._draw_shop, ui, table, intent))
            if not cue:
                self.hint.draw(ui, table, marks)
            ui.kept("on top", moment, partial(view.draw_on_top, ui, table))
        draw_enlarged_mat(ui, table)
        if state.phase is Phase.TUMBLE and not (cue or watching):
            draw_preview(ui, table)
        with ui.faded(opacity):
            if intent:
                draw_bot_move(ui, table, intent)
            draw_effects(ui, table)
            if state.giant:
                draw_giant_effects(ui, table)

    def _draw_shop(self, ui: Frame, table: GolemTable, intent: Move | None) -> None:
        grumble, stage = self._grumble, self._stage
        held = grumble.in_hand(ui)
        in_hand = held.tile if held else carried_tile(intent)
        hand = grumble.hand(table, in_hand)
        shop.draw_upgrades(ui, table, hand, lambda: stage.push(BagDialog(stage, table.state)))
        shop.draw_perpetuals(ui, table)

"""The table's parts for one position, and the picture that they make together."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import Phase, State
from game.language import _
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.hint import Hint
from game.ui.grumblestone.analysis.pictures import marks_of
from game.ui.grumblestone.animation.bot_moves import bot_prompt, carried_tile, control_for, draw_bot_move
from game.ui.grumblestone.animation.effects import draw_effects
from game.ui.grumblestone.cues import BotMove, GolemCue
from game.ui.grumblestone.foresight.dice import DiceWay, best_way, ways_in_view
from game.ui.grumblestone.giants.board import with_owner
from game.ui.grumblestone.giants.company import draw_giant_and_allies
from game.ui.grumblestone.giants.effects import draw_giant_effects, giant_prompt
from game.ui.grumblestone.giants.shopping import GiantGrumbleView
from game.ui.grumblestone.giants.strike import StrikeView
from game.ui.grumblestone.layout import ACTIONS, ally_boxes, rival_boxes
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
from game.ui.grumblestone.phases.watched import draw_watched_turn
from game.ui.grumblestone.seats import seat_in_view
from game.ui.grumblestone.table import GolemTable, MatMarks, TurnPhaseView
from game.ui.kit.frame import Frame
from game.ui.kit.widgets.shapes import halo, panel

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
        forbids: Callable[[Move], str],
        draw_bar: DrawBar,
    ) -> None:
        self.events = session.events
        last = [event for step in session.match.steps[-1:] for event in step.events]
        self._fallen = [event.seat for event in last if isinstance(event, ev.Crumbled)]
        self.hint = Hint(session)
        self._stage, self._session, self._play, self._draw_bar = shell.stage, session, play, draw_bar
        self._names, self._forbids = names, forbids
        against_a_giant = bool(session.state.giant)
        self._grumble = (GiantGrumbleView if against_a_giant else GrumbleView)(shell.stage)
        self._views: dict[Phase, TurnPhaseView] = {
            Phase.ROLL: RollView(self.events),
            Phase.TUMBLE: TumbleView(shell.stage.toast),
            Phase.RUMBLE: StrikeView() if against_a_giant else RumbleView(),
            Phase.GRUMBLE: self._grumble,
        }

    @property
    def holds_a_tile(self) -> bool:
        return self._grumble.holds_a_tile

    def draw(self, ui: Frame, cue: GolemCue | None, progress: float, opacity: float) -> None:
        """Without a cue, the real state."""
        intent = cue.event.move if cue and isinstance(cue.event, BotMove) else None
        table = self._table(cue, progress)
        state, mine, held = table.state, table.from_my_seat, self._grumble.in_hand(ui)
        view = self._grumble if held else self._views.get(state.phase, self._views[Phase.ROLL])
        by_bot = table.bots[state.turn] if cue else self._session.bot_to_act
        watching = _("It is the computer's turn.") if by_bot else ""
        moment, told = (self, cue, self.hint.move), self.events[: cue.told] if cue else self.events
        only_watching = table.is_watched and not held

        def draw_bar() -> None:
            if held and by_bot:
                prompt = _("The computer waits while you try it. Esc puts it back.")
            elif held and mine.cannot_buy(held.tile):
                prompt = _("Try its fit. Nothing is bought, and Esc puts it back.")
            else:
                prompt = giant_prompt(table) or (bot_prompt(table, intent) if by_bot else view.prompt(ui, table))
            self._draw_bar(ui, table, prompt, watching)

        def draw_actions() -> None:
            panel(ui, ACTIONS)
            draw_watched_turn(ui, table, told) if only_watching else view.draw_actions(ui, mine)

        ui.backdrop(dim=0.15)
        # A tutorial's notes change the prompt in their own time.
        draw_bar() if self._session.script else ui.kept("bar", moment, draw_bar)
        ui.kept("portrait", golem_pose(mine, mine.state.turn), partial(draw_portrait, ui, mine))
        ui.kept("log", told, partial(draw_log, ui, table, told, self._stage))
        # With no person left to watch from a seat of their own, the computer plays on the board.
        with ui.watching("" if table.is_watched else watching, control_for(table, intent)):
            hinted = None if ui.input.carried or held else self.hint.move
            if only_watching:
                marks = with_owner(ui, mine._replace(cue=None), MatMarks(), None)
            else:
                marks = with_owner(ui, mine, marks_of(hinted, view.marks(ui, mine)), intent or hinted)
            ways = ways_in_view(mine, marks.move)
            _draw_my_seat(ui, mine, marks, ways)
            ui.kept("actions", moment, draw_actions)
            _draw_rivals(ui, mine, best_way(ways).exposed if ways else mine.state)
            if state.giant:
                draw_giant_and_allies(ui, table, told, marks.move)
            if table.is_watched:
                halo(ui, (rival_boxes(mine.state) | ally_boxes(mine.state))[state.turn], 14)
            sliding = table.playing(ev.Restocked) and progress
            ui.kept("shop", (self, state, intent, sliding), partial(self._draw_shop, ui, mine, intent, watching))
            if not (cue or table.is_watched):
                self.hint.draw(ui, table, marks)
            if not only_watching:
                ui.kept("on top", moment, partial(view.draw_on_top, ui, mine))
        draw_enlarged_mat(ui, mine)
        if state.phase is Phase.TUMBLE and not (cue or watching or held):
            draw_preview(ui, table)
        with ui.faded(opacity):
            if intent:
                draw_bot_move(ui, table, intent)
            draw_effects(ui, table)
            if state.giant:
                draw_giant_effects(ui, table)

    def _table(self, cue: GolemCue | None, progress: float) -> GolemTable:
        session = self._session
        state = cue.state if cue else session.state
        # A person sees their own fall from their own seat, to the end of the move.
        seat = seat_in_view(state, session.bots, self._fallen if cue or state.ending else ())
        playing = None if cue and isinstance(cue.event, BotMove) else cue
        return GolemTable(state, self._names, session.bots, self._play, playing, lambda: progress, seat, self._forbids)

    def _draw_shop(self, ui: Frame, table: GolemTable, intent: Move | None, watching: str) -> None:
        grumble, stage = self._grumble, self._stage
        held = grumble.in_hand(ui)
        in_hand = held.tile if held else carried_tile(intent)
        hand = grumble.hand(table, in_hand)
        shop.draw_upgrades(ui, table, hand, lambda: stage.push(BagDialog(stage, table.state)))
        with ui.watching(watching):
            shop.draw_perpetuals(ui, table)


def _draw_my_seat(ui: Frame, table: GolemTable, marks: MatMarks, ways: Sequence[DiceWay]) -> None:
    state, shields = table.state, {way.fired.active.shields for way in ways}
    hero = state.active, state.freeze, state.giant and state.giant.hearts, shields
    ui.kept("hero", hero, partial(draw_active_player, ui, table, shields))
    shown = ShownMat.of(table, marks)
    landing = (placed := table.playing(ev.Placed)) and placed.seat == shown.seat and table.progress
    ui.kept("mat", (state.turn, shown, state.round, state.options, marks, landing), partial(draw_mat, ui, table, marks))


def _draw_rivals(ui: Frame, table: GolemTable, exposed: State) -> None:
    """Their threat is to the golem in view as it stands in `exposed`."""
    state = table.state
    for seat, box in rival_boxes(state).items():
        rival = state.players[seat], state.freeze, box, golem_pose(table, seat)
        with ui.small_breaths():
            ui.kept(f"rival/{box.y}", rival, partial(draw_rival, ui, table, seat, box))
    ui.kept("threats", (exposed.players, state.turn, state.freeze), partial(draw_threats, ui, table, exposed))

"""GrumbleStone played back on the table, with the graph, the better moves, and a way to play on."""

from functools import partial

from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.session import GrumbleStoneSession
from game.session.grumblestone.study import Study
from game.ui.common.replay_scene import ReplayScene
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.accounts import AccountsDialog
from game.ui.grumblestone.analysis.commentary import Commentary
from game.ui.grumblestone.analysis.graph import draw_graph
from game.ui.grumblestone.analysis.pictures import draw_on_the_board, marks_of
from game.ui.grumblestone.animation.effects import draw_effects
from game.ui.grumblestone.cues import GolemCue, cues
from game.ui.grumblestone.giants.board import with_owner
from game.ui.grumblestone.giants.company import draw_giant_and_allies
from game.ui.grumblestone.giants.effects import draw_giant_effects
from game.ui.grumblestone.layout import ACTIONS, MAIN_BUTTON, rival_boxes
from game.ui.grumblestone.panels.active_player import draw_active_player, draw_portrait
from game.ui.grumblestone.panels.log import draw_log
from game.ui.grumblestone.panels.mat import draw_mat
from game.ui.grumblestone.panels.rivals import draw_enlarged_mat, draw_rival, draw_threats
from game.ui.grumblestone.puzzles.slip import SlipPuzzle
from game.ui.grumblestone.rules_book import chapter_for
from game.ui.grumblestone.table import GolemTable, Lines, MatMarks
from game.ui.kit.frame import Frame, Node
from game.ui.kit.theme import GOLD, GREEN
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel


class GrumbleStoneReplay(ReplayScene[GrumbleStoneSession, GolemCue]):
    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        self._positions, self._steps = session.match.positions, session.match.steps
        super().__init__(shell, session, range(1, len(self._positions)))
        self.study = Study(session.match)
        self.review = self.study.review
        self._commentary = Commentary(shell.stage, self.study, session.match, self._practise)

    def animate(self, position: int) -> None:
        told = sum(len(step.events) for step in self._steps[:position])
        for cue, beat in cues(self._positions[position], [self._steps[position]], told):
            self.timeline.add(cue, beat)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.study.advance(self.session.worker, self.position):
            self.shell.stage.redraw()

    def draw(self, ui: Frame) -> None:
        cue, position = self.timeline.cue, self.position
        state = cue.state if cue else self._positions[position]
        progress = self.timeline.progress(calm=ui.prefs.calm)
        table = GolemTable(state, self.names, self.session.bots, lambda _move: None, cue, lambda: progress)
        shown = None if cue or state.ending else self._commentary.move_on_show(table, position)
        if not self.study.is_done or self.study.lacks_courses(position):
            ui.redraw_in(POLL)
        ui.backdrop(dim=0.15)
        place = self.draw_bar(ui, "giants" if state.giant else chapter_for(state.phase), ui.prefs.by_text(190, 250))
        tip = _("What the dice and the bag gave each player, and what their choices cost")
        node = Node("accounts", place, tip, partial(self._show_the_accounts, table), aside=True)
        button(ui, node, _("Luck and skill"), GOLD, glyph="scales", shadow=True)
        draw_portrait(ui, table)
        draw_active_player(ui, table)
        events = [event for step in self._steps[:position] for event in step.events]
        events = events[: cue.told] if cue else events
        draw_log(ui, table, events, self.shell.stage)
        marks = with_owner(ui, table, marks_of(shown, MatMarks(dice=Lines(state.rows, state.columns))), shown)
        draw_mat(ui, table, marks)
        draw_on_the_board(ui, table, shown, marks)
        panel(ui, ACTIONS)
        self._commentary.draw(ui, table, position)
        over = _("The game is over. Go back to any earlier point.") if self._positions[position].ending else ""
        tip = _("Starts a new game from this point, with fresh dice. This one stays as it is.")
        node = Node("play-on", MAIN_BUTTON, tip, self._play_on, over, aside=True)
        button(ui, node, _("Play on from here"), GREEN, glyph="dice", size=20)
        for seat, box in rival_boxes(state).items():
            draw_rival(ui, table, seat, box)
        draw_threats(ui, table, state)
        if state.giant:
            draw_giant_and_allies(ui, table, events, marks.move)
        draw_graph(ui, table, self.review, position, self.go_to)
        draw_enlarged_mat(ui, table)
        with ui.faded(self.timeline.opacity(calm=ui.prefs.calm)):
            draw_effects(ui, table)
            if state.giant:
                draw_giant_effects(ui, table)

    def _show_the_accounts(self, table: GolemTable) -> None:
        stage = self.shell.stage
        stage.push(AccountsDialog(stage, table, self.study, self.session.worker, self._practise))

    def _practise(self, position: int) -> None:
        slips = self.review.slips_of(self._positions[position].turn)
        self.shell.stage.push(SlipPuzzle(self.shell, self.session, slips, slips.index(position)))

    def _play_on(self) -> None:
        session = self.session.branch(self.position)
        if all(session.bots):
            session.seat_bot(session.state.turn, None)
        self.shell.open_game(session)

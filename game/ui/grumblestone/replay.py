"""GrumbleStone played back on the table, with the graph, the better moves, and a way to play on."""

from collections.abc import Iterator
from functools import partial

from game.bots.grumblestone.review import Better, Review, as_chosen
from game.engine.grumblestone.state import Phase
from game.language import _
from game.session.bot_worker import POLL
from game.session.grumblestone.session import GrumbleStoneSession
from game.ui.common.replay_scene import ReplayScene
from game.ui.common.shell import Shell
from game.ui.grumblestone.analysis.graph import draw_graph, sides
from game.ui.grumblestone.analysis.hint import draw_on_the_board, marks_of
from game.ui.grumblestone.analysis.reasons import move_text, reason
from game.ui.grumblestone.animation.effects import draw_effects
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.cues import GolemCue, cues
from game.ui.grumblestone.giants.board import with_owner
from game.ui.grumblestone.giants.company import draw_giant_and_allies
from game.ui.grumblestone.giants.effects import draw_giant_effects
from game.ui.grumblestone.labels import tile_name
from game.ui.grumblestone.layout import ACTIONS, CONTROLS, MAIN_BUTTON, rival_boxes
from game.ui.grumblestone.panels.active_player import draw_active_player, draw_portrait
from game.ui.grumblestone.panels.log import draw_log
from game.ui.grumblestone.panels.mat import draw_mat
from game.ui.grumblestone.panels.rivals import draw_enlarged_mat, draw_rival, draw_threats
from game.ui.grumblestone.rules_book import chapter_for
from game.ui.grumblestone.table import GolemTable, Lines, MatMarks
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import GOLD, GREEN, MINT, MUTED, PARCHMENT, WHITE, WOOD, body, bold, display
from game.ui.kit.widgets.controls import Option, Selection, button, options
from game.ui.kit.widgets.shapes import panel, slab


class GrumbleStoneReplay(ReplayScene[GrumbleStoneSession, GolemCue]):
    def __init__(self, shell: Shell, session: GrumbleStoneSession) -> None:
        self._positions, self._steps = session.match.positions, session.match.steps
        super().__init__(shell, session, range(1, len(self._positions)))
        self.review = Review(self._positions, [step.move for step in self._steps])
        self._work: Iterator[float] | None = self.review.work()
        self._played_shown_at = Selection[int | None](None)
        """Where the player asked to see the move that was played rather than the better one."""
        self._reasons: dict[int, str] = {}
        self._upheld: set[int] = set()
        """The positions where the expert, too, would have played otherwise."""
        self._asked_about: int | None = None

    def animate(self, position: int) -> None:
        told = sum(len(step.events) for step in self._steps[:position])
        for cue, beat in cues(self._positions[position], [self._steps[position]], told):
            self.timeline.add(cue, beat)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._work and next(self._work, None) is None:
            self._work = None
        self._ask_the_expert()

    def draw(self, ui: Frame) -> None:
        cue, position = self.timeline.cue, self.position
        state = cue.state if cue else self._positions[position]
        progress = self.timeline.progress(calm=ui.prefs.calm)
        table = GolemTable(state, self.names, self.session.bots, lambda _move: None, cue, lambda: progress)
        played = None if cue or state.ending else as_chosen(self._steps[position].move)
        better = self.review.better[position] if played and position in self._upheld else None
        shown = better.move if better and self._played_shown_at.value != position else played
        if self._is_looking:
            ui.redraw_in(0 if self._work else POLL)
        ui.backdrop(dim=0.15)
        self.draw_bar(ui, "giants" if state.giant else chapter_for(state.phase))
        draw_portrait(ui, table)
        draw_active_player(ui, table)
        events = [event for step in self._steps[:position] for event in step.events]
        events = events[: cue.told] if cue else events
        draw_log(ui, table, events, self.shell.stage)
        marks = with_owner(ui, table, marks_of(shown, MatMarks(dice=Lines(state.rows, state.columns))), shown)
        draw_mat(ui, table, marks)
        draw_on_the_board(ui, table, shown, marks)
        panel(ui, ACTIONS)
        self._draw_review(ui, table, better)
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

    @property
    def _awaits_the_expert(self) -> bool:
        return self.position in self.review.better and self.position not in self._upheld

    @property
    def _is_looking(self) -> bool:
        return bool(self._work) or self._awaits_the_expert

    def _ask_the_expert(self) -> None:
        """The review looks less far than a hint does, and must not fault a move that the hint gave."""
        if self._asked_about is None and self._awaits_the_expert:
            self._asked_about = self.position
        if (position := self._asked_about) is None:
            return
        if advice := self.session.hint_at(self._positions[position]):
            if as_chosen(advice) == as_chosen(self._steps[position].move):
                del self.review.better[position]
            else:
                self._upheld.add(position)
            self._asked_about = None
            self.shell.stage.redraw()

    def _play_on(self) -> None:
        session = self.session.branch(self.position)
        if all(session.bots):
            session.seat_bot(session.state.turn, None)
        self.shell.open_game(session)

    def _draw_review(self, ui: Frame, table: GolemTable, better: Better | None) -> None:
        room, _button = CONTROLS.down(REST, MAIN_BUTTON.h, gap=6)
        # The dice and the giants have the longest reasons, and at large text these need the market's room.
        if not (better and ui.prefs.large_text and (table.state.phase is Phase.TUMBLE or table.state.giant)):
            market, room = room.down(70, REST, gap=6)
            _draw_market(ui, table, market)
        played, comment = room.down(ui.prefs.by_text(78, 88), REST, gap=6)
        self._draw_played(ui, table, played, self.position - 1 if table.cue else self.position)
        self._draw_comment(ui, table, comment, better)

    def _draw_played(self, ui: Frame, table: GolemTable, box: Box, position: int) -> None:
        state = self._positions[position]
        table = table._replace(state=state)
        slab(ui, box, PARCHMENT)
        room, dice = box.inset(9, 4).across(REST, 32 * bool(state.dice), gap=4)
        for value, place in zip(state.dice, dice.rows(2, 0), strict=False):
            ui.figure(table.die(value, 30), place.centre)
        if state.ending:
            ui.text(_("The game is over."), room, bold(19))
        else:
            who, what = room.down(24, REST)
            ui.text(_("{name} played").format(name=table.name), who, bold(15, MUTED))
            ui.text(move_text(table, as_chosen(self._steps[position].move)), what, bold(19))

    def _draw_comment(self, ui: Frame, table: GolemTable, box: Box, better: Better | None) -> None:
        position, points = self.position, self.review.turning_points
        turn = next((turn for turn in points if turn.start <= position < turn.end), None)
        slab(ui, box, MINT if better else PARCHMENT)
        room = box.inset(10, 6)
        if turn and not (better and ui.prefs.large_text):
            seat = self.review.most_moved(turn)
            before, later = (f"{self.review.chances[end][seat]:.0%}" for end in turn)
            text = _("Turning point {number}: {name} goes from {before} to {later}.")
            banner, room = room.down(ui.prefs.by_text(46, 80), REST, gap=4)
            slab(ui, banner.inset(-4, 0), GOLD, 9)
            said = text.format(
                number=points.index(turn) + 1,
                name=sides(table)[0 if table.state.giant else seat],
                before=before,
                later=later,
            )
            ui.text(said, banner.inset(3, 2), bold(16))
        if better:
            self._draw_better(ui, table, better, room)
        else:
            text = _("Step through the game, or click the graph. Its numbers are turning points, and ? is a slip.")
            if self._is_looking:
                text = _("Looking for better moves…")
            elif turn and not table.cue and table.state.phase is not Phase.ROLL:
                text = _("There was no clearly better move here.")
            ui.text(text, room, body(16, MUTED), top=True)

    def _draw_better(self, ui: Frame, table: GolemTable, better: Better, room: Box) -> None:
        position = self.position
        if position not in self._reasons:
            self._reasons[position] = reason(table, better.move)
        heading, words, choice = room.down(47 if ui.prefs.large_text else 24, REST, 36, gap=3)
        text = _("Better: {chance} instead of {other}")
        ui.text(text.format(chance=f"{better.chance:.0%}", other=f"{better.instead_of:.0%}"), heading, display(16))
        ui.text(self._reasons[position], words, body(16), top=True)
        shown, tip = self._played_shown_at, _("Show it on the mat")
        played = shown.option("played", _("Played"), tip, position)
        other = Option("better", _("Better"), tip, partial(shown.pick, None), not played.chosen)
        options(ui, "show", choice, [other, played])


def _draw_market(ui: Frame, table: GolemTable, room: Box) -> None:
    state = table.state
    slab(ui, room, WOOD, 12, 2)
    slots = zip(state.market, state.components.slot_costs, room.inset(4).columns(len(state.market), 2), strict=True)
    for tile, price, box in slots:
        picture, tag = box.down(REST, ui.prefs.by_text(20, 24))
        if tile:
            stone, unit, corner = Stone.of(state.components, tile).fitted(picture.inset(2, 1), 16)
            ui.add(Node(f"tile/{tile}", box, tile_name(tile)))
            ui.figure(stone.figure(unit), corner)
        ui.text(say("{n}{grumble}", n=price), tag, bold(14, WHITE), "centre")

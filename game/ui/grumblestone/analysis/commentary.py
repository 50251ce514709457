"""The replay's panel: the move that was played, the turning point that it is part of, and what was better."""

from collections.abc import Callable
from functools import partial

from game.bots.grumblestone.arena import GolemMatch
from game.bots.grumblestone.review import as_chosen
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import Phase
from game.language import _
from game.session.grumblestone.study import Study
from game.ui.grumblestone.analysis.causes import turning_point_text
from game.ui.grumblestone.analysis.courses import CourseCard, CoursesDialog
from game.ui.grumblestone.analysis.pictures import draw_tiles, tiles_of
from game.ui.grumblestone.analysis.reasons import move_text, reason
from game.ui.grumblestone.art.stone import Stone
from game.ui.grumblestone.layout import CONTROLS, MAIN_BUTTON
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.dialog import Answer
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import say, size_of
from game.ui.kit.theme import (
    BLUSH,
    GOLD,
    GREEN,
    MINT,
    MUTED,
    PALE_GOLD,
    PARCHMENT,
    PEN,
    WHITE,
    WOOD,
    body,
    bold,
    display,
)
from game.ui.kit.widgets.controls import Option, Selection, button, options
from game.ui.kit.widgets.shapes import disc, slab


class Commentary:
    def __init__(self, stage: Stage, study: Study, match: GolemMatch, practise: Callable[[int], None]) -> None:
        """`practise` opens the slip at a position as a puzzle."""
        self._stage, self._study, self._review, self._practise = stage, study, study.review, practise
        self._positions, self._steps = match.positions, match.steps
        self._played_shown_at = Selection[int | None](None)
        """Where the player asked to see the move that was played rather than the better one."""
        self._revealed: set[int] = set()
        self._reasons: dict[tuple[int, bool], str] = {}

    def move_on_show(self, table: GolemTable, position: int) -> Move:
        better = self._review.better.get(position)
        if better and not self._is_a_puzzle(table, position) and self._played_shown_at.value != position:
            return better.move
        return self._played(position)

    def draw(self, ui: Frame, table: GolemTable, position: int) -> None:
        still = not (table.cue or table.state.ending)
        has_better = still and position in self._review.better
        turn = next((turn for turn in self._review.turning_points if turn.start <= position < turn.end), None)
        market, played, comment, _button = CONTROLS.down(70, ui.prefs.by_text(64, 80), REST, MAIN_BUTTON.h, gap=6)
        _draw_market(ui, table, market, tiles_of([self.move_on_show(table, position)] if still else []))
        self._draw_played(ui, table, played, position - 1 if table.cue else position)
        slab(ui, comment, (BLUSH if self._is_a_puzzle(table, position) else MINT) if has_better else PARCHMENT)
        room = comment.inset(10, 6)
        if turn:
            text = turning_point_text(table, self._review, turn, self._steps, brief=has_better)
            height = size_of(text, bold(ui.prefs.by_text(16, 20)), room.w - 2)[1] + 6
            banner, room = room.down(min(height, room.h - 4), REST, gap=4)
            slab(ui, banner.inset(-4, 0), GOLD, 9)
            ui.text(text, banner.inset(0, 2), bold(16))
        if has_better:
            (self._draw_puzzle if self._is_a_puzzle(table, position) else self._draw_better)(ui, table, position, room)
        elif not turn:
            text = _("Step through the game, or click the graph. Its numbers are turning points, and ? is a slip.")
            ui.text(text if self._study.is_done else _("Looking for better moves…"), room, body(16, MUTED), top=True)
        elif still and turn in self._review.swings and table.state.phase is not Phase.ROLL and not ui.prefs.large_text:
            ui.text(_("There was no clearly better move here."), room, body(16, MUTED), top=True)

    def _played(self, position: int) -> Move:
        return as_chosen(self._steps[position].move)

    def _is_a_puzzle(self, table: GolemTable, position: int) -> bool:
        """A person's slip keeps its answer until that is asked for."""
        by_a_person = not table.bots[self._positions[position].turn]
        return by_a_person and position not in self._revealed and position in self._review.slips

    def _draw_played(self, ui: Frame, table: GolemTable, box: Box, position: int) -> None:
        state = self._positions[position]
        table = table._replace(state=state)
        slab(ui, box, PARCHMENT)
        if state.ending:
            ui.text(_("The game is over."), box.inset(9, 4), bold(19))
            return
        tiles = tiles_of([move := self._played(position)])
        room, side = box.inset(9, 3).across(REST, 62 if tiles else 30 * bool(state.dice), gap=4)
        for value, place in zip(state.dice, side.rows(2, 0), strict=False):
            ui.figure(table.die(value, 26), place.centre)
        if tiles:
            draw_tiles(ui, state, tiles, side.inset(0, 2).moved(4, 0))
        who, what = room.down(ui.prefs.by_text(20, 24), REST)
        ui.text(_("{name} played").format(name=table.name), who, bold(15, MUTED))
        ui.text(move_text(table, move), what, bold(17))

    def _draw_puzzle(self, ui: Frame, _table: GolemTable, position: int, room: Box) -> None:
        words, row = room.down(REST, 40, gap=4)
        text = _("A slip: it cost {count} points. Can you find a better move?")
        if words.h > ui.prefs.by_text(130, 200):
            picture, words = words.down(REST, ui.prefs.by_text(76, 130))
            disc(ui, picture.centre, radius := min(44, picture.h / 2 - 4), WHITE, 2.5)
            ui.glyph("puzzle", picture.centre, PEN, 1.2 * radius)
        ui.text(text.format(count=round(100 * self._review.better[position].gain)), words, bold(17), "centre")
        attempt, show = row.columns(2, 6)
        node = Node("slip/try", attempt, _("Play this position as a puzzle"), partial(self._practise, position))
        button(ui, node, _("Try it"), GREEN, size=16)
        node = Node("slip/show", show, _("Show the better move, and why"), partial(self._revealed.add, position))
        button(ui, node, _("Show me"), PARCHMENT, size=16)

    def _draw_better(self, ui: Frame, table: GolemTable, position: int, room: Box) -> None:
        better, shown = self._review.better[position], self._played_shown_at
        heading, words, row = room.down(47 if ui.prefs.large_text else 22, REST, 36, gap=3)
        text = _("Better: {chance} instead of {other}")
        ui.text(text.format(chance=f"{better.chance:.0%}", other=f"{better.instead_of:.0%}"), heading, display(16))
        ui.text(self._words(ui, table, position, words), words, body(16), top=True)
        choice, why = row.across(REST, 38, gap=6)
        tip = _("Show it on the mat")
        played = shown.option("played", _("Played"), tip, position)
        other = Option("better", _("Better"), tip, partial(shown.pick, None), not played.chosen)
        options(ui, "show", choice, [other, played])
        waiting = _("Thinking…") if self._study.lacks_courses(position) else ""
        node = Node(
            "compare", why, _("Compare the two, side by side"), partial(self._compare, table, position), waiting
        )
        button(ui, node, glyph="scales")

    def _words(self, ui: Frame, table: GolemTable, position: int, room: Box) -> str:
        """The whole reason where there is room for it, and else the move alone."""
        is_played = self._played_shown_at.value == position
        instead_of = None if is_played else self._played(position)
        if courses := self._study.courses.get(position):
            if (key := (position, is_played)) not in self._reasons:
                self._reasons[key] = reason(table, courses[is_played].plan, instead_of)
            if size_of(self._reasons[key], body(ui.prefs.by_text(15, 20)), room.w)[1] <= room.h:
                return self._reasons[key]
        return move_text(table, self.move_on_show(table, position), instead_of)

    def _compare(self, table: GolemTable, position: int) -> None:
        better, played = self._study.courses[position]
        words = _("The trade"), _("Each move, with the best way on from it.")
        cards = CourseCard(_("Played"), played, PARCHMENT), CourseCard(_("Better"), better, MINT)
        answers = [Answer("back", _("Back"), _("Back to the replay"))]
        self._stage.push(CoursesDialog(self._stage, table, words, cards, answers))


def _draw_market(ui: Frame, table: GolemTable, room: Box, pointed_at: list[str]) -> None:
    state = table.state
    slab(ui, room, WOOD, 12, 2)
    slots = zip(state.market, state.components.slot_costs, room.inset(4).columns(len(state.market), 2), strict=True)
    for tile, price, box in slots:
        picture, tag = box.down(REST, ui.prefs.by_text(20, 24))
        if tile in pointed_at:
            slab(ui, box, PALE_GOLD, 8, 2)
        if tile:
            stone, unit, corner = Stone.of(state.components, tile).fitted(picture.inset(2, 1), 16)
            ui.figure(stone.figure(unit), corner)
        ui.text(say("{n}{grumble}", n=price), tag, bold(14) if tile in pointed_at else bold(14, WHITE), "centre")

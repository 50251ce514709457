"""Writing: the sheet with its text fields, the clock, and the cover that keeps a sheet secret."""

import math
from functools import partial

from game.engine.gruble.components import MOST_PLAYERS, SIZE
from game.engine.gruble.moves import LONGEST_TEXT, Finish, Write
from game.engine.gruble.state import BOXES
from game.engine.gruble.state import Box as SheetBox
from game.language import _, listed, ngettext
from game.session.gruble import GrubleSession
from game.ui.common.cast import avatar
from game.ui.gruble.sheet import Grid, draw_sheet
from game.ui.gruble.table import PhaseView, Table
from game.ui.gruble.words import clock_text
from game.ui.kit.dialog import Answer, Question
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.shapes import glow, panel, pill, slab
from game.ui.kit.stage import Stage
from game.ui.kit.text_field import text_field
from game.ui.kit.theme import (
    BLUSH,
    CREAM,
    GOLD,
    GREEN,
    INK,
    MUTED,
    PARCHMENT,
    PEN,
    RED,
    TEAL,
    WHITE,
    black,
    body,
    bold,
    display,
)
from game.ui.kit.typeset import printable
from game.ui.kit.widgets import button

_GRID = Grid(Box(24, 76, 944, 624), foot=30)
_PANEL = Box(988, 68, 276, 640)
_HURRY = 10
_READING_ORDER = sorted(BOXES)
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def field_id(box: SheetBox) -> str:
    return f"box/{box.row}/{box.column}"


def draw_cover(ui: Frame, art: str, title: str, text: str, label: str, action: Action) -> None:
    box = Box.around(CANVAS.moved(0, 30).centre, 780, 560)
    panel(ui, box, TEAL, 28, 8)
    slab(ui, box.inset(14).moved(0, -3), "none", 18, 2.5, "#7fdcc0", dash=9)
    glow(ui, box.at(390, 150), 96, "#d8ffe9", 22, 0.5)
    ui.art(art, box.at(390, 146), 130 if art.startswith("props") else 210)
    ui.text(title, box.part(40, 266, 700, 60), black(42, WHITE), "centre")
    ui.text(text, box.part(70, 328, 640, 90), bold(21, CREAM), "centre")
    button(
        ui,
        Node("start", box.part(210, 436, 360, 72), _("Uncover the sheet (Enter)"), action, keys=("return", "space")),
        label,
        GREEN,
        glyph="play",
        size=26,
    )


class WritingView(PhaseView):
    def __init__(self, session: GrubleSession, stage: Stage) -> None:
        self._session, self._stage = session, stage
        self._box = BOXES[0]
        """The box that was last written in, to go back to after a pause."""
        self._writer: int | None = None

    def resume(self) -> None:
        self._session.resume()
        self._stage.keyboard.listen()
        self._stage.toast("")
        if (typist := self._session.typist) != self._writer:
            self._writer = typist
            empty = (box for box in _READING_ORDER if typist is None or not self._session.state.answer(typist, box))
            self._box = next(empty, BOXES[0])
        self._stage.keyboard.focus(self.resting_focus)

    @property
    def resting_focus(self) -> str:
        return field_id(self._box)

    def prompt(self, ui: Frame, table: Table) -> str:
        session = self._session
        if self._copying:
            return _("Copy this sheet onto paper, then start the clock.")
        if not session.running:
            return _("The sheet is covered, and the clock stands still.")
        if self._stopped(table):
            writing = listed([table.names[seat] for seat in session.shift])
            return _("Pencils down! Extra time only for {names}.").format(names=writing)
        if session.typist is None:
            return _("Write a word in every box on your own paper!")
        return _("{name}, type a word in each box. Tab and Enter move on.").format(name=table.names[session.typist])

    def draw(self, ui: Frame, table: Table) -> None:
        session = self._session
        if not session.running and not self._copying:
            self._draw_cover(ui, table)
            return
        typing = session.running and session.typist is not None
        self._box = next((box for box in BOXES if field_id(box) == ui.input.focused), self._box)
        draw_sheet(ui, table, _GRID, self._box if typing else None)
        if session.running and session.typist is not None:
            self._draw_fields(ui, table, session.typist)
        panel(ui, _PANEL, CREAM, 18, 6)
        self._draw_clock(ui, extra_time=bool(self._stopped(table)))
        self._draw_writers(ui, table)
        self._draw_buttons(ui, table)

    @property
    def _copying(self) -> bool:
        return not self._session.running and bool(self._session.on_paper) and not self._session.has_begun

    def _stopped(self, table: Table) -> list[str]:
        """Those on paper who must stop while others of their shift write on. The screen is all that tells them."""
        state, session = table.state, self._session
        first_typist = next((number for number, seat in enumerate(state.seats) if not (seat.paper or seat.bot)), None)
        same_shift = session.on_paper or first_typist in session.shift
        return [table.names[n] for n in sorted(state.finished) if state.seats[n].paper and same_shift]

    def _draw_cover(self, ui: Frame, table: Table) -> None:
        session = self._session
        seat = session.shift[0] if session.typist is None else session.typist
        left, name = session.time_left[seat], table.names[seat]
        if session.has_begun:
            text = _("Still writing: {names}.").format(names=listed([table.names[n] for n in session.shift]))
            time = "" if left is None else " " + _("Time left: {time}.").format(time=clock_text(left))
            draw_cover(ui, "props/hourglass", _("Paused"), text + time, _("Carry on"), self.resume)
        else:
            time = (
                _("Take all the time you need.")
                if left is None
                else _("You have {time}.").format(time=clock_text(left))
            )
            watched = sum(not bot for bot in session.bots) > 1
            text = _("Everyone else, look away: the sheet is secret.") + "\n" + time if watched else time
            draw_cover(
                ui,
                table.mascot(seat).art,
                _("{name}'s turn to write").format(name=name),
                text,
                _("Start writing"),
                self.resume,
            )

    def _draw_fields(self, ui: Frame, table: Table, seat: int) -> None:
        state = table.state
        watched = bool(self._session.on_paper)
        for box in _READING_ORDER:
            cell, text = _GRID.cell(box), state.answer(seat, box)
            letter, title = state.letters[box.row - 1], table.title(state.categories[box.column - 1])
            node = Node(
                field_id(box),
                cell.inset(4, 6),
                _("{category}, starting with {letter}").format(category=title, letter=letter),
            )
            if ui.input.hovered == node.id:
                slab(ui, node.box, "none", 10, 2, "#9cc4dc")

            def change(text: str, box: SheetBox = box) -> None:
                table.play(Write(seat, box.row, box.column, text))

            focused = text_field(
                ui,
                node,
                text,
                change,
                LONGEST_TEXT,
                hint=f"{letter}…",
                size=22,
                leave=partial(self._leave, box),
                framed=False,
            )
            if text.strip() and not focused:
                ui.text("• • • • •" if watched else printable(text), cell.inset(8, 6), body(22, PEN), "centre")

    def _leave(self, box: SheetBox, key: str) -> bool:
        if key in _STEPS:
            row, column = (min(max(at + step, 1), SIZE) for at, step in zip(box, _STEPS[key], strict=True))
            box = SheetBox(row, column)
        else:
            order = _READING_ORDER if key.endswith("tab") else list(BOXES)
            box = order[(order.index(box) + (-1 if key.startswith("shift") else 1)) % len(order)]
        self._stage.keyboard.focus(field_id(box))
        return True

    def _draw_clock(self, ui: Frame, *, extra_time: bool) -> None:
        session, box = self._session, _PANEL.part(12, 12, 252, 112)
        times = [left for seat in session.shift if (left := session.time_left[seat]) is not None]
        hurry = bool(times) and min(times) <= _HURRY
        ui.add(Node("clock", box, _("What is in a box when the time runs out counts.")))
        slab(ui, box, RED if hurry else BLUSH if extra_time else PARCHMENT, 14)
        ui.art("props/hourglass", box.at(42, 56), 52)
        if extra_time:
            pill(ui, _("Extra time"), (box.cx, box.y), GOLD, display(15))
        text = clock_text(min(times)) if times else _("No limit")
        ui.text(text, box.part(78, 8, 166, 96), display(56 if times else 32, WHITE if hurry else INK), "centre")
        if session.running and times:
            ui.redraw_in(min(left - math.ceil(left) + 1 for left in times))

    def _draw_writers(self, ui: Frame, table: Table) -> None:
        session = self._session
        for number, seat in enumerate(session.shift):
            row, left = _PANEL.part(12, 132 + number * 39, 252, 37), session.time_left[seat]
            on_paper = seat != session.typist
            ui.add(Node(f"writer/{seat}", row, _("Writes on paper") if on_paper else _("Types at the keyboard")))
            avatar(ui, table.mascot(seat), row.at(18, 18), 33)
            ui.text(table.names[seat], row.part(42, 0, 126, 37), black(17))
            ui.glyph("paper" if on_paper else "keyboard", row.at(184, 18), MUTED)
            ui.text("" if left is None else clock_text(left), row.part(198, 0, 54, 37), display(17), "right")
        below = 140 + 39 * len(session.shift)
        note = ""
        if session.typist is not None and session.running:
            filled = len(BOXES) - _empty_boxes(table, session.typist)
            note = _("{filled} of {count} boxes filled").format(filled=filled, count=len(BOXES))
            if len(session.shift) < MOST_PLAYERS:
                ui.text(note, _PANEL.part(12, below, 252, 26), display(18), "centre")
            note = _(
                "Enter goes down, Tab goes across, and the arrows go anywhere. One word may stand in several boxes."
            )
        elif stopped := self._stopped(table):
            note = _("Time is up for {names}!").format(names=listed(stopped))
        elif self._copying:
            note = _(
                "Draw five rows and five columns, and copy the letters and the categories. Start when everyone is "
                "ready."
            )
        if len(session.shift) == 1:
            ui.art(table.mascot(session.shift[0]).art, _PANEL.at(138, 404), 190)
        if below < 330:
            ui.text(note, _PANEL.part(18, below + 30, 240, 86), body(16, MUTED), "centre")

    def _draw_buttons(self, ui: Frame, table: Table) -> None:
        session = self._session
        places = [_PANEL.part(12, 570 - 58 * number, 252, 52) for number in range(3)]
        if self._copying:
            node = Node(
                "start", _PANEL.part(12, 556, 252, 66), _("Everyone writes once the clock starts."), self.resume
            )
            button(ui, node, _("Start the clock"), GREEN, glyph="play", size=23)
            return
        if session.typist is not None:
            finish = partial(self._ask_to_finish, table, [session.typist])
            button(
                ui,
                Node("finish", places.pop(0), _("Hand in the typed sheet early"), finish),
                _("Done typing"),
                GREEN,
                glyph="ok",
                size=21,
            )
        if session.on_paper:
            finish = partial(self._ask_to_finish, table, session.on_paper)
            button(
                ui,
                Node("finish/paper", places.pop(0), _("Everyone on paper has finished early"), finish),
                _("Pencils down"),
                GOLD,
                glyph="paper",
                size=21,
            )
        pause = Node(
            "pause", places.pop(0), _("Stop the clock and cover the sheet (Esc)"), session.pause, keys=("escape",)
        )
        button(ui, pause, _("Pause"), PARCHMENT, glyph="pause", size=21)

    def _ask_to_finish(self, table: Table, seats: list[int]) -> None:
        session = self._session
        others = set(session.shift) - set(seats)

        def finish() -> None:
            for seat in seats:
                table.play(Finish(seat))
            if others:
                self.resume()

        if seats == [session.typist]:
            empty = _empty_boxes(table, seats[0])
            text = (
                ngettext("{count} box is still empty.", "{count} boxes are still empty.", empty).format(count=empty)
                if empty
                else _("Every box is filled.")
            )
        else:
            text = _("Has everyone on paper finished?")
        answers = [
            Answer("stay", _("Keep writing"), _("Back to the sheet"), self.resume),
            Answer("finish", _("Hand it in"), _("The writing ends now."), finish, GREEN),
        ]
        self._stage.push(
            Question(self._stage, _("Finished writing?"), text + " " + _("Nothing can be changed afterwards."), answers)
        )


def _empty_boxes(table: Table, seat: int) -> int:
    return sum(not table.state.can_score(seat, box) for box in BOXES)

"""Writing: the sheet with its text fields, and the cover that keeps a sheet secret."""

from functools import partial

from game.engine.gruble.components import SIZE
from game.engine.gruble.moves import LONGEST_TEXT, Write
from game.engine.gruble.state import BOXES, SheetBox
from game.language import _, listed
from game.session.gruble.session import GrubleSession
from game.ui.common.shell import Shell
from game.ui.gruble import colours
from game.ui.gruble.labels import clock_text
from game.ui.gruble.printing import print_sheets
from game.ui.gruble.sheet import Grid, draw_sheet
from game.ui.gruble.table import GrubleTable, SheetPhaseView
from game.ui.gruble.write.lobby import Lobby
from game.ui.gruble.write.writers_panel import SecondClick, WritersPanel, must_stop
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import (
    CREAM,
    GREEN,
    PARCHMENT,
    PEN,
    RULED_LINE,
    TEAL,
    WHITE,
    black,
    body,
    bold,
)
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.kit.widgets.text_field import text_field

_GRID = Grid(Box(24, 76, 944, 624), foot=30)
_PRINT = Box(1000, 564, 252, 52)
_BACK = Box(1000, 506, 252, 52)
_READING_ORDER = sorted(BOXES)
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def field_id(box: SheetBox) -> str:
    return f"box/{box.row}/{box.column}"


def draw_cover(ui: Frame, art: str, title: str, text: str, label: str, action: Action) -> None:
    box = Box.around(CANVAS.moved(0, 30).centre, 780, 560)
    panel(ui, box, TEAL, 28, 8)
    slab(ui, box.inset(14).moved(0, -3), "none", 18, 2.5, colours.STITCH, dash=9)
    glow(ui, box.at(390, 150), 96, colours.MINT_GLOW, 22, 0.5)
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


class WritingView(SheetPhaseView):
    def __init__(self, session: GrubleSession, shell: Shell) -> None:
        self._session, self._shell, self._stage = session, shell, shell.stage
        self._box = BOXES[0]
        """The box that was last written in, to go back to after a pause."""
        self._writer: int | None = None
        self._joined = False
        self._second_click = SecondClick()

    def resume(self) -> None:
        self._session.resume()
        self._stage.keyboard.listen()
        self._stage.toast("")
        if (typist := self._session.shift.typist) != self._writer:
            self._writer = typist
            empty = (box for box in _READING_ORDER if typist is None or not self._session.state.answer(typist, box))
            self._box = next(empty, BOXES[0])
        self._stage.keyboard.focus(self.resting_focus)

    @property
    def resting_focus(self) -> str:
        return field_id(self._box)

    def prompt(self, ui: Frame, table: GrubleTable) -> str:
        session = self._session
        if self._in_the_lobby:
            return _("Scan the code, pick your name, and start when everyone is in.")
        if self._copying:
            return _("Copy this sheet onto paper, then start the clock.")
        if not session.clock.running:
            return _("The sheet is covered, and the clock stands still.")
        if must_stop(table, session):
            writing = listed([table.names[seat] for seat in session.shift.seats])
            return _("Pencils down! Extra time only for {names}.").format(names=writing)
        if session.shift.typist is None:
            return _("Write a word in every box!")
        return _("{name}, type a word in each box. Tab and Enter move on.").format(
            name=table.names[session.shift.typist]
        )

    def draw(self, ui: Frame, table: GrubleTable) -> None:
        session = self._session
        if session.phones and self._in_the_lobby:
            label = (
                _("Carry on") if session.has_begun else _("Show the sheet") if self._copying else _("Start the clock")
            )
            Lobby(table, session, session.phones, self._stage).draw(ui, label, self._leave_the_lobby)
        elif not session.clock.running and not self._copying:
            self._draw_cover(ui, table)
        else:
            typist = session.shift.typist if session.clock.running else None
            self._box = next((box for box in BOXES if field_id(box) == ui.input.focused), self._box)
            draw_sheet(ui, table, _GRID, None if typist is None else self._box)
            if typist is not None:
                self._draw_fields(ui, table, typist)
            WritersPanel(table, session, self._stage, self.resume, self._second_click).draw(ui)
            if not session.clock.running:
                self._draw_print(ui, table)
            if session.shift.on_phones and not session.clock.running:
                back = Node(
                    "lobby", _BACK, _("Back to the code for the phones"), partial(setattr, self, "_joined", False)
                )
                button(ui, back, _("Show the code"), PARCHMENT, glyph="phone", size=20)

    def _draw_print(self, ui: Frame, table: GrubleTable) -> None:
        names, titles = (
            [table.names[seat] for seat in self._session.shift.on_paper],
            map(table.title, table.state.categories),
        )
        action = partial(print_sheets, self._shell, names, table.state.letters, list(titles))
        node = Node(
            "print", _PRINT, _("One for each paper seat, with these letters and categories"), action, aside=True
        )
        button(ui, node, _("Print the sheets"), PARCHMENT, glyph="print", size=20)

    @property
    def _copying(self) -> bool:
        return not self._session.clock.running and bool(self._session.shift.on_paper) and not self._session.has_begun

    @property
    def _in_the_lobby(self) -> bool:
        session = self._session
        return bool(session.shift.on_phones) and not session.clock.running and not (self._joined and self._copying)

    def _leave_the_lobby(self) -> None:
        self._joined = True
        if not self._copying:
            self.resume()

    def _draw_cover(self, ui: Frame, table: GrubleTable) -> None:
        session = self._session
        seat = session.shift.seats[0] if session.shift.typist is None else session.shift.typist
        left, name = session.clock.time_left[seat], table.names[seat]
        if session.has_begun:
            text = _("Still writing: {names}.").format(names=listed([table.names[n] for n in session.shift.seats]))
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

    def _draw_fields(self, ui: Frame, table: GrubleTable, seat: int) -> None:
        state = table.state
        watched = len(self._session.shift.seats) > 1
        for box in _READING_ORDER:
            cell, text = _GRID.cell(box), state.answer(seat, box)
            letter, title = state.letters[box.row - 1], table.title(state.categories[box.column - 1])
            node = Node(
                field_id(box),
                cell.inset(4, 6),
                _("{category}, starting with {letter}").format(category=title, letter=letter),
            )
            if ui.input.hovered == node.id:
                slab(ui, node.box, "none", 10, 2, RULED_LINE)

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

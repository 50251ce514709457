"""Writing: the sheet with its text fields, and the cover that keeps a sheet secret."""

from functools import partial

from game.engine.gruble.components import SIZE
from game.engine.gruble.moves import LONGEST_TEXT, Write
from game.engine.gruble.state import SheetBox
from game.language import _, listed
from game.session.gruble.session import GrubleSession
from game.session.gruble.shift import spell_of
from game.ui.common.shell import Shell
from game.ui.gruble import colours
from game.ui.gruble.labels import clock_text
from game.ui.gruble.layout import TABLE
from game.ui.gruble.series import sheet_text
from game.ui.gruble.sheet import Grid, draw_sheet
from game.ui.gruble.table import ONWARD, GrubleTable, SheetPhaseView
from game.ui.gruble.write.lobby import Lobby
from game.ui.gruble.write.paper_hints import PaperHints
from game.ui.gruble.write.writers_panel import SecondClick, WritersPanel, must_stop
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, REST
from game.ui.kit.growth import held_to
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import CREAM, GOLD, GREEN, PEN, RULED_LINE, TEAL, WHITE, black, body, bold, display
from game.ui.kit.widgets.badges import pill
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import glow, panel, slab
from game.ui.kit.widgets.text_field import text_field

MASK = "• • • • •"
_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def field_id(box: SheetBox) -> str:
    return f"box/{box.row}/{box.column}"


def draw_cover(ui: Frame, art: str, title: str, text: str, label: str, action: Action) -> None:
    box = CANVAS.foot(660).middle(780, 560)
    picture, heading, words, foot = box.inset(40).down(REST, 60, 96, 72, gap=10)
    panel(ui, box, TEAL, 28, 8)
    slab(ui, box.inset(14).moved(0, -3), "none", 18, 2.5, colours.STITCH, dash=9)
    glow(ui, picture.centre, 96, colours.MINT_GLOW, 22, 0.5)
    ui.art(art, picture.centre, 130 if art.startswith("props") else 210)
    ui.text(title, heading, black(42, WHITE), "centre")
    ui.text(text, words, bold(21, CREAM), "centre")
    node = Node("start", foot.middle(ui.prefs.by_text(360, 440)), _("Uncover the sheet (Enter)"), action, keys=ONWARD)
    button(ui, node, label, GREEN, glyph="play", size=26)


class WritingView(SheetPhaseView):
    def __init__(self, session: GrubleSession, shell: Shell) -> None:
        self._session, self._shell, self._stage = session, shell, shell.stage
        self._boxes = session.state.boxes
        self._box = self._boxes[0]
        """The box that was last written in, to go back to after a pause."""
        self._writer: int | None = None
        self._joined = False
        self._code_asked_for = False
        self._left_off: dict[int | None, SheetBox] = {}
        """Where each typist was when the keyboard was handed on."""
        self._hinted: set[tuple[int, SheetBox]] = set()
        self._paper_hints = PaperHints(session)
        self._masked: set[int] = set()
        self._second_click = SecondClick()

    def resume(self) -> None:
        self._session.resume()
        self._stage.keyboard.listen()
        self._stage.toast("")
        self._second_click = SecondClick()
        if (typist := self._session.shift.typist) != self._writer:
            self._left_off[self._writer], self._writer = self._box, typist
            empty = (
                box for box in sorted(self._boxes) if typist is None or not self._session.state.answer(typist, box)
            )
            self._box = self._left_off.get(typist) or next(empty, self._boxes[0])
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
            Lobby(table.names, session, session.phones, self._stage).draw(ui, label, self._leave_the_lobby)
        elif not session.clock.running and not self._copying:
            self._draw_cover(ui, table)
        else:
            typist = session.shift.typist if session.clock.running else None
            self._box = next((box for box in self._boxes if field_id(box) == ui.input.focused), self._box)
            sheet, side = TABLE.top(640).across(REST, ui.prefs.by_text(276, 312), gap=20)
            grid = Grid(sheet.inset(0, 8), table.state.size, foot=30)
            draw_sheet(ui, table, grid, None if typist is None else self._box)
            if typist is not None:
                self._draw_fields(ui, table, grid, typist)
            if session.clock.running:
                self._paper_hints.draw(ui, table, grid)
            if which := sheet_text(table.state):
                pill(ui, which, (sheet.x + 140, sheet.bottom - 20), GOLD, display(15))
            hint = None if typist is None else self._hint_node(typist)
            writers = WritersPanel(table, session, self._shell, self.resume, self._show_code, self._second_click, hint)
            writers.draw(ui, side)

    @property
    def _copying(self) -> bool:
        return not self._session.clock.running and bool(self._session.shift.on_paper) and not self._session.has_begun

    @property
    def _in_the_lobby(self) -> bool:
        session = self._session
        # A quick deal does not stop at a code that nobody needs.
        joined = self._joined or (session.notes.quick_deal and not session.out_of_reach and not self._code_asked_for)
        return bool(session.shift.on_phones) and not session.clock.running and not (joined and self._copying)

    def _show_code(self) -> None:
        self._joined, self._code_asked_for = False, True

    def _hint_node(self, seat: int) -> Node | None:
        if not (hints := self._session.hints(seat)):
            return None

        def ask() -> None:
            self._hinted.add((seat, self._box))
            self._stage.keyboard.focus(self.resting_focus)

        none = "" if hints[self._session.state.order(self._box)] else _("There is no hint for this box.")
        return Node("hint", TABLE, _("Our own help for children: the start of a word (Ctrl+T)"), ask, none, ("ctrl+t",))

    def _leave_the_lobby(self) -> None:
        self._joined = True
        if not self._copying:
            self.resume()

    def _draw_cover(self, ui: Frame, table: GrubleTable) -> None:
        session = self._session
        seat = session.shift.seats[0] if session.shift.typist is None else session.shift.typist
        left, name = session.clock.time_left[seat], table.names[seat]
        # A seat that comes over from a phone has words on its sheet, and everyone is at the screen.
        in_spells = bool(spell_of(session.state))
        newcomer = seat == session.shift.typist != self._writer and (in_spells or seat in session.moved_seats)
        if session.has_begun and not newcomer:
            text = _("Still writing: {names}.").format(names=listed([table.names[n] for n in session.shift.seats]))
            time = "" if left is None else " " + _("Time left: {time}.").format(time=clock_text(left))
            draw_cover(ui, "props/hourglass", _("Paused"), text + time, _("Carry on"), self.resume)
        else:
            time = _time_text(left, session.shift.spell_left)
            watched = sum(not bot for bot in session.bots) > 1
            text = _("Everyone else, look away: the sheet is secret.") + "\n" + time if watched else time
            title = _("{name}'s turn to write").format(name=name)
            draw_cover(ui, table.mascot(seat).art, title, text, _("Start writing"), self.resume)

    def _is_watched(self, typist: int) -> bool:
        """Others have the screen before them while they write, and nobody has told them to look away since."""
        shift = self._session.shift
        self._masked |= {typist} if len(shift.seats) > 1 else set()
        return typist in self._masked

    def _draw_fields(self, ui: Frame, table: GrubleTable, grid: Grid, seat: int) -> None:
        # A smaller sheet has room for larger writing.
        state, larger = table.state, 5 * (SIZE - table.state.size)
        style = held_to(ui, body(22 + larger, PEN), 28 + larger)
        watched = self._is_watched(seat)
        for box in sorted(self._boxes):
            cell, text = grid.cell(box), state.answer(seat, box)
            letter, title = state.letters[box.row - 1], table.title(state.categories[box.column - 1])
            tip = _("{category}, starting with {letter}").format(category=title, letter=letter)
            node = Node(field_id(box), cell.inset(4, 6), tip)
            if ui.input.hovered == node.id:
                slab(ui, node.box, "none", 10, 2, RULED_LINE)

            def change(text: str, box: SheetBox = box) -> None:
                self._second_click = SecondClick()
                table.play(Write(seat, box.row, box.column, text))

            hint, size, leave = f"{letter}…", style.size, partial(self._leave, box)
            focused = text_field(ui, node, text, change, LONGEST_TEXT, hint=hint, size=size, leave=leave, framed=False)
            if text.strip() and not focused:
                ui.text(MASK if watched else printable(text), cell.inset(8, 6), style, "centre")
            if (seat, box) in self._hinted and (focused or not (watched or text)):
                start = printable(self._session.hints(seat)[state.order(box)])
                pill(ui, start, (cell.cx, cell.bottom - 20 - larger), GOLD, black(17 + larger), 2)

    def _leave(self, box: SheetBox, key: str) -> bool:
        typist = self._session.shift.typist
        if key == "return" and typist is not None and self._second_click.is_awaited(self._stage):
            self._session.ring_the_bell([typist])
        elif key in _STEPS:
            row, column = (
                min(max(at + step, 1), self._session.state.size) for at, step in zip(box, _STEPS[key], strict=True)
            )
            box = SheetBox(row, column)
        else:
            order = sorted(self._boxes) if key.endswith("tab") else list(self._boxes)
            box = order[(order.index(box) + (-1 if key.startswith("shift") else 1)) % len(order)]
        self._stage.keyboard.focus(field_id(box))
        return True


def _time_text(left: float | None, spell: float | None) -> str:
    if left is None:
        return _("Take all the time you need.")
    if spell is None:
        return _("You have {time}.").format(time=clock_text(left))
    return _("You have {spell} now, and {time} in all.").format(spell=clock_text(spell), time=clock_text(left))

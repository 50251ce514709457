"""The panel beside the sheet while it is written: the clock, who is writing, and the buttons that stop it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.language import _, listed, ngettext
from game.session.gruble.session import GrubleSession
from game.ui.common.characters import avatar
from game.ui.common.shell import Shell
from game.ui.gruble.labels import WAYS, clock_text, out_of_reach_text, way_of
from game.ui.gruble.printing import print_sheets
from game.ui.gruble.table import ONWARD, GrubleTable
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, CREAM, GOLD, GREEN, INK, MINT, MUTED, PARCHMENT, RED, WHITE, black, body, display
from game.ui.kit.widgets.badges import pill
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel, slab

HURRY = 10
_SECOND_CLICK = 4


def must_stop(table: GrubleTable, session: GrubleSession) -> list[str]:
    """Those on paper who must stop while others of their shift write on. The screen is all that tells them."""
    state, same_shift = table.state, session.shift.is_first
    return [table.names[seat] for seat in sorted(state.finished) if state.seats[seat].paper and same_shift]


class SecondClick:
    until = 0.0

    def ask(self, stage: Stage) -> None:
        self.until = stage.now + _SECOND_CLICK

    def is_awaited(self, stage: Stage) -> bool:
        return stage.now < self.until


class WritersPanel(NamedTuple):
    table: GrubleTable
    session: GrubleSession
    shell: Shell
    resume: Callable[[], None]
    show_code: Callable[[], None]
    second_click: SecondClick
    hint: Node | None
    """For a child at the keyboard. It has yet to be placed."""

    def draw(self, ui: Frame, box: Box) -> None:
        """While the clock stands still, the sheet is being copied onto paper."""
        seats = self.session.shift.seats
        clock, writers, rest = box.top(box.h - 6).inset(12).down(112, 39 * len(seats) - 2, REST, gap=8)
        panel(ui, box, CREAM, 18, 6)
        self._draw_clock(ui, clock)
        for seat, row in zip(seats, writers.rows(len(seats), 2), strict=True):
            self._draw_writer(ui, seat, row)
        count = 3 + bool(self.hint)
        places = rest.foot(min(rest.h, 58 * count - 6)).rows(count, 6)
        (self._draw_buttons if self.session.clock.running else self._draw_copying_buttons)(ui, places)
        self._draw_notes(ui, rest.top(rest.h - 58 * (count - len(places))))

    def _draw_clock(self, ui: Frame, box: Box) -> None:
        session, extra_time = self.session, must_stop(self.table, self.session)
        picture, digits = box.inset(8).across(68, REST)
        times = [left for seat in session.shift.seats if (left := session.clock.time_left[seat]) is not None]
        hurry = bool(times) and min(times) <= HURRY
        ui.add(Node("clock", box, _("What is in a box when the time runs out counts.")))
        slab(ui, box, RED if hurry else BLUSH if extra_time else PARCHMENT, 14)
        ui.art("props/hourglass", picture.centre, 52)
        spell = session.shift.spell_left
        digits = digits.foot(digits.h - 14 * bool(spell or extra_time))
        if spell:
            swap = _("Swap in {time}").format(time=clock_text(spell))
            pill(ui, swap, (box.cx, box.y), BLUSH if spell <= HURRY else GOLD, display(15))
        elif extra_time:
            pill(ui, _("Extra time"), (box.cx, box.y), GOLD, display(15))
        text = clock_text(min(times)) if times else _("No limit")
        ui.text(text, digits, display(56 if times else 32, WHITE if hurry else INK), "centre")
        if session.clock.running and times:
            ui.redraw_in(min(left - math.ceil(left) + 1 for left in times))

    def _draw_writer(self, ui: Frame, seat: int, row: Box) -> None:
        table, left = self.table, self.session.clock.time_left[seat]
        way = way_of(table.state.seats[seat])
        lost = seat in self.session.out_of_reach
        tip = _("This phone is out of reach. Pause to see the code again.") if lost else _(WAYS[way].tip)
        ui.add(Node(f"writer/{seat}", row, tip))
        portrait, name, glyph, time = row.across(36, REST, 22, ui.prefs.by_text(50, 62), gap=6)
        avatar(ui, table.mascot(seat), portrait.centre, 33)
        ui.text(table.names[seat], name, black(17))
        ui.glyph("warning" if lost else way, glyph.centre, RED if lost else MUTED)
        ui.text("" if left is None else clock_text(left), time, display(17), "right")

    def _draw_notes(self, ui: Frame, room: Box) -> None:
        session, by_text = self.session, ui.prefs.by_text
        line, words, picture = room.down(by_text(28, 32), min(by_text(86, 150), room.h - 32), REST)
        if not session.clock.running:
            note = _(
                "Draw {count} rows and {count} columns, and copy the letters and the categories. Start when everyone "
                "is ready."
            ).format(count=session.state.size)
        elif session.shift.typist is not None:
            filled = len(self.table.state.boxes) - self._empty_boxes(session.shift.typist)
            if room.h >= line.h:
                count = _("{filled} of {count} boxes filled").format(filled=filled, count=len(self.table.state.boxes))
                ui.text(count, line, display(18), "centre")
            note = _("Enter goes down, Tab goes across, and the arrows go anywhere. Ctrl+Enter hands the sheet in.")
        else:
            stopped = must_stop(self.table, session)
            note = _("Time is up for {names}!").format(names=listed(stopped)) if stopped else ""
        if len(session.shift.seats) == 1 and session.clock.running and picture.h >= 40:
            ui.art(self.table.mascot(session.shift.seats[0]).art, picture.centre, min(190, picture.h))
        if words.h >= by_text(80, 100):
            ui.text(note, words.inset(6, 0), body(16, MUTED), "centre")

    def _draw_copying_buttons(self, ui: Frame, places: list[Box]) -> None:
        table, shift = self.table, self.session.shift
        tip = _("Everyone writes once the clock starts. (Enter)")
        node = Node("start", places.pop(), tip, self.resume, keys=ONWARD)
        button(ui, node, _("Start the clock"), GREEN, glyph="play", size=23)
        names, titles = list(map(table.with_members, shift.on_paper)), list(map(table.title, table.state.categories))
        action = partial(print_sheets, self.shell, names, table.state.letters, titles, table.state.size)
        tip = _("One for each paper seat, with these letters and categories")
        node = Node("print", places.pop(), tip, action, aside=True)
        button(ui, node, _("Print the sheets"), PARCHMENT, glyph="print", size=20)
        if shift.on_phones:
            node = Node("lobby", places.pop(), _("Back to the code for the phones"), self.show_code)
            button(ui, node, _("Show the code"), PARCHMENT, glyph="phone", size=20)

    def _draw_buttons(self, ui: Frame, places: list[Box]) -> None:
        """Takes the places that it needs, from the bottom up."""
        session = self.session
        if session.shift.typist is not None:
            self._draw_done(ui, session.shift.typist, places.pop())
        if others := session.shift.on_paper + session.shift.on_phones:
            finish = partial(self._ask_to_finish, others)
            node = Node("finish/others", places.pop(), _("Everyone on paper or on a phone has finished early"), finish)
            if session.shift.typist is None:
                node = replace(node, tip=_("Everyone has finished early (Ctrl+Enter)"), keys=("ctrl+return",))
            button(ui, node, _("Pencils down"), GOLD, glyph="paper", size=21)
        tip = _("Stop the clock and cover the sheet (Esc)")
        pause = Node("pause", places.pop(), tip, session.pause, keys=("escape",))
        button(ui, pause, _("Pause"), PARCHMENT, glyph="pause", size=21)
        if self.hint:
            button(ui, replace(self.hint, box=places.pop()), _("Hint"), MINT, glyph="hint", size=21)

    def _draw_done(self, ui: Frame, typist: int, box: Box) -> None:
        """A dialog would stop everybody's clock, so beside other writers it asks for a second click instead."""
        sure = self.second_click.is_awaited(self.shell.stage) and len(self.session.shift.seats) > 1
        if sure:
            ui.redraw_in(self.second_click.until - self.shell.stage.now)
            action = partial(self.session.ring_the_bell, [typist])
        elif len(self.session.shift.seats) > 1:
            action = partial(self.second_click.ask, self.shell.stage)
        else:
            action = partial(self._ask_to_finish, [typist])
        node = Node("finish", box, _("Hand in the typed sheet early (Ctrl+Enter)"), action, keys=("ctrl+return",))
        label, fill = (_("Sure? Click again"), GOLD) if sure else (_("Done typing"), GREEN)
        button(ui, node, label, fill, glyph="ok", size=21)

    def _ask_to_finish(self, seats: list[int]) -> None:
        session, shift = self.session, self.session.shift.seats

        def finish() -> None:
            session.ring_the_bell([seat for seat in seats if seat in session.shift.seats])
            carry_on()

        def carry_on() -> None:
            if any(seat in session.shift.seats for seat in shift):
                self.resume()

        if seats != [session.shift.typist]:
            away = [self.table.names[seat] for seat in session.out_of_reach]
            question = _("Has everyone finished?") if session.shift.typist is None else _("Has everyone else finished?")
            text = out_of_reach_text(away) if away else question
        elif empty := self._empty_boxes(seats[0]):
            text = ngettext("{count} box is still empty.", "{count} boxes are still empty.", empty).format(count=empty)
        else:
            text = _("Every box is filled.")
        answers = [
            Answer("stay", _("Keep writing"), _("Back to the sheet"), carry_on),
            Answer("finish", _("Hand it in"), _("The writing ends now. (Enter)"), finish, GREEN),
        ]
        text += " " + _("Nothing can be changed afterwards.")
        self.shell.stage.push(QuestionDialog(self.shell.stage, _("Finished writing?"), text, answers, enter=1))

    def _empty_boxes(self, seat: int) -> int:
        return sum(not self.table.state.can_score(seat, box) for box in self.table.state.boxes)

"""A sheet for one, once it is handed in: each box's points, and words that one could have written."""

from functools import partial
from typing import NamedTuple

from game.engine.gruble.could_have import could_have_written
from game.engine.gruble.rarity import worth
from game.engine.gruble.state import SheetBox
from game.engine.gruble.word_list import Entry
from game.language import _
from game.session.gruble.alone.deal import PLAYER
from game.session.gruble.alone.diary import Diary, result_of
from game.session.gruble.session import GrubleSession
from game.storage.choices import Language
from game.storage.gruble_dictionaries import full_lexicon
from game.ui.common.shell import Shell
from game.ui.common.streak import streak_text
from game.ui.common.top_bar import back_button, bar_places, rules_button
from game.ui.gruble.alone import parts
from game.ui.gruble.alone.today import TodaysSheet
from game.ui.gruble.layout import TABLE
from game.ui.gruble.sheet import Grid, draw_sheet
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.scene import Scene
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import CREAM, GOLD, MUTED, PARCHMENT, PEN, RED, TEAL, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel, slab

_OTHERS = 3
_FIGURE = 28


class MarkedBox(NamedTuple):
    answer: str
    points: int
    others: list[Entry]
    tip: str


class AloneResult(Scene):
    def __init__(self, shell: Shell, session: GrubleSession, language: Language) -> None:
        state, self._shell, self._day = session.state, shell, session.notes.day
        self._table = GrubleTable(state, session.names, full_lexicon(state.components), lambda _move: None)
        self._result, self._diary = result_of(state), Diary(shell.saves, language)
        self._diary.refresh(session)
        parts.tell_of_diary(shell, self._diary)
        points = zip(state.boxes, self._result.points or (), strict=True)
        self._boxes = {box: self._marked(box, points) for box, points in points}

    def _marked(self, box: SheetBox, points: int) -> MarkedBox:
        table, state = self._table, self._table.state
        referee, letter = table.lexicon.referee(state.categories[box.column - 1]), state.letters[box.row - 1]
        answer, typed = table.answer(PLAYER, box), state.answer(PLAYER, box)
        finding = referee.finding(typed, letter)
        if finding.suggestion and points:
            why = _("Read as {word}.").format(word=finding.suggestion)
        elif answer and finding.is_doubtful:
            why = _("Our list lacks it, but it may fit.") if points else _("Our list lacks it.")
        else:
            why = _("It does not fit this box.") if answer and not points else ""
        rivals = (f"{printable(table.names[seat])}: {table.answer(seat, box) or '–'}" for seat in table.seats[1:])
        others = could_have_written(referee, letter, [typed], _OTHERS)
        own = f"{answer or '–'}: {parts.points_text(points)}. {why}".strip()
        tip = "\n".join((own, " · ".join(entry.word for entry in others), *rivals))
        return MarkedBox(answer, points, others, tip)

    def draw(self, ui: Frame) -> None:
        ui.backdrop(dim=0.15)
        back_button(ui, _("Go back (Esc)"), self._back)
        rules_button(ui, self._shell, "gruble", "alone")
        title = f"{_('Gruble')} {self._day}" if self._day else _("Practice sheet")
        ui.text(title, bar_places(ui)[1].middle(h=60), display(36, GOLD, 3), "centre")
        sheet, side = TABLE.top(640).across(REST, 256, gap=20)
        grid = Grid(sheet.inset(0, 4), self._table.state.size, foot=26)
        draw_sheet(ui, self._table, grid)
        for box, marked in self._boxes.items():
            _draw_box(ui, Node(f"cell/{box.row}/{box.column}", grid.cell(box), marked.tip), marked)
        self._draw_side(ui, side)

    def _draw_side(self, ui: Frame, box: Box) -> None:
        panel(ui, box, CREAM, 18, 6)
        total, ladder, note, foot = box.top(box.h - 6).inset(12).down(64, 250, REST, 114, gap=8)
        ui.text(parts.points_text(self._result.total), total, display(38), "centre")
        parts.draw_ladder(ui, ladder, self._result)
        copy, practice = foot.rows(2, 6)
        if self._day:
            streak, note = note.down(40, REST)
            ui.text(streak_text(self._diary.streak(self._day)), streak, display(22), "centre")
            parts.copy_button(ui, self._shell, self._diary, self._day, copy)
        else:
            note = note.top(note.h + copy.h)
        ui.text(_("Under your word are others that fit, from common to rare."), note, body(17, MUTED), "centre")
        tip = _("A fresh sheet, scored the same way. It counts for nothing.")
        node = Node("practise", practice, tip, partial(parts.start, self._shell, self._diary, None))
        button(ui, node, _("Practice sheet"), PARCHMENT, glyph="turn", size=21)

    def _back(self) -> None:
        self._shell.clear_the_table()
        self._shell.stage.show(TodaysSheet(self._shell, self._diary.language))


def _draw_box(ui: Frame, node: Node, marked: MarkedBox) -> None:
    ui.add(node)
    room, answer = node.box.inset(5, 3), marked.answer or "–"
    style = held_to(ui, bold(18, PEN if marked.points else MUTED), 22)
    # A long answer takes the line of one of the other words.
    is_long = width_of(answer, ui.grown(style)) > room.w - _FIGURE
    lines = room.foot(room.h - 34).rows(_OTHERS, 0)[is_long:]
    own = room.top(lines[0].y - room.y)
    word, stamp = own.across(REST, _FIGURE)
    if is_long and " " not in answer:
        word, stamp = own.top(30), stamp.foot(26)
    width = ui.text(answer, word, style)
    if marked.answer and not marked.points:
        slab(ui, word.left_end(width).middle(h=2), RED, 1)
    parts.draw_points(ui, marked.points, stamp.middle(26, 26), 17)
    style = held_to(ui, body(16, TEAL), 20)
    # One that is too long for the box is still in its tooltip.
    fitting = [entry for entry in marked.others if width_of(entry.word, ui.grown(style)) <= room.w - _FIGURE]
    for entry, line in zip(fitting, lines, strict=False):
        word, figure = line.across(REST, _FIGURE)
        ui.text(entry.word, word, style)
        with ui.picture():
            ui.label(str(worth(entry)), figure.centre, display(ui.prefs.by_text(15, 18), MUTED))

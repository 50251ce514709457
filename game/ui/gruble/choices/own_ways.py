"""The choices that the published game does not have."""

from functools import partial

from game.engine.gruble.components import SIZE, SMALLEST_SIZE
from game.engine.gruble.series import MOST_SHEETS
from game.language import _, ngettext
from game.storage.gruble import GrubleChoices
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import GREEN, MUTED, body, display
from game.ui.kit.widgets.controls import Option, button, options, switch


def own_ways_of(table: GrubleChoices) -> list[str]:
    """Those that are on."""
    chosen = (
        _("Match of {count}").format(count=table.sheets) * (table.sheets > 1),
        f"{table.size}×{table.size}" * (table.size != SIZE),
        _("Spelling counts") * table.spelling_counts,
        _("Classroom") * table.classroom,
    )
    return list(filter(None, chosen))


class OwnWaysDialog(Dialog):
    def __init__(self, stage: Stage, table: GrubleChoices) -> None:
        super().__init__(stage)
        self._table = table

    def draw(self, ui: Frame) -> None:
        by_text = ui.prefs.by_text
        room = self.draw_panel(ui, _("Our own ways to play"), by_text(900, 1160), by_text(510, 580))
        *rows, foot = room.down(92, 92, REST, REST, 54, gap=10)
        match, size, spelling, classroom = (row.across(by_text(360, 400), REST, gap=24) for row in rows)
        self._draw_match(ui, *match)
        self._draw_size(ui, *size)
        about = _("A misspelt word is proposed as wrong, except from the players that you mark as children.")
        self._draw_switch(ui, spelling, "spelling", "spelling_counts", _("Spelling counts"), about)
        about = _("Coarse answers are hidden on this screen, and their questions lean to No.")
        self._draw_switch(ui, classroom, "classroom", "classroom", _("Classroom"), about)
        note, done = foot.across(REST, 190, gap=16)
        ui.text(_("The published game is one sheet of 5×5."), note, body(16, MUTED))
        button(ui, Node("done", done, _("Back to the set-up"), self.close), _("Done"), GREEN, glyph="ok", size=22)

    def _draw_match(self, ui: Frame, box: Box, words: Box) -> None:
        counts = [
            self._option("sheets", count, str(count), ngettext("{count} sheet", "{count} sheets", count))
            for count in range(1, MOST_SHEETS + 1)
        ]
        ui.text(_("Sheets to play"), box.top(34), display(19))
        options(ui, "sheets", box.foot(54).top(48), counts, 21)
        about = _("Two or more make a match. The points add up, and each sheet has new letters and cards.")
        ui.text(about, words.foot(66), body(16, MUTED))

    def _draw_size(self, ui: Frame, box: Box, words: Box) -> None:
        tip = _("{count} letters and {count} categories")
        sizes = [self._option("size", size, f"{size}×{size}", tip) for size in range(SMALLEST_SIZE, SIZE + 1)]
        ui.text(_("Size of the sheet"), box.top(34), display(19))
        options(ui, "size", box.foot(54).top(48), sizes, 21)
        ui.text(_("A smaller sheet suits young children, or a short break."), words.foot(66), body(16, MUTED))

    def _option(self, choice: str, count: int, label: str, tip: str) -> Option:
        choose = partial(setattr, self._table, choice, count)
        return Option(str(count), label, tip.format(count=count), choose, getattr(self._table, choice) == count)

    def _draw_switch(self, ui: Frame, row: list[Box], node_id: str, choice: str, label: str, about: str) -> None:
        (box, words), is_on = row, getattr(self._table, choice)
        turn = partial(setattr, self._table, choice, not is_on)
        switch(ui, Node(node_id, box.middle(h=46), about, turn), label, on=is_on)
        ui.text(about, words, body(16, MUTED))

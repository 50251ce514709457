"""Words that nobody found, in the strip under the sheet."""

from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.ui.gruble.layout import MISSED
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import CREAM, DEEP, GOLD, bold
from game.ui.kit.widgets.shapes import slab

_FEW = 4


def missed_words(table: GrubleTable, box: SheetBox, count: int) -> list[str]:
    return [printable(word) for word in Verdict.of(table.state, box, table.lexicon).missed(count)]


def draw_missed(ui: Frame, table: GrubleTable, reopened: SheetBox | None) -> None:
    """For the judged box under the pointer, or else the last one. Never for one that is still to be read aloud."""
    state, judged = table.state, table.state.boxes[: len(table.state.judgements)]
    pointed_at = [box for box in judged if ui.is_on(f"box/{box.row}/{box.column}")]
    box = next(iter(pointed_at), reopened or (judged[-1] if judged else None))
    if box is None or not (words := missed_words(table, box, _FEW)):
        return
    on_paper = any(seat.paper for seat in state.seats)
    lead = _("{category}, {letter}: also") if on_paper else _("{category}, {letter}: nobody found")
    lead = lead.format(category=table.title(state.categories[box.column - 1]), letter=state.letters[box.row - 1])
    text = " · ".join(words)
    first, second = (round(width_of(part, ui.grown(bold(15)))) + 2 for part in (lead, text))
    strip = MISSED.left_end(min(MISSED.w, first + second + 32))
    left, right = strip.inset(12, 0).across(min(first, MISSED.w / 2), REST, gap=8)
    slab(ui, strip, DEEP, 12)
    ui.text(lead, left, bold(15, CREAM))
    ui.text(text, right, bold(15, GOLD))

"""Words that nobody found in the box on show."""

from game.engine.gruble.verdict import Verdict
from game.language import _
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.input.keys import letter_keys
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import MINT, NOTE, PARCHMENT, PEN, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab

_MOST = 4


def draw_missed(ui: Frame, verdict: Verdict, box: Box, uncover: Action | None = None) -> None:
    """Given a way to `uncover` them, they are covered: they would prompt those who have yet to read aloud."""
    if uncover and verdict.missed(1):
        tip = _("Words from our list. Wait until everyone has read aloud. (O)")
        node = Node("missed", box, tip, uncover, keys=letter_keys("o"), aside=True)
        button(ui, node, _("Show other words"), MINT, glyph="hint", size=held_to(ui, display(18), 23).size)
        return
    style = held_to(ui, bold(24, PEN), 29)
    lead, line = box.inset(12, 2).across(ui.prefs.by_text(132, 166), REST, gap=8)
    texts = (" · ".join(map(printable, verdict.missed(count))) for count in range(_MOST, 0, -1))
    words = next((text for text in texts if width_of(text, ui.grown(style)) <= line.w), "")
    slab(ui, box, MINT if words else PARCHMENT, 12)
    if words:
        ui.add(Node("missed", box, _("Words from our list, from common to rare")))
        on_paper = len(verdict.typists) < len(verdict.state.seats)
        ui.text(_("Other words") if on_paper else _("Nobody found"), lead, held_to(ui, display(18), 22))
        ui.text(words, line, style)
    else:
        is_open = verdict.referee.is_open
        text = _("An open card, by our own rules: the table is the judge.") if is_open else _("We know no other words.")
        ui.text(text, box.inset(12, 2), held_to(ui, bold(18, NOTE), 22), "centre")

"""Hints for children who write on paper: a bulb in each box of the sheet on the screen."""

from functools import partial

from game.engine.gruble.state import SheetBox
from game.language import _
from game.session.gruble.session import GrubleSession
from game.ui.common.characters import avatar
from game.ui.gruble.sheet import Grid
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GOLD, HIGHLIGHT, INK, MINT, black
from game.ui.kit.widgets.shapes import disc, slab


class PaperHints:
    """Everyone can see the screen, so it shows one at a time."""

    def __init__(self, session: GrubleSession) -> None:
        self._session = session
        self._shown: tuple[SheetBox, int] | None = None

    def draw(self, ui: Frame, table: GrubleTable, grid: Grid) -> None:
        state, shift = table.state, self._session.shift
        children = {seat: hints for seat in shift.on_paper if (hints := self._session.hints(seat))}
        for box in sorted(state.boxes):
            starts = {seat: hints[state.order(box)] for seat, hints in children.items() if hints[state.order(box)]}
            if not starts:
                continue
            cell = grid.cell(box)
            bulb = Box.around((cell.right - 22, cell.y + 23), 36)
            tip = _("Our own help for a child on paper: the start of a word. Click again for the next child.")
            turn = partial(self._show_next, box, list(starts))
            on = ui.add(Node(f"hint/{box.row}/{box.column}", bulb, tip, turn, aside=shift.typist is not None))
            disc(ui, bulb.centre, 14, HIGHLIGHT if on else MINT, 2)
            ui.glyph("hint", bulb.centre, INK, 18)
            if self._shown and self._shown[0] == box and (seat := self._shown[1]) in starts:
                label = cell.inset(0, 4).foot(38).middle(150)
                portrait, words = label.inset(5, 2).across(30, REST, gap=4)
                slab(ui, label, GOLD, 12, 2)
                avatar(ui, table.mascot(seat), portrait.centre, 30)
                ui.text(printable(starts[seat]), words, held_to(ui, black(21), 27), "centre")

    def _show_next(self, box: SheetBox, children: list[int]) -> None:
        """After the last child's, none."""
        turns = [*((box, seat) for seat in children), None]
        self._shown = turns[(turns.index(self._shown) + 1) % len(turns)] if self._shown in turns else turns[0]

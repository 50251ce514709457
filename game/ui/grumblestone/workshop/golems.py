"""Each golem's mat, hearts and grumbles."""

from functools import partial

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, Cell
from game.engine.grumblestone.tiles import GAP
from game.language import _
from game.ui.common.characters import CHARACTERS
from game.ui.grumblestone.labels import powers_tip
from game.ui.grumblestone.workshop.grid_painter import GridPainter
from game.ui.kit.frame import Frame, Node
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, MUTED, PALE_GOLD, PARCHMENT, WHITE, black, body, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab
from game.ui.workshop.set_editor import ROOM, Tab, number_stepper
from game.workshop.draft import Draft
from game.workshop.grumblestone.parts import GrumbleStoneParts


class GolemsTab(Tab):
    id = "golems"

    def __init__(self, draft: Draft[GrumbleStoneParts]) -> None:
        self._draft, self._painter = draft, GridPainter(for_tiles=False)
        self._chosen = next(iter(draft.parts.golems))

    def title(self) -> str:
        return _("Golems")

    def draw(self, ui: Frame) -> None:
        golems = self._draft.parts.golems
        for name, box in zip(golems, ROOM.part(0, 0, 640, 130).columns(max(5, len(golems)), 6), strict=False):
            on = ui.add(Node(f"golem/{name}", box, CHARACTERS[name].name, partial(setattr, self, "_chosen", name)))
            chosen = name == self._chosen
            slab(ui, box, PALE_GOLD if chosen else WHITE if on else PARCHMENT, 14, 3 * chosen)
            ui.art(CHARACTERS[name].art, box.centre, box.w - 10)
        golem, character = golems[self._chosen], CHARACTERS[self._chosen]
        ui.text(character.name, ROOM.part(0, 140, 640, 48), black(30, character.dark))
        figures = (
            ("hearts", say(_("{heart} at the start")), golem.hearts, 1),
            ("max_hearts", say(_("{heart} at most")), golem.max_hearts, 1),
            ("grumbles", say(_("{grumble} at the start")), golem.grumbles, 0),
        )
        for (key, label, value, least), row in zip(figures, ROOM.part(0, 200, 520, 186).rows(3, 12), strict=True):
            ui.text(label, row._replace(w=300), display(22))
            node = Node(key, row.part(310, 2, 210, 50), _("Click, or turn the wheel"))
            number_stepper(ui, node, value, least, partial(self._set, key))
        ui.text(powers_tip(self._chosen), ROOM.part(0, 400, 640, 140), body(18, MUTED))
        ui.text(_("The icons printed on the mat"), ROOM.part(664, 0, 540, 46), display(22))
        self._painter.draw(ui, ROOM.at(670, 62), character.dark, golem.cells, self._paint)
        node = Node("clear", ROOM.part(664, 488, 420, 54), _("Undo brings them back."), self._clear)
        button(ui, node, _("Rub out every icon"), BLUSH, glyph="eraser")

    def _set(self, key: str, value: int) -> None:
        """The other end of the heart track gives way."""
        with self._draft.changing((self._chosen, key)) as parts:
            golem = parts.golems[self._chosen]
            setattr(golem, key, value)
            if golem.hearts > golem.max_hearts:
                golem.hearts = golem.max_hearts = value

    def _paint(self, cell: Cell, mark: str) -> None:
        with self._draft.changing() as parts:
            parts.golems[self._chosen].cells[cell] = Icon.NONE.value if mark == GAP else mark

    def _clear(self) -> None:
        with self._draft.changing() as parts:
            parts.golems[self._chosen].cells = dict.fromkeys(CELLS, Icon.NONE.value)

"""Each golem's mat, hearts and grumbles."""

from dataclasses import replace
from functools import partial

from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, Cell
from game.engine.grumblestone.powers import PUBLISHED_GOLEMS
from game.engine.grumblestone.tiles import GAP
from game.language import _
from game.ui.common.characters import CHARACTERS
from game.ui.grumblestone.climb.parts import draw_ours
from game.ui.grumblestone.labels import powers_tip
from game.ui.grumblestone.workshop.grid_painter import GRID_SIDE, PAINTER_WIDTH, GridPainter
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import BLUSH, MUTED, black, body, display
from game.ui.kit.widgets.controls import Selection, button, pick
from game.ui.workshop.numbers import NumberSteppers
from game.ui.workshop.tab import Tab
from game.workshop.draft import Draft
from game.workshop.grumblestone.parts import GrumbleStoneParts


class GolemsTab(Tab):
    id = "golems"

    def __init__(self, draft: Draft[GrumbleStoneParts]) -> None:
        self._draft, self._painter = draft, GridPainter(for_tiles=False)
        self._chosen = Selection(next(iter(draft.parts.golems)))
        self._numbers = NumberSteppers()

    def title(self) -> str:
        return _("Golems")

    def draw(self, ui: Frame, room: Box) -> None:
        golems = self._draft.parts.golems
        chosen = self._chosen.value = self._chosen.value if self._chosen.value in golems else next(iter(golems))
        left, easel = room.across(REST, PAINTER_WIDTH, gap=28)
        portraits, title, *rows, powers = left.down(130, 48, 54, 54, 54, REST, gap=11)
        for name, box in zip(golems, portraits.columns(max(5, len(golems)), 6), strict=False):
            node = Node(f"golem/{name}", box, CHARACTERS[name].name, partial(self._chosen.pick, name))
            pick(ui, node, chosen=name == chosen)
            ui.art(CHARACTERS[name].art, box.centre, box.w - 10)
        golem, character = golems[chosen], CHARACTERS[chosen]
        ui.text(character.name, title, black(30, character.dark))
        if chosen not in PUBLISHED_GOLEMS:
            draw_ours(ui, title.right_end(ui.prefs.by_text(230, 290)).middle(h=36))
        figures = (
            ("hearts", say(_("{heart} at the start")), golem.hearts, 1),
            ("max_hearts", say(_("{heart} at most")), golem.max_hearts, 1),
            ("grumbles", say(_("{grumble} at the start")), golem.grumbles, 0),
        )
        for (key, label, value, least), row in zip(figures, rows, strict=True):
            words, place = row.inset(0, 2).across(300, 210, gap=10)
            ui.text(label, words, display(22))
            self._numbers.draw(ui, Node(key, place), value, least, partial(self._set, key))
        ui.text(powers_tip(chosen), powers, body(18, MUTED))
        heading, mat, foot = easel.down(46, GRID_SIDE, REST, gap=11)
        ui.text(_("The icons printed on the mat"), heading, display(22))
        self._painter.draw(ui, mat, character.dark, golem.cells, self._paint)
        node = Node("clear", foot.left_end(GRID_SIDE), _("Undo brings them back."), self._clear)
        button(ui, node, _("Rub out every icon"), BLUSH, glyph="eraser")

    def tell(self, key: str, item: str, problem: str) -> str | None:
        if key == "golems" and item in CHARACTERS:
            # No other mistake in a golem lets its set be opened here.
            return _("{golem} has more hearts at the start than at most.").format(golem=CHARACTERS[item].name)
        return f"{self.title()}: {problem}" if key == "golems" else None

    def _set(self, key: str, value: int) -> None:
        """The other end of the heart track gives way, though not to the 3 on the way to 30."""
        name = self._chosen.value
        golem = replace(self._draft.before((name, key)).golems[name], cells=self._draft.parts.golems[name].cells)
        setattr(golem, key, value)
        if golem.hearts > golem.max_hearts:
            golem.hearts = golem.max_hearts = value
        with self._draft.changing((name, key)) as parts:
            parts.golems[name] = golem

    def _paint(self, cell: Cell, mark: str) -> None:
        with self._draft.changing() as parts:
            parts.golems[self._chosen.value].cells[cell] = Icon.NONE.value if mark == GAP else mark

    def _clear(self) -> None:
        with self._draft.changing() as parts:
            parts.golems[self._chosen.value].cells = dict.fromkeys(CELLS, Icon.NONE.value)

"""What the slots and the perpetuals cost."""

from functools import partial

from game.language import _
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import PARCHMENT, display
from game.ui.kit.widgets.shapes import slab
from game.ui.workshop.numbers import NumberSteppers
from game.ui.workshop.tab import Tab
from game.workshop.draft import Draft
from game.workshop.grumblestone.parts import GrumbleStoneParts

_ACROSS = 5


class PricesTab(Tab):
    id = "prices"

    def __init__(self, draft: Draft[GrumbleStoneParts]) -> None:
        self._draft = draft
        self._numbers = NumberSteppers()

    def title(self) -> str:
        return _("Prices")

    def draw(self, ui: Frame, room: Box) -> None:
        rows = (
            ("slots", "tile", _("The slots of the upgrade board, in {grumble}, cheapest first")),
            ("attack", "attack", _("Attack perpetuals, in the order that they are sold")),
            ("shield", "shield", _("Shield perpetuals, in the order that they are sold")),
        )
        for (row, icon, heading), box in zip(rows, room.rows(len(rows), 12), strict=True):
            slab(ui, box, PARCHMENT, 16)
            picture, right = box.inset(24).across(92, REST, gap=24)
            words, steppers = right.down(44, 56, gap=16)
            ui.art(f"icons/{icon}", picture.centre, 90)
            ui.text(say(heading), words, display(22))
            places = steppers.columns(_ACROSS, 20)
            for number, (price, place) in enumerate(zip(self._draft.parts.prices[row], places, strict=False)):
                self._numbers.draw(ui, Node(f"{row}/{number}", place), price, 0, partial(self._set, row, number))

    def tell(self, key: str, item: str, problem: str) -> str | None:
        names = {"attack": _("The attack perpetuals"), "shield": _("The shield perpetuals")}
        name = _("The slots of the upgrade board") if key == "slot_costs" else names.get(item.partition("[")[0])
        return f"{name}: {problem}" if name and key in ("slot_costs", "perpetuals") else None

    def _set(self, row: str, number: int, price: int) -> None:
        with self._draft.changing((row, number)) as parts:
            parts.prices[row][number] = price

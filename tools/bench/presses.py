"""How many clicks and keys it takes to enter a printed box of GrumbleStone in the workshop."""

import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.engine.grumblestone.mat import CELLS, Cell
from game.engine.grumblestone.tiles import Tile, cornered, orientations
from game.storage.own_sets import write_set
from game.storage.sets import read_set
from game.workshop.grumblestone.shapes import SHAPES
from tools.sample_games import EXAMPLES
from tools.visitor import Visitor

_BOXES = (EXAMPLES / "components.toml", EXAMPLES.parent / "stored" / "grumblestone-set-1.toml")


def printed_boxes() -> None:
    """Each of two sets is entered over a copy of the other."""
    for box, copy in (_BOXES, _BOXES[::-1]):
        with tempfile.TemporaryDirectory() as home:
            write_set(Path(home) / "sets" / "copy.toml", read_set(copy))
            visitor = Visitor(Path(home), (960, 540))
            print(f"Entering {box.name}: {enter_box(visitor, read_set(box), read_set(copy))} presses")
            visitor.leave()


def enter_box(visitor: Visitor, box: Mapping[str, Any], copy: Mapping[str, Any]) -> int:
    """From the menu, into the player's first set, which holds `copy`. Returns the clicks and keys."""
    keys: list[str] = []

    def press_at(node_id: str, text: object, there: object = None) -> None:
        if text != there:
            visitor.point_at(node_id)
            visitor.key(*str(text).lower())
            keys.extend(str(text))

    visitor.click("workshop", "set/0", "tile/none", "answer/mats")
    for number, icons in map(_stamp_for, box["tiles"].values()):
        ((commonest, _count),) = Counter(icons.values()).most_common(1)
        press_at(f"shape/{number}", commonest)
        for (row, column), icon in icons.items():
            press_at(f"cell/{row}/{column}", icon, commonest)
    visitor.click("tab/golems")
    for name, golem in box["golems"].items():
        if name != next(iter(copy["golems"])):
            visitor.click(f"golem/{name}")
        for key in ("hearts", "max_hearts", "grumbles"):
            press_at(key, golem[key], copy["golems"][name][key])
        for (row, column), mark in zip(CELLS, "".join(golem["mat"]), strict=True):
            press_at(f"cell/{row}/{column}", mark, ".")
    visitor.click("tab/prices")
    due, given = ({"slots": of["slot_costs"], **of["perpetuals"]} for of in (box, copy))
    for kind, prices in due.items():
        for number, price in enumerate(prices):
            press_at(f"{kind}/{number}", price, given[kind][number])
    return visitor.clicks + len(keys)


def _stamp_for(rows: Sequence[str]) -> tuple[int, dict[Cell, str]]:
    """Its number, and the icon for each of its cells."""
    tile = Tile(rows)
    lyings = {tuple(sorted(cells)): dict(zip(cells, tile.icons, strict=True)) for cells in orientations(tile.cells)}
    number, shape = next((number, shape) for number, shape in enumerate(SHAPES) if cornered(shape) in lyings)
    return number, {cell: lyings[cornered(shape)][at] for cell, at in zip(shape, cornered(shape), strict=True)}

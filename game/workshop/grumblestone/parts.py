"""A GrumbleStone set in a form that can be painted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.engine.decoding import Mistake, decode
from game.engine.grumblestone.components import KINDS, SLOTS, Components
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, SIZE, Cell
from game.engine.grumblestone.powers import POWERS
from game.engine.grumblestone.tiles import GAP
from game.workshop.draft import id_for

Painting = dict[Cell, str]
"""The mark in each cell that has one."""

_KEYS = {"game", "format", "name", "slot_costs", "perpetuals", "golems", "tiles"}


@dataclass
class TileDraft:
    name: str = ""
    cells: Painting = field(default_factory=dict)

    @property
    def rows(self) -> list[str]:
        rows, columns = (range(min(line), max(line) + 1) for line in zip(*self.cells, strict=True))
        return _drawn(self.cells, rows, columns, GAP)


@dataclass
class GolemDraft:
    hearts: int
    max_hearts: int
    grumbles: int
    cells: Painting


@dataclass
class GrumbleStoneParts:
    name: str
    prices: dict[str, list[int]]
    """Of the slots, and of each kind of perpetual."""
    golems: dict[str, GolemDraft]
    tiles: list[TileDraft]

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> "GrumbleStoneParts":
        """Raises `Mistake` if painting it would lose anything."""
        components = decode(data, Components)
        golems = {
            name: GolemDraft(golem.hearts, golem.max_hearts, golem.grumbles, _painting(golem.mat))
            for name, golem in components.golems.items()
        }
        whole = all(set(golem.cells) == set(CELLS) for golem in golems.values()) and len(components.slot_costs) == SLOTS
        plain = set(data) <= _KEYS and data.get("format", 1) == 1 and all(len(g) == 4 for g in data["golems"].values())
        if not (whole and plain and golems and set(golems) <= set(POWERS) and len(components.perpetuals) == len(KINDS)):
            raise Mistake("", "it has mistakes that only a text editor can mend")
        prices = {"slots": list(components.slot_costs)} | {str(k): list(components.perpetuals[k]) for k in KINDS}
        tiles = [TileDraft(name, _painting(rows)) for name, rows in components.tiles.items()]
        return cls(decode(data.get("name", ""), str), prices, golems, tiles)

    def as_set(self) -> dict[str, Any]:
        """A tile with nothing painted is left out."""
        lines = range(1, SIZE + 1)
        golems = {
            name: {
                "hearts": golem.hearts,
                "max_hearts": golem.max_hearts,
                "grumbles": golem.grumbles,
                "mat": _drawn(golem.cells, lines, lines, Icon.NONE.value),
            }
            for name, golem in self.golems.items()
        }
        return {
            "name": self.name,
            "slot_costs": list(self.prices["slots"]),
            "perpetuals": {kind: list(self.prices[kind]) for kind in KINDS},
            "golems": golems,
            "tiles": {key: tile.rows for key, tile in zip(self.tile_ids(), self.tiles, strict=True) if tile.cells},
        }

    def tile_ids(self) -> list[str]:
        ids: dict[str, None] = {}
        for number, tile in enumerate(self.tiles, 1):
            ids[id_for(tile.name, f"tile-{number}", ids)] = None
        return list(ids)


def _drawn(cells: Painting, rows: range, columns: range, empty: str) -> list[str]:
    return ["".join(cells.get((row, column), empty) for column in columns) for row in rows]


def _painting(rows: Sequence[str]) -> Painting:
    marks = {(r, c): mark for r, row in enumerate(rows, 1) for c, mark in enumerate(row.strip().upper(), 1)}
    cells = {cell: mark for cell, mark in marks.items() if mark != GAP}
    if not set(cells) <= set(CELLS) or not set(cells.values()) <= set(Icon):
        raise Mistake("", "it has mistakes that only a text editor can mend")
    return cells

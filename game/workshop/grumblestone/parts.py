"""A GrumbleStone set in a form that can be painted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from game.engine.decoding import Mistake, decode
from game.engine.grumblestone.components import KINDS, MOST_PLAYERS, SLOTS, Components, GiantCard
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, NUMBERS, Cell
from game.engine.grumblestone.powers import GIANT_POWERS, POWERS
from game.engine.grumblestone.tiles import GAP
from game.engine.phrase import Phrase
from game.workshop.draft import free_id

Painting = dict[Cell, str]
"""The mark in each cell that has one."""

_KEYS = {"game", "format", "name", "slot_costs", "perpetuals", "golems", "tiles", "giants"}
_ONLY_AN_EDITOR = Phrase("it has mistakes that only a text editor can mend")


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
class GiantDraft:
    id: str
    figures: dict[str, list[int]]
    """Its hearts, price and rage_every, against one to four golems."""
    tiles: int
    cells: Painting
    power: str | None = None
    rages_alike: bool = False
    """Its file gives one rage_every, and keeps that form for as long as the four agree."""

    @classmethod
    def of(cls, giant_id: str, card: GiantCard) -> "GiantDraft":
        """Raises `Mistake` if painting it would lose anything."""
        power, cells = None if card.power is None else card.power.strip().lower(), _painting(card.mat)
        if set(cells) != set(CELLS) or power not in (None, *GIANT_POWERS):
            raise Mistake("", _ONLY_AN_EDITOR)
        rage = [card.rage_every] * MOST_PLAYERS if isinstance(card.rage_every, int) else list(card.rage_every)
        figures = {"hearts": list(card.hearts), "price": list(card.price), "rage_every": rage}
        return cls(giant_id, figures, card.tiles, cells, power, isinstance(card.rage_every, int))

    def as_table(self) -> dict[str, Any]:
        table: dict[str, Any] = {key: list(figures) for key, figures in self.figures.items()}
        if self.rages_alike and len(set(table["rage_every"])) == 1:
            table["rage_every"] = table["rage_every"][0]
        return table | {"tiles": self.tiles, "mat": _mat(self.cells)} | ({"power": self.power} if self.power else {})


@dataclass
class GrumbleStoneParts:
    name: str
    prices: dict[str, list[int]]
    """Of the slots, and of each kind of perpetual."""
    golems: dict[str, GolemDraft]
    tiles: list[TileDraft]
    giants: list[GiantDraft]

    @classmethod
    def of(cls, data: Mapping[str, Any]) -> Self:
        """Raises `Mistake` if painting it would lose anything."""
        components = decode(data, Components)
        golems = {
            name: GolemDraft(golem.hearts, golem.max_hearts, golem.grumbles, _painting(golem.mat))
            for name, golem in components.golems.items()
        }
        whole = all(set(golem.cells) == set(CELLS) for golem in golems.values()) and len(components.slot_costs) == SLOTS
        plain = set(data) <= _KEYS and data.get("format", 1) == 1 and all(len(g) == 4 for g in data["golems"].values())
        plain &= data.get("game", "grumblestone") == "grumblestone"
        plain &= all(set(giant) <= set(GiantCard.__struct_fields__) for giant in data.get("giants", {}).values())
        if not (whole and plain and golems and set(golems) <= set(POWERS) and len(components.perpetuals) == len(KINDS)):
            raise Mistake("", _ONLY_AN_EDITOR)
        prices = {"slots": list(components.slot_costs)} | {str(k): list(components.perpetuals[k]) for k in KINDS}
        tiles = [TileDraft(name, _painting(rows)) for name, rows in components.tiles.items()]
        giants = [GiantDraft.of(name, card) for name, card in components.giants.items()]
        return cls(decode(data.get("name", ""), str), prices, golems, tiles, giants)

    def as_set(self) -> dict[str, Any]:
        """A tile with nothing painted is left out."""
        golems = {
            name: {
                "hearts": golem.hearts,
                "max_hearts": golem.max_hearts,
                "grumbles": golem.grumbles,
                "mat": _mat(golem.cells),
            }
            for name, golem in self.golems.items()
        }
        return {
            "name": self.name,
            "slot_costs": list(self.prices["slots"]),
            "perpetuals": {kind: list(self.prices[kind]) for kind in KINDS},
            "golems": golems,
            "tiles": {key: tile.rows for key, tile in zip(self.tile_ids(), self.tiles, strict=True) if tile.cells},
        } | ({"giants": {giant.id: giant.as_table() for giant in self.giants}} if self.giants else {})

    def own_mistakes(self) -> list[str]:
        return []

    def name_giant(self, number: int, name: str) -> None:
        """A giant goes by its id."""
        others = [giant.id for giant in self.giants if giant is not self.giants[number]]
        self.giants[number].id = free_id(name.strip() or "giant", others, " ")

    def add_giant(self, name: str) -> None:
        """A plain one, with a bare mat."""
        golems = range(1, MOST_PLAYERS + 1)
        figures = {
            "hearts": [30 * n for n in golems],
            "price": [2 + 2 * n for n in golems],
            "rage_every": [2] * MOST_PLAYERS,
        }
        self.giants.append(GiantDraft("", figures, 2, dict.fromkeys(CELLS, Icon.NONE.value), rages_alike=True))
        self.name_giant(len(self.giants) - 1, name)

    def tile_ids(self) -> list[str]:
        ids: dict[str, None] = {}
        for number, tile in enumerate(self.tiles, 1):
            ids[free_id(tile.name.strip() or f"tile-{number}", ids)] = None
        return list(ids)


def _drawn(cells: Painting, rows: range, columns: range, empty: str) -> list[str]:
    return ["".join(cells.get((row, column), empty) for column in columns) for row in rows]


def _mat(cells: Painting) -> list[str]:
    return _drawn(cells, NUMBERS, NUMBERS, Icon.NONE.value)


def _painting(rows: Sequence[str]) -> Painting:
    marks = {(r, c): mark for r, row in enumerate(rows, 1) for c, mark in enumerate(row.strip().upper(), 1)}
    cells = {cell: mark for cell, mark in marks.items() if mark != GAP}
    if not set(cells) <= set(CELLS) or not set(cells.values()) <= set(Icon):
        raise Mistake("", _ONLY_AN_EDITOR)
    return cells

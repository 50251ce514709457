"""A GrumbleStone component set, and the checks that make it playable."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from game.engine.decoding import Proofreader, did_you_mean, plain
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import SIZE, Mat, printed_mat
from game.engine.grumblestone.powers import GIANT_POWERS, POWERS
from game.engine.grumblestone.tiles import GAP, Tile, drawn_cells, extent, is_one_piece, tile_drawn_as
from game.engine.limits import MOST_TILES
from game.engine.phrase import Phrase
from game.engine.protocol import Count

SLOTS = 5
FEWEST_PLAYERS = 2
MOST_PLAYERS = 4

T = TypeVar("T")

Hearts = Annotated[int, msgspec.Meta(ge=1, le=999)]
Kind = Literal["attack", "shield"]
KINDS: tuple[Kind, ...] = ("attack", "shield")


class Golem(msgspec.Struct, frozen=True):
    hearts: Hearts
    max_hearts: Hearts
    grumbles: Count
    mat: tuple[str, ...]

    @property
    def printed(self) -> Mat:
        return printed_mat(self.mat)


ByGolems = tuple[T, ...]
"""Against one to four golems."""
Rounds = Annotated[int, msgspec.Meta(ge=1, le=999)]


class GiantCard(msgspec.Struct, frozen=True):
    hearts: ByGolems[Hearts]
    price: ByGolems[Count]
    tiles: Count
    rage_every: Rounds | ByGolems[Rounds]
    mat: tuple[str, ...]
    power: str | None = None


class Prices(msgspec.Struct, frozen=True):
    attack: tuple[Count, ...]
    shield: tuple[Count, ...]


class Components(msgspec.Struct, frozen=True):
    slot_costs: tuple[int, ...]
    perpetuals: dict[Kind, tuple[int, ...]]
    golems: dict[str, Golem]
    tiles: dict[str, tuple[str, ...]]
    giants: dict[str, GiantCard] = {}

    def tile(self, tile_id: str) -> Tile:
        return tile_drawn_as(self.tiles[tile_id])


class _SetFile(msgspec.Struct, kw_only=True):
    game: Literal["grumblestone"] = "grumblestone"
    format: Literal[1] = 1
    name: str
    slot_costs: tuple[Count, ...]
    perpetuals: dict[str, Any]
    golems: dict[str, Any]
    tiles: dict[str, Any]
    giants: dict[str, Any] = {}


def proofread(data: object) -> dict[str, Any]:
    """The set as a record holds it. Raises `BadComponents` with every mistake."""
    proof = Proofreader()
    table = proof.whole(data, _SetFile)
    if "slot_costs" in table:
        if len(table["slot_costs"]) != SLOTS:
            proof.note(
                "slot_costs", Phrase("needs {due} prices, not {count}", due=SLOTS, count=len(table["slot_costs"]))
            )
        _check_rising(proof, table["slot_costs"], "slot_costs")
    if "perpetuals" in table:
        for kind, prices in proof.table(table["perpetuals"], Prices, "perpetuals").items():
            _check_rising(proof, prices, f"perpetuals.{kind}")
    if "golems" in table:
        table["golems"] = {name: _golem(proof, name, golem) for name, golem in table["golems"].items()}
        if len(table["golems"]) < FEWEST_PLAYERS:
            proof.note("golems", Phrase("needs at least {due} golems", due=FEWEST_PLAYERS))
    if len(table.get("tiles", ())) > MOST_TILES:
        proof.note(
            "tiles",
            Phrase("a set has at most {most:,} tiles, not {count:,}", most=MOST_TILES, count=len(table["tiles"])),
        )
    elif "tiles" in table:
        table["tiles"] = {name: _tile(proof, f"tiles.{name}", rows) for name, rows in table["tiles"].items()}
        if len(table["tiles"]) < SLOTS:
            proof.note("tiles", Phrase("needs at least {due} tiles to fill the upgrade board", due=SLOTS))
    if "giants" in table:
        table["giants"] = {name: _giant(proof, f"giants.{name}", card) for name, card in table["giants"].items()}
    proof.finish()
    return dict(plain(table))


def read_components(data: object) -> Components:
    return msgspec.convert(proofread(data), Components)


def _check_rising(proof: Proofreader, prices: Sequence[int], place: str) -> None:
    if list(prices) != sorted(prices):
        proof.note(
            place, Phrase("prices must run from the cheapest to the dearest, as in {prices}", prices=sorted(prices))
        )


def _golem(proof: Proofreader, name: str, data: object) -> dict[str, Any]:
    place = f"golems.{name}"
    if name not in POWERS:
        fix = did_you_mean(name, POWERS, Phrase("the golems are {golems}", golems=", ".join(POWERS)))
        proof.note(place, Phrase("unknown golem {name!r}; {fix}", name=name, fix=fix))
    golem = proof.table(data, Golem, place)
    if "hearts" in golem and "max_hearts" in golem and golem["hearts"] > golem["max_hearts"]:
        proof.note(place, Phrase("hearts ({hearts}) is above max_hearts ({max_hearts}); raise max_hearts", **golem))
    return _with_mat(proof, place, golem)


def _giant(proof: Proofreader, place: str, data: object) -> dict[str, Any]:
    giant = proof.table(data, GiantCard, place)
    for key in ("hearts", "price", "rage_every"):
        if isinstance(numbers := giant.get(key), tuple) and len(numbers) != MOST_PLAYERS:
            proof.note(f"{place}.{key}", Phrase("needs a list of 4 numbers, for one to four golems"))
    if "power" in giant and (power := giant["power"].strip().lower()) not in GIANT_POWERS:
        fix = did_you_mean(power, GIANT_POWERS, Phrase("the powers are {powers}", powers=", ".join(GIANT_POWERS)))
        proof.note(f"{place}.power", Phrase("unknown power {name!r}; {fix}", name=power, fix=fix))
    elif "power" in giant:
        giant["power"] = power
    return _with_mat(proof, place, giant)


def _with_mat(proof: Proofreader, place: str, table: dict[str, Any]) -> dict[str, Any]:
    if "mat" in table:
        place = f"{place}.mat"
        rows = table["mat"] = _drawing(proof, place, table["mat"], "".join(Icon))
        if len(rows) != SIZE:
            proof.note(place, Phrase("needs {due} rows, not {count}", due=SIZE, count=len(rows)))
        for number, row in enumerate(rows, 1):
            if len(row) != SIZE:
                proof.note(
                    place, Phrase("row {row} needs {due} cells, not {count}", row=number, due=SIZE, count=len(row))
                )
    return table


def _tile(proof: Proofreader, place: str, data: object) -> list[str]:
    drawing = proof.read(data, list[str], place)
    if drawing is None:
        return []
    rows = _drawing(proof, place, drawing, "".join(Icon) + GAP)
    cells = drawn_cells(rows)
    if not cells:
        proof.note(place, Phrase("has no cells; draw some, or remove it"))
    elif len({len(row) for row in rows}) > 1:
        proof.note(place, Phrase("its rows differ in length; fill the gaps with {gap}", gap=GAP))
    elif max(extent(cells)) > SIZE:
        proof.note(place, Phrase("is too big for a mat of {size} by {size}", size=SIZE))
    elif not is_one_piece(cells):
        proof.note(place, Phrase("is not one piece: its cells must join side to side"))
    return rows


def _drawing(proof: Proofreader, place: str, rows: Sequence[str], marks: str) -> list[str]:
    tidy = [row.strip().upper() for row in rows]
    for number, row in enumerate(tidy, 1):
        for mark in sorted(set(row) - set(marks)):
            proof.note(
                place,
                Phrase(
                    "row {row} has the unknown icon {mark!r}; use {marks}", row=number, mark=mark, marks=" ".join(marks)
                ),
            )
    return tidy

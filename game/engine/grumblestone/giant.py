"""A giant as it stands. It makes no choices, so all that it is about to do can be read off it."""

from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from game.engine.grumblestone.components import Components, GiantCard
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.mat import CELLS, Mat, printed_mat
from game.engine.grumblestone.powers import GIANT_POWERS, NO_GIANT_POWER, GiantPower
from game.engine.grumblestone.tiles import Cells, Laid, Tile, cornered, shifted, turned


class GiantBlow(NamedTuple):
    attack: int
    rage: int
    shields: int
    """The golem's, less those that are pierced."""

    @property
    def damage(self) -> int:
        return max(0, self.attack + self.rage - self.shields)


class Giant(msgspec.Struct, frozen=True, gc=False):
    id: str
    card: GiantCard
    hearts: int
    max_hearts: int
    price: int
    rage_every: int
    mat: Mat
    laid: tuple[Laid, ...] = ()
    level: int = 0
    grumbles: int = 0
    rage: int = 0
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
    """With `rows`, where its dice lie this turn. One that is lost to FREEZE is left out."""

    @classmethod
    def against(cls, golems: int, name: str, card: GiantCard) -> "Giant":
        hearts, price = card.hearts[golems - 1], card.price[golems - 1]
        rage_every = card.rage_every if isinstance(card.rage_every, int) else card.rage_every[golems - 1]
        return cls(name, card, hearts, hearts, price, rage_every, printed_mat(card.mat))

    @property
    def power(self) -> GiantPower:
        return GIANT_POWERS[self.card.power][self.level] if self.card.power else NO_GIANT_POWER

    @property
    def threat(self) -> Haul:
        """The icons on its lines, and what its power adds."""
        return _threat(self.mat, self.rows, self.columns, self.power)

    def blow(self, shields: int) -> GiantBlow:
        """At a golem with so many shields."""
        return GiantBlow(self.threat.attack, self.rage, max(0, shields - self.power.pierces))

    def theft(self, grumbles: int) -> int:
        """From a golem who ends the turn with so many."""
        return min(self.power.steals, grumbles)

    def place_for(self, tile: Tile) -> Cells | None:
        return _first_place(tile, self.mat.cover)

    def with_tiles(self, components: Components, laid: tuple[Laid, ...]) -> "Giant":
        mat = _mat_with(self.card.mat, tuple([(components.tile(tile), cells) for tile, cells in laid]))
        return replace(self, mat=mat, laid=laid, level=mat.power if self.card.power else 0)


@lru_cache(maxsize=64)
def _threat(mat: Mat, rows: tuple[int, ...], columns: tuple[int, ...], power: GiantPower) -> Haul:
    attack, hearts, shields, grumbles = mat.haul(rows, columns)
    return Haul(attack, hearts + power.heals, shields + power.shields, grumbles)


@lru_cache(maxsize=64)
def _mat_with(printed: tuple[str, ...], tiles: tuple[tuple[Tile, Cells], ...]) -> Mat:
    mat = printed_mat(printed)
    for tile, cells in tiles:
        mat = mat.under(tile.placements[cells])
    return mat


@lru_cache(maxsize=256)
def _first_place(tile: Tile, cover: int) -> Cells | None:
    """As the set draws it, topmost and then leftmost. If there is none, a quarter turn on. It is never flipped."""
    shape = tile.cells
    for _ in range(4):
        for top, left in CELLS:
            cells = shifted(shape, top, left)
            if (laid := tile.placements.get(cells)) and not laid.cover & cover:
                return cells
        shape = cornered(turned(shape))
    return None

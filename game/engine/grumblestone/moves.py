"""GrumbleStone's moves, as the record spells them."""

from typing import Annotated, Literal

import msgspec

from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.tiles import Cells
from game.engine.protocol import BaseMove

Pips = Annotated[int, msgspec.Meta(ge=1, le=6)]
Die = Annotated[int, msgspec.Meta(ge=0, le=1)]


class Deal(BaseMove, frozen=True):
    drawn: tuple[str, ...] | None = None
    giant: tuple[str, ...] | None = None


class Roll(BaseMove, frozen=True):
    dice: tuple[Pips, Pips] | None = None
    freeze: Pips | None = None
    giant: tuple[Pips, Pips] | None = None


class Reroll(BaseMove, frozen=True):
    die: Die
    value: Pips | None = None


class Nudge(BaseMove, frozen=True):
    die: Die
    by: Literal[-1, 1]


class Assign(BaseMove, frozen=True):
    rows: tuple[Pips, ...]
    columns: tuple[Pips, ...]


class Attack(BaseMove, frozen=True, omit_defaults=False):
    target: int
    boost: bool = False


class Strike(BaseMove, frozen=True, omit_defaults=False):
    boost: bool = False


class Smash(BaseMove, frozen=True, omit_defaults=False):
    tile: str
    boost: bool = False


class Place(BaseMove, frozen=True):
    tile: str
    cells: Cells


class Give(BaseMove, frozen=True):
    tile: str
    seat: int
    cells: Cells


class Banish(BaseMove, frozen=True):
    tile: str


class End(BaseMove, frozen=True):
    drawn: tuple[str, ...] | None = None


class Perpetual(BaseMove, frozen=True):
    kind: Kind


class Concede(BaseMove, frozen=True):
    pass


AttackMove = Attack | Strike | Smash
Move = Deal | Roll | Reroll | Nudge | Assign | AttackMove | Place | Give | Banish | End | Perpetual | Concede

"""What happens in GrumbleStone. A move returns these in order, for the table to show and the log to tell."""

from enum import Enum, StrEnum, auto

import msgspec

from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.giant import GiantBlow
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.tiles import Cells


class Ending(StrEnum):
    KNOCKOUT = "knockout"
    FULL_MAT = "full_mat"
    LANDSLIDE = "landslide"
    TOPPLED = "toppled"
    CRUMBLED = "crumbled"


class Cause(Enum):
    """Why hearts came or went."""

    MAT = auto()
    CURE = auto()
    FROZEN_ROLL = auto()
    BANISH = auto()
    REROLL = auto()
    NUDGE = auto()
    BOOST = auto()
    ATTACK = auto()
    STRIKE_BACK = auto()
    LANDSLIDE = auto()
    CONCEDE = auto()
    GIANT = auto()
    THORNS = auto()


class _Event(msgspec.Struct, frozen=True, gc=False):
    pass


class Restocked(_Event, frozen=True):
    market: tuple[str | None, ...]
    bag: tuple[str, ...]


class TurnBegan(_Event, frozen=True):
    seat: int
    round: int


class Rolled(_Event, frozen=True):
    seat: int
    dice: tuple[int, ...]


class Froze(_Event, frozen=True):
    seat: int
    number: int


class Thawed(_Event, frozen=True):
    number: int


class DieChanged(_Event, frozen=True):
    seat: int
    die: int
    value: int
    rerolled: bool


class Fired(_Event, frozen=True):
    """The haul includes perpetuals. Its hearts arrive in a `Healed` of their own, if there is room for them."""

    seat: int
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    haul: Haul


class Healed(_Event, frozen=True):
    seat: int
    hearts: int
    cause: Cause


class Hurt(_Event, frozen=True):
    """`hearts` is what was really lost: never more than the golem had."""

    seat: int
    hearts: int
    cause: Cause
    by: int | None = None


class Attacked(_Event, frozen=True):
    seat: int
    target: int
    attack: int
    damage: int


class Placed(_Event, frozen=True):
    seat: int
    tile: str
    cells: Cells
    price: int
    given_by: int | None = None


class Banished(_Event, frozen=True):
    seat: int
    tile: str
    price: int


class BoughtPerpetual(_Event, frozen=True):
    seat: int
    kind: Kind
    price: int


class Unlocked(_Event, frozen=True):
    seat: int
    power: int


class Crumbled(_Event, frozen=True):
    seat: int


class Pilfered(_Event, frozen=True):
    seat: int
    grumbles: int
    target: int | None
    """None is the giant."""


class GiantRolled(_Event, frozen=True):
    dice: tuple[int, ...]
    """Its row and its column, a die that is lost to FREEZE included."""


class Struck(_Event, frozen=True):
    seat: int
    attack: int
    damage: int


class Smashed(_Event, frozen=True):
    seat: int
    tile: str
    cells: Cells


class GiantHurt(_Event, frozen=True):
    hearts: int
    cause: Cause
    by: int


class ThreatFired(_Event, frozen=True):
    """The giant has healed, earned and stolen. The golem's hearts go in a `Hurt` of their own."""

    seat: int
    blow: GiantBlow
    healed: int
    earned: int
    stolen: int


class GiantTook(_Event, frozen=True):
    tile: str | None
    cells: Cells | None
    """None if there was no tile, or it did not fit."""
    price: int


class GiantLevelled(_Event, frozen=True):
    """Its power is unlocked, or lost again."""

    level: int
    before: int


class Enraged(_Event, frozen=True):
    rage: int


class Ended(_Event, frozen=True):
    winners: tuple[int, ...]
    ending: Ending


Event = (
    Restocked
    | TurnBegan
    | Rolled
    | Froze
    | Thawed
    | DieChanged
    | Fired
    | Healed
    | Hurt
    | Attacked
    | Placed
    | Banished
    | BoughtPerpetual
    | Unlocked
    | Crumbled
    | Pilfered
    | GiantRolled
    | Struck
    | Smashed
    | GiantHurt
    | ThreatFired
    | GiantTook
    | GiantLevelled
    | Enraged
    | Ended
)

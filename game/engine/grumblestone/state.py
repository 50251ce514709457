"""A GrumbleStone position."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple, Protocol

import msgspec

from game.engine.grumblestone.components import Components, Kind
from game.engine.grumblestone.events import Ended, Ending, Event
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.icons import NO_HAUL, Haul
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.moves import AttackMove
from game.engine.grumblestone.powers import POWERS, Power
from game.engine.grumblestone.tiles import Laid
from game.engine.protocol import BaseSeat, Count

REROLL_PRICE = 1
NUDGE_PRICE = 2
BANISH_HEALS = 1
USUAL_LANDSLIDE_ROUND = 25
HEAD_STARTS = {2: (0, 1), 3: (0, 1, 1), 4: (0, 1, 1, 1)}
"""For each number of players, the extra grumbles that even out the seats with the shipped set."""
FIRST_SEAT_WINS = {2: 0.60, 3: 0.37, 4: 0.28}
"""For each number of players, how often the first seat wins among normal golems, with no head start."""


class Phase(StrEnum):
    DEAL = "deal"
    ROLL = "roll"
    TUMBLE = "tumble"
    RUMBLE = "rumble"
    GRUMBLE = "grumble"
    OVER = "over"


class Seat(BaseSeat, frozen=True):
    golem: str


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    landslide: Annotated[int, msgspec.Meta(ge=1)] | None = None
    head_start: tuple[Count, ...] | None = None
    """Extra starting grumbles for each seat."""
    extra_hearts: dict[str, Count] | None = None
    """By golem, so that they stay with their player whoever starts. They raise the top of the track too."""
    giant: str | None = None


class Freeze(NamedTuple):
    seat: int
    number: int


class Player(msgspec.Struct, frozen=True, gc=False):
    golem: str
    hearts: int
    max_hearts: int
    grumbles: int
    mat: Mat
    shields: int = 0
    level: int = 0
    """0 until the power is unlocked, then 1, and 2 with the superpower."""
    laid: tuple[Laid, ...] = ()
    perpetuals: tuple[Kind, ...] = ()

    @property
    def alive(self) -> bool:
        return self.hearts > 0

    @property
    def power(self) -> Power:
        return POWERS[self.golem][self.level]

    def can_pay(self, hearts: int) -> bool:
        return hearts < self.hearts


class State(msgspec.Struct, frozen=True, gc=False):
    components: Components
    options: Options
    mode: "Mode"
    players: tuple[Player, ...]
    bag: tuple[str, ...]
    """Sorted, so it tells what is left and nothing of what comes next."""
    market: tuple[str | None, ...]
    phase: Phase = Phase.DEAL
    round: int = 1
    turn: int = 0
    freeze: Freeze | None = None
    dice: tuple[int, ...] = ()
    rerolls: int = 0
    nudges: int = 0
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()
    haul: Haul = NO_HAUL
    """What this turn's dice gave."""
    winners: tuple[int, ...] = ()
    ending: Ending | None = None
    giant: Giant | None = None
    spoils: str | None = None
    """The tile that was smashed off the giant this turn. It is on offer for nothing."""

    @property
    def active(self) -> Player:
        return self.players[self.turn]

    @property
    def rivals(self) -> list[int]:
        """The seats that the active player can attack."""
        return self.mode.rivals(self)

    @property
    def next_seat(self) -> int:
        """The living golem whose turn comes after this one."""
        seat = (self.turn + 1) % len(self.players)
        while not self.players[seat].hearts:
            seat = (seat + 1) % len(self.players)
        return seat

    @property
    def frozen(self) -> int | None:
        """The number that the active player may not use."""
        return self.freeze.number if self.freeze and self.freeze.seat != self.turn and not self.giant else None

    @property
    def reroll_price(self) -> int:
        return 0 if self.rerolls < self.active.power.free_rerolls else REROLL_PRICE

    @property
    def nudge_price(self) -> int:
        return 0 if self.nudges < self.active.power.free_nudges else NUDGE_PRICE

    @property
    def can_boost(self) -> bool:
        boost = self.active.power.boost
        return boost is not None and self.active.can_pay(boost.hearts)

    @property
    def to_draw(self) -> int:
        """How many tiles a refill of the upgrade board takes from the bag."""
        return min(self.market.count(None), len(self.bag))

    @property
    def offers(self) -> list[tuple[str, int]]:
        """The tiles on offer and their prices, the cheapest first."""
        offers = zip((self.spoils, *self.market), (0, *self.components.slot_costs), strict=True)
        return [(tile, price) for tile, price in offers if tile is not None]

    def attack(self, *, boost: bool) -> int:
        bonus = self.active.power.boost
        return self.haul.attack + (bonus.attack if boost and bonus else 0)

    def tile_price(self, tile: str) -> int:
        return 0 if tile == self.spoils else self.components.slot_costs[self.market.index(tile)]

    def perpetual_prices(self, kind: Kind) -> tuple[int, ...]:
        """What the unsold perpetuals cost, cheapest first. A crumbled golem's do not come back."""
        sold = sum([player.perpetuals.count(kind) for player in self.players])
        return self.components.perpetuals[kind][sold:]


Log = list[tuple[Event, State]]
"""What happened in a move: each event, with the state that it left."""


class Mode(Protocol):
    """A way to play. Modes of the same kind must be equal, since states are compared."""

    def rivals(self, state: State) -> list[int]:
        """The seats that the active player may attack."""

    def allies(self, state: State) -> list[int]:
        """The seats that the active player may give a tile to."""

    def attacks(self, state: State) -> Sequence[AttackMove]:
        """Every way to spend this turn's attack."""

    def after_turn(self, state: State, log: Log) -> State:
        """What follows a turn, up to the start of the next."""

    def result(self, state: State, ending: Ending) -> Ended | None:
        """Who has won, if the game is over. `ending` is what has just happened that might end it."""

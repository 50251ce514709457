"""What a game must offer for `Match` to run it."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

import msgspec

from game.engine.chance import Chance
from game.engine.errors import IllegalMove, RefusalReason

T = TypeVar("T")
S = TypeVar("S")
M = TypeVar("M", bound="BaseMove")
E = TypeVar("E")


class BaseMove(
    msgspec.Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True, omit_defaults=True
):
    """A move of any game. Its `do` is by default its class name in lower case. Chance not yet drawn is None."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    def given(self, chance: T | None, field: str) -> T:
        if chance is None:
            raise IllegalMove(RefusalReason.CHANCE_MISSING, {"move": self.name, "field": field})
        return chance


Level = Literal["random", "easy", "normal", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard", "expert")
"""Those that the window offers."""
ALL_LEVELS = ("random", *LEVELS)


class BaseSeat(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    bot: Level | None = None


class RawRecord(msgspec.Struct, frozen=True, kw_only=True):
    """A record, before the game has read its own parts of it."""

    format: int
    game: str
    seed: int
    seats: list[Any]
    components: dict[str, Any]
    moves: list[Any]
    options: dict[str, Any] = {}


class Step(NamedTuple, Generic[S, M, E]):
    """A move that was played, the state that it led to, and what happened on the way."""

    move: M
    state: S
    events: tuple[E, ...]


Count = Annotated[int, msgspec.Meta(ge=0, le=999)]


class Rules(Protocol[S, M, E]):
    """One game's rules, as pure functions of an immutable state."""

    name: str
    set_keys: frozenset[str]
    """The keys by which a set that does not name its game is known."""

    def read_components(self, data: object) -> dict[str, Any]:
        """The set as a record holds it. Raises `BadComponents`."""

    def start(self, raw: RawRecord) -> S:
        """Raises `Mistake` or `BadComponents`."""

    def read_move(self, data: object) -> M:
        """Raises `IllegalMove`."""

    def legal_moves(self, state: S) -> Sequence[M]: ...

    def is_chance(self, move: M) -> bool: ...

    def with_chance(self, state: S, move: M, chance: Chance) -> M:
        """The move with whatever chance it left out filled in."""

    def apply(self, state: S, move: M) -> tuple[S, tuple[E, ...]]:
        """Raises `IllegalMove`."""

    def can_undo(self, step: Step[S, M, E]) -> bool: ...

    def worth_keeping(self, moves: Sequence[M]) -> Sequence[M]:
        """The moves that a record needs to reach the same state."""

    def view(self, state: S, seat: int) -> S:
        """The state without what a person in that seat could not see."""

    def summary(self, state: S) -> dict[str, Any]: ...

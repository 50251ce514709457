"""What the bots have worked out about a game's positions. The next game has others, so it goes with the game."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from weakref import WeakSet

F = TypeVar("F", bound=Callable[..., object])

_CACHES: WeakSet[Any] = WeakSet()


def remembered(most: int) -> Callable[[F], F]:
    """As `lru_cache`, until `forget_positions`."""

    def remember(function: F) -> F:
        _CACHES.add(cached := lru_cache(most)(function))
        return cast("F", cached)

    return remember


class _Position:
    """A state holds its set, which cannot be hashed, so it is known by its identity."""

    def __init__(self, state: object) -> None:
        self.state = state

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Position) and other.state is self.state


def once_per_position(function: F) -> F:
    """For a function whose first argument is a state, and which a table asks in every frame."""

    @remembered(32)
    def recall(position: _Position, *rest: object) -> object:
        return function(position.state, *rest)

    return cast("F", wraps(function)(lambda state, *rest: recall(_Position(state), *rest)))


def forget_positions() -> None:
    for cached in _CACHES:
        cached.cache_clear()

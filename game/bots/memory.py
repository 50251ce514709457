"""What the bots have worked out about a game's positions. The next game has others, so it goes with the game."""

from collections.abc import Callable
from functools import lru_cache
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


def forget_positions() -> None:
    for cached in _CACHES:
        cached.cache_clear()

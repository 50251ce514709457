"""Keeps the sprites of one window size."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from game.ui.kit.render.sprites import Sliced, Sprite

S = TypeVar("S", Sprite, Sliced)

_M_MMAP_THRESHOLD = -3
_WINDOWS = 4
"""The cache holds this many windows' worth of pixels."""


class SpriteCache:
    """It forgets the least recently used sprites once they hold `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._sprites: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], S]) -> S:
        sprite: S | None = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
            return sprite
        self._sprites[key] = sprite = make()
        self._pixels += sprite.pixels
        while self._pixels > self._budget:
            self._pixels -= self._sprites.popitem(last=False)[1].pixels
        return sprite

    @cached_property
    def fleeting(self) -> "SpriteCache":
        """For what spins, zooms or stretches. Every frame has new ones, which would push the table's own out."""
        return SpriteCache(self._budget // 10)


@lru_cache(maxsize=1)
def sprites_for(size: tuple[int, int]) -> SpriteCache:
    """One cache lasts from the first frame, through every scene, until the window is resized."""
    return SpriteCache(_WINDOWS * max(size[0] * size[1], 1280 * 720))


def return_freed_memory() -> None:
    """Left to itself, glibc learns to carve sprites from a heap that never shrinks: 100 MB more after an evening."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            libc = ctypes.CDLL(None)
            libc.mallopt(_M_MMAP_THRESHOLD, 64 * 1024)
            libc.malloc_trim(0)

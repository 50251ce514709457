"""Keeps the sprites of one window size."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property

from game.ui.kit.render.sprites import Sprite

_M_MMAP_THRESHOLD = -3


class SpriteCache:
    """It forgets the least recently used sprites once they hold `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if (sprite := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return sprite
        return self._keep(key, make())

    @cached_property
    def fleeting(self) -> "SpriteCache":
        """For what spins or zooms. Every frame has new ones, which would push the table's own out."""
        return SpriteCache(self._budget // 10)

    def _keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        self._sprites[key] = sprite
        self._pixels += _area(sprite)
        while self._pixels > self._budget:
            self._pixels -= _area(self._sprites.popitem(last=False)[1])
        return sprite


def return_freed_memory() -> None:
    """Left to itself, glibc learns to carve sprites from a heap that never shrinks: 100 MB more after an evening."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, 64 * 1024)


def _area(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height

"""Keeps the sprites of one window size, and has those that will soon be wanted painted ahead."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property

from game.ui.kit.sprites import Sprite

_M_MMAP_THRESHOLD = -3

# A large SVG takes several frames, and pygame lets other threads run meanwhile.
_painter = ThreadPoolExecutor(1, "painter")


class SpriteCache:
    """It forgets the least recently used sprites once they hold `budget` pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._pixels = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._orders: dict[Hashable, Future[Sprite]] = {}

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if (sprite := self._sprites.get(key)) is not None:
            self._sprites.move_to_end(key)
            return sprite
        order = self._orders.pop(key, None)
        return self._keep(key, make() if order is None or order.cancel() else order.result())

    @cached_property
    def fleeting(self) -> "SpriteCache":
        """For what spins or zooms. Every frame has new ones, which would push the table's own out."""
        return SpriteCache(self._budget // 10)

    def order(self, key: Hashable, make: Callable[[], Sprite]) -> bool:
        """Has it made on the painter's thread, so `make` must use no font. Returns whether it is here already."""
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return True
        if key not in self._orders:
            self._orders[key] = _painter.submit(make)
        return False

    def collect(self) -> bool:
        """Takes in what has been painted. Returns whether that was all."""
        for key in [key for key, order in self._orders.items() if order.done()]:
            self._keep(key, self._orders.pop(key).result())
        return not self._orders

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

"""Fresh chance."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The luck of one move.

    It is a hash of the seed and the number of earlier chance moves, so reloading or undoing
    cannot change it, and neither can a new Python.
    """

    def __init__(self, seed: int, earlier: int) -> None:
        self._luck = int.from_bytes(blake2b(b"%x:%x" % (seed, earlier), digest_size=24).digest())

    def below(self, limit: int) -> int:
        self._luck, value = divmod(self._luck, limit)
        return value

    def die(self) -> int:
        return self.below(6) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def draw(self, items: Iterable[T], count: int) -> tuple[T, ...]:
        left = list(items)
        return tuple([left.pop(self.below(len(left))) for _ in range(count)])

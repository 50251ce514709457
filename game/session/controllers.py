"""Who makes a seat's moves."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

M = TypeVar("M", covariant=True)


class Controller(Protocol[M]):
    def moves(self, seat: int) -> Sequence[M]:
        """Those that it has ready for a seat that is to act. It never waits: the session asks again."""


class Person(Generic[M]):
    """At this screen or on paper. The table sends their moves to `Session.play`."""

    def moves(self, seat: int) -> Sequence[M]:
        return ()


class Computer(NamedTuple, Generic[M]):
    think: Callable[[int], M | None]
    """Gives None while it has not made up its mind."""

    def moves(self, seat: int) -> Sequence[M]:
        move = self.think(seat)
        return () if move is None else (move,)


class Script(NamedTuple, Generic[M]):
    """A tutorial's teacher, who plays the next move of a record."""

    move: M

    def moves(self, seat: int) -> Sequence[M]:
        return (self.move,)

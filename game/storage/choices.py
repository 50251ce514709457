"""What set-up remembers of the last table, in any game."""

from collections.abc import Sequence
from typing import Literal, Protocol

from game.engine.protocol import Level

Language = Literal["en", "nb"]


class Chair(Protocol):
    name: str
    bot: Level | None


class Choices(Protocol):
    own_set: str | None
    """The name of a file among the player's sets, or of a shipped set other than the standard one."""

    @property
    def chairs(self) -> Sequence[Chair]: ...

"""What the hall of fame keeps of one game, beyond games played and won."""

from collections.abc import Iterator
from typing import Any


class Honours:
    def count(self, player: str, state: Any, seat: int) -> None:
        """A finished game in which this player had this seat."""

    def keep(self, player: str, session: Any, seat: int) -> None:
        """The same game whole, for honours that need its moves. The latest game comes first."""

    def work(self) -> Iterator[object]:
        """Whatever is slow, once every game is counted. It yields now and then."""
        return iter(())

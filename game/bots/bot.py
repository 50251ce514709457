"""One computer player, for any game."""

from collections.abc import Callable
from typing import Any, Protocol

from game.engine import IllegalMove, Match
from game.engine.decoding import plain
from game.engine.errors import RefusalReason
from game.engine.protocol import ALL_LEVELS


class GameBot(Protocol):
    def move(self, view: Any, seat: int) -> Any:
        """It is only ever handed one seat's view of the game, never the match."""


def _golem_bot(level: str, seed: int) -> GameBot:
    from game.bots.grumblestone.styles import GolemBot

    return GolemBot(level, seed)


def _gruble_bot(level: str, seed: int) -> GameBot:
    from game.bots.gruble import GrubleBot

    return GrubleBot(level, seed)


BOTS: dict[str, Callable[[str, int], GameBot]] = {"grumblestone": _golem_bot, "gruble": _gruble_bot}
"""By the game's name. Each is made from a level and a seed, and imported only then, so the menu waits for none."""


class Bot:
    """`choose` is public."""

    def __init__(self, level: str, seed: int) -> None:
        self._bots = {game: make(level, seed) for game, make in BOTS.items()}

    def choose(self, match: Match[Any, Any, Any], seat: int | None = None) -> dict[str, Any]:
        """A move for `match.play`, with chance left out. `seat` says for whom, where several act at once."""
        summary = match.summary()
        to_act = summary["to_act"] or range(len(summary["seats"]))
        if summary["phase"] == "over":
            raise IllegalMove(RefusalReason.WRONG_PHASE, {"move": "a move", "phase": "over"})
        if seat is not None and seat not in to_act:
            raise IllegalMove(RefusalReason.NOT_TO_ACT, {"seat": seat})
        seat = to_act[0] if seat is None else seat
        return dict(plain(self._bots[match.rules.name].move(match.view(seat), seat)))


def make_bot(level: str, seed: int = 0) -> Bot:
    """The levels are random, easy, normal, hard and expert. The same seed gives the same choices."""
    if level not in ALL_LEVELS:
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(ALL_LEVELS)}")
    return Bot(level, seed)

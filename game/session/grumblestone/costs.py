"""A person's cost per turn, game by game. Each is worked out when it is first looked at, and then kept."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.bots.grumblestone.arena import GolemMatch
from game.session.bot_worker import BotWorker
from game.session.grumblestone.notebook import Notebook
from game.session.grumblestone.study import Study

GAMES_CHARTED = 20


class PlayedSeat(NamedTuple):
    match: GolemMatch
    seat: int

    @property
    def key(self) -> str:
        return f"{self.match.seed}/{len(self.match.steps)}/{self.seat}"


class CostHistory:
    def __init__(self, home: Path, games: Sequence[PlayedSeat]) -> None:
        """The latest game comes last, and is worked out first."""
        self.games, self.notebook = games, Notebook(home)
        self._waiting = [game for game in games if not self.knows(game)]
        self._study: Study | None = None

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def knows(self, game: PlayedSeat) -> bool:
        return game.key in self.notebook.costs

    def cost(self, game: PlayedSeat) -> float | None:
        """In points."""
        return self.notebook.costs.get(game.key)

    def advance(self, worker: BotWorker) -> bool:
        """Returns whether one more game is known."""
        if self.is_done:
            return False
        game = self._waiting[-1]
        study = self._study = self._study or Study(*game)
        study.advance(worker)
        if not study.is_done:
            return False
        cost = study.review.cost_per_turn(game.seat)
        self.notebook.note_cost(game.key, None if cost is None else round(min(100, 100 * cost), 2))
        self._waiting.pop()
        self._study = None
        return True

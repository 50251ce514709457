"""Many games with a set, played in other processes while the window looks on."""

import multiprocessing
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from game.bots.cores import cores, leave_ctrl_c_to_the_parent
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.figures import Figures, Outcome, outcome_of

GAMES = 600


class BalanceTest:
    def __init__(self, components: Mapping[str, Any], players: int, giant: str | None = None) -> None:
        """Raises `OSError` if no process can be started."""
        self.players, self.giant, self.games = players, giant, GAMES
        self.figures = Figures()
        self.is_running = True
        self._outcomes: list[Outcome] = []
        # One core is left for the window.
        self._pool = multiprocessing.get_context("spawn").Pool(max(1, cores() - 1), leave_ctrl_c_to_the_parent)
        series = Series(components, [Entrant("normal")] * players, 0, {"giant": giant} if giant is not None else {})
        self._coming = self._pool.imap(partial(outcome_of, series), range(self.games))

    def collect(self) -> None:
        """Takes in the games that have ended, without waiting."""
        with suppress(multiprocessing.TimeoutError):
            while self.is_running and len(self._outcomes) < self.games:
                self._outcomes.append(self._coming.next(timeout=0))
            self.stop()
        if len(self._outcomes) > self.figures.games:
            self.figures = Figures.of(self._outcomes)

    def stop(self) -> None:
        self.is_running = False
        self._pool.terminate()

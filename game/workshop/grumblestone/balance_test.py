"""Many games with a set, played in other processes while the window looks on."""

import multiprocessing
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from game.bots.cores import cores, leave_ctrl_c_to_the_parent
from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.figures import Figures, Outcome, outcome_of
from game.engine.protocol import Level

GAMES = 600
"""For each level."""
FAMILY_LEVELS: tuple[Level, ...] = ("easy", "normal")


class BalanceTest:
    def __init__(self, components: Mapping[str, Any], players: int, giant: str | None = None) -> None:
        """Raises `OSError` if no process can be started."""
        self.players, self.giant, self.games = players, giant, GAMES * len(FAMILY_LEVELS)
        self.figures = {level: Figures() for level in FAMILY_LEVELS}
        self.is_running = True
        self._outcomes: list[Outcome] = []
        # One core is left for the window.
        self._pool = multiprocessing.get_context("spawn").Pool(max(1, cores() - 1), leave_ctrl_c_to_the_parent)
        options = {"giant": giant} if giant is not None else {}
        series = [Series(components, [Entrant(level)] * players, 0, options) for level in FAMILY_LEVELS]
        self._coming = self._pool.imap(partial(_turn_about, series), range(self.games))

    @property
    def played(self) -> int:
        return sum(figures.games for figures in self.figures.values())

    def collect(self) -> None:
        """Takes in the games that have ended, without waiting."""
        with suppress(multiprocessing.TimeoutError):
            while self.is_running and len(self._outcomes) < self.games:
                self._outcomes.append(self._coming.next(timeout=0))
            self.stop()
        if len(self._outcomes) > self.played:
            levels = len(FAMILY_LEVELS)
            self.figures = {level: Figures.of(self._outcomes[n::levels]) for n, level in enumerate(FAMILY_LEVELS)}

    def stop(self) -> None:
        self.is_running = False
        self._pool.terminate()


def _turn_about(series: Sequence[Series], number: int) -> Outcome:
    """So that a test that is stopped has as many games of each."""
    game, which = divmod(number, len(series))
    return outcome_of(series[which], game)

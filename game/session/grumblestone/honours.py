"""Each player's games and wins with each golem, and their latest games."""

from collections import Counter, defaultdict
from typing import Any

from game.engine.grumblestone.state import State
from game.session.grumblestone.costs import GAMES_CHARTED, PlayedSeat
from game.session.honours import Honours


class GolemHonours(Honours):
    def __init__(self) -> None:
        self.games = defaultdict[str, Counter[str]](Counter)
        self.wins = defaultdict[str, Counter[str]](Counter)
        self.latest = defaultdict[str, list[PlayedSeat]](list)
        """The latest comes last."""

    def count(self, player: str, state: State, seat: int) -> None:
        self.games[player][state.players[seat].golem] += 1
        self.wins[player][state.players[seat].golem] += seat in state.winners

    def keep(self, player: str, session: Any, seat: int) -> None:
        """Not if the computer began in that seat, since some of its choices were not the player's."""
        if len(self.latest[player]) < GAMES_CHARTED and not any(session.notes.first_bots[seat : seat + 1]):
            self.latest[player].insert(0, PlayedSeat(session.match, seat))

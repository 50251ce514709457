"""Each player's games and wins with each golem."""

from collections import Counter, defaultdict

from game.engine.grumblestone.state import State
from game.session.honours import Honours


class GolemHonours(Honours):
    def __init__(self) -> None:
        self.games = defaultdict[str, Counter[str]](Counter)
        self.wins = defaultdict[str, Counter[str]](Counter)

    def count(self, player: str, state: State, seat: int) -> None:
        self.games[player][state.players[seat].golem] += 1
        self.wins[player][state.players[seat].golem] += seat in state.winners

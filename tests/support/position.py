"""A position that a rule test can play on, whether or not a real game led to it."""

import pytest

from game.engine import IllegalMove
from game.engine.chance import Chance


class Position:
    def __init__(self, rules, state):
        self.rules = rules
        self.state = state
        self.events = []

    def play(self, *moves):
        for move in moves:
            self.state, events = self.rules.apply(self.state, self.rules.with_chance(self.state, move, Chance(0, 0)))
            self.events += events
        return self

    def refuses(self, move):
        """The kind of refusal. Fails the test if the move is legal."""
        with pytest.raises(IllegalMove) as refusal:
            self.play(move)
        return refusal.value.why

    def legal(self, kind=object):
        return {move for move in self.rules.legal_moves(self.state) if isinstance(move, kind)}

    @property
    def summary(self):
        return self.rules.summary(self.state)

    @property
    def phase(self):
        return self.summary["phase"]

    @property
    def to_act(self):
        return self.summary["to_act"]

    @property
    def winners(self):
        return self.summary["winners"]

    def each(self, figure):
        """One figure of the summary, for every seat."""
        return [seat[figure] for seat in self.summary["seats"]]

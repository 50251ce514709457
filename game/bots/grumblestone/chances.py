"""The chances that the coach shows and reckons with, so that its figures and the graph share one scale."""

from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.forecast import forecast
from game.engine.grumblestone.state import State


class ShownChances:
    def __init__(self) -> None:
        self._estimate = Estimate()

    def of(self, state: State) -> list[float]:
        return forecast(self._estimate, state)

    def value(self, state: State, seat: int) -> float:
        return self.of(state)[seat]

"""Normal golems with people's habits. Tuning never sees those in `HABITS`, so they can confirm it."""

from game.bots.grumblestone.arena import Entrant, GolemMatch, Series
from game.bots.grumblestone.heuristic import HeuristicEvaluator, HeuristicWeights
from game.bots.grumblestone.search import Effort, Search
from game.bots.grumblestone.styles import GolemBot, PlayStyle
from game.engine.grumblestone.moves import Attack, Move
from game.engine.grumblestone.state import Phase, State


class _PicksOn(GolemBot):
    match: GolemMatch

    def victim(self, state: State, rivals: list[int]) -> int | None:
        """`rivals` are in the order that they play. With None it chooses as Normal does."""
        raise NotImplementedError

    def move(self, state: State, seat: int) -> Move:
        if state.phase is not Phase.RUMBLE:
            return super().move(state, seat)
        victim = self.victim(state, sorted(state.rivals, key=lambda rival: (rival - seat) % len(state.players)))
        choices = Search(HeuristicEvaluator(HeuristicWeights()), Effort(), seat).rumble_choices(state)
        return max(choices, key=lambda choice: (_hits(choice.move, victim), choice.value)).move


class HitsTheLeader(_PicksOn):
    def victim(self, state: State, rivals: list[int]) -> int:
        return max(rivals, key=lambda rival: state.players[rival].hearts)


class HitsTheWeakest(_PicksOn):
    def victim(self, state: State, rivals: list[int]) -> int:
        return min(rivals, key=lambda rival: state.players[rival].hearts)


class HitsBack(_PicksOn):
    def victim(self, state: State, rivals: list[int]) -> int | None:
        turns = reversed(list(zip(self.match.positions, self.match.steps, strict=False)))
        return next((before.turn for before, step in turns if _hits(step.move, state.turn)), None)


class HitsAnyone(_PicksOn):
    """No habit of people's. Tuning uses it, so that no golem counts on being left alone."""

    def victim(self, state: State, rivals: list[int]) -> int:
        return self._luck.choice(rivals)


def _hits(move: Move, seat: int | None) -> bool:
    return isinstance(move, Attack) and move.target == seat


class SeriesWithMemories(Series):
    """A bot is handed only the position, which does not say who hit whom."""

    def seat(self, number: int) -> tuple[GolemMatch, list[GolemBot]]:
        match, bots = super().seat(number)
        for bot in bots:
            if isinstance(bot, _PicksOn):
                bot.match = match
        return match, bots


TARGETING = {
    "hit the leader": Entrant("normal", kind=HitsTheLeader),
    "hit the weakest": Entrant("normal", kind=HitsTheWeakest),
    "hit back": Entrant("normal", kind=HitsBack),
}
"""With one rival these are Normal."""
HABITS = {**TARGETING, "never reroll": Entrant("normal", PlayStyle(Effort(changes=0), HeuristicWeights()))}

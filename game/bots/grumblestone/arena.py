"""Many games of GrumbleStone between computer players."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import permutations
from typing import Any, NamedTuple

import msgspec

from game.bots.grumblestone.styles import GolemBot, PlayStyle
from game.engine import Match
from game.engine.chance import Chance
from game.engine.decoding import FORMAT
from game.engine.grumblestone.components import Components, read_components
from game.engine.grumblestone.events import Event
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.setting_up import set_up
from game.engine.grumblestone.state import USUAL_LANDSLIDE_ROUND, Options, State

GolemMatch = Match[State, Move, Event]


class Entrant(NamedTuple):
    level: str
    style: PlayStyle | None = None
    kind: type[GolemBot] = GolemBot
    """With `style`, for the tools, which also try players that the box does not offer."""


class Series(NamedTuple):
    """Each game depends on the seed and its own number alone, so it does not matter which core plays it."""

    components: Mapping[str, Any]
    entrants: Sequence[Entrant]
    seed: int
    options: Mapping[str, Any] = {}

    def seating(self, number: int) -> list[int]:
        """The entrant in each seat. They move round one seat for each game."""
        return [(seat + number) % len(self.entrants) for seat in range(len(self.entrants))]

    def seat(self, number: int) -> tuple[GolemMatch, list[GolemBot]]:
        luck, players = Chance(self.seed, number), len(self.entrants)
        golems = line_up(list(self.components["golems"]), players, number // players)
        match = new_fight(self.components, golems, luck.below(1 << 52), self.options)
        entrants = [self.entrants[entrant] for entrant in self.seating(number)]
        return match, [kind(level, luck.below(1 << 32), style) for level, style, kind in entrants]

    def play(self, number: int) -> GolemMatch:
        match, bots = self.seat(number)
        while not (state := match.state).ending:
            match.advance(bots[state.turn].move(match.view(state.turn), state.turn))
        return match


def line_up(golems: Sequence[str], players: int, number: int) -> list[str]:
    """Every order of the golems in turn, such that each round of the golems gives each of them each seat once."""
    steps = list(permutations(range(1, len(golems)), players - 1))
    cycle, first = divmod(number, len(golems))
    return [golems[(first + step) % len(golems)] for step in (0, *steps[cycle % len(steps)])]


def new_fight(
    components: Mapping[str, Any], golems: Sequence[str], seed: int, options: Mapping[str, Any] | None = None
) -> GolemMatch:
    """Nobody is there to call in the landslide, so it is on from the start."""
    seats = [{"name": golem, "golem": golem} for golem in golems]
    options = {"landslide": USUAL_LANDSLIDE_ROUND, **(options or {})}
    header = {"format": FORMAT, "game": "grumblestone", "seed": seed, "options": options}
    start = set_up(_read(msgspec.msgpack.encode(components)), golems, msgspec.convert(options, Options))
    return Match(GRUMBLESTONE, seed, start, {**header, "seats": seats, "components": components})


@lru_cache(maxsize=2)
def _read(packed: bytes) -> Components:
    """Once for a series: proofreading a set takes as long as a whole game of random moves."""
    return read_components(msgspec.msgpack.decode(packed))

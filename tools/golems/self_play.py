"""Games for the estimate to learn from, and their positions as arrays."""

import copy
import random
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import Any, NamedTuple

from game.bots.grumblestone.arena import GolemMatch, new_fight
from game.bots.grumblestone.features import features_of, seats_in_order
from game.bots.grumblestone.giant_features import giant_features
from game.bots.grumblestone.heuristic import HeuristicWeights
from game.bots.grumblestone.search import Effort
from game.bots.grumblestone.stock import Stock
from game.bots.grumblestone.styles import GolemBot, PlayStyle
from game.engine.grumblestone.mat import SIZE
from game.engine.grumblestone.moves import End, Move
from game.engine.grumblestone.state import Phase, State
from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set

_PLAYERS = (2, 2, 2, 2, 3, 4)
"""A game of four also passes through positions of three and of two."""
_ALLIES = (1, 1, 1, 1, 2, 2, 3, 4)
_WHIMS = 0.05
_VARIED = 0.5


class Position(NamedTuple):
    seats: list[int]
    features: list[list[int]]
    """A row for each of `seats`."""


class Lesson(NamedTuple):
    positions: list[Position]
    winners: tuple[int, ...]


def position_of(state: State) -> Position:
    seats = seats_in_order(state)
    return Position(seats, [list(chain(*groups)) for groups in features_of(state, seats, Stock(state))])


def turn_ends(match: GolemMatch) -> Iterator[State]:
    return (before.state for before, step in pairwise(match.steps) if isinstance(step.move, End))


def lesson(seed: int, by_thumb: bool, number: int) -> Lesson:
    """One game. The first lessons are played `by_thumb`, when there is no estimate yet to play by."""
    luck = random.Random(f"{seed}/{number}")
    components = grumblestone_set(luck.choice(list(SHIPPED_SETS)))
    if luck.random() < _VARIED:
        components = _varied(components, luck)
    golems = luck.sample(list(components["golems"]), luck.choice(_PLAYERS))
    match = new_fight(components, golems, luck.getrandbits(52), {"landslide": luck.choice((12, 25, 25, 25))})
    strategies = [GolemBot("hard", style=_quirky(luck) if by_thumb or luck.random() < 0.08 else None) for _ in golems]
    while not (state := match.state).ending:
        whim = state.phase is Phase.GRUMBLE and luck.random() < _WHIMS
        match.advance(_whim(match, luck) if whim else strategies[state.turn].move(state, state.turn))
    return Lesson([position_of(state) for state in turn_ends(match)], match.state.winners)


def giant_lesson(seed: int, by_thumb: bool, number: int) -> Lesson:
    """One fight with a giant. Seat 0 stands for all the golems, and seat 1, whose features are 0, for the giant."""
    luck = random.Random(f"giant/{seed}/{number}")
    components = _varied(grumblestone_set(luck.choice(list(SHIPPED_SETS))), luck)
    golems, giant = (
        luck.sample(list(components["golems"]), luck.choice(_ALLIES)),
        luck.choice(list(components["giants"])),
    )
    card = components["giants"][giant]
    card["hearts"] = [round(hearts * luck.uniform(0.7, 1.5)) for hearts in card["hearts"]]
    card["mat"] = [_reprinted(row, "AAHSGG......", 0.08, luck) for row in card["mat"]]
    match = new_fight(components, golems, luck.getrandbits(52), {"giant": giant})
    bot = GolemBot("hard", style=_quirky(luck) if by_thumb else None)
    while not (state := match.state).ending:
        whim = state.phase in (Phase.RUMBLE, Phase.GRUMBLE) and luck.random() < _WHIMS
        match.advance(_whim(match, luck) if whim else bot.move(state, state.turn))
    starts = [state for last, state in pairwise(match.positions) if state.phase is Phase.ROLL is not last.phase]
    rows = [list(chain(*giant_features(state, state.giant))) for state in starts if state.giant]
    return Lesson([Position([0, 1], [row, [0] * len(row)]) for row in rows], (0,) if match.state.winners else (1,))


def _whim(match: GolemMatch, luck: random.Random) -> Move:
    """The search asks about positions that good play never reaches, such as a full purse or a badly laid tile."""
    moves = match.rules.legal_moves(match.state)
    return End() if End() in moves and luck.random() < 0.5 else luck.choice(moves)


def _quirky(luck: random.Random) -> PlayStyle:
    return PlayStyle(Effort(), HeuristicWeights(*(weight * luck.uniform(0.5, 1.6) for weight in HeuristicWeights())))


def _varied(components: dict[str, Any], luck: random.Random) -> dict[str, Any]:
    """Other hearts, purses, mats and tiles, so that the estimate learns the game rather than one set."""
    varied = copy.deepcopy(components)
    wildness = luck.choice((0.02, 0.02, 0.06, 0.15))
    for golem in varied["golems"].values():
        golem["hearts"] = max(5, golem["hearts"] + round(luck.gauss(0, 2 + 20 * wildness)))
        golem["max_hearts"] = golem["hearts"] + luck.randint(0, 8)
        golem["grumbles"] = max(0, golem["grumbles"] + luck.randint(-2, 2))
        golem["mat"] = [_reprinted(row, "AHSGG" + "." * 2 * SIZE, 2 * wildness, luck) for row in golem["mat"]]
    for name, rows in varied["tiles"].items():
        varied["tiles"][name] = [_reprinted(row, "AAHSSGG.", 2 * wildness, luck) for row in rows]
    for kind, prices in varied["perpetuals"].items():
        dearer = luck.choice((-1, 0, 0, 1))
        varied["perpetuals"][kind] = [max(1, price + dearer) for price in prices]
    return varied


def _reprinted(row: str, marks: str, odds: float, luck: random.Random) -> str:
    return "".join(luck.choice(marks) if mark != "_" and luck.random() < odds else mark for mark in row)

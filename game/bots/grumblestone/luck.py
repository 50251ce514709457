"""One turn taken apart: what each roll and draw gave, and what each choice cost.

Luck is the worth of what came less the mean worth of all that could have come. So it averages zero, however good or
bad the estimate is.
"""

import math
from collections.abc import Sequence
from itertools import permutations, product
from statistics import fmean

from msgspec.structs import replace

from game.bots.grumblestone.advice import Adviser
from game.bots.grumblestone.estimate import Estimate
from game.bots.grumblestone.review import Better, Source, Swing, TurnReport
from game.bots.grumblestone.search import Effort, Search, after
from game.engine.chance import Chance
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import End, Move, Reroll, Roll
from game.engine.grumblestone.state import State

_ROLLS = [(first, second) for first, second in product(NUMBERS, NUMBERS)]
_MOST_DRAWS = 40


def examine(start: int, state: State, moves: Sequence[Move]) -> TurnReport:
    """`state` is at position `start`, before the turn's roll."""
    adviser, estimate = Adviser(state.turn), Estimate()
    shares = _shares(state, estimate.chances(state))
    swings, betters = list[Swing](), dict[int, Better]()
    for position, move in enumerate(moves, start):
        cost, better = adviser.weigh(state, move)
        if better:
            betters[position] = better
        if cost:
            swings.append(Swing(position, Source.CHOICE, [-cost * share for share in shares]))
        if isinstance(move, Roll | Reroll):
            luck = _of_a_roll(adviser, state, move) if isinstance(move, Roll) else _of_a_reroll(adviser, state, move)
            swings.append(Swing(position, Source.DICE, [luck * share for share in shares]))
        elif isinstance(move, End) and move.drawn:
            swings.append(Swing(position, Source.BAG, _of_a_draw(estimate, state, move, position)))
        state = after(state, move)
    return TurnReport(swings, betters)


def _shares(state: State, chances: Sequence[float]) -> list[float]:
    """What each seat gains when the active one gains 1. Allies gain with it, and rivals lose by their chances."""
    if state.giant:
        return [1] * len(chances)
    theirs = math.fsum(chances[seat] for seat in state.rivals) or math.inf
    return [1 if seat == state.turn else -chance / theirs for seat, chance in enumerate(chances)]


def _of_a_roll(adviser: Adviser, state: State, roll: Roll) -> float:
    worths = {dice: adviser.outlook(after(state, replace(roll, dice=dice))) for dice in _ROLLS if dice[0] <= dice[1]}
    first, second = sorted(roll.given(roll.dice, "dice"))
    luck = worths[first, second] - fmean(worths[min(dice), max(dice)] for dice in _ROLLS)
    return luck + _of_the_giants_dice(state, roll) if roll.giant else luck


def _of_the_giants_dice(state: State, roll: Roll) -> float:
    estimate = Estimate()

    def worth(dice: tuple[int, int] | None) -> float:
        search = Search(estimate, Effort(placements=0), state.turn)
        return search.tumble(after(state, replace(roll, giant=dice)), 0).value

    return worth(roll.giant) - fmean(map(worth, _ROLLS))


def _of_a_reroll(adviser: Adviser, state: State, reroll: Reroll) -> float:
    return adviser.worth_of_face(state, reroll.die, reroll.given(reroll.value, "value")) - adviser.worth(state, reroll)


def _of_a_draw(estimate: Estimate, state: State, end: End, position: int) -> list[float]:
    """Where there are too many draws to try, a fair sample stands in."""
    if math.perm(len(state.bag), state.to_draw) <= _MOST_DRAWS:
        draws = list(permutations(state.bag, state.to_draw))
    else:
        draws = [Chance(position, number).draw(state.bag, state.to_draw) for number in range(_MOST_DRAWS)]
    others = zip(*(estimate.chances(after(state, End(draw))) for draw in draws), strict=True)
    return [real - fmean(other) for real, other in zip(estimate.chances(after(state, end)), others, strict=True)]

"""What a rival's next turn may do to a golem, as the table stands. The engine plays out each roll."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from statistics import fmean, median_high
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.memory import once_per_position, remembered
from game.engine.grumblestone.events import Attacked
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.grumble import perpetual_purchases
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import Attack, Perpetual
from game.engine.grumblestone.rumble import fire
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.tumble import ways_to_assign
from game.engine.grumblestone.turn import begin_turn, with_player

Dice = tuple[int, int]

_ROLLS: list[Dice] = list(product(NUMBERS, NUMBERS))
_AMPLE_HEARTS = 24
"""They pay for nudging any roll into any other, and for a boost."""


class Threat(NamedTuple):
    """Blows are counted after shields."""

    usual: int = 0
    """The median, with the dice as they fall and nothing paid."""
    hardest: int = 0
    """With the best roll, a boost, and the attack perpetuals that it can buy."""
    by_luck: float = 0
    """The chance that the dice, as they fall, let it fell the golem."""
    chance: float = 0
    """The same, if it rerolls and nudges as far as its hearts go."""


@dataclass(frozen=True)
class _Turn:
    """The start of a turn, known by all that its attack depends on, so that it is worked out once in a round."""

    key: object
    state: State = field(compare=False)

    @classmethod
    def of(cls, state: State) -> "_Turn":
        player = state.active
        return cls((state.turn, player.mat, player.perpetuals, player.power, state.frozen), state)


@once_per_position
def threat_of(state: State, rival: int, seat: int) -> Threat:
    start = begin_turn(replace(state, turn=rival, round=state.round + (rival <= state.turn)), [])
    if start.turn != rival or start.phase is not Phase.ROLL or seat not in start.rivals:
        return Threat()
    armed = start
    while Perpetual("attack") in perpetual_purchases(armed):
        armed = GRUMBLESTONE.apply(armed, Perpetual("attack"))[0]

    @cache
    def damage(attack: int, boost: bool) -> int:
        """The price of a boost is seen to apart."""
        aiming = replace(
            _with_hearts(start, _AMPLE_HEARTS), phase=Phase.RUMBLE, haul=start.haul._replace(attack=attack)
        )
        events = GRUMBLESTONE.apply(aiming, Attack(seat, boost))[1]
        return next(event.damage for event in events if isinstance(event, Attacked))

    def blows(hearts: int) -> list[int]:
        """For each roll, if it has so many hearts as it assigns the dice."""
        rolls = _attacks(_Turn.of(armed), min(hearts, _hearts_that_matter(armed)))
        return [max([damage(*attack) for attack in attacks]) for attacks in rolls]

    left, hearts = start.players[seat].hearts, min(start.active.hearts, _AMPLE_HEARTS)
    plain = [damage(max(attacks)[0], False) for attacks in _attacks(_Turn.of(start), _hearts_that_matter(start))]
    threat = Threat(median_high(plain), max(blows(hearts)), fmean([blow >= left for blow in blows(hearts)]))
    if not threat.by_luck:
        return threat
    felling = cache(
        lambda hearts: {dice: float(blow >= left) for dice, blow in zip(_ROLLS, blows(hearts), strict=True)}
    )
    return threat._replace(chance=_all_out(armed, hearts, lambda n: felling(min(n, _hearts_that_matter(armed)))))


def _with_hearts(state: State, hearts: int) -> State:
    return with_player(state, state.turn, replace(state.active, hearts=hearts, max_hearts=_AMPLE_HEARTS))


def _hearts_that_matter(state: State) -> int:
    """More than these add nothing to an attack."""
    boost = state.active.power.boost
    return 1 + (boost.hearts if boost else 0)


@remembered(64)
def _attacks(turn: _Turn, hearts: int) -> list[set[tuple[int, bool]]]:
    """For each roll, each attack that it can fire, and whether a boost can then be paid for."""
    state = _with_hearts(turn.state, hearts)

    @cache
    def attack(rows: tuple[int, ...], columns: tuple[int, ...]) -> tuple[int, bool]:
        fired = fire(state, rows, columns, [])
        return fired.haul.attack, fired.can_boost

    return [{attack(way.rows, way.columns) for way in ways_to_assign(replace(state, dice=dice))} for dice in _ROLLS]


def _all_out(state: State, hearts: int, felling: Callable[[int], dict[Dice, float]]) -> float:
    """`felling` gives 1 for the dice that do it with so many hearts left."""
    power = state.active.power

    @cache
    def chances(hearts: int, rerolls: int, nudges: int) -> dict[Dice, float]:
        here, best = replace(_with_hearts(state, hearts), rerolls=rerolls, nudges=nudges), dict(felling(hearts))
        if here.active.can_pay(here.reroll_price):
            later = chances(hearts - here.reroll_price, min(rerolls + 1, power.free_rerolls), nudges)
            keeping = {kept: sum([later[kept, face] for face in NUMBERS]) / len(NUMBERS) for kept in NUMBERS}
            best = {(a, b): max(now, keeping[a], keeping[b]) for (a, b), now in best.items()}
        if here.active.can_pay(here.nudge_price):
            near = chances(hearts - here.nudge_price, rerolls, min(nudges + 1, power.free_nudges)).get
            best = {
                (a, b): max(now, near((a - 1, b), 0), near((a + 1, b), 0), near((a, b - 1), 0), near((a, b + 1), 0))
                for (a, b), now in best.items()
            }
        return best

    return fmean(chances(hearts, 0, 0).values())

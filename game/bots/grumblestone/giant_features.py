"""A fight with a giant before a roll, as the whole numbers that its estimate is fitted to.

None names a giant or a golem. After a change here, fit that estimate again.
"""

from math import isqrt

from game.bots.grumblestone.features import Features, Group
from game.bots.grumblestone.holes import holes_in
from game.bots.grumblestone.yields import plain_icons
from game.bots.memory import remembered
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.mat import CELLS, SIZE, Mat
from game.engine.grumblestone.powers import GIANT_POWERS, NO_GIANT_POWER, POWERS
from game.engine.grumblestone.state import State

_MOST = 127


def giant_features(state: State, giant: Giant) -> Features:
    count, power = len(state.players), giant.power
    attack, healing, shields, income = plain_icons(giant.mat)
    healing, shields = healing + 3 * power.heals, shields + 3 * power.shields
    golems = [_golem(p.golem, p.level, p.mat, p.perpetuals) for p in state.players]
    hearts = [player.hearts for player in state.players]
    # In thirds of a heart for each turn, since an icon fires in one turn of three.
    dealt = max(1, sum([max(golem[0] - shields, golem[0] // 4) - healing for golem in golems]) // count)
    blow = attack + 3 * giant.rage + 3 * power.thorns // 2
    drains = [max(blow - max(0, golem[2] - 3 * power.pierces), blow // 4) - golem[1] for golem in golems]
    lives = [_turns(left, drain, giant.rage_every) for left, drain in zip(hearts, drains, strict=True)]
    weakest = lives.index(min(lives))
    to_topple = min(24 * giant.hearts // (count * dealt), _MOST)
    team = tuple([2 * sum(figures) // count for figures in zip(*golems, strict=True)])
    purse = sum([min(player.grumbles, 12) for player in state.players]) // count
    calm = (-state.round % giant.rage_every) * 4 + 4 * (count - state.turn) // count
    groups = (
        (count, count == 1, giant.hearts // count, isqrt(64 * giant.hearts // count), min(giant.hearts, 12)),
        (giant.rage, 12 // giant.rage_every, calm, giant.price, max(0, giant.price - giant.grumbles)),
        (attack, healing, shields, income, 6 * income * count // max(1, giant.price), giant.mat.covered),
        _giant_powers(giant.card.power, giant.level, giant.mat),
        team,
        (min(hearts), min(*hearts, 6), sum(hearts) // count, hearts[state.turn], purse, state.active.grumbles),
        (dealt, max(drains) + 30, lives[weakest], sum(lives) // count, to_topple, min(to_topple, 24)),
        (max(0, lives[weakest] - to_topple), max(0, to_topple - lives[weakest]), *golems[weakest][1:3]),
    )
    return tuple([tuple([max(0, min(figure, _MOST)) for figure in group]) for group in groups])


@remembered(1024)
def _turns(hearts: int, drain: int, rage_every: int) -> int:
    """In eighths: how many turns these hearts last, while the rage grows."""
    turns, left = 0, 3 * hearts * rage_every
    while turns < _MOST and left > (lost := drain * rage_every + 3 * turns // 8):
        turns, left = turns + 8, left - lost
    return turns + (8 * left // lost if turns < _MOST else 0)


@remembered(1024)
def _golem(golem: str, level: int, mat: Mat, perpetuals: tuple[str, ...]) -> Group:
    """Attack, healing and shields come first."""
    power, best, holes = POWERS[golem][level], POWERS[golem][2], holes_in(mat.cover)
    attack, hearts, shields, grumbles = plain_icons(mat, power.prism)
    attack += 3 * perpetuals.count("attack") + 2 * power.strike_back
    forces = attack, hearts + 3 * power.cure, shields + 3 * perpetuals.count("shield"), grumbles + 2 * power.pilfers
    room = len(CELLS) - mat.covered, holes.singles, holes.shore, mat.best_row, mat.best_column, 4 * level
    dice = power.free_rerolls + power.free_nudges + power.same_axis
    kinds = power.freezes, power.boost.attack if power.boost else 0, dice, best.freezes, best.cure, best.strike_back
    return *forces, *room, *[2 * kind for kind in kinds]


@remembered(256)
def _giant_powers(name: str | None, level: int, mat: Mat) -> Group:
    """What it has, and what it is working towards."""
    power, best = (GIANT_POWERS[name][n] if name else NO_GIANT_POWER for n in (level, 2))
    nearness = mat.best_row, mat.best_column, mat.best_row == SIZE
    return (
        *nearness,
        power.steals,
        power.thorns,
        power.pierces,
        best.shields,
        best.heals,
        best.steals,
        best.thorns,
        best.pierces,
    )

"""A golem as the numbers that its strength is fitted to, and the small changes that tuning may make to it."""

import random
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.engine.grumblestone.components import Golem
from game.engine.grumblestone.mat import SIZE

Floats = NDArray[np.float64]

_ICONS = "AHSG"
_MOST_GRUMBLES = 3
_PRINTED = range(6, 13)
_COVERED_EARLY = np.array([1, 0.8, 0.5, 0.25, 0.1, 0])[:, None]
"""By row. A beginner lays each tile in the first gap, whatever is printed there."""
_TASTES = ((0, 0, 0, 1), (1, 0.7, 0.6, 0.3), (0.5, 0.8, 0.48, 0.5))
"""What each icon is worth in choosing a way to play the dice: to a miser, to Easy, and to Normal in a crowd."""


@lru_cache(maxsize=4096)
def traits(golem: Golem) -> Floats:
    cells = np.array([list(row) for row in golem.mat])
    printed = np.array([cells == icon for icon in _ICONS])
    hauls = printed.sum(2)[:, :, None] + printed.sum(1)[:, None, :]
    earned = []
    for taste in _TASTES:
        worth = np.tensordot(taste, hauls, 1)
        earned.append(np.where(worth >= worth.T, hauls[-1], hauls[-1].T))
    early = (printed * _COVERED_EARLY).sum((1, 2))
    luck = [SIZE * (earned[0] >= 3).mean(), SIZE * (earned[0] == 0).mean()]
    return np.array([golem.grumbles, *printed.sum((1, 2)), *early, *(3 * e.mean() for e in earned), *luck])


def changed(golem: Golem, luck: random.Random, times: int) -> Golem:
    """Hearts stay as they are: a table that hits the weakest would gang up on a golem with one fewer."""
    for _ in range(times):
        trial = luck.choices((_other_purse, _upside_down, _reprinted), (2, 1, 10))[0](golem, luck)
        if 0 <= trial.grumbles <= _MOST_GRUMBLES and sum(map("".join(trial.mat).count, _ICONS)) in _PRINTED:
            golem = trial
    return golem


def _other_purse(golem: Golem, luck: random.Random) -> Golem:
    return replace(golem, grumbles=golem.grumbles + luck.choice((-1, 1)))


def _upside_down(golem: Golem, _luck: random.Random) -> Golem:
    return replace(golem, mat=golem.mat[::-1])


def _reprinted(golem: Golem, luck: random.Random) -> Golem:
    """A mat gains only icons that it has, so that it keeps its character."""
    cells = list("".join(golem.mat))
    place = luck.choice([number for number, mark in enumerate(cells) if mark != "."])
    gains, loses = luck.choice(((True, False), (False, True), (True, True)))
    if gains:
        cells[luck.choice([number for number, mark in enumerate(cells) if mark == "."])] = cells[place]
    if loses:
        cells[place] = "."
    return replace(golem, mat=tuple("".join(cells[n : n + SIZE]) for n in range(0, len(cells), SIZE)))

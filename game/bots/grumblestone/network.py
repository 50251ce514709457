"""A small neural network that scores one player against the others, in exact whole numbers.

A player's score is the sum of the first half of the hidden units less the sum of the second half. Each unit is
max(0, weights · the player's features + weights · every player's features + bias).

Plain Python would be ten times too slow for that, and floats could round differently on another machine. So the units
lie side by side in one long integer, 32 bits each, and one multiplication or addition works on all of them.
"""

from collections.abc import Sequence
from itertools import accumulate
from operator import mul

import msgspec

from game.bots.grumblestone.features import Features, Group
from game.bots.memory import remembered

ONE = 1 << 16
"""A weight or a score of 1."""

_LANE = 32
_ALL_BITS = (1 << _LANE) - 1


class NetworkWeights(msgspec.Struct):
    """A row for each feature, and in it a number for each hidden unit."""

    groups: list[int]
    """How many features each group has."""
    own: list[list[int]]
    shared: list[list[int]]
    bias: list[int]


class Network:
    def __init__(self, weights: NetworkWeights) -> None:
        ends, units = list(accumulate(weights.groups)), len(weights.bias)
        self._rows = [
            (list(map(_packed, weights.own[start:end])), list(map(_packed, weights.shared[start:end])))
            for start, end in zip([0, *ends], ends, strict=False)
        ]
        # Each lane is offset by its top bit, so that it never borrows from the next, and that bit tells its sign.
        self._lowest_bits = _packed([1] * units)
        self._bias = _packed(weights.bias) + (self._lowest_bits << _LANE - 1)
        self._half = units // 2 * _LANE
        self._first_half = (1 << self._half) - 1
        self._sums = remembered(8192)(self._weigh)

    def scores(self, players: Sequence[Features]) -> list[int]:
        owns, everyone, sums = [], self._bias, self._sums
        for features in players:
            mine = 0
            for number, group in enumerate(features):
                own, shared = sums(number, group)
                mine += own
                everyone += shared
            owns.append(mine)
        return [self._score(mine + everyone) for mine in owns]

    def _weigh(self, number: int, group: Group) -> tuple[int, int]:
        own, shared = self._rows[number]
        return sum(map(mul, group, own)), sum(map(mul, group, shared))

    def _score(self, units: int) -> int:
        active = units & (units >> _LANE - 1 & self._lowest_bits) * (_ALL_BITS >> 1)
        # As casting out nines adds a number's digits, this remainder adds its lanes.
        return (active & self._first_half) % _ALL_BITS - (active >> self._half) % _ALL_BITS


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << lane * _LANE for lane, number in enumerate(numbers))

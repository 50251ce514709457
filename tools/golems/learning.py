"""Fits the network's weights to lessons."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.bots.grumblestone.network import ONE, NetworkWeights
from tools.golems.self_play import Lesson

Floats = NDArray[np.float32]

UNITS = 32
MOST_SEATS = 4
_SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)
_BATCH = 512
_DECAY = 0.03
_LAMBDA = 0.6


@dataclass
class Positions:
    """The positions of many games, in the order that they were played. Rows for crumbled seats are zero."""

    features: NDArray[np.int8]
    living: NDArray[np.bool_]
    won: NDArray[np.bool_]
    turns_left: NDArray[np.int16]

    @classmethod
    def of(cls, lessons: Sequence[Lesson]) -> "Positions":
        rows = [(lesson, n) for lesson in lessons if lesson.winners for n in range(len(lesson.positions))]
        width = len(rows[0][0].positions[0].features[0])
        features = np.zeros((len(rows), MOST_SEATS, width), np.int8)
        living, won = np.zeros((2, len(rows), MOST_SEATS), np.bool_)
        for row, (lesson, number) in enumerate(rows):
            seats, values = lesson.positions[number]
            features[row, seats], living[row, seats], won[row, lesson.winners] = values, True, True
        return cls(features, living, won, np.array([len(lesson.positions) - 1 - n for lesson, n in rows], np.int16))

    @classmethod
    def joined(cls, parts: Sequence["Positions"]) -> "Positions":
        return cls(*(np.concatenate([getattr(part, name) for part in parts]) for name in cls.__annotations__))


class Learner:
    """One network for each number of living golems. They share a base, so games of two teach the others as well."""

    def __init__(self, positions: Positions, seed: int) -> None:
        self._positions, self._luck = positions, np.random.default_rng(seed)
        sample = positions.features[positions.living][::7].astype(np.float32)
        self._mean, self._spread = sample.mean(0), sample.std(0) + 0.3
        living = positions.living.sum(1)
        self._rows = {int(count): np.flatnonzero(living == count) for count in np.unique(living)}
        # Layer 0 is the base, and layer n is what n golems add to it. Rows: own features, rivals' features, bias.
        self._weights = np.zeros((MOST_SEATS + 1, 2 * len(self._mean) + 1, UNITS), np.float32)
        self._weights[0] = self._luck.normal(0, 0.03, self._weights.shape[1:])
        self._moments = np.zeros((2, *self._weights.shape), np.float32)

    def learn(self, epochs: int) -> None:
        """By TD(λ): a position's target blends the result with later estimates, which are far less noisy."""
        for epoch in range(epochs):
            targets = self._targets(1 if epoch == 0 else _LAMBDA)
            batches = [
                (count, batch)
                for count, rows in self._rows.items()
                for batch in np.array_split(self._luck.permutation(rows), max(1, len(rows) // _BATCH))
            ]
            for step, index in enumerate(self._luck.permutation(len(batches))):
                count, batch = batches[index]
                rate = 0.002 * (1.01 - (epoch + step / len(batches)) / epochs)
                self._step(count, batch, targets[batch][self._positions.living[batch]].reshape(-1, count), rate)

    def weights(self, groups: list[int]) -> dict[int, NetworkWeights]:
        """For raw features, for sums over every player rather than means over rivals, and for powers of two."""
        fitted, width = {}, len(self._mean)
        for count in self._rows:
            layer = (self._weights[0] + self._weights[count]).astype(np.float64) * ONE / math.log(2)
            own, rivals = layer[:width] / self._spread[:, None], layer[width:-1] / self._spread[:, None]
            shared = np.rint(rivals / (count - 1))
            own = np.rint(own) - shared
            bias = np.rint(layer[-1] - self._mean @ (own + count * shared))
            fitted[count] = NetworkWeights(groups, *(part.astype(int).tolist() for part in (own, shared, bias)))
        return fitted

    def chances(self) -> Floats:
        chances = np.zeros(self._positions.living.shape, np.float32)
        for count, rows in self._rows.items():
            for batch in np.array_split(rows, max(1, len(rows) // 20_000)):
                part = chances[batch]
                part[self._positions.living[batch]] = self._forward(count, batch)[2].ravel()
                chances[batch] = part
        return chances

    def _targets(self, blend: float) -> Floats:
        positions, chances = self._positions, self.chances()
        targets = positions.won.astype(np.float32)
        for left in range(1, positions.turns_left.max() + 1):
            rows = np.flatnonzero(positions.turns_left == left)
            targets[rows] = blend * targets[rows + 1] + (1 - blend) * chances[rows + 1]
        return targets

    def _forward(self, count: int, batch: NDArray[np.intp]) -> tuple[Floats, Floats, Floats]:
        raw = self._positions.features[batch][self._positions.living[batch]]
        own = ((raw - self._mean) / self._spread).reshape(len(batch), count, -1)
        rivals = (own.sum(1, keepdims=True) - own) / (count - 1)
        inputs = np.concatenate([own, rivals, np.ones_like(own[..., :1])], 2).reshape(len(raw), -1)
        units = np.maximum(inputs @ (self._weights[0] + self._weights[count]), 0)
        scores = (units @ _SIGNS).reshape(-1, count)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return inputs, units, odds / odds.sum(1, keepdims=True)

    def _step(self, count: int, batch: NDArray[np.intp], targets: Floats, rate: float) -> None:
        """Adam with weight decay, on the cross-entropy."""
        inputs, units, chances = self._forward(count, batch)
        gradient = inputs.T @ ((chances - targets).reshape(-1, 1) * _SIGNS * (units > 0)) / len(batch)
        for layer, share, decay in ((0, 1, _DECAY), (count, 0.3, 5 * _DECAY)):
            mean, square = self._moments[:, layer]
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            self._weights[layer] -= rate * (share * mean / (np.sqrt(square) + 1e-6) + decay * self._weights[layer])

"""Mechanisms by type of variable, each able to say what one row would have been."""

from collections.abc import Callable

import numpy as np
from dowhy.gcm import AdditiveNoiseModel, PredictionModel

from whylever.features.variable import Array

Predict = Callable[[Array], Array]

LARGEST_LOG_CHANGE = 50.0


class _Mean(PredictionModel):
    """A mean that is already fitted, in the shape that gcm asks for."""

    def __init__(self, mean: Predict) -> None:
        self._mean = mean

    def predict(self, inputs: Array) -> Array:
        return self._mean(inputs)[:, None]


class AdditiveMechanism(AdditiveNoiseModel):
    """A continuous variable: the mean given its inputs, plus noise, which gcm recovers from a row."""

    def __init__(self, mean: Predict) -> None:
        super().__init__(_Mean(mean))

    def respond(self, observed: Array, before: Array, after: Array) -> Array:
        """Each row's value had its inputs been `after`, with the noise that `before` and `observed` imply."""
        moved = self.evaluate(after, self.estimate_noise(observed, before))[:, 0]
        return np.where((before == after).all(axis=1), observed, moved)


class MultiplicativeMechanism:
    """A positive variable whose logarithm is `log_mean` plus noise, so that a change keeps it positive."""

    def __init__(self, log_mean: Predict) -> None:
        self._log_mean = log_mean

    def respond(self, observed: Array, before: Array, after: Array) -> Array:
        # Far outside the data a curved mean would overflow.
        change = np.minimum(self._log_mean(after) - self._log_mean(before), LARGEST_LOG_CHANGE)
        return np.where((before == after).all(axis=1), observed, observed * np.exp(change))


class LevelMechanism:
    """A discrete variable: a level drawn with the `chances` that its inputs give. gcm cannot invert it."""

    def __init__(self, chances: Predict, ordered: bool) -> None:
        self._chances = chances
        self._couple = _keep_rank if ordered else _keep_level

    def respond(self, observed: Array, before: Array, after: Array) -> Array:
        """Each level's probability had the inputs been `after`, given the level observed: (rows, levels)."""
        codes, old = observed.astype(int), self._chances(before)
        # A level that was observed cannot have been impossible, whatever the model says.
        old, new = (_away_from_zero(chances) for chances in (old, self._chances(after)))
        chances = self._couple(codes, old, new)
        still = (before == after).all(axis=1)
        chances[still] = codes[still, None] == np.arange(old.shape[1])
        return chances


def pick_levels(chances: Array, uniform: Array | float) -> Array:
    return np.sum(chances.cumsum(axis=1)[:, :-1] <= np.reshape(uniform, (-1, 1)), axis=1).astype(float)


def _away_from_zero(chances: Array) -> Array:
    return (chances + 1e-12) / (1 + 1e-12 * chances.shape[1])


def _keep_rank(codes: np.ndarray, old: Array, new: Array) -> Array:
    """Monotone noise: it lay in the observed level's stretch of the old cumulative probabilities."""
    rows = np.arange(len(codes))
    top = old.cumsum(axis=1)[rows, codes][:, None]
    bottom = top - old[rows, codes][:, None]
    ends = new.cumsum(axis=1)
    shared = np.maximum(np.minimum(ends, top) - np.maximum(ends - new, bottom), 0)
    return shared / shared.sum(axis=1, keepdims=True)


def _keep_level(codes: np.ndarray, old: Array, new: Array) -> Array:
    """The maximal coupling: rows leave only a level that became rarer, for those that became commoner."""
    rows = np.arange(len(codes))
    stay = np.minimum(new[rows, codes] / old[rows, codes], 1)
    gained = np.maximum(new - old, 0)
    chances = (1 - stay)[:, None] * gained / np.maximum(gained.sum(axis=1, keepdims=True), 1e-300)
    chances[rows, codes] += stay
    return chances


Mechanism = AdditiveMechanism | MultiplicativeMechanism | LevelMechanism

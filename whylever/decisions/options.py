"""The actions as options, with the joint uncertainty of their gains and of the shares that they change."""

from dataclasses import dataclass

import numpy as np

from whylever.effects.inference import NORMAL_CRITICAL, covariance
from whylever.effects.result import Effects
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.verdicts import Estimate


@dataclass(frozen=True)
class Option:
    """An answered action. `effect` is signed by the goal; `gain` is None if it cannot be ranked."""

    effect: Estimate
    gain: Estimate | None
    changed_share: float
    cost: float | None = None
    risk: float = 0.0
    warnings: tuple[str, ...] = ()
    randomized: bool = False


@dataclass(frozen=True)
class Joint:
    """The covariance of the options' gains, followed by their changed shares.

    `scored` marks the options with per-row scores; another's correlation with the rest is unknown.
    """

    gains: dict[str, Estimate]
    shares: Array
    covariance: Array
    scored: Array

    def slopes(self, name: str, by_gain: float, by_share: float) -> Array:
        """The gradient of a quantity that depends on one option's gain and share."""
        slopes = np.zeros((2, len(self.gains)))
        slopes[:, list(self.gains).index(name)] = by_gain, by_share
        return slopes.ravel()

    def linearize(self, name: str, point: float, by_gain: float, by_share: float) -> Estimate:
        """That quantity's interval, by the delta method, with the shape of the gain's own."""
        slopes, gain = self.slopes(name, by_gain, by_share), self.gains[name]
        error = float(np.sqrt(np.maximum(slopes @ self.covariance @ slopes, 0)))
        if by_gain and gain.standard_error:
            low, high = ((bound - gain.estimate) / gain.standard_error for bound in gain.interval)
        else:
            low, high = -NORMAL_CRITICAL, NORMAL_CRITICAL
        return Estimate(point, (point + low * error, point + high * error), error)


def join_options(options: dict[str, Option], features: Features, effects: Effects, sign: int) -> Joint:
    """Correlations come from the per-row scores, and each gain keeps its own standard error."""
    gains = {name: option.gain for name, option in options.items() if option.gain}
    scored = np.array([name in effects.scores for name in gains], dtype=bool)
    names = [name for name in gains if name in effects.scores]
    matrix = np.zeros((2 * len(gains),) * 2)
    if names:
        rows = np.hstack([effects.scores[names].to_numpy(), effects.changed[names].to_numpy(float)])
        places, signs = np.flatnonzero(np.tile(scored, 2)), np.repeat([sign, 1], len(names))
        unsigned = effects.covariance or covariance(rows, features.clusters)
        matrix[np.ix_(places, places)] = np.outer(signs, signs) * unsigned
    found = np.sqrt(np.diag(matrix))
    stated = np.concatenate([[gain.standard_error for gain in gains.values()], found[len(gains) :]])
    ratio = np.divide(stated, found, out=np.zeros_like(found), where=found > 0)
    matrix *= np.outer(ratio, ratio)
    np.fill_diagonal(matrix, stated**2)
    return Joint(gains, np.array([options[name].changed_share for name in gains]), matrix, scored)

"""From influence values to intervals: single, clustered and joint."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri, stdtrit

from whylever.features.variable import Array
from whylever.verdicts import Estimate

Clusters = NDArray[np.intp] | None

LEVEL = 0.95
NORMAL_CRITICAL = float(ndtri(0.5 + LEVEL / 2))
JOINT_DRAWS = 20_000


def unit_sums(values: Array, clusters: Clusters) -> Array:
    """The sums of a vector, or of each column, within each unit that has rows."""
    if clusters is None:
        return values
    present = np.bincount(clusters) > 0
    if values.ndim == 1:
        return np.bincount(clusters, values)[present] * 1.0
    return np.column_stack([np.bincount(clusters, column)[present] for column in values.T])


def covariance(influence: Array, clusters: Clusters) -> Array:
    """The covariance of the column means of `influence`, shape (rows, k), when units are independent."""
    influence = influence.reshape(len(influence), -1)
    sums = unit_sums(influence - influence.mean(axis=0), clusters)
    return sums.T @ sums / len(influence) ** 2 * len(sums) / max(len(sums) - 1, 1)


def critical_value(degrees: float, level: float = LEVEL) -> float:
    return float(stdtrit(max(degrees, 1.0), 0.5 + level / 2))


def with_interval(estimate: float, standard_error: float, degrees: float) -> Estimate:
    margin = critical_value(degrees) * standard_error
    interval = (float(estimate - margin), float(estimate + margin))
    return Estimate(float(estimate), interval, float(standard_error))


def estimate_mean(scores: Array, clusters: Clusters) -> Estimate:
    """The mean of per-row scores, with a t interval on one degree of freedom less than there are units."""
    scores = np.asarray(scores, dtype=float)
    units = len(unit_sums(scores, clusters))
    return with_interval(scores.mean(), np.sqrt(covariance(scores, clusters)[0, 0]), units - 1)


def effective_degrees(weights: Array, clusters: Clusters) -> float:
    """Satterthwaite's degrees of freedom for the variance of a weighted sum of residuals.

    Where a few rows or units carry the weight, the standard error is itself uncertain. A unit's share of
    the variance is taken halfway between that of independent rows and that of identical ones.
    """
    shares = unit_sums(weights**2, clusters) + unit_sums(weights, clusters) ** 2
    if not shares.any():
        return len(shares) - 1.0
    shares = shares / shares.sum()
    return float(min(1 / np.sum(shares**2), len(shares) - 1))


def joint_widening(covariances: Array, seed: int) -> float:
    """By what factor single intervals must grow to hold all at once: the largest-|z| quantile over 1.96."""
    spread = np.sqrt(np.diag(covariances))
    varying = spread > 0
    if varying.sum() < 2:
        return 1.0
    correlation = covariances[np.ix_(varying, varying)] / np.outer(spread[varying], spread[varying])
    values, vectors = np.linalg.eigh(correlation)
    root = (vectors * np.sqrt(np.maximum(values, 0))) @ vectors.T
    draws = root.T @ _normal_draws(seed, len(root))
    return max(1.0, float(np.quantile(np.abs(draws).max(axis=0), LEVEL)) / NORMAL_CRITICAL)


@lru_cache(maxsize=2)
def _normal_draws(seed: int, count: int) -> Array:
    return np.random.default_rng(seed).standard_normal((JOINT_DRAWS, count)).T


def widen(found: Estimate, factor: float) -> Estimate:
    low, high = (found.estimate + factor * (bound - found.estimate) for bound in found.interval)
    return Estimate(found.estimate, (low, high), found.standard_error)


def joint_covariance(influences: Sequence[Array], clusters: Clusters) -> Array:
    return covariance(np.column_stack(influences), clusters)

"""Tests of the hypothesis that an action gains the same on every row that it changes."""

import numpy as np
from scipy.special import stdtr

from whylever.effects.inference import unit_sums
from whylever.features.design import standardize
from whylever.features.variable import Array
from whylever.heterogeneity.sample import Signal

# A contrast that rests on fewer rows than this has no normal law to be judged by.
LEAST_CONTRAST_ROWS = 10


def contrast_p_values(contrasts: Array, signal: Signal) -> Array:
    """For each column, the one-sided p-value that the gain rises with it, by a score test.

    The variance is the larger of the robust one and the pooled one: the robust one alone is too small in a
    rare group that happens to have no events.
    """
    centred = contrasts - signal.changed @ contrasts / max(signal.changed.sum(), 1)
    residuals = signal.residuals
    parts = unit_sums(centred * residuals[:, None], signal.clusters)
    pooled = signal.changed @ centred**2 * (residuals @ residuals) / max(signal.changed.sum(), 1)
    error = np.sqrt(np.maximum(np.sum(parts**2, axis=0), pooled))
    spread = signal.changed @ (np.abs(centred) > 1e-9 * np.abs(contrasts).max(axis=0))
    testable = (error > 0) & (spread >= LEAST_CONTRAST_ROWS)
    statistic = np.divide(parts.sum(axis=0), error, out=np.zeros_like(error), where=testable)
    return stdtr(len(parts) - 1, -statistic)


def term_p_values(matrix: Array, signal: Signal) -> Array:
    """For each term, the p-value that the gain has a slope or a bend along it, corrected for all tests."""
    ranks = standardize(np.column_stack([_mid_ranks(term) for term in matrix.T]))
    graded = np.flatnonzero([len(np.unique(term)) > 2 for term in matrix.T])
    rising = contrast_p_values(np.hstack([ranks, ranks[:, graded] ** 2]), signal)
    corrected = np.minimum(2 * len(rising) * np.minimum(rising, 1 - rising), 1)
    slopes, bends = np.split(corrected, [matrix.shape[1]])
    slopes[graded] = np.minimum(slopes[graded], bends)
    return slopes


def _mid_ranks(values: Array) -> Array:
    """Ranks, so that a skewed column's few largest values do not decide its test."""
    _, positions, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - counts / 2)[positions]

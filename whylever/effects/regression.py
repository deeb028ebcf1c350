"""Least squares that absorbs categories with many levels, and gives the weights behind any prediction."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cho_solve
from scipy.sparse import csr_array

from whylever.features.design import factor_independent
from whylever.features.variable import Array

Levels = Sequence[NDArray[np.intp]]

MOST_SWEEPS = 500
SWEEP_TOLERANCE = 1e-10
# A column that absorption leaves with less than this share of its variance is constant within levels.
ABSORBED_SHARE = 1e-12


def absorb(values: Array, levels: Levels, weights: Array | None = None) -> Array:
    """A vector or a matrix less its weighted means within each category's levels, by alternating sweeps."""
    if not levels:
        return values
    rows = len(values)
    weights = np.ones(rows) if weights is None else weights
    averagers = []
    for codes in levels:
        totals = np.bincount(codes, weights)
        averagers.append(
            csr_array((weights / np.where(totals > 0, totals, 1)[codes], (codes, np.arange(rows))))
        )
    size = np.abs(values).max(initial=0.0)
    for _ in range(MOST_SWEEPS if len(levels) > 1 else 1):
        largest = 0.0
        for codes, averager in zip(levels, averagers, strict=True):
            means = averager @ values
            values = values - means[codes]
            largest = max(largest, np.abs(means).max(initial=0.0))
        if largest <= SWEEP_TOLERANCE * size:
            break
    return values


class Regression:
    """A regression on `columns`, an intercept and the levels. A column that earlier ones span is left out."""

    def __init__(self, columns: Array, levels: Levels = ()) -> None:
        self._levels = levels
        centred = columns - columns.mean(axis=0)
        self.matrix = absorb(centred, levels)
        self.gram = self.matrix.T @ self.matrix
        size = np.einsum("ij,ij->j", centred, centred) if levels else np.diag(self.gram)
        varying = (np.diag(self.gram) > ABSORBED_SHARE * size) & (columns != columns[:1]).any(axis=0)
        self.gram *= np.outer(varying, varying)
        kept, self._factor = factor_independent(self.gram)
        self.kept = np.array(kept, dtype=np.intp)
        absorbed = sum(np.count_nonzero(np.bincount(codes)) - 1 for codes in levels)
        self.degrees = int(len(columns) - 1 - len(self.kept) - absorbed)

    @property
    def inflation(self) -> float:
        """The factor on residuals that makes `covariance` equal the usual HC1 and clustered errors."""
        return float(np.sqrt((len(self.matrix) - 1) / max(self.degrees, 1)))

    def solve(self, moments: Array) -> Array:
        solved = np.zeros_like(moments)
        if len(self.kept):
            solved[self.kept] = cho_solve((self._factor, True), moments[self.kept], check_finite=False)
        return solved

    def fit(self, target: Array) -> tuple[Array, Array]:
        """The coefficients and the residuals of a vector, or of each column of a matrix."""
        target = absorb(target - target.mean(axis=0), self._levels)
        coefficients = self.solve(self.matrix.T @ target)
        return coefficients, target - self.matrix @ coefficients

    def weights(self, goals: Array) -> Array:
        """The row weights whose sum with any target is `goals` times that target's coefficients."""
        return self.matrix @ self.solve(goals)

    def can_estimate(self, goals: Array) -> bool:
        """Whether the answer is the same whichever of the redundant columns is left out."""
        spread = np.sqrt(np.diag(self.gram))
        spread = np.where(spread > 0, spread, np.sqrt(len(self.matrix)))
        missed = np.abs(self.gram @ self.solve(goals) - goals) / spread
        return self.degrees > 0 and bool(missed.max() <= 1e-4 * (np.abs(goals) / spread).max())

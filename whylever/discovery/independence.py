"""A test of conditional independence for curved, mixed and clustered data.

It is the generalised covariance measure of Shah and Peters (2020): both sides are regressed on what is given,
and the mean product of the residuals is compared with its standard error. It keeps its level if either
regression is right, or both are close.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from scipy.special import ndtr

from whylever.discovery.basis import cluster_sums, curve_basis, variable_basis
from whylever.features.design import MOST_INDICATOR_LEVELS, is_wide, standardize
from whylever.features.result import Features
from whylever.features.variable import Array

MOST_TERMS = 400
ROWS_PER_TERM = 10
MOST_INTERACTING = 8
TESTED_LEVELS = 12
LINK_TERMS = 5
# The share of a test's level that goes to a variable's straight line; the rest goes to its U.
LINE_WEIGHT = 0.8
# With less of its variance left than this, a column is a function of what is given, and cannot be tested.
LEAST_RESIDUAL = 1e-6


@dataclass(frozen=True)
class Dependence:
    """`correlation` is that of the two residual columns that gave the strongest evidence.

    `standard_error` is the correlation's own.
    """

    p_value: float
    correlation: float
    standard_error: float


class IndependenceTest:
    def __init__(self, features: Features) -> None:
        self._features = features
        self._clusters = features.clusters
        self._basis = lru_cache(maxsize=400)(lambda *shape: variable_basis(features, *shape))

    def __call__(self, target: str, others: Sequence[str], given: Sequence[str]) -> dict[str, Dependence]:
        """Test `target` against each of `others`. One that the data cannot test is left out."""
        features = self._features
        given = features.usable(tuple(given))
        wide = [features.column(name).astype(int) for name in given if is_wide(features, name)]
        blocks = [self._basis(name, 2, TESTED_LEVELS) for name in (target, *others)]
        if not blocks[0].size:
            return {}
        design = self._design([name for name in given if not is_wide(features, name)], blocks[0])
        absorbed = sum(len(np.unique(codes)) for codes in wide)
        if design.shape[1] + absorbed > 0.8 * features.rows:
            return {}
        span = _span(_within(design, wide))
        if span.size and features.variables[target].kind != "categorical":
            # An additive model lacks a link function, as for a binary column; bends of its fit supply one.
            bends = _within(curve_basis((span @ (span.T @ blocks[0][:, 0])).round(9), LINK_TERMS), wide)
            span = np.hstack([span, _span(bends - span @ (span.T @ bends))])
        freedom = self._freedom(span) * (1 - absorbed / features.rows)
        own, *rest = (block - span @ (span.T @ block) for block in (_within(raw, wide) for raw in blocks))
        found = {
            name: self._compare(own, residual, np.outer(self._weights(target), self._weights(name)), freedom)
            for name, residual in zip(others, rest, strict=True)
            if residual.size
        }
        return {name: dependence for name, dependence in found.items() if dependence}

    def _design(self, given: Sequence[str], target: Array) -> Array:
        """A curve for each column, as fine as the rows allow, and products among the most telling."""
        rows = self._features.rows
        budget = min(MOST_TERMS, rows // ROWS_PER_TERM)
        terms = max(1, min(budget // max(len(given), 1), round(rows ** (1 / 3))))
        blocks = [self._basis(name, terms, MOST_INDICATOR_LEVELS) for name in given]
        leading = [
            column
            for name, block in zip(given, blocks, strict=True)
            for column in (block.T if self._features.variables[name].kind == "categorical" else block.T[:1])
        ]
        leading.sort(key=lambda column: -np.square(column @ target).sum())
        products = [first * second for first, second in combinations(leading[:MOST_INTERACTING], 2)]
        return standardize(np.column_stack([np.empty((rows, 0)), *blocks, *products[:budget]]))

    def _freedom(self, span: Array) -> float:
        """The share of the residuals' variance that fitting `span` leaves, over rows or over clusters."""
        if self._clusters is None:
            return 1 - span.shape[1] / len(span)
        sizes = np.bincount(self._clusters)
        between = np.sum(cluster_sums(span, self._clusters) ** 2 / sizes[:, None])
        return max(1 - float(between) / len(sizes), 1 / len(sizes))

    def _weights(self, name: str) -> Array:
        width = self._basis(name, 2, TESTED_LEVELS).shape[1]
        if width == 2 and self._features.variables[name].kind != "categorical":
            return np.array([LINE_WEIGHT, 1 - LINE_WEIGHT])
        return np.full(width, 1 / width)

    def _compare(self, first: Array, second: Array, weights: Array, freedom: float) -> Dependence | None:
        """The smallest p-value among the pairs of columns, by a weighted Bonferroni rule."""
        first_left, second_left = np.mean(first**2, axis=0), np.mean(second**2, axis=0)
        testable = np.outer(first_left > LEAST_RESIDUAL, second_left > LEAST_RESIDUAL)
        if not testable.any():
            return None
        observed = np.array(
            [
                np.sum(cluster_sums(column[:, None] * second, self._clusters) ** 2, axis=0)
                for column in first.T
            ]
        )
        # Two rare events that never meet show almost no variance, so that of independence is the floor.
        independent = len(first) * np.outer(first_left, second_left)[testable]
        total = (first.T @ second)[testable]
        errors = np.sqrt(np.maximum(observed[testable], independent) / freedom)
        scores = np.abs(total) / errors
        p_values = 2 * ndtr(-scores) / weights[testable]
        best = np.lexsort((-scores, p_values))[0]
        scale = float(np.sqrt(len(first) * independent[best]))
        return Dependence(
            min(1.0, float(p_values[best])), float(total[best]) / scale, float(errors[best]) / scale
        )


def _span(design: Array) -> Array:
    """Columns of length 1 at right angles that span those of a design of variance 1 or less."""
    values, vectors = np.linalg.eigh(design.T @ design)
    kept = values > 1e-9 * len(design)
    return design @ (vectors[:, kept] / np.sqrt(values[kept]))


def _within(columns: Array, categories: Sequence[np.ndarray]) -> Array:
    """The columns less their means in each level: exact for one category, and iterated for several."""
    for codes in [*categories] * (10 if len(categories) > 1 else 1):
        columns = columns - (cluster_sums(columns, codes) / np.maximum(np.bincount(codes), 1)[:, None])[codes]
    return columns

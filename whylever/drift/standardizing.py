"""An action's effect in two vintages, on the one population that they share.

Each vintage's per-row scores are averaged with overlap weights (Li, Morgan and Zaslavsky 2018): a row counts
by its chance of being from the other vintage. Those weights balance the columns' curves exactly, stay between
0 and 1, and leave out the rows that have no like in the other vintage.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr

from whylever.discovery.basis import variable_basis
from whylever.drift.pairing import Pair
from whylever.effects.inference import covariance, unit_sums, with_interval
from whylever.features.design import MOST_INDICATOR_LEVELS
from whylever.features.variable import Array
from whylever.verdicts import Estimate

MOST_TERMS = 200
ROWS_PER_TERM = 30
CURVE_TERMS = 5
# 1 is for two vintages alike. Below this, the shared population is too small a corner to stand for either.
LEAST_SHARED = 0.1


@dataclass(frozen=True)
class Standardized:
    earlier: Estimate
    later: Estimate
    difference: Estimate
    p_value: float


class SharedPopulation:
    def __init__(self, pair: Pair, names: Sequence[str]) -> None:
        from sklearn.linear_model import LogisticRegression

        features, self._is_later = pair.features, pair.is_later
        self._clusters = features.clusters
        budget = min(MOST_TERMS, min(map(len, pair.positions)) // ROWS_PER_TERM)
        terms = int(np.clip(budget // max(len(names), 1), 1, CURVE_TERMS))
        blocks = [variable_basis(features, name, terms, min(MOST_INDICATOR_LEVELS, budget)) for name in names]
        self._design = np.hstack([np.ones((features.rows, 1)), *blocks])
        model = LogisticRegression(solver="newton-cholesky").fit(self._design, self._is_later)
        self._weights = np.abs(self._is_later - model.predict_proba(self._design)[:, 1])

    @property
    def exists(self) -> bool:
        share = self._is_later.mean()
        return bool(self._weights.mean() > LEAST_SHARED * 2 * share * (1 - share))

    def compare(self, scores: Array) -> Standardized:
        """The weighted means of the two vintages' scores, and the later less the earlier."""
        means, influences, balanced = [], [], []
        for rows in (~self._is_later, self._is_later):
            weights = self._weights * rows / (self._weights * rows).mean()
            means.append(np.mean(weights * scores))
            influences.append(weights * (scores - means[-1]))
            balanced.append(weights * self._residuals(scores, weights, rows))
        degrees = len(unit_sums(scores, self._clusters)) - 1
        # What the balanced columns explain cancels from the difference, so it adds nothing to its variance.
        columns = np.column_stack([*influences, balanced[1] - balanced[0]])
        errors = np.sqrt(covariance(columns, self._clusters).diagonal())
        gap = means[1] - means[0]
        # Scores that are the same in every row have no variance, and differ by rounding alone.
        statistic = abs(gap) / (errors[2] + 1e-9 * np.abs(scores).max() + np.finfo(float).tiny)
        earlier, later, difference = map(with_interval, [*means, gap], errors, [degrees] * 3)
        return Standardized(earlier, later, difference, float(2 * stdtr(degrees, -statistic)))

    def _residuals(self, scores: Array, weights: Array, rows: np.ndarray) -> Array:
        design = self._design[rows]
        weighted = design * weights[rows, None]
        slopes = np.linalg.lstsq(weighted.T @ design, weighted.T @ scores[rows], rcond=1e-10)[0]
        freedom = max(len(design) - design.shape[1], 1) / len(design)
        return (scores - self._design @ slopes) / np.sqrt(freedom)

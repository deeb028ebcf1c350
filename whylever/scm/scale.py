"""Whether a positive variable's noise multiplies it, rather than adds to it."""

import numpy as np
from scipy.stats import spearmanr

from whylever.features.variable import Array

CLEAR_P_VALUE = 1e-4
# The share of the trend in the residuals' size that may remain on the log scale.
MOST_TREND_LEFT = 1 / 3


def spread_grows(values: Array, means: Array) -> bool:
    """Whether the values are positive, and clearly lie further from their mean where it is higher."""
    if values.min() <= 0:
        return False
    trend, p_value = _spread_trend(values, means)
    return trend > 0 and p_value < CLEAR_P_VALUE


def logarithm_evens_spread(values: Array, means: Array, log_means: Array) -> bool:
    """Skew alone is no reason for a log scale: skewed noise may still add."""
    left = abs(_spread_trend(np.log(values), log_means)[0])
    return left < MOST_TREND_LEFT * _spread_trend(values, means)[0]


def _spread_trend(values: Array, means: Array) -> tuple[float, float]:
    sizes = np.abs(values - means)
    if np.ptp(means) == 0 or np.ptp(sizes) == 0:
        return 0.0, 1.0
    found = spearmanr(means, sizes)
    return float(found.statistic), float(found.pvalue)

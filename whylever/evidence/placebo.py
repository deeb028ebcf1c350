"""The residual placebo: does the lever stand out from stand-ins that cannot matter?

It is a test against noise, and says nothing about confounding.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from whylever.effects.contrast import Solution
from whylever.effects.inference import Clusters, unit_sums
from whylever.evidence.result import Placebo
from whylever.features.variable import Array
from whylever.verdicts import Check

PLACEBOS = 100
LEVEL = 0.05
# A p-value in this range could fall either side of the level by luck, so more stand-ins are drawn.
UNCLEAR = (0.025, 0.15)
MOST_PLACEBOS = 1_500

# Given a number of stand-ins, each one's weighted sum of the residuals, and its variance.
Draw = Callable[[int], tuple[Array, Array]]


def run_placebo(solution: Solution, clusters: Clusters, seed: int) -> Placebo:
    """Each stand-in gives the lever's weights, which the covariates cannot predict, to other rows.

    Every statistic is studentized, so uneven noise does not bias the test. Rows in units are not
    exchangeable, so there the sign of each unit's contribution is drawn instead.
    """
    rng, value = np.random.default_rng(seed), solution.value
    draw: Draw = partial(_permuted, solution, rng)
    if clusters is not None:
        draw = partial(_flipped, unit_sums(solution.weights * solution.residuals, clusters), rng)
    estimates = np.empty(0)
    while len(estimates) < MOST_PLACEBOS:
        sums, variances = draw(PLACEBOS)
        estimates = np.append(estimates, value.standard_error * sums / np.sqrt(np.maximum(variances, 1e-300)))
        p_value = float((1 + np.sum(np.abs(estimates) >= abs(value.estimate))) / (1 + len(estimates)))
        if not UNCLEAR[0] < p_value < UNCLEAR[1]:
            break
    return Placebo(tuple(estimates.tolist()), p_value)


def check_placebo(placebo: Placebo) -> Check:
    count = len(placebo.estimates)
    as_strong = round(placebo.p_value * (1 + count)) - 1
    found = f"{as_strong or 'None'} of {count:,} stand-in levers looked as strong as the real one"
    if placebo.p_value > LEVEL:
        return Check("placebo", False, f"{found}: there is no evidence of an effect beyond noise.")
    verdict = "the effect stands out from noise. This says nothing about confounding."
    return Check("placebo", True, f"{found}: {verdict}")


def _permuted(solution: Solution, rng: np.random.Generator, count: int) -> tuple[Array, Array]:
    """One shuffle, turned by `count` random offsets: as good as that many shuffles, and much faster."""
    used = np.flatnonzero(solution.weights * solution.residuals)
    # Sorting first makes the draws the same for any order of the rows.
    order = used[np.argsort(np.abs(solution.residuals[used]))]
    twice, residuals = np.tile(rng.permutation(solution.weights[order]), 2), solution.residuals[order]
    starts = rng.choice(max(len(order), 1), count, replace=len(order) < count)
    sums, variances = (
        np.array([weights[start : start + len(order)] @ values for start in starts])
        for weights, values in ((twice, residuals), (twice**2, residuals**2))
    )
    return sums, variances


def _flipped(parts: Array, rng: np.random.Generator, count: int) -> tuple[Array, Array]:
    parts = parts - parts.mean()
    sums = np.array([rng.choice([-1.0, 1.0], len(parts)) @ parts for _ in range(count)])
    return sums, (parts @ parts - sums**2 / len(parts)) * len(parts) / (len(parts) - 1)

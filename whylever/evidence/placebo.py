"""The residual placebo: does the lever stand out from stand-ins that cannot matter?

It is a test against noise, and says nothing about confounding.
"""

import numpy as np

from whylever.effects.contrast import Solution
from whylever.effects.inference import Clusters, unit_sums
from whylever.evidence.result import Placebo
from whylever.verdicts import Check

PLACEBOS = 100
LEVEL = 0.05


def run_placebo(solution: Solution, clusters: Clusters, seed: int) -> Placebo:
    """Each stand-in gives the lever's weights, which the covariates cannot predict, to other rows.

    Every statistic is studentized, so uneven noise does not bias the test. Rows in units are not
    exchangeable, so there the sign of each unit's contribution is drawn instead.
    """
    rng = np.random.default_rng(seed)
    weights, residuals = solution.weights, solution.residuals
    if clusters is None:
        used = np.flatnonzero(weights * residuals)
        # Sorting first makes the draws the same for any order of the rows.
        order = used[np.argsort(np.abs(residuals[used]))]
        weights, residuals = rng.permutation(weights[order]), residuals[order]
        count = len(order)
        twice, squares = np.tile(weights, 2), residuals**2
        twice_squared = twice**2
        turns = [
            slice(start, start + count)
            for start in rng.choice(max(count, 1), PLACEBOS, replace=count < PLACEBOS)
        ]
        sums = np.array([twice[turn] @ residuals for turn in turns])
        variances = np.array([twice_squared[turn] @ squares for turn in turns])
    else:
        parts = unit_sums(weights * residuals, clusters)
        parts = parts - parts.mean()
        sums = np.array([rng.choice([-1.0, 1.0], len(parts)) @ parts for _ in range(PLACEBOS)])
        variances = (parts @ parts - sums**2 / len(parts)) * len(parts) / (len(parts) - 1)
    estimates = solution.value.standard_error * sums / np.sqrt(np.maximum(variances, 1e-300))
    as_strong = np.sum(np.abs(estimates) >= abs(solution.value.estimate))
    return Placebo(tuple(estimates.tolist()), float((1 + as_strong) / (1 + PLACEBOS)))


def check_placebo(placebo: Placebo) -> Check:
    as_strong = round(placebo.p_value * (1 + PLACEBOS)) - 1
    found = f"{as_strong or 'None'} of {PLACEBOS} stand-in levers looked as strong as the real one"
    if placebo.p_value <= LEVEL:
        return Check(
            "placebo",
            True,
            f"{found}: the effect stands out from noise. This says nothing about confounding.",
        )
    return Check("placebo", False, f"{found}: there is no evidence of an effect beyond noise.")

"""How strong a hidden confounder would have to be to overturn an estimate.

For least squares this is Cinelli and Hazlett (2020). For the doubly robust estimate it is the counterpart
in Chernozhukov, Cinelli, Newey, Sharma and Syrgkanis (2022), where the lever's share is that of the weights.
"""

from collections.abc import Sequence

import numpy as np

from whylever.effects.contrast import Solution
from whylever.effects.inference import critical_value, with_interval
from whylever.effects.linear import LinearFit
from whylever.evidence.result import Bound, Sensitivity
from whylever.features.variable import Array

MULTIPLES = (1.0, 2.0, 3.0)


def measure_sensitivity(
    solution: Solution, fit: LinearFit, lever: str, benchmarks: Sequence[str]
) -> Sensitivity | None:
    """A benchmark's strength is its partial R² in the linear `fit`. By default the strongest is used."""
    value, degrees = solution.value, fit.regression.degrees
    scale = float(
        np.linalg.norm(solution.weights) * np.linalg.norm(solution.residuals) / solution.target.sum()
    )
    if degrees < 2 or scale <= 1e-9 * abs(value.estimate):
        return None
    one_less = np.sqrt(degrees / (degrees - 1))
    strength = abs(value.estimate) / scale
    needed = critical_value(degrees - 1) * value.standard_error * one_less / scale
    shares = _partial_shares(fit, lever)
    chosen = [name for name in benchmarks if name in shares] or sorted(
        shares, key=lambda name: -np.prod(shares[name])
    )[:1]
    bounds = []
    for name in chosen:
        for multiple in MULTIPLES:
            if (confounder := _confounder(*shares[name], multiple)) is not None:
                r2_lever, r2_outcome = confounder
                bias = np.sign(value.estimate) * scale * np.sqrt(r2_outcome * r2_lever / (1 - r2_lever))
                error = value.standard_error * np.sqrt((1 - r2_outcome) / (1 - r2_lever)) * one_less
                bounds.append(
                    Bound(name, multiple, *confounder, with_interval(value.estimate - bias, error, degrees))
                )
    return Sensitivity(
        bias_scale=scale,
        partial_r2=strength**2 / (1 + strength**2),
        robustness_value=_equal_share(strength),
        robustness_value_interval=_equal_share(max(strength - needed, 0.0)),
        bounds=tuple(bounds),
    )


def _equal_share(strength: float) -> float:
    return float(2 / (1 + np.sqrt(1 + 4 / strength**2))) if strength else 0.0


def _partial_shares(fit: LinearFit, lever: str) -> dict[str, tuple[float, float]]:
    """Each covariate's partial R² with the lever, and with the outcome given the lever."""
    kept = fit.regression.kept
    owners, coefficients = fit.owners[kept], fit.coefficients[kept]
    if lever not in owners:
        return {}
    inverse = np.linalg.inv(fit.regression.gram[np.ix_(kept, kept)])
    own = int(np.argmax(owners == lever))
    lever_slopes = -inverse[own] / inverse[own, own]
    lever_inverse = inverse - np.outer(inverse[own], inverse[own]) / inverse[own, own]

    def share(slopes: Array, spread: Array, left: float, name: str) -> float:
        block = owners == name
        explained = slopes[block] @ np.linalg.solve(spread[np.ix_(block, block)], slopes[block])
        return float(explained / (explained + left))

    unexplained = float(fit.residuals @ fit.residuals)
    return {
        name: (
            share(lever_slopes, lever_inverse, 1 / inverse[own, own], name),
            share(coefficients, inverse, unexplained, name),
        )
        for name in dict.fromkeys(owners)
        if name != lever
    }


def _confounder(with_lever: float, with_outcome: float, multiple: float) -> tuple[float, float] | None:
    """The partial R² of a confounder `multiple` times as strong as a benchmark; None if there can be none."""
    if (1 + multiple) * with_lever >= 1 or with_outcome >= 1:
        return None
    r2_lever = multiple * with_lever / (1 - with_lever)
    collided = multiple * with_lever**2 / ((1 - multiple * with_lever) * (1 - with_lever))
    r2_outcome = (
        (np.sqrt(multiple) + np.sqrt(collided)) ** 2 / (1 - collided) * with_outcome / (1 - with_outcome)
    )
    return (r2_lever, float(r2_outcome)) if r2_outcome < 1 else None

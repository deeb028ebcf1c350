"""Whether the rows that are compared are alike in each covariate, before and after weighting."""

import numpy as np
from scipy.special import ndtri

from whylever.effects.contrast import Contrast, Solution
from whylever.effects.curves import Taming
from whylever.effects.models import Models
from whylever.evidence.result import Balance
from whylever.features.design import linear_design, standardize
from whylever.features.variable import Array
from whylever.identification.result import Plan
from whylever.verdicts import Check
from whylever.wording import listed

MOST_DIFFERENCE = 0.1
FALSE_ALARMS = 0.01
MOST_ROWS = 200_000
# Squares are taken of values within this many standard deviations, so that one outlier decides nothing.
SQUARE_LIMIT = 3.0


def measure_balance(
    models: Models, plan: Plan, contrast: Contrast, solution: Solution
) -> tuple[tuple[Balance, ...], Check]:
    """Standardized differences between two arms or, for a dose, correlations with it.

    The weights balance each covariate's mean by design, so its square is tested too: or, where its tails
    are heavy, its logarithm.
    """
    names = models.narrow(plan.adjustment)
    if not names:
        return (), Check("balance", True, "Untested: no column is adjusted for.", tested=False)
    rows = slice(None, None, 1 + models.features.rows // MOST_ROWS)
    moments, owners = models.once(
        ("moments", models.beside(plan.lever, plan.adjustment)), lambda: _moments(models, plan, rows)
    )
    inside, observed, weights = contrast.rows[rows], contrast.observed[rows], solution.weights[rows]
    if contrast.arms:
        first, second = (inside & (observed == level) for level in contrast.arms)
        plain = first / max(first.sum(), 1) - second / max(second.sum(), 1)
        weights = weights / (weights[first].sum() or 1.0)
    else:
        plain = inside * (observed - observed[inside].mean())
        plain, weights = (part / (np.sqrt(part @ part * inside.sum()) or 1.0) for part in (plain, weights))
    before, after = np.abs(np.array([plain, weights]) @ moments)
    chance = ndtri(1 - FALSE_ALARMS / 2 / len(after)) * np.sqrt(weights @ weights)
    found = tuple(
        Balance(name, float(before[owners == name].max()), float(after[owners == name].max()))
        for name in names
    )
    uneven = [part.column for part in found if part.after > max(MOST_DIFFERENCE, chance)]
    most_before, most_after = max(part.before for part in found), max(part.after for part in found)
    largest = f"{most_after:.2f} standard deviations, from {most_before:.2f}"
    if uneven:
        message = f"After weighting, the rows that are compared still differ in {listed(map(repr, uneven))}"
        return found, Check(
            "balance", False, f"{message}, by up to {largest}. The estimate leans on its model there."
        )
    return found, Check(
        "balance",
        True,
        f"No difference left by weighting is both above 0.1 and beyond chance. The largest is {largest}.",
    )


def _moments(models: Models, plan: Plan, rows: slice) -> tuple[Array, Array]:
    features = models.features
    design, owners = linear_design(
        features if rows.step == 1 else features.take(np.arange(features.rows)[rows]),
        models.beside(plan.lever, plan.adjustment),
    )
    lines = standardize(design)
    curved = [
        at for at, name in enumerate(owners) if features.variables[name].kind in ("continuous", "ordinal")
    ]
    bends = np.minimum(lines[:, curved] ** 2, SQUARE_LIMIT**2)
    for place, at in enumerate(curved):
        if taming := Taming.find(np.sort(design[:, at])):
            bends[:, place] = taming(design[:, at])
    owners += [owners[at] for at in curved]
    return np.hstack([lines, standardize(bends)]), np.array(owners, dtype=object)

"""The mean outcome at each dose of a lever, by a series regression, with a band over the whole curve."""

from collections.abc import Callable

import numpy as np

from whylever.effects.doubly_robust import DoublyRobust
from whylever.effects.gate import MOST_UNSUPPORTED
from whylever.effects.inference import covariance, critical_value, effective_degrees, joint_widening
from whylever.effects.models import Models
from whylever.effects.regression import Regression
from whylever.effects.result import DoseResponse
from whylever.effects.search import Index
from whylever.effects.support import far_doses
from whylever.features.design import linear_design
from whylever.features.variable import Array
from whylever.identification.result import Plan

DOSES = 13
MOST_ROWS = 10_000
END_QUANTILE = 0.05


def dose_response(models: Models, plan: Plan) -> DoseResponse | None:
    """For a continuous lever with a back door, at the doses that pass the overlap gate; None if few do."""
    features = models.features
    observed = features.column(plan.lever)
    rows = np.arange(features.rows)
    if features.rows > MOST_ROWS:
        rows = np.sort(np.random.default_rng(models.spec.seed).choice(rows, MOST_ROWS, replace=False))
    low, high = np.quantile(observed[rows], [END_QUANTILE, 1 - END_QUANTILE])
    wanted = np.linspace(low, high, DOSES)
    doses = [
        dose for dose in np.unique(wanted) if far_doses(models, plan, dose, rows).mean() <= MOST_UNSUPPORTED
    ]
    if len(doses) < 3:
        return None
    fixed, moving = _basis(models, plan, rows)
    at_observed, outcome = moving(observed[rows]), features.numeric(plan.outcome)[rows]
    regression = Regression(np.hstack([fixed, at_observed]), models.levels(plan.adjustment, rows))
    if regression.degrees <= 0:
        return None
    coefficients, residuals = regression.fit(outcome)
    scores, weights = np.empty((2, len(doses), len(rows))).transpose(0, 2, 1)
    for place, dose in enumerate(doses):
        change = moving(np.full(len(rows), dose)) - at_observed
        weights[:, place] = regression.weights(np.append(np.zeros(fixed.shape[1]), change.sum(axis=0)))
        predicted = change @ coefficients[fixed.shape[1] :]
        scores[:, place] = outcome + predicted + weights[:, place] * residuals * regression.inflation
    clusters = None if models.clusters is None else models.clusters[rows]
    spread, means = covariance(scores, clusters), scores.mean(axis=0)
    degrees = min(effective_degrees(column + 1, clusters) for column in weights.T)
    margins = critical_value(degrees) * joint_widening(spread, models.spec.seed) * np.sqrt(np.diag(spread))
    limits = (0, 1) if features.variables[plan.outcome].kind == "binary" else (-np.inf, np.inf)
    middle, lower, upper = (
        tuple(np.clip(line, *limits).tolist()) for line in (means, means - margins, means + margins)
    )
    return DoseResponse(plan.lever, tuple(map(float, doses)), middle, lower, upper, len(rows))


def _basis(models: Models, plan: Plan, rows: Index) -> tuple[Array, Callable[[Array], Array]]:
    if models.flexible:
        basis = DoublyRobust(models, plan).dose_basis(rows)
        return basis.fixed, basis.moving
    fixed, _ = linear_design(models.features.take(rows), models.narrow(plan.adjustment))
    return fixed, lambda doses: doses[:, None]

"""The front door, by two series regressions with stacked influence values.

E[Y(a)] averages E[Y | mediators, lever as observed, covariates] over the mediators' law when the lever
is `a` (Pearl, 1995).
"""

from dataclasses import dataclass

import numpy as np

from whylever.effects.contrast import Contrast, Solution, spread_out
from whylever.effects.design import Design
from whylever.effects.models import Models
from whylever.effects.regression import Regression
from whylever.errors import quote_all
from whylever.features.design import is_wide
from whylever.features.variable import Array
from whylever.identification.result import Plan
from whylever.verdicts import Refusal

# Bends of the covariates, and products with them, are fitted only where there are this many rows for each.
ROWS_PER_TERM = 40
# No weights correct the first regression's misfit, so it follows the lever more closely.
LEVER_DETAIL = 2


@dataclass(frozen=True)
class FrontDoor:
    models: Models
    plan: Plan

    def solve(self, contrast: Contrast) -> Solution | Refusal:
        models, plan, features = self.models, self.plan, self.models.features
        rows = np.flatnonzero(contrast.rows)
        covariates = models.narrow(plan.adjustment)
        if any(is_wide(features, name) for name in plan.mediators):
            return self._refusal()
        columns = {
            name: (features.column(name), features.variables[name].kind == "categorical")
            for name in (*covariates, plan.lever, *plan.mediators)
        }
        design = Design(columns, [plan.lever], rows, LEVER_DETAIL)
        matrix = design.matrix(rows, len(rows))
        afforded = len(rows) // ROWS_PER_TERM if models.flexible else 0
        before, lever, after = (
            design.owned_by(names) for names in (covariates, [plan.lever], plan.mediators)
        )
        line = design.straight
        before, lever, after = (
            part if part.sum() <= afforded else part & line for part in (before, lever, after)
        )
        few = (before & line).sum() * ((after | lever) & line).sum() <= afforded
        modifiers = matrix[:, before & line & few]

        def causes(values: Array) -> Array:
            design.overwrite(at := matrix.copy(), plan.lever, values[rows])
            return np.hstack([at[:, before], at[:, lever], _products(at[:, lever & line], modifiers)])

        levels, observed = models.levels(plan.adjustment, rows), causes(contrast.observed)
        first_stage = Regression(observed, levels)
        slopes, surprises = first_stage.fit(matrix[:, after])
        pushed = (causes(contrast.first) - causes(contrast.second)) * contrast.active[rows, None]
        carried, lines = pushed @ slopes, line[after]
        context = np.hstack([matrix[:, lever & line & models.flexible], modifiers])
        second_stage = Regression(
            np.hstack([observed, matrix[:, after], _products(matrix[:, after & line], context)]), levels
        )
        coefficients, residuals = second_stage.fit(features.numeric(plan.outcome)[rows])
        change = np.hstack([np.zeros_like(observed), carried, _products(carried[:, lines], context)])
        if not (
            first_stage.can_estimate(pushed.sum(axis=0)) and second_stage.can_estimate(change.sum(axis=0))
        ):
            return self._refusal()
        own, crossed = np.split(coefficients[observed.shape[1] :], [len(lines)])
        worth = np.tile(own, (len(rows), 1))
        worth[:, lines] += context @ crossed.reshape(lines.sum(), -1).T
        weights = second_stage.weights(change.sum(axis=0))
        first_error = (
            np.sum(first_stage.weights(pushed.T @ worth) * surprises, axis=1) * first_stage.inflation
        )
        scores = change @ coefficients + weights * residuals * second_stage.inflation + first_error
        scores, weights, residuals = (
            spread_out(part, contrast.rows) for part in (scores, weights, residuals)
        )
        method = "front door, by " + ("spline regressions" if models.flexible else "least squares")
        return Solution.solve(scores, contrast.target * 1.0, weights, residuals, models.clusters, method)

    def _refusal(self) -> Refusal:
        mediators = quote_all(self.plan.mediators)
        return Refusal(
            "overlap",
            f"The front door needs each value of {mediators} to occur at each value of {self.plan.lever!r}, "
            "and some do not.",
            f"Gather rows in which {mediators} varies apart from the lever, or merge its rare levels.",
        )


def _products(first: Array, second: Array) -> Array:
    return (first[:, :, None] * second[:, None, :]).reshape(len(first), -1)

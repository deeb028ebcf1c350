"""`method: linear` for a back door: least squares, with robust, clustered or classical errors."""

from dataclasses import dataclass, replace

import numpy as np

from whylever.effects.contrast import Contrast, Solution, spread_out
from whylever.effects.inference import covariance, with_interval
from whylever.effects.models import Models
from whylever.effects.regression import Regression
from whylever.features.design import linear_design
from whylever.features.moves import Mask
from whylever.features.variable import Array
from whylever.identification.result import Plan
from whylever.verdicts import Refusal


@dataclass(frozen=True)
class LinearFit:
    """The outcome's regression on the covariates and the lever; `owners` names each column's variable."""

    regression: Regression
    owners: Array
    coefficients: Array
    residuals: Array


class LeastSquares:
    """One slope for all rows or, if `by_arm`, a regression on one arm that predicts for the other."""

    def __init__(self, models: Models, plan: Plan, by_arm: bool = False) -> None:
        self.models, self.plan, self.by_arm = models, plan, by_arm

    def solve(self, contrast: Contrast) -> Solution | Refusal:
        if self.by_arm and contrast.arms:
            return self._solve_by_arm(contrast)
        rows = contrast.rows
        fit = self.fit(contrast)
        own = fit.owners == self.plan.lever
        change = self.lever_columns(contrast.first, contrast) - self.lever_columns(contrast.second, contrast)
        change = (change * contrast.active[:, None])[rows]
        goals = np.zeros(len(own))
        goals[own] = change.sum(axis=0)
        if not fit.regression.can_estimate(goals):
            return determined_lever(self.plan)
        weights = fit.regression.weights(goals)
        return self._finish(contrast, change @ fit.coefficients[own], weights, fit.residuals, fit.regression)

    def fit(self, contrast: Contrast) -> LinearFit:
        """Levers that are adjusted for one another share one regression."""
        models, plan, rows = self.models, self.plan, contrast.rows
        names = models.beside(plan.lever, plan.adjustment)
        by_level = self._by_level(contrast)

        def regress() -> LinearFit:
            if by_level:
                design, owners = linear_design(models.features, self.covariates)
                block = self.lever_columns(contrast.observed, contrast)
                design, owners = np.hstack([design, block]), [*owners, *[plan.lever] * block.shape[1]]
            else:
                design, owners = linear_design(models.features, names)
            regression = Regression(
                design if rows.all() else design[rows], models.levels(plan.adjustment, rows)
            )
            outcome = models.features.numeric(plan.outcome)[rows]
            return LinearFit(regression, np.array(owners, dtype=object), *regression.fit(outcome))

        if not rows.all():
            return regress()
        wide = frozenset(plan.adjustment) - set(names)
        return models.once(
            ("linear", plan.outcome, names, wide, by_level and (plan.lever, contrast.arms)), regress
        )

    @property
    def covariates(self) -> tuple[str, ...]:
        return self.models.narrow(self.plan.adjustment)

    def lever_columns(self, values: Array, contrast: Contrast) -> Array:
        """The lever as a number or, where two of several levels are compared, as indicators: `set` first."""
        variable = self.models.features.variables[self.plan.lever]
        if contrast.arms and self._by_level(contrast):
            others = np.setdiff1d(np.arange(len(variable.levels)), contrast.arms)
            return (values[:, None] == [contrast.arms[0], *others]) * 1.0
        numbers = variable.numbers if variable.kind == "ordinal" else None
        return (values if numbers is None else numbers[values.astype(int)])[:, None]

    def _by_level(self, contrast: Contrast) -> bool:
        return bool(contrast.arms) and self.models.features.variables[self.plan.lever].kind != "binary"

    def _solve_by_arm(self, contrast: Contrast) -> Solution | Refusal:
        assert contrast.arms is not None
        models, plan = self.models, self.plan
        sign, other = (1, contrast.arms[1]) if contrast.population == "treated" else (-1, contrast.arms[0])
        moved, compared = contrast.active, contrast.rows & (contrast.observed == other)
        if models.levels(plan.adjustment):
            return LeastSquares(models, plan).solve(contrast)
        design, outcome = (
            linear_design(models.features, self.covariates)[0],
            models.features.numeric(plan.outcome),
        )
        regression = Regression(design[compared])
        if regression.degrees <= 0:
            return determined_lever(plan)
        slopes, errors = regression.fit(outcome[compared])
        distance = design[moved] - design[compared].mean(axis=0)
        gaps = outcome[moved] - outcome[compared].mean() - distance @ slopes
        stand_ins = moved.sum() / compared.sum() + regression.weights(distance.sum(axis=0))
        weights = sign * (moved - spread_out(stand_ins, compared))
        residuals = spread_out(gaps - gaps.mean(), moved) + spread_out(errors, compared)
        rows = contrast.rows
        predicted = sign * gaps.mean() * moved[rows]
        return self._finish(contrast, predicted, weights[rows], residuals[rows], regression)

    def _finish(
        self, contrast: Contrast, predicted: Array, weights: Array, residuals: Array, regression: Regression
    ) -> Solution:
        rows: Mask = contrast.rows
        scores: Array = predicted + weights * residuals * regression.inflation
        scores, weights, residuals = (spread_out(values, rows) for values in (scores, weights, residuals))
        target = contrast.target * 1.0
        found = Solution.solve(scores, target, weights, residuals, self.models.clusters, "least squares")
        if self.models.spec.errors != "classical":
            return found
        noise = residuals @ residuals / regression.degrees
        doses = covariance(
            (spread_out(predicted, rows) - found.value.estimate * target) / target.mean(), None
        )
        error = np.sqrt(noise * (weights @ weights) / target.sum() ** 2 + doses[0, 0])
        return replace(found, value=with_interval(found.value.estimate, error, regression.degrees))


def determined_lever(plan: Plan) -> Refusal:
    return Refusal(
        "overlap",
        f"The columns that must be adjusted for leave {plan.lever!r} no variation of its own.",
        f"Gather rows that differ in {plan.lever!r} and are otherwise alike. If a column merely restates the "
        "lever, remove it from the graph.",
    )

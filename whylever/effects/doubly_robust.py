"""The default back-door estimator: a cross-fitted outcome model, plus its residuals under balancing weights.

The bias is the product of the errors of the two parts, so it vanishes if either is right.
"""

import numpy as np

from whylever.effects.arms import balanced_arm_weights, overlap_weights, propensity_weights
from whylever.effects.balancing import balance
from whylever.effects.contrast import Contrast, Solution
from whylever.effects.dose_basis import DoseBasis
from whylever.effects.models import Models
from whylever.effects.regression import Regression
from whylever.effects.search import Index
from whylever.features.variable import Array
from whylever.identification.result import Plan
from whylever.progress import report_if_long

# The weights of a larger table are balanced in parts, to bound the memory.
MOST_BALANCED_ROWS = 100_000
REPORTED_PARTS = 25
ROWS_PER_SHAPE = 50
MOST_SHAPES = 80

# On some rows: the weights, how much each row counts as moved, the columns that the weights balance exactly,
# and how those change between the contrast's two sides.
Weighting = tuple[Array, Array, Array, Array]


class DoublyRobust:
    """`variant` picks one repeat of the cross-fitting, or one learner, instead of their best blend."""

    def __init__(self, models: Models, plan: Plan, variant: int | str | None = None) -> None:
        self.models, self.plan, self.variant = models, plan, variant
        self.response = models.response(plan.outcome, plan.lever, plan.adjustment)

    def solve(self, contrast: Contrast) -> Solution:
        models, plan = self.models, self.plan
        first, second = self._predict(contrast.first), self._predict(contrast.second)
        errors = models.features.numeric(plan.outcome) - self.response.fitted.pick(self.variant)
        starts = propensity_weights(models, plan, contrast, self.variant) if contrast.arms else None
        scores, weights, residuals = (np.zeros(len(errors)) for _ in range(3))
        target = contrast.target * 1.0
        everyone = np.flatnonzero(contrast.rows)
        parts = -(-len(everyone) // MOST_BALANCED_ROWS)
        for start in range(parts):
            rows = everyone[start::parts]
            if start % REPORTED_PARTS == 0:
                report_if_long(len(everyone), f"{plan.lever}: weighing part {start + 1} of {parts}")
            weighting = (
                self._weigh_arms(contrast, starts, rows) if starts else self._weigh_doses(contrast, rows)
            )
            weights[rows], moved, core, change = weighting
            if contrast.population == "overlap":
                target[rows] = moved
            # Refitting what the weights balance leaves the estimate as it is, and clears the residuals of
            # what the model could not see: a group's own level, and categories too wide for it.
            refit = Regression(core, models.levels(plan.adjustment, rows))
            slopes, residuals[rows] = refit.fit(errors[rows])
            correction = weights[rows] * residuals[rows]
            inflation = refit.inflation * self._luck(weights[rows], residuals[rows], rows)
            excess = (inflation - 1) * (correction - moved * correction.sum() / (moved.sum() or 1.0))
            scores[rows] = moved * (first[rows] - second[rows] + change @ slopes) + correction + excess
        method = f"doubly robust, cross-fitted ({self.response.learner})"
        return Solution.solve(scores, target, weights, residuals, models.clusters, method)

    def dose_basis(self, rows: Index) -> DoseBasis:
        doses = self.models.features.column(self.plan.lever)
        centre, scale = self.models.lever_law(self.plan.lever, self.plan.adjustment)
        matrix = self._matrix(rows)
        typical = self.models.once(
            ("median", self.plan.lever), lambda: np.quantile(doses, 0.5, method="lower")
        )
        outlook = self.response.outlook(matrix, self.plan.lever, float(typical))
        return DoseBasis(doses[rows], centre[rows], scale[rows], outlook, *self._lines(matrix))

    def _weigh_doses(self, contrast: Contrast, rows: Index) -> Weighting:
        basis = self.dose_basis(rows)
        observed = basis.moving(contrast.observed[rows])
        baseline = observed if contrast.second is contrast.observed else basis.moving(contrast.second[rows])
        change = basis.moving(contrast.first[rows]) - baseline
        moved = contrast.active[rows] * 1.0
        goals = np.append(np.zeros(basis.fixed.shape[1]), moved @ change)
        levels = self.models.levels(self.plan.adjustment, rows)
        columns = np.hstack([basis.fixed, observed])
        weights = balance(np.zeros(len(rows)), np.ones(len(rows)), columns, goals, basis.penalties, levels)
        return weights, moved, observed[:, :1], change[:, :1]

    def _weigh_arms(self, contrast: Contrast, starts: tuple[Array, Array], rows: Index) -> Weighting:
        assert contrast.arms is not None
        models, plan = self.models, self.plan
        core = (contrast.observed[rows, None] == contrast.arms) * 1.0
        change = np.tile([1.0, -1.0], (len(rows), 1))
        matrix = self._matrix(rows)
        lines, levels = np.hstack(self._lines(matrix)), models.levels(plan.adjustment, rows)
        if contrast.population == "overlap":
            first, second = (
                models.chance(plan.lever, arm, plan.adjustment).pick(self.variant)[rows]
                for arm in contrast.arms
            )
            chance = first / np.maximum(first + second, 1e-12)
            weights = overlap_weights(core[:, 0], core.sum(axis=1), chance, lines, levels)
            return weights, weights**2, core, change
        first, second = (self.response.outlook(matrix, plan.lever, arm) for arm in contrast.arms)
        weights = balanced_arm_weights(contrast, starts, (first, second), lines, rows, levels)
        return weights, contrast.active[rows] * 1.0, core, change

    def _matrix(self, rows: Index) -> Array:
        bench = self.models.bench(self.plan.lever, self.plan.adjustment)
        if len(bench.matrix) < bench.rows:
            return bench.design.matrix(rows, len(rows), self.response.used)
        return bench.matrix if len(rows) == bench.rows else bench.matrix[rows]

    def _lines(self, matrix: Array) -> tuple[Array, Array]:
        """What the weights balance: the covariates, and the shapes in which the outcome depends on them."""
        design = self.models.bench(self.plan.lever, self.plan.adjustment).design
        lines = matrix[:, design.straight & ~design.owned_by([self.plan.lever])]
        most = min(len(matrix) // ROWS_PER_SHAPE, MOST_SHAPES)
        return lines, self.response.shapes(matrix, self.plan.lever, most)

    def _luck(self, weights: Array, residuals: Array, rows: Index) -> float:
        """How much calmer a binary outcome was in the weighty rows than its chances make usual.

        Few events there would otherwise give both a low estimate and a small error.
        """
        if self.models.features.variables[self.plan.outcome].kind != "binary":
            return 1.0
        chance, seen = self.response.fitted.pick(self.variant)[rows], np.sum((weights * residuals) ** 2)
        usual = float(weights**2 @ (chance * (1 - chance)))
        return max(usual / float(seen), 1.0) ** 0.5 if seen > 1e-9 else 1.0

    def _predict(self, values: Array) -> Array:
        lever = self.plan.lever
        if np.array_equal(values, self.models.features.column(lever)):
            return self.response.fitted.pick(self.variant)
        key = ("prediction", id(self.response), lever, hash(values.tobytes()))
        return self.models.once(key, lambda: self.response.predict(lever, values)).pick(self.variant)

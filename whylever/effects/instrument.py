"""Effects by an instrument: the ratio of its effect on the outcome to its effect on the lever."""

from dataclasses import dataclass, replace

import numpy as np

from whylever.effects.contrast import Contrast, Solution, spread_out
from whylever.effects.doubly_robust import DoublyRobust
from whylever.effects.inference import covariance, critical_value, effective_degrees, widen
from whylever.effects.models import Models, level_effects
from whylever.effects.regression import Regression
from whylever.features.design import linear_design
from whylever.features.moves import Mask
from whylever.features.variable import Array
from whylever.identification.result import Plan
from whylever.verdicts import Estimate, Refusal

LEAST_F = 10.0


@dataclass(frozen=True)
class Moments:
    """Per row: the scores of the instrument's two effects, and their weights and residuals."""

    on_outcome: Array
    on_lever: Array
    weights: Array
    outcome_left: Array
    lever_left: Array
    first_stage_f: float
    degrees: int
    method: str


@dataclass(frozen=True)
class Instrumental:
    """Under `linear` the ratio is every row's slope. Under `monotone` alone it is the compliers' average."""

    models: Models
    plan: Plan

    @property
    def for_compliers(self) -> bool:
        return "linear" not in self.models.spec.assume

    @property
    def instrument(self) -> str:
        assert self.plan.instrument is not None
        return self.plan.instrument

    def assignment(self, rows: Mask) -> tuple[Plan, Contrast] | None:
        """The instrument as a lever of its own, where the doubly robust estimator treats it so."""
        features = self.models.features
        if not (
            self.for_compliers
            and self.models.flexible
            and len(features.variables[self.instrument].levels) == 2
        ):
            return None
        plan = Plan("backdoor", self.instrument, self.plan.outcome, self.plan.adjustment)
        return plan, Contrast.of_values(features.column(self.instrument), (1.0, 0.0), "all", rows, 2)

    def solve(self, contrast: Contrast) -> Solution | Refusal:
        models, variable = self.models, self.models.features.variables[self.plan.lever]
        numbers = variable.numbers if variable.kind == "ordinal" else None
        first, second = (
            values if numbers is None else numbers[values.astype(int)]
            for values in (contrast.first, contrast.second)
        )
        change, target = (first - second) * contrast.active, contrast.target * 1.0
        found = self._moments(contrast.rows)
        slope = self._slope(found) if found.first_stage_f >= LEAST_F else None
        if slope is None:
            return self._weak(found.first_stage_f)
        per_row = change.sum() / found.on_lever.sum()
        noise = (found.on_outcome - slope.estimate * found.on_lever) * per_row
        residuals = found.outcome_left - slope.estimate * found.lever_left
        scores, weights = slope.estimate * change + noise, found.weights * per_row
        solved = Solution.solve(scores, target, weights, residuals, models.clusters, found.method)
        value = slope.times(float(change.sum() / target.sum()))
        # Where rows move by different amounts, their mean is uncertain too.
        doses = covariance(slope.estimate * (change - target * change.sum() / target.sum()), models.clusters)
        error = float(np.sqrt(value.standard_error**2 + doses[0, 0] / target.mean() ** 2))
        value = (
            replace(widen(value, error / value.standard_error), standard_error=error)
            if value.standard_error
            else value
        )
        return replace(solved, value=value, first_stage_f=found.first_stage_f)

    def _moments(self, rows: Mask) -> Moments:
        if assignment := self.assignment(rows):
            plan, contrast = assignment
            outcome, lever = (
                DoublyRobust(self.models, replace(plan, outcome=name)).solve(contrast)
                for name in (self.plan.outcome, self.plan.lever)
            )
            strength = _f(lever.value.estimate, lever.value.standard_error**2)
            parts = (outcome.scores, lever.scores, outcome.weights, outcome.residuals, lever.residuals)
            return Moments(*parts, strength, int(rows.sum()) - 2, "doubly robust, cross-fitted")
        return self._partialled(rows)

    def _partialled(self, rows: Mask) -> Moments:
        """Two-stage least squares, on what the covariates leave of the three columns."""
        models, plan, features = self.models, self.plan, self.models.features
        by_level = features.variables[self.instrument].kind == "categorical"
        columns = [features.numeric(name) for name in (plan.outcome, plan.lever)]
        if by_level:
            # Leaving each row out of its own level's mean keeps many levels from overfitting the lever.
            codes = features.column(self.instrument).astype(np.intp)
            columns.append(level_effects(columns[1] - columns[1].mean(), codes))
        else:
            columns.append(features.numeric(self.instrument))
        flexible = models.flexible and bool(models.narrow(plan.adjustment))
        if flexible:
            columns = models.once(
                ("partialled", plan.outcome, plan.lever, self.instrument, frozenset(plan.adjustment)),
                lambda: [
                    own - models.given_covariates(own, plan.lever, plan.adjustment).pick() for own in columns
                ],
            )
        design = linear_design(features, models.narrow(plan.adjustment))[0]
        regression = Regression(design[rows], models.levels(plan.adjustment, rows))
        left = regression.fit(np.column_stack(columns)[rows])[1]
        outcome, lever, instrument = (spread_out(column, rows) for column in left.T)
        degrees = regression.degrees - 1
        inflation = (rows.sum() - 1) / max(degrees, 1)
        varies = instrument.std() > 1e-6 * np.std(columns[2])
        push = instrument @ lever / (instrument @ instrument) if varies and degrees > 0 else 0.0
        variance = covariance(instrument * (lever - push * instrument), models.clusters)[0, 0] * inflation
        strength = _f(float(push * np.mean(instrument**2)), variance)
        method = "two-stage least squares" + (", on cross-fitted residuals" if flexible else "")
        return Moments(
            instrument * outcome, instrument * lever, instrument, outcome, lever, strength, degrees, method
        )

    def _slope(self, found: Moments) -> Estimate | None:
        """The ratio with its Anderson-Rubin interval: the slopes that leave the instrument no effect."""
        clusters, rows = self.models.clusters, len(found.weights)
        top, bottom = found.on_outcome.mean(), found.on_lever.mean()
        slope = top / bottom
        if self.models.spec.errors == "classical":
            left = np.column_stack([found.outcome_left, found.lever_left])
            left = left - np.outer(found.weights, found.weights @ left) / (found.weights @ found.weights)
            spread: Array = left.T @ left / found.degrees * (found.weights @ found.weights) / rows**2
            degrees = float(found.degrees)
        else:
            inflation = (int(np.count_nonzero(found.weights)) - 1) / max(found.degrees, 1)
            spread = covariance(np.column_stack([found.on_outcome, found.on_lever]), clusters) * max(
                inflation, 1
            )
            degrees = effective_degrees(found.weights, clusters)
        limit = critical_value(degrees) ** 2 * spread
        square, middle, constant = bottom**2 - limit[1, 1], top * bottom - limit[0, 1], top**2 - limit[0, 0]
        if square <= 0:
            return None
        reach = np.sqrt(max(middle**2 - square * constant, 0))
        error = np.sqrt(max([1, -slope] @ spread @ [1, -slope], 0)) / abs(bottom)
        interval = (float((middle - reach) / square), float((middle + reach) / square))
        return Estimate(float(slope), interval, float(error))

    def _weak(self, strength: float) -> Refusal:
        verdict = f"under {LEAST_F:g}" if strength < LEAST_F else "on too few units for a bounded interval"
        return Refusal(
            "weak_instrument",
            f"The instrument {self.instrument!r} barely moves {self.plan.lever!r}: its robust "
            f"first-stage F is {strength:.1f}, {verdict}.",
            "Find a stronger instrument, or gather more rows.",
        )


def _f(effect: float, variance: float) -> float:
    """A first stage without noise, as under full compliance, is given a large finite value."""
    return float(effect**2 / max(variance, 1e-12 * effect**2)) if effect else 0.0

"""Where the response is taken to be a straight line: does that misstate the answer?"""

import numpy as np

from whylever.effects.contrast import Contrast, Solution, spread_out
from whylever.effects.curves import Curve
from whylever.effects.inference import covariance, critical_value, effective_degrees
from whylever.effects.linear import LeastSquares
from whylever.effects.question import Question
from whylever.effects.regression import Regression
from whylever.verdicts import Check

BENDS = 3
LEVEL = 0.99
MATERIAL_SHARE = 0.25


def check_linearity(estimator: LeastSquares, contrast: Contrast, solution: Solution) -> Check:
    """Fails if a spline in the lever moves the estimate by more than chance, and by a quarter of its size."""
    rows, clusters = contrast.rows, estimator.models.clusters
    curve = Curve.fit(contrast.observed[rows], BENDS)
    if contrast.arms or curve.width < 2:
        return Check("linearity", True, "Untested: two values of the lever are compared.", tested=False)
    bends, first, second = (
        curve(values[rows])[:, 1:] for values in (contrast.observed, contrast.first, contrast.second)
    )
    missed = contrast.active[rows] @ (first - second) - solution.weights[rows] @ bends
    regression = Regression(estimator.fit(contrast).regression.fit(bends)[1])
    weights, residuals = regression.weights(missed), solution.residuals[rows]
    total = solution.target.sum()
    difference = float(weights @ residuals / total)
    # The line's own residuals would hold the bend, and hide it in their noise.
    influence = spread_out(weights * regression.fit(residuals)[1], rows) * len(rows) / total
    chance = critical_value(effective_degrees(spread_out(weights, rows), clusters), LEVEL)
    if abs(difference) > max(
        chance * np.sqrt(covariance(influence, clusters)[0, 0]), MATERIAL_SHARE * abs(solution.value.estimate)
    ):
        message = "The response to the lever bends, so one slope misstates this action. Use `method: auto`."
        return Check("linearity", False, message)
    return Check("linearity", True, "Letting the response to the lever bend does not change the answer much.")


def check_possible(question: Question, solution: Solution) -> Check | None:
    """A failure if a line takes the rate of a binary outcome below none or above all; else nothing."""
    features, contrast, plan = question.models.features, question.contrast, question.plan
    is_line = plan.strategy == "instrument" or not question.models.flexible
    if not is_line or features.variables[plan.outcome].kind != "binary":
        return None
    change = solution.value.estimate
    as_is = contrast is question.change and not question.for_compliers
    rate = features.column(plan.outcome)[contrast.target].mean() + change if as_is else abs(change)
    if -1e-9 <= rate <= 1 + 1e-9:
        return None
    message = "A straight line would take the outcome's rate outside 0 to 100%, so it overstates this action."
    return Check("linearity", False, f"{message} Ask for a smaller change.")

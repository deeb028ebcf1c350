"""Outcomes that no action can have moved: an effect on one of them is bias."""

from dataclasses import replace

import numpy as np

from whylever.effects.contrast import Solution
from whylever.effects.inference import LEVEL, critical_value, widen
from whylever.effects.models import Models
from whylever.effects.question import Question
from whylever.features.variable import Variable
from whylever.verdicts import Check, Estimate
from whylever.wording import change_with_interval

NAME = "negative_control"
MOST_LEVELS = 4


def check_negative_controls(question: Question) -> tuple[dict[str, Estimate], Check | None]:
    """The action's own analysis, with each control as the outcome and left out of the adjustment."""
    spec, plan = question.models.spec, question.plan
    if not spec.negative_controls:
        return {}, None
    if question.move.arms and question.contrast.arms and plan.strategy == "backdoor":
        # A control has no effect in any population, and the test is sharpest where the arms overlap.
        question = replace(question, action=question.action.model_copy(update={"population": "overlap"}))
    found, units = {}, {}
    for control in spec.negative_controls if plan.strategy != "id" else ():
        if control == plan.instrument or np.ptp(question.models.features.column(control)) == 0:
            continue
        adjustment = tuple(name for name in plan.adjustment if name != control)
        for outcome, models in _as_outcomes(question.models, control).items():
            twin = replace(
                question, models=models, plan=replace(plan, outcome=outcome, adjustment=adjustment)
            )
            if isinstance(solution := twin.estimator.solve(question.contrast), Solution):
                found[outcome] = solution.value
                units[outcome] = "probability" if models.features.variables[outcome].kind == "binary" else ""
    if not found:
        return {}, Check(
            NAME, True, "Untested: no negative control could be analysed in this way.", tested=False
        )
    # Bonferroni's correction, and a floor for a control that other columns determine exactly.
    factor = critical_value(np.inf, 1 - (1 - LEVEL) / len(found)) / critical_value(np.inf)
    moved = [
        name
        for name, value in found.items()
        if widen(value, factor).excludes_zero and value.standard_error > 1e-12
    ]
    if not moved:
        return found, Check(
            NAME, True, "The same analysis finds no effect on the outcomes that no action can move."
        )
    effects = "; ".join(
        f"{name!r} by {change_with_interval(found[name].estimate, found[name].interval, units[name])}"
        for name in moved
    )
    message = (
        f"The same analysis claims to move what no action can: {effects}. "
        "The rows differ in ways not adjusted for."
    )
    return found, Check(NAME, False, message)


def _as_outcomes(models: Models, control: str) -> dict[str, Models]:
    """The control itself or, if its levels have no order, an indicator for each of the commonest."""
    features = models.features
    variable, codes = features.variables[control], features.column(control)
    if variable.kind != "categorical":
        return {control: models}

    def with_indicators() -> dict[str, Models]:
        common = np.argsort(-np.bincount(codes.astype(int)), kind="stable")[:MOST_LEVELS]
        columns = {
            f"{control} = {variable.show(code)}": (codes == code) * 1.0 for code in common if code in codes
        }
        added = {name: Variable(name, "binary", ("0", "1")) for name in columns}
        wider = replace(
            features, values=features.values.assign(**columns), variables=features.variables | added
        )
        return dict.fromkeys(columns, Models(wider, models.spec, models.known))

    return models.once(("indicators", control), with_indicators)

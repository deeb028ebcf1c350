"""The overlap gate: whether the rows can answer a question."""

from dataclasses import dataclass

import numpy as np

from whylever.effects.arms import propensity_weights
from whylever.effects.balancing import effective_rows
from whylever.effects.contrast import Contrast, Solution
from whylever.effects.models import Models
from whylever.effects.support import unsupported
from whylever.identification.result import Plan
from whylever.verdicts import Refusal
from whylever.wording import percent, population

MOST_UNSUPPORTED = 0.10
NOTABLE_UNSUPPORTED = 0.05
LEAST_EFFECTIVE_ROWS = 20
COMFORTABLE_EFFECTIVE_ROWS = 100
LEAST_ARM_UNITS = 3


@dataclass(frozen=True)
class Support:
    """The share of the moved rows that has no comparable rows, and how many rows the comparison is worth."""

    unsupported_share: float
    effective_rows: float | None = None

    @property
    def enough(self) -> bool:
        worth = LEAST_EFFECTIVE_ROWS if self.effective_rows is None else self.effective_rows
        return self.unsupported_share <= MOST_UNSUPPORTED and worth >= LEAST_EFFECTIVE_ROWS


def constant_lever(models: Models, lever: str) -> Refusal | None:
    values, rows = models.features.column(lever), models.spec.labels.plural
    if np.ptp(values) > 0:
        return None
    return Refusal(
        "overlap",
        f"All {rows} have {lever!r} at {models.features.variables[lever].show(values[0])}.",
        f"Gather {rows} in which {lever!r} differs, or try the action on some of them.",
    )


def too_few(models: Models, plan: Plan, contrast: Contrast) -> Refusal | None:
    """What counting alone shows, before any model is fitted."""
    variable, rows = models.features.variables[plan.lever], models.spec.labels.plural
    for level in contrast.arms or ():
        inside = contrast.rows & (contrast.observed == level)
        where = f"{plan.lever!r} at {variable.show(level)}"
        if inside.sum() < LEAST_EFFECTIVE_ROWS:
            return Refusal(
                "too_few_rows" if inside.any() else "overlap",
                f"{inside.sum()} of the {rows} have {where}; a comparison needs {LEAST_EFFECTIVE_ROWS}.",
                f"Gather more {rows} with {where}, or compare two commoner values.",
            )
        if (
            models.clusters is not None
            and (units := len(np.unique(models.clusters[inside]))) < LEAST_ARM_UNITS
        ):
            return Refusal(
                "too_few_rows",
                f"The {rows} with {where} come from {units} of the values of {models.spec.unit!r}, "
                "so the lever cannot be told from what else sets those apart.",
                f"Gather {rows} with {where} from at least {LEAST_ARM_UNITS} such units.",
            )
    if not contrast.active.any():
        return Refusal(
            "no_change",
            f"The action changes {plan.lever!r} for none of the {rows}.",
            "Choose a value, bounds or an `eligible` rule under which some change.",
        )
    if contrast.rows.sum() < LEAST_EFFECTIVE_ROWS:
        message = (
            f"Only {contrast.rows.sum()} {rows} are concerned; an interval needs {LEAST_EFFECTIVE_ROWS}."
        )
        return Refusal("too_few_rows", message, f"Gather more {rows}, or widen the `eligible` rule.")
    return None


def measure_support(models: Models, plan: Plan, contrast: Contrast) -> Support:
    if contrast.arms and plan.strategy == "instrument":
        return Support(0.0)
    lacking = unsupported(models, plan, contrast)
    if contrast.population == "overlap":
        # This population leaves such rows out by itself, but enough of the others must remain.
        arms = propensity_weights(models, plan, contrast)
        return Support(0.0, min(effective_rows(weights * ~lacking) for weights in arms))
    share = float(lacking.sum() / max(contrast.active.sum(), 1))
    if not contrast.arms:
        return Support(share)
    return Support(share, min(map(effective_rows, propensity_weights(models, plan, contrast))))


def dose_rows(plan: Plan, contrast: Contrast, solution: Solution) -> float | None:
    """How many rows a change in dose is worth, by the weights of those that stand in for the moved ones."""
    if plan.strategy != "backdoor":
        return None
    as_is = (contrast.second == contrast.observed) * 1.0 - (contrast.first == contrast.observed)
    stand_ins = solution.weights + contrast.active * as_is
    return float(min(contrast.active.sum() ** 2 / max(stand_ins @ stand_ins, 1e-9), contrast.rows.sum()))


def describe_shortfall(models: Models, plan: Plan, contrast: Contrast, support: Support) -> Refusal:
    rows = models.spec.labels.plural
    if support.unsupported_share > MOST_UNSUPPORTED:
        whom = population(contrast.population, rows) if contrast.arms else f"the {rows} that would change"
        message = (
            f"{percent(support.unsupported_share)} of {whom} have no comparable {rows} at the value of "
            f"{plan.lever!r} that they would be given. The limit is {percent(MOST_UNSUPPORTED)}."
        )
    else:
        message = (
            f"A comparison needs the equivalent of {LEAST_EFFECTIVE_ROWS} {rows}, "
            f"and this one rests on {int(support.effective_rows or 0)}."
        )
    next_step = f"Gather {rows} that are alike and differ in {plan.lever!r}, as a trial would."
    return Refusal("overlap", message, next_step)

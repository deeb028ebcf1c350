"""The overlap gate: refuse a question that the rows cannot answer, and name one that they can."""

from dataclasses import dataclass

import numpy as np

from whylever.effects.arms import propensity_weights
from whylever.effects.balancing import effective_rows
from whylever.effects.contrast import Contrast, Solution
from whylever.effects.models import Models
from whylever.effects.support import far_doses, unsupported
from whylever.identification.result import Plan
from whylever.spec.actions import Action, Population
from whylever.verdicts import Refusal
from whylever.wording import number, percent, population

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


def too_few(models: Models, plan: Plan, contrast: Contrast) -> Refusal | None:
    """What counting alone shows, before any model is fitted."""
    variable, rows = models.features.variables[plan.lever], models.spec.labels.plural
    if np.ptp(contrast.observed) == 0:
        return Refusal(
            "overlap",
            f"All {rows} have {plan.lever!r} at {variable.show(contrast.observed[0])}, "
            "so none shows another value.",
            f"Gather {rows} in which {plan.lever!r} differs, or try the action on some of them.",
        )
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


def measure_support(
    models: Models, plan: Plan, contrast: Contrast, solution: Solution | None = None
) -> Support:
    """The effective rows of a change in dose come from its weights, and so need the `solution`."""
    moved = contrast.active
    if contrast.arms and plan.strategy == "instrument":
        return Support(0.0)
    share = float(unsupported(models, plan, contrast).sum() / max(moved.sum(), 1))
    if contrast.arms:
        return Support(share, min(map(effective_rows, propensity_weights(models, plan, contrast))))
    if solution is None or plan.strategy != "backdoor":
        return Support(share)
    # Adding back the rows that stand for themselves leaves the weights of those that stand in for them.
    stand_ins = solution.weights + moved * (
        (contrast.second == contrast.observed) * 1.0 - (contrast.first == contrast.observed)
    )
    return Support(
        share, float(min(moved.sum() ** 2 / max(stand_ins @ stand_ins, 1e-9), contrast.rows.sum()))
    )


def refuse_overlap(
    models: Models, plan: Plan, contrast: Contrast, support: Support, action: Action
) -> Refusal:
    rows = models.spec.labels.plural
    if support.unsupported_share > MOST_UNSUPPORTED:
        whom = population(contrast.population, rows) if contrast.arms else f"the {rows} that would change"
        message = (
            f"{percent(support.unsupported_share)} of {whom} have no comparable {rows} at the value of "
            f"{plan.lever!r} that they would be given. The limit is {percent(MOST_UNSUPPORTED)}."
        )
    else:
        message = (
            f"The comparison rests on the equivalent of {int(support.effective_rows or 0)} {rows}; "
            f"it needs {LEAST_EFFECTIVE_ROWS}."
        )
    instead = (
        _other_population(models, plan, contrast)
        if contrast.arms
        else _other_dose(models, plan, contrast, action)
    )
    trial = f"ather {rows} that are alike and differ in {plan.lever!r}, as a trial would."
    return Refusal("overlap", message, f"{instead} Or g{trial}" if instead else f"G{trial}")


def _other_population(models: Models, plan: Plan, contrast: Contrast) -> str | None:
    assert contrast.arms is not None
    choices: dict[Population, str] = {
        "treated": "the effect on the treated",
        "untreated": "the effect on the untreated",
        "overlap": "the effect where the two groups overlap",
    }
    for name, words in (
        choices.items() if plan.strategy == "backdoor" and plan.lever in models.spec.levers else ()
    ):
        other = Contrast.of_values(contrast.observed, contrast.arms, name, contrast.rows, 2)
        if measure_support(models, plan, other).enough:
            return f"Ask instead for {words}, with `population: {name}`: these data can answer that."
    return None


def _other_dose(models: Models, plan: Plan, contrast: Contrast, action: Action) -> str | None:
    observed = contrast.observed
    if not unsupported(models, plan, contrast).sum() > MOST_UNSUPPORTED * contrast.active.sum():
        return "Ask for a smaller `shift`, or for a change that concerns more rows."
    variable = models.features.variables[plan.lever]
    low, middle, high = np.quantile(observed, [0.05, 0.5, 0.95], method="lower")
    asked = float(np.median(contrast.first[contrast.active]))
    for part in (0.75, 0.5, 0.25, 0.1, 0.02):
        if action.shift is not None:
            value = (
                float(f"{action.shift * part:.2g}") if not variable.levels else np.trunc(action.shift * part)
            )
            doses, text = observed + value, f"shift: {value:g}"
        elif action.scale is not None:
            value = 1 + float(f"{(action.scale - 1) * part:.2g}")
            doses, text = observed * value, f"scale: {value:.10g}"
        else:
            anchor = {"cap": high, "floor": low}.get(action.verb, middle)
            value = anchor + (asked - anchor) * part
            value = round(value) if variable.levels else float(f"{value:.3g}")
            doses = np.clip(observed, -np.inf if action.cap else value, np.inf if action.floor else value)
            text = f"{action.verb}: {variable.show(value)}"
        moved = contrast.target & (doses != observed)
        if (
            moved.any()
            and action.versus is None
            and far_doses(models, plan, doses)[moved].mean() <= NOTABLE_UNSUPPORTED
        ):
            return f"Ask instead for `{text}`, which stays among the values observed."
    span = " and ".join(variable.show(end) if variable.levels else number(end) for end in (low, high))
    return f"Ask instead for a small `shift`; most values of {plan.lever!r} lie between {span}."

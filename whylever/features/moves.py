"""An action as it applies to a table: where each row's lever goes, and which rows it is about."""

import operator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whylever import wording
from whylever.errors import InputError, quote_all
from whylever.features.result import Features
from whylever.features.variable import Array, Variable, as_number
from whylever.spec.actions import Action
from whylever.spec.base import naming
from whylever.spec.model import Spec
from whylever.spec.rules import Condition, Rule

Mask = NDArray[np.bool_]

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Move:
    """All values are as `Features` stores them.

    `moved` is each row's lever once the action is taken: `set` with `versus` changes only the rows at
    `versus`, and a row that is not `eligible` stays. `clipped` marks the rows that a bound stopped.
    `arms` is (`set`, `versus`) for an action that compares two values.
    """

    lever: str
    observed: Array
    moved: Array
    eligible: Mask
    clipped: Mask
    description: str
    arms: tuple[float, float] | None = None

    @property
    def changed(self) -> Mask:
        return self.moved != self.observed


def resolve_move(features: Features, spec: Spec, action_name: str) -> Move:
    """Apply an action to the table. One that its lever cannot take is an `InputError`."""
    action = spec.actions[action_name]
    with naming(f"action {action_name!r}"):
        return _resolve(features, spec, action)


def meets_rule(features: Features, rule: Rule | None, ignoring: str | None = None) -> Mask:
    """The rows that a rule admits, if its conditions on the column `ignoring` are taken as met."""
    everyone = np.ones(features.rows, dtype=bool)
    if rule is None:
        return everyone
    admitted = ~everyone
    for conditions in rule.alternatives:
        tests = [_meets(features, part) for part in conditions if part.column != ignoring]
        admitted |= np.logical_and.reduce([everyone, *tests])
    return admitted


def _resolve(features: Features, spec: Spec, action: Action) -> Move:
    variable, observed = features.variables[action.lever], features.column(action.lever)
    eligible = meets_rule(features, action.rule)
    low, high = stored_bounds(variable, spec)
    arms = None
    if action.set is not None:
        value = variable.code(action.set)
        versus = _versus(variable, action, value)
        if not low <= value <= high:
            raise InputError(f"`set: {action.set}` is outside the `bounds` of {action.lever!r}.")
        arms = None if versus is None else (value, versus)
        wanted = np.where((versus is None) | (observed == versus), value, observed)
    elif variable.kind == "categorical":
        raise InputError(
            f"{action.lever!r} has unordered levels, so it cannot take `{action.verb}`. Use `set` and "
            "`versus`, or declare it `type: ordinal` with its `levels` in order."
        )
    else:
        wanted = _apply(variable, action, observed)
    # A row that is already past a bound is not pulled back by it.
    moved = np.clip(wanted, np.minimum(low, observed), np.maximum(high, observed))
    return Move(
        lever=action.lever,
        observed=observed,
        moved=np.where(eligible, moved, observed),
        eligible=eligible,
        clipped=eligible & (moved != wanted),
        description=_describe(variable, spec, action, arms),
        arms=arms,
    )


def stored_bounds(variable: Variable, spec: Spec) -> tuple[float, float]:
    low, high = spec.column(variable.name).bounds or (None, None)
    low, high = -np.inf if low is None else low, np.inf if high is None else high
    if variable.kind == "continuous":
        return low, high
    numbers = variable.numbers
    if numbers is None or variable.kind == "categorical":
        return 0, len(variable.levels) - 1
    return float(np.searchsorted(numbers, low)), float(np.searchsorted(numbers, high, side="right") - 1)


def _versus(variable: Variable, action: Action, value: float) -> float | None:
    if action.versus is not None:
        versus = variable.code(action.versus)
        if versus == value:
            raise InputError("`set` and `versus` are the same value. Name two different ones.")
        return versus
    if variable.kind == "continuous":
        if action.population != "all":
            raise InputError(f"`population: {action.population}` needs `versus`, the value to compare with.")
        return None
    if len(variable.levels) > 2:
        raise InputError(
            f"{variable.name!r} has the levels {quote_all(variable.levels)}. "
            "Say which one `set` is compared with, as `versus`."
        )
    return 1 - value


def _apply(variable: Variable, action: Action, observed: Array) -> Array:
    if action.scale is not None:
        if variable.kind != "continuous":
            raise InputError(f"{variable.name!r} is {variable.kind}, and only a continuous lever scales.")
        return observed * action.scale
    if action.shift is not None:
        steps = max(len(variable.levels) - 1, 1)
        if variable.kind != "continuous" and (action.shift % 1 or abs(action.shift) > steps):
            raise InputError(
                f"{variable.name!r} moves by whole levels, at most {steps} ({quote_all(variable.levels)}). "
                "Give `shift` as a number of levels, or declare the column `type: continuous`."
            )
        return observed + action.shift
    if action.cap is not None:
        return np.minimum(observed, stored_threshold(variable, action.cap, upward=False))
    assert action.floor is not None
    return np.maximum(observed, stored_threshold(variable, action.floor, upward=True))


def stored_threshold(variable: Variable, text: str, upward: bool) -> float:
    """A cap or a floor as stored; between two numbered levels it is the level on the allowed side."""
    numbers, number = variable.numbers, as_number(text)
    if numbers is None or number is None:
        return variable.code(text)
    position = np.searchsorted(numbers, number) if upward else np.searchsorted(numbers, number, "right") - 1
    if not 0 <= position < len(numbers):
        raise InputError(f"{text} is beyond every level of {variable.name!r}: {quote_all(variable.levels)}.")
    return float(position)


def _meets(features: Features, condition: Condition) -> Mask:
    variable, values = features.variables[condition.column], features.column(condition.column)
    if condition.operator not in _COMPARISONS:
        listed = np.isin(values, [variable.code(value) for value in condition.values])
        return listed if condition.operator == "in" else ~listed
    compare, numbers = _COMPARISONS[condition.operator], variable.numbers
    if numbers is not None and (number := as_number(condition.values[0])) is not None:
        return compare(numbers[values.astype(int)], number)
    if variable.kind == "categorical":
        raise InputError(f"{variable.name!r} has unordered levels. Compare it with `=`, `!=` or `in`.")
    return compare(values, variable.code(condition.values[0]))


def _describe(variable: Variable, spec: Spec, action: Action, arms: tuple[float, float] | None) -> str:
    label, units = spec.label(variable.name), spec.column(variable.name).units or ""
    if arms and len(variable.levels) != 1:
        return wording.move("set", label, variable.show(arms[0]), units, variable.show(arms[1]))
    numbers = variable.numbers
    in_levels = variable.kind != "continuous" and (numbers is None or np.any(np.diff(numbers) != 1))
    units = "levels" if action.verb == "shift" and in_levels else units
    return wording.move(action.verb, label, getattr(action, action.verb), units)

"""Missing-value policies, and the count of the rows that they cost."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from whylever.errors import InputError
from whylever.features.encoding import MISSING_LEVEL
from whylever.features.result import ArmLoss
from whylever.features.variable import Array, Variable

MOST_ARMS = 12


def fill_gaps(variable: Variable, values: Array, policy: str) -> tuple[Variable, Array]:
    """Apply `median`, `mean` or `level`. For a number, `level` is the median plus a marker column."""
    gaps = np.isnan(values)
    name, kind = variable.name, variable.kind
    variable = replace(variable, filled=int(gaps.sum()))
    if policy == "level" and kind != "continuous":
        with_level = replace(variable, kind="categorical", levels=(*variable.levels, MISSING_LEVEL))
        return with_level, np.where(gaps, len(variable.levels), values)
    if kind == "categorical" or (policy == "mean" and kind != "continuous" and variable.numbers is None):
        raise InputError(
            f"column {name!r} is {kind}, so it has no {policy}. "
            "Use `missing: level`, `missing: drop` or `missing: {fill: VALUE}`."
        )
    if policy == "mean":
        numbers = values[~gaps] if variable.numbers is None else variable.numbers[values[~gaps].astype(int)]
        filled = np.full(len(values), numbers.mean())
        filled[~gaps] = numbers
        return replace(variable, kind="continuous", levels=()), filled
    middle = np.quantile(values[~gaps], 0.5, method="linear" if kind == "continuous" else "lower")
    return variable, np.where(gaps, middle, values)


def count_losses(lever: Variable, values: Array, lost: NDArray[np.bool_]) -> list[ArmLoss]:
    """Rows lost at each level of a lever, or in each half of one with many values."""
    if lever.kind != "continuous" and len(lever.levels) <= MOST_ARMS:
        arms = {level: values == position for position, level in enumerate(lever.levels)}
    else:
        middle = float(np.nanquantile(values, 0.5, method="lower"))
        arms = {
            f"up to {lever.show(middle)}": values <= middle,
            f"above {lever.show(middle)}": values > middle,
        }
    arms[MISSING_LEVEL] = np.isnan(values)
    return [
        ArmLoss(lever.name, arm, int(rows.sum()), int((rows & lost).sum()))
        for arm, rows in arms.items()
        if rows.any()
    ]

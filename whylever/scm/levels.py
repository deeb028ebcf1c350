"""The probability of each level of a discrete variable, given its inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from whylever.features.variable import Array, Variable
from whylever.scm.regression import Regression, fit_regression

MOST_CURVED_LEVELS = 6


@dataclass(frozen=True, eq=False)
class LevelRegression:
    """A chain of logistic regressions: each gives the chance of passing one level of `order` for a later one.

    With two levels it is plain logistic regression. A level that is not in `order` has probability zero.
    """

    count: int
    order: tuple[int, ...]
    steps: tuple[Regression, ...]

    def predict(self, inputs: Array) -> Array:
        """Shape (rows, count)."""
        chances = np.zeros((len(inputs), self.count))
        left = np.ones(len(inputs))
        for level, step in zip(self.order, self.steps, strict=False):
            passed = left * step.predict(inputs)
            chances[:, level], left = left - passed, passed
        chances[:, self.order[-1]] = left
        return chances

    def redraw(self, inputs: Array, target: Array, multipliers: Array) -> list["LevelRegression"]:
        """See `Regression.redraw`."""
        draws = [
            step.redraw(inputs[reached], passed, multipliers[:, reached])
            for step, (reached, passed) in zip(self.steps, _stages(target, self.order), strict=True)
        ]
        return [replace(self, steps=tuple(step[at] for step in draws)) for at in range(len(multipliers))]


def fit_levels(
    variable: Variable, variables: Sequence[Variable], inputs: Array, target: Array, *, curved: bool
) -> LevelRegression:
    """Ordered levels are taken from the lowest, and unordered ones from the commonest."""
    counts = np.bincount(target.astype(int), minlength=len(variable.levels))
    ranked = np.argsort(-counts, kind="stable") if variable.kind == "categorical" else range(len(counts))
    order = tuple(int(level) for level in ranked if counts[level])
    curved = curved and len(order) <= MOST_CURVED_LEVELS
    steps = (
        fit_regression(variables, inputs[reached], passed, binary=True, curved=curved)
        for reached, passed in _stages(target, order)
    )
    return LevelRegression(len(counts), order, tuple(steps))


def _stages(target: Array, order: Sequence[int]) -> list[tuple[np.ndarray, Array]]:
    """For each step, the rows that reach it, and whether each of those passes it."""
    reached = [np.isin(target, order[at:]) for at in range(len(order) - 1)]
    return [
        (rows, (target[rows] != level).astype(float)) for rows, level in zip(reached, order, strict=False)
    ]

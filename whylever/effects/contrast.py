"""What every estimator is asked, and what it answers."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from whylever.effects.inference import Clusters, covariance, effective_degrees, with_interval
from whylever.features.moves import Mask, Move
from whylever.features.variable import Array
from whylever.spec.actions import Population
from whylever.verdicts import Estimate, Refusal


@dataclass(frozen=True)
class Contrast:
    """The mean, over `target`, of the outcome with the lever at `first` less that with it at `second`.

    `rows` are those that the estimate may learn from. `arms` is set when a lever with levels is compared
    at two of them; `population` then says which of the rows are moved.
    """

    observed: Array
    first: Array
    second: Array
    target: Mask
    rows: Mask
    arms: tuple[float, float] | None = None
    population: Population = "all"

    @classmethod
    def of_change(cls, move: Move, rows: Mask, levels: int) -> "Contrast":
        """Taking the action, against leaving things as they are. A continuous lever has no `levels`."""
        arms = move.arms if levels else None
        if levels == 2 and move.changed.any():
            start = float(move.observed[move.changed][0])
            arms = (1 - start, start)
        population: Population = "untreated" if arms else "all"
        return cls(move.observed, move.moved, move.observed, move.eligible, rows, arms, population)

    @classmethod
    def of_values(
        cls, observed: Array, values: tuple[float, float], population: Population, rows: Mask, levels: int
    ) -> "Contrast":
        """One value against another."""
        at_first, at_second = observed == values[0], observed == values[1]
        members = {"treated": at_first, "untreated": at_second, "overlap": at_first | at_second}
        first, second = (np.broadcast_to(value, len(observed)) for value in values)
        target = rows & members.get(population, rows)
        return cls(observed, first, second, target, rows, values if levels else None, population)

    @cached_property
    def active(self) -> Mask:
        """The rows of the target whose lever differs between the two sides."""
        return self.target & (self.first != self.second)

    def take(self, places: NDArray[np.intp]) -> "Contrast":
        arrays = ("observed", "first", "second", "target", "rows")
        return replace(self, **{name: getattr(self, name)[places] for name in arrays})

    def within(self, group: Mask) -> "Contrast":
        return replace(self, target=self.target & group, rows=self.rows & group)


@dataclass(frozen=True)
class Solution:
    """The estimate is the sum of `scores` over the sum of `target`; each array has a value per row.

    A score is a model's prediction of the row's change, plus its residual times its weight.
    """

    scores: Array
    target: Array
    weights: Array
    residuals: Array
    value: Estimate
    method: str
    first_stage_f: float | None = None

    @classmethod
    def solve(
        cls, scores: Array, target: Array, weights: Array, residuals: Array, clusters: Clusters, method: str
    ) -> "Solution":
        estimate = scores.sum() / target.sum()
        error = np.sqrt(covariance((scores - estimate * target) / target.mean(), clusters)[0, 0])
        value = with_interval(estimate, error, effective_degrees(weights, clusters))
        return cls(scores, target, weights, residuals, value, method)

    @property
    def influence(self) -> Array:
        return (self.scores - self.value.estimate * self.target) / self.target.mean()

    def over_all_rows(self, clusters: Clusters) -> Estimate:
        """The same total change, spread over the whole slice. The interval keeps its shape."""
        share = self.value.times(float(self.target.mean()))
        own, whole = (
            np.sqrt(covariance(values, clusters)[0, 0])
            for values in (self.influence * self.target.mean(), self.scores)
        )
        ratio = float(whole / own) if own else 1.0
        low, high = (share.estimate + ratio * (bound - share.estimate) for bound in share.interval)
        return Estimate(share.estimate, (low, high), share.standard_error * ratio)


class Estimator(Protocol):
    def solve(self, contrast: Contrast) -> Solution | Refusal: ...


def spread_out(values: Array, rows: Mask) -> Array:
    """Values of some rows as an array over all of them, with zero elsewhere."""
    whole = np.zeros(len(rows))
    whole[rows] = values
    return whole

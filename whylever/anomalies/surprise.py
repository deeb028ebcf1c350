"""How surprising a value is given its causes, by type of variable. Surprise is in nats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import stdtr, stdtrit

from whylever.features.variable import Array, Variable
from whylever.scm.levels import LevelRegression, fit_levels
from whylever.scm.regression import Regression, fit_regression

# A number with no more distinct values, such as a deductible, is judged as levels.
MOST_LUMPS = 12
TAIL_DEGREES = np.array([2.0, 3, 4, 6, 10, 30])
SMALLEST_CHANCE = 1e-300
# No level is taken to be less likely than this, whatever a fit says.
SMALLEST_LEVEL_CHANCE = 1e-6


@dataclass(frozen=True, eq=False)
class NumberSurprise:
    """Student's t about the mean, with a spread that follows the causes and may differ above and below."""

    mean: Regression
    spread: Regression
    least_spread: float
    centre: float = 0.0
    sides: tuple[float, float] = (1.0, 1.0)
    degrees: float = 30.0

    def surprise(self, inputs: Array, values: Array) -> Array:
        return (self.degrees + 1) / 2 * np.log1p(self.standardized(inputs, values) ** 2 / self.degrees)

    def chance(self, inputs: Array, values: Array) -> Array:
        tail = 2 * stdtr(self.degrees, -np.abs(self.standardized(inputs, values)))
        return np.maximum(tail, SMALLEST_CHANCE)

    def expected(self, inputs: Array) -> Array:
        return self.mean.predict(inputs)

    def alternatives(self, inputs: Array) -> list[Array]:
        """Values that the causes make ordinary."""
        mean, spread = self.mean.predict(inputs), self._spread(inputs)
        return [
            mean + (self.centre + step * self.sides[step > 0]) * spread
            for step in np.arange(-2, 2.1, 0.5).tolist()
        ]

    def standardized(self, inputs: Array, values: Array) -> Array:
        scaled = (values - self.mean.predict(inputs)) / self._spread(inputs) - self.centre
        return scaled / np.where(scaled > 0, self.sides[1], self.sides[0])

    def _spread(self, inputs: Array) -> Array:
        return np.maximum(self.spread.predict(inputs), self.least_spread)


@dataclass(frozen=True, eq=False)
class LevelSurprise:
    """Minus the log of the observed level's probability. `stored` has the levels' values, ascending."""

    model: LevelRegression
    stored: Array

    def surprise(self, inputs: Array, values: Array) -> Array:
        return -np.log(self._chances(inputs, values)[1][:, 0])

    def chance(self, inputs: Array, values: Array) -> Array:
        every, own = self._chances(inputs, values)
        return np.minimum(np.sum(every * (every <= own), axis=1), 1)

    def expected(self, inputs: Array) -> Array:
        return self.stored[self.model.predict(inputs).argmax(axis=1)]

    def alternatives(self, inputs: Array) -> list[Array]:
        return list(self.stored[np.argsort(-self.model.predict(inputs), axis=1)[:, :MOST_LUMPS].T])

    def _chances(self, inputs: Array, values: Array) -> tuple[Array, Array]:
        every = np.maximum(self.model.predict(inputs), SMALLEST_LEVEL_CHANCE)
        return every, np.take_along_axis(every, np.searchsorted(self.stored, values)[:, None], axis=1)


Surprise = NumberSurprise | LevelSurprise


def fit_surprise(
    variable: Variable, causes: Sequence[Variable], inputs: Array, values: Array, distinct: Array
) -> Surprise:
    """`distinct` has every value to be scored, ascending; `inputs` and `values` are the rows to fit."""
    if variable.kind == "continuous" and len(distinct) > MOST_LUMPS:
        return _fit_number(causes, inputs, values)
    as_levels = replace(variable, levels=tuple(map(str, distinct)))
    codes = np.searchsorted(distinct, values).astype(float)
    return LevelSurprise(fit_levels(as_levels, causes, inputs, codes, curved=len(distinct) == 2), distinct)


def _fit_number(causes: Sequence[Variable], inputs: Array, values: Array) -> NumberSurprise:
    """The shape comes from quantiles, so that the faults being sought do not widen it."""
    mean = fit_regression(causes, inputs, values, binary=False, curved=True)
    sizes = np.abs(values - mean.predict(inputs))
    sizes = np.minimum(sizes, np.quantile(sizes, 0.95))
    spread = fit_regression(causes, inputs, sizes, binary=False, curved=False)
    # The second term keeps rounding from looking like a fault where the causes fix the value exactly.
    model = NumberSurprise(mean, spread, sizes.mean() / 2 + 1e-4 * (values.std() or 1.0))
    low, lower, centre, upper, high = np.quantile(
        model.standardized(inputs, values), [0.05, 0.25, 0.5, 0.75, 0.95]
    )
    ratios = stdtrit(TAIL_DEGREES, 0.95) / stdtrit(TAIL_DEGREES, 0.75)
    degrees = float(TAIL_DEGREES[np.abs(ratios * (upper - lower) - (high - low)).argmin()])
    below, above = np.maximum([centre - low, high - centre] / stdtrit(degrees, 0.95), 0.5)
    return replace(model, centre=centre, sides=(below, above), degrees=degrees)

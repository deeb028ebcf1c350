"""A sampled answer, for an estimand in kernel form that is too wide for exact elimination."""

from dataclasses import dataclass
from graphlib import TopologicalSorter

import numpy as np
from numpy.typing import NDArray

from whylever.errors import quote_all
from whylever.expressions.algebra import factors_of
from whylever.expressions.elimination import Array, count_entries
from whylever.expressions.tree import Expectation, Kernel, Names, Policy, Probability, Sum
from whylever.mechanisms.cost import IntractableQuery
from whylever.mechanisms.frequencies import Frequencies, Tabulate

DRAWS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Sampled:
    """`values` and `errors` have an entry for each point of the scope, flattened.

    `slopes` holds the derivative of the values in each cell of each counted kernel, shape (cells, points).
    `visits` holds the share of the draws that met each of those cells.
    """

    source: Frequencies
    values: Array
    errors: Array
    slopes: dict[Kernel, Array]
    visits: dict[Kernel, Array]

    def under(self, tabulate: Tabulate) -> Array:
        """The values under replicates of the kernels, to first order: no replicate needs new draws."""
        total = self.values
        for kernel, slopes in self.slopes.items():
            moved = np.nan_to_num(tabulate(kernel).values - self.source.table(kernel).values)
            total = total + moved.reshape(-1, len(slopes)) @ slopes
        return total


def sample_estimand(source: Frequencies, draws: int, bound: int, rng: np.random.Generator) -> Sampled:
    """Draw the variables in causal order. If any draw meets an empty stratum, nothing is defined."""
    scope = tuple(sorted(source.expression.scope()))
    laws, mean = _in_causal_order(source, scope, bound)
    points = count_entries(scope, source.sizes)
    sums, squares = np.zeros(points), np.zeros(points)
    counted = [kernel for kernel in source.kernels if not isinstance(kernel, Policy)]
    visits = {kernel: np.zeros(source.table(kernel).values.size) for kernel in counted}
    moments = {kernel: np.zeros(len(visits[kernel]) * points) for kernel in counted}
    for start in range(0, draws, DRAWS_AT_ONCE):
        count = min(DRAWS_AT_ONCE, draws - start)
        codes: dict[str, NDArray[np.intp]] = {}

        def cells(
            names: Names, codes: dict[str, NDArray[np.intp]] = codes, count: int = count
        ) -> NDArray[np.intp]:
            found = (
                np.ravel_multi_index([codes[at] for at in names], [source.sizes[at] for at in names])
                if names
                else 0
            )
            return np.broadcast_to(found, count)

        worth = np.ones(count)
        for law in laws:
            shape = [source.sizes[name] for name in law.variables]
            steps = np.cumsum(source.table(law).values.reshape(-1, np.prod(shape)), axis=1)[cells(law.given)]
            worth[np.isnan(steps[:, 0])] = np.nan
            drawn = (steps[:, :-1] <= rng.random((count, 1))).sum(axis=1)
            codes |= zip(law.variables, np.unravel_index(drawn, shape), strict=True)
        if mean is not None:
            worth *= source.table(mean).values.ravel()[cells(mean.given)]
        point = cells(scope)
        sums += np.bincount(point, worth, points)
        squares += np.bincount(point, worth**2, points)
        for kernel in counted:
            cell = cells(source.table(kernel).variables)
            visits[kernel] += np.bincount(cell, minlength=len(visits[kernel]))
            moments[kernel] += np.bincount(cell * points + point, worth, len(moments[kernel]))
    values = sums / draws + 0 * sums.sum()
    slopes: dict[Kernel, Array] = {}
    for kernel in counted:
        seen, chance = visits[kernel][:, None], np.nan_to_num(source.table(kernel).values).reshape(-1, 1)
        centred = moments[kernel].reshape(-1, points) - seen * values
        slopes[kernel] = (seen if kernel == mean else centred / np.where(chance > 0, chance, 1)) / draws
    errors = np.sqrt(np.maximum(squares / draws - values**2, 0) / draws)
    return Sampled(source, values, errors, slopes, {kernel: seen / draws for kernel, seen in visits.items()})


def _in_causal_order(
    source: Frequencies, scope: Names, bound: int
) -> tuple[list[Probability | Policy], Expectation | None]:
    expression = source.expression
    factors = factors_of(expression.body if isinstance(expression, Sum) else expression)
    laws = [factor for factor in factors if isinstance(factor, Probability | Policy)]
    mean = next((factor for factor in factors if isinstance(factor, Expectation)), None)
    if len(laws) + (mean is not None) < len(factors):
        raise IntractableQuery(
            "Only an estimand in kernel form can be sampled; hidden variables rule that out."
        )
    for names in (tuple(sorted(factor.scope())) for factor in factors):
        if count_entries(names, source.sizes) * count_entries(scope, source.sizes) > bound:
            raise IntractableQuery(
                f"Even a sampled answer needs a table over {quote_all(sorted({*names, *scope}))}, past the "
                f"bound of {bound} entries. Ask about fewer outcomes, or use fewer levels."
            )
    producer = {name: law for law in laws for name in law.variables}
    order = TopologicalSorter({law: [producer[name] for name in law.given] for law in laws})
    return list(order.static_order()), mean

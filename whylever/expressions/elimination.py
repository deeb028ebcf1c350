"""The value of an expression on discrete variables, by variable elimination on arrays.

NaN marks an undefined cell, such as a conditional in an empty stratum. It spreads to every result that gives
it weight, and no further: zero times an undefined probability is zero.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray

from whylever.expressions.algebra import factors_of
from whylever.expressions.tree import Expression, Kernel, Names, Quotient, Sum

MAX_ENTRIES = 2**20
HOPELESS_ENTRIES = 2**48

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Table:
    """`values` has an axis per variable, after any leading axes, which hold replicates."""

    variables: Names
    values: Array

    def aligned(self, variables: Names) -> Array:
        """The values with an axis for each of `variables`, of length one where this table lacks it."""
        lead = self.values.ndim - len(self.variables)
        axes = [lead + self.variables.index(name) for name in variables if name in self.variables]
        absent = [lead + at for at, name in enumerate(variables) if name not in self.variables]
        return np.expand_dims(self.values.transpose(*range(lead), *axes), absent)


@dataclass(frozen=True)
class Step:
    """Multiply the tables at `operands`, keep `variables`, and put the result at the end of the list."""

    operands: tuple[int, ...]
    variables: Names


def eliminate(expression: Expression, tabulate: Callable[[Kernel], Table], sizes: Mapping[str, int]) -> Table:
    """The expression's value at every point of its scope, with the variables sorted."""
    scope = tuple(sorted(expression.scope()))
    if isinstance(expression, Kernel):
        return Table(scope, tabulate(expression).aligned(scope))
    if isinstance(expression, Quotient):
        above, below = (eliminate(side, tabulate, sizes).aligned(scope) for side in expression.parts)
        return Table(scope, divide(above, below))
    return contract([eliminate(factor, tabulate, sizes) for factor in _operands(expression)], scope, sizes)


def contract(tables: Sequence[Table], kept: Names, sizes: Mapping[str, int]) -> Table:
    """The product of the tables, summed over every variable that is not `kept`."""
    pending = list(tables) or [Table((), np.ones(()))]
    for step in _steps([table.variables for table in pending], kept, sizes):
        operands = [pending.pop(at) for at in step.operands]
        pending.append(Table(step.variables, _multiply(operands, step.variables)))
    return Table(kept, pending[0].aligned(kept))


def largest_table(expression: Expression, sizes: Mapping[str, int]) -> Names:
    """The variables of the largest array that `eliminate` would build, or of a hopeless one on the way."""
    scope = tuple(sorted(expression.scope()))
    if isinstance(expression, Kernel) or count_entries(scope, sizes) > HOPELESS_ENTRIES:
        return scope
    inner = expression.parts if isinstance(expression, Quotient) else _operands(expression)
    scopes = [tuple(sorted(part.scope())) for part in inner] or [()]
    if hopeless := _hopeless_bucket(scopes, scope, sizes):
        return hopeless
    steps = _steps(scopes, scope, sizes)
    built = [*(largest_table(part, sizes) for part in inner), *(step.variables for step in steps)]
    return max(built, key=lambda names: count_entries(names, sizes))


def count_entries(names: Names, sizes: Mapping[str, int]) -> int:
    return math.prod(sizes[name] for name in names)


def divide(above: Array, below: Array) -> Array:
    return above / np.where(below == 0, np.nan, below)


def _operands(expression: Expression) -> tuple[Expression, ...]:
    return factors_of(expression.body if isinstance(expression, Sum) else expression)


def _hopeless_bucket(scopes: list[Names], kept: Names, sizes: Mapping[str, int]) -> Names:
    """Eliminates the variable with the fewest neighbours until a table is hopeless, if one ever is.

    This takes near-linear time, where opt-einsum takes minutes to order a network that is far too wide.
    """
    neighbours: dict[str, set[str]] = defaultdict(set)
    for scope in scopes:
        for name in scope:
            neighbours[name].update(scope)
    queue = sorted((len(bucket), name) for name, bucket in neighbours.items() if name not in kept)
    while queue:
        count, name = heappop(queue)
        if len(neighbours[name]) != count:
            continue
        bucket = neighbours.pop(name) - {name}
        if count_entries(tuple(bucket), sizes) > HOPELESS_ENTRIES:
            return tuple(sorted(bucket))
        for other in bucket:
            neighbours[other] |= bucket
            neighbours[other].discard(name)
            if other not in kept:
                heappush(queue, (len(neighbours[other]), other))
    return ()


def _steps(scopes: list[Names], kept: Names, sizes: Mapping[str, int]) -> tuple[Step, ...]:
    used = sorted({name for scope in scopes for name in scope})
    return _order(tuple(scopes), kept, tuple((name, sizes[name]) for name in used))


@lru_cache(maxsize=512)
def _order(scopes: tuple[Names, ...], kept: Names, sizes: tuple[tuple[str, int], ...]) -> tuple[Step, ...]:
    from opt_einsum.paths import greedy

    # Numbers, since the order of a set of strings differs between processes, and the path would follow it.
    number = {name: at for at, (name, _) in enumerate(sizes)}
    inputs = [frozenset(number[name] for name in scope) for scope in scopes]
    output = frozenset(number[name] for name in kept)
    path = greedy(inputs, output, {at: size for at, (_, size) in enumerate(sizes)})
    pending, steps = list(scopes), []
    uses = Counter([*kept, *(name for scope in scopes for name in scope)])
    for positions in path:
        operands = tuple(sorted(positions, reverse=True))
        names = [name for at in operands for name in pending.pop(at)]
        uses.subtract(names)
        pending.append(tuple(sorted({name for name in names if uses[name]})))
        uses.update(pending[-1])
        steps.append(Step(operands, pending[-1]))
    return tuple(steps)


def _multiply(tables: list[Table], kept: Names) -> Array:
    axis = {name: at for at, name in enumerate({name: 0 for table in tables for name in table.variables})}

    def summed(arrays: list[Array]) -> Array:
        arguments: list[object] = []
        for table, array in zip(tables, arrays, strict=True):
            arguments += [array, [..., *(axis[name] for name in table.variables)]]
        return np.asarray(np.einsum(*arguments, [..., *(axis[name] for name in kept)]))  # type: ignore[call-overload]

    arrays = [table.values for table in tables]
    if not any(np.isnan(array).any() for array in arrays):
        return summed(arrays)
    known = [np.nan_to_num(array) for array in arrays]
    possible, certain = (summed([(array != 0) * 1.0 for array in group]) for group in (arrays, known))
    return np.where(possible > certain, np.nan, summed(known))

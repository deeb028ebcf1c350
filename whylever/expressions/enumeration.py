"""The value of an expression at one point, by running through every term: the check on elimination."""

import math
from collections.abc import Callable, Mapping
from itertools import product
from typing import Any

import numpy as np

from whylever.expressions.elimination import Array, Table, divide
from whylever.expressions.tree import Expression, Kernel, Product, Quotient


def enumerate_at(
    expression: Expression,
    tabulate: Callable[[Kernel], Table],
    sizes: Mapping[str, int],
    point: Mapping[str, int],
) -> Array:
    """`point` gives each free variable's code. The result has the tables' leading axes; NaN if undefined."""
    if isinstance(expression, Kernel):
        table = tabulate(expression)
        cell: tuple[Any, ...] = (..., *(point[name] for name in table.variables))
        return table.values[cell]
    if isinstance(expression, Product | Quotient):
        values = [enumerate_at(part, tabulate, sizes, point) for part in expression.parts]
        if isinstance(expression, Quotient):
            return divide(*values)
        return np.where(sum(value == 0 for value in values), 0.0, math.prod(values))
    terms = (
        enumerate_at(
            expression.body, tabulate, sizes, {**point, **dict(zip(expression.over, codes, strict=True))}
        )
        for codes in product(*(range(sizes[name]) for name in expression.over))
    )
    return np.asarray(sum(terms))

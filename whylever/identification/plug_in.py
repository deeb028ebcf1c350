"""The ID algorithm's formula, evaluated on the frequencies of discrete columns."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from whylever.errors import InputError
from whylever.expressions.elimination import Array, Table, count_entries, divide, eliminate
from whylever.expressions.tree import Expression, Kernel, Probability
from whylever.graphs.graph import CausalGraph
from whylever.identification.complete import Hedge, identify_effect


def needed_columns(graph: CausalGraph, lever: str, outcome: str) -> tuple[str, ...]:
    """The columns that the formula reads, with the lever and the outcome, in the graph's order."""
    return graph.in_order(_formula(graph, lever, outcome).footprint() | {lever, outcome})


def interventional_means(
    graph: CausalGraph,
    lever: str,
    outcome: str,
    codes: Mapping[str, NDArray[Any]] | pd.DataFrame,
    weights: ArrayLike,
    outcome_values: ArrayLike,
) -> Array:
    """E[outcome | do(lever = level)] for each code of the lever; NaN where it rests on an empty stratum.

    `codes` holds each of `needed_columns` as whole numbers from 0, and `weights` a weight per row, on any
    scale. `outcome_values[k]` is the number that the outcome's code k stands for.
    """
    values = np.asarray(outcome_values, dtype=float)
    columns = {name: np.asarray(codes[name], dtype=np.intp) for name in needed_columns(graph, lever, outcome)}
    sizes = {name: int(column.max()) + 1 for name, column in columns.items()} | {outcome: len(values)}

    def tabulate(kernel: Kernel) -> Table:
        assert isinstance(kernel, Probability)
        names = kernel.given + kernel.variables
        shape = [sizes[name] for name in names]
        cells = np.ravel_multi_index([columns[name] for name in names], shape)
        counts = np.bincount(cells, weights, minlength=count_entries(names, sizes)).reshape(shape)
        strata = counts.sum(axis=tuple(range(len(kernel.given), len(names))), keepdims=True)
        return Table(names, divide(counts.astype(float), strata))

    law = eliminate(_formula(graph, lever, outcome), tabulate, sizes).aligned((lever, outcome))
    return np.broadcast_to(law @ values, sizes[lever]).copy()


@lru_cache(maxsize=32)
def _formula(graph: CausalGraph, lever: str, outcome: str) -> Expression:
    found = identify_effect(graph, [lever], [outcome])
    if isinstance(found, Hedge):
        raise InputError(f"The effect of {lever!r} on {outcome!r} is not identified: there is a {found}.")
    return found.expression

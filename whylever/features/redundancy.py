"""Columns that tell nothing new: constant ones, and covariates that earlier ones determine exactly."""

from collections.abc import Callable

import numpy as np

from whylever.features.design import independent_columns, is_wide
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.spec.model import Spec

# Columns that are independent in some rows are independent in all, so most tables need only this many.
PROBE_ROWS = 10_000
CHUNK_CELLS = 4_000_000
MOST_DESIGN_COLUMNS = 2_000


def find_redundant(features: Features, spec: Spec) -> dict[str, str]:
    """Each redundant column, with the reason."""
    dropped = {name: "constant" for name in spec.variables if np.ptp(features.column(name)) == 0}
    graph = spec.causal_graph
    later = graph.descendants(spec.levers) | {spec.outcome.column, *dropped}
    names = [name for name in graph.order if name not in later and not is_wide(features, name)]
    collinear = _collinear(features, names, min(features.rows, PROBE_ROWS))
    if collinear and features.rows > PROBE_ROWS:
        collinear = _collinear(features, names, features.rows)
    return dropped | dict.fromkeys(collinear, "collinear with earlier columns")


def _collinear(features: Features, names: list[str], rows: int) -> list[str]:
    """Those that add no direction to a linear design of the first `rows` rows, built a chunk at a time."""
    blocks = [_block(features, name) for name in names]
    owners = [None, *(name for name, block in zip(names, blocks, strict=True) for _ in block(slice(1)).T)]
    if len(owners) >= min(rows, MOST_DESIGN_COLUMNS):
        return []
    gram = np.zeros((len(owners), len(owners)))
    step = CHUNK_CELLS // len(owners)
    for start in range(0, rows, step):
        chunk = slice(start, min(start + step, rows))
        design = np.hstack([np.ones((chunk.stop - start, 1)), *(block(chunk) for block in blocks)])
        gram += design.T @ design
    needed = {owners[column] for column in independent_columns(gram)}
    return [name for name in names if name not in needed]


def _block(features: Features, name: str) -> Callable[[slice], Array]:
    variable, values = features.variables[name], features.column(name)
    if variable.kind == "categorical":
        return lambda chunk: values[chunk, None] == np.arange(1, len(variable.levels))
    numbers = variable.numbers if variable.kind == "ordinal" else None
    if numbers is not None:
        return lambda chunk: (numbers - numbers.mean())[values[chunk, None].astype(int)]
    centre = values.mean()
    return lambda chunk: values[chunk, None] - centre

"""Columns that tell nothing new: constant ones, and covariates that earlier ones determine exactly."""

from collections.abc import Callable, Iterable

import numpy as np

from whylever.features.design import fixed_block, independent_columns, is_wide, side_by_side
from whylever.features.result import Features
from whylever.spec.model import Spec

# Columns that are independent in some rows are independent in all, so most tables need only this many.
PROBE_ROWS = 10_000
MOST_DESIGN_COLUMNS = 2_000


def find_redundant(
    features: Features, spec: Spec, parts: Callable[[], Iterable[Features]] | None = None
) -> dict[str, str]:
    """Each redundant column, with the reason. If `features` is a sample, `parts` gives all the rows."""
    parts, probe = parts or features.parts, features.take(slice(PROBE_ROWS))
    constant = [name for name in spec.variables if np.ptp(features.column(name)) == 0]
    for part in parts() if constant and features.sampled_from else ():
        constant = [name for name in constant if np.all(part.column(name) == probe.column(name)[0])]
    graph = spec.causal_graph
    later = graph.descendants(spec.levers) | {spec.outcome.column, *constant}
    names = [name for name in graph.order if name not in later and not is_wide(features, name)]
    collinear = _collinear(probe, names, [probe])
    if collinear and features.all_rows > probe.rows:
        collinear = _collinear(probe, names, parts())
    return dict.fromkeys(constant, "constant") | dict.fromkeys(collinear, "collinear with earlier columns")


def _collinear(probe: Features, names: list[str], parts: Iterable[Features]) -> list[str]:
    """Those that add no direction to a linear design of the parts, which is centred as the probe's is."""
    centres = [fixed_block(probe, name).mean(axis=0) for name in names]
    owners = [None, *(name for name, centre in zip(names, centres, strict=True) for _ in centre)]
    if len(owners) >= min(probe.rows, MOST_DESIGN_COLUMNS):
        return []
    gram = np.zeros((len(owners), len(owners)))
    for part in (piece for longer in parts for piece in longer.parts(len(owners))):
        blocks = (fixed_block(part, name) - centre for name, centre in zip(names, centres, strict=True))
        design = side_by_side([np.ones((part.rows, 1)), *blocks])
        gram += design.T @ design
    needed = {owners[column] for column in independent_columns(gram)}
    return [name for name in names if name not in needed]

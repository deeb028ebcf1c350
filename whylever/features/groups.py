"""A sensitive column as groups of rows."""

import numpy as np
from numpy.typing import NDArray

from whylever.features.result import Features

MOST_VALUE_GROUPS = 10


def split_groups(features: Features, name: str) -> tuple[NDArray[np.intp], tuple[str, ...]]:
    """Each row's group and the groups' names: the column's levels, its few values, or its thirds."""
    variable, values = features.variables[name], features.column(name)
    if variable.levels:
        return values.astype(np.intp), variable.levels
    distinct, codes = np.unique(values, return_inverse=True)
    if len(distinct) <= MOST_VALUE_GROUPS:
        return codes, tuple(f"{value:.10g}" for value in distinct)
    cuts = np.unique(np.minimum(np.quantile(values, [1 / 3, 2 / 3], method="lower"), distinct[-2]))
    shown = [variable.show(cut) for cut in cuts]
    middle = [f"above {shown[0]}, up to {shown[-1]}"] if len(cuts) > 1 else []
    return np.searchsorted(cuts, values), (f"up to {shown[0]}", *middle, f"above {shown[-1]}")

"""Random folds that depend on the seed and the rows' contents, not on how the table is laid out."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.features.result import Features

# On a larger table the choice of folds moves no conclusion, and sorting every column is slow.
MOST_SORTED_ROWS = 20_000


def canonical_units(features: Features) -> NDArray[np.intp]:
    """Each row's unit as a number from 0 that survives reordering, renaming and rescaling.

    Without a `unit`, the copies that a bootstrap makes of one row are one unit.
    """
    clusters = features.clusters
    if clusters is not None:
        return clusters
    lines = features.lines["line"].to_numpy()
    if features.rows > MOST_SORTED_ROWS:
        return pd.factorize(lines)[0]
    contents = np.zeros(features.rows, dtype=np.uint64)
    for name, variable in features.variables.items():
        _, cells, counts = np.unique(features.column(name), return_inverse=True, return_counts=True)
        # The count of a level, or a value's distance in ranks from the middle.
        marks = counts if variable.levels else np.abs(2 * counts.cumsum() - counts - features.rows)
        contents += pd.util.hash_array(marks * (features.rows + 1) + counts.max())[cells]
    order = np.lexsort((lines, contents))
    fresh = (np.diff(contents[order]) != 0) | (np.diff(lines[order]) != 0)
    units = np.zeros(features.rows, dtype=np.intp)
    units[order[1:]] = fresh.cumsum()
    return units


def deal(units: NDArray[np.intp], count: int, rng: np.random.Generator) -> NDArray[np.intp]:
    """Deal whole units into `count` folds of equal size, and give each row's fold."""
    return (rng.permutation(units.max() + 1) % count)[units]


def assign_folds(features: Features, count: int, rng: np.random.Generator) -> NDArray[np.intp]:
    """Each row's fold, from 0. The rows of one unit share a fold."""
    return deal(canonical_units(features), count, rng)

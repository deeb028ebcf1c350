"""The groups that a sample shows in a sensitive column, applied to all the rows."""

import numpy as np
from numpy.typing import NDArray

from whylever.features.groups import MOST_VALUE_GROUPS, split_groups
from whylever.features.result import Features


class Grouping:
    """`sizes` counts the rows that `count` has seen in each of the groups that `names` lists."""

    def __init__(self, sample: Features, column: str) -> None:
        self._column, self._has_levels = column, bool(sample.variables[column].levels)
        codes, self.names = split_groups(sample, column)
        self._greatest = sample.values[column].groupby(codes).max().to_numpy()
        self._by_value = sample.values[column].nunique() <= MOST_VALUE_GROUPS
        self.sizes = np.zeros(len(self.names), dtype=int)

    def codes(self, part: Features) -> NDArray[np.intp]:
        """Each row's group; −1 for a value that the sample lacks, where each value is a group."""
        values = part.column(self._column)
        if self._has_levels:
            return values.astype(np.intp)
        codes = np.searchsorted(self._greatest[:-1], values)
        return np.where(values == self._greatest[codes], codes, -1) if self._by_value else codes

    def count(self, part: Features) -> None:
        self.sizes += np.bincount(self.codes(part) + 1, minlength=len(self.names) + 1)[1:]

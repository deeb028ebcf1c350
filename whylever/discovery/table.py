"""The sample that a search reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whylever.discovery.basis import variable_basis
from whylever.features.design import standardize
from whylever.features.result import Features
from whylever.features.variable import Array

MOST_LEVELS = 30
ROWS_PER_LEVEL = 20
CURVE_TERMS = 5
ROWS_PER_CURVE_TERM = 60

# How many times each row is in a bootstrap sample.
Counts = NDArray[np.intp]


@dataclass(frozen=True)
class SearchTable:
    """`blocks` holds each variable's orthonormal columns; none is empty."""

    names: tuple[str, ...]
    blocks: tuple[Array, ...]
    categorical: tuple[bool, ...]
    clusters: NDArray[np.intp] | None

    @classmethod
    def build(cls, features: Features, names: Sequence[str]) -> "SearchTable":
        terms = int(np.clip(features.rows // ROWS_PER_CURVE_TERM, 2, CURVE_TERMS))
        levels = searched_levels(features.rows)
        return cls(
            tuple(names),
            tuple(variable_basis(features, name, terms, levels) for name in names),
            tuple(features.variables[name].kind == "categorical" for name in names),
            features.clusters,
        )

    @property
    def rows(self) -> int:
        return len(self.blocks[0])

    @cached_property
    def lines(self) -> Array:
        """One standardized column per variable, for the linear algorithms.

        A category's levels get the scores that correlate best with the numeric columns.
        """
        lines = np.column_stack([block[:, 0] for block in self.blocks])
        numbers = lines[:, ~np.array(self.categorical)]
        for index in np.flatnonzero(self.categorical) if numbers.size else ():
            block = self.blocks[index]
            lines[:, index] = block @ np.linalg.svd(block.T @ numbers, full_matrices=False)[0][:, 0]
        return standardize(lines)

    def resample(self, rng: np.random.Generator) -> Counts:
        """A bootstrap sample, by unit where there is one."""
        units = np.arange(self.rows) if self.clusters is None else self.clusters
        count = units.max() + 1
        return np.bincount(rng.integers(count, size=count), minlength=count)[units]


def searched_levels(rows: int) -> int:
    return int(np.clip(rows // ROWS_PER_LEVEL, 2, MOST_LEVELS))


def covariance(columns: Array, counts: Counts) -> Array:
    drawn = np.flatnonzero(counts)
    shares = counts[drawn] / counts.sum()
    weighted = columns[drawn]
    mean = shares @ weighted
    weighted *= np.sqrt(shares)[:, None]
    return weighted.T @ weighted - np.outer(mean, mean)

"""The sample that a search reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whylever.discovery.basis import cluster_sums, variable_basis
from whylever.features.design import standardize
from whylever.features.result import Features
from whylever.features.variable import Array

LEAST_ROWS = 5
MOST_LEVELS = 30
ROWS_PER_LEVEL = 20
CURVE_TERMS = 5
ROWS_PER_CURVE_TERM = 60

# How many times each row is in a bootstrap sample.
Counts = NDArray[np.intp]


@dataclass(frozen=True)
class Correlations:
    """What the linear algorithms read. `rows` counts independent rows, so clusters make it smaller."""

    matrix: Array
    rows: float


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

    @cached_property
    def design_effect(self) -> float:
        """The most by which clusters swell the variance of a correlation, by Moulton's formula."""
        if self.clusters is None:
            return 1.0
        peers = np.sum(np.bincount(self.clusters) ** 2) / self.rows - 1
        swelling = np.sum(cluster_sums(self.lines, self.clusters) ** 2, axis=0) / self.rows - 1
        return 1 + float(np.prod(np.sort(np.maximum(swelling, 0))[-2:]) / peers) if peers else 1.0

    def correlations(self, counts: Counts) -> Correlations:
        matrix = covariance(self.lines, counts)
        # A rare level may be missing from a bootstrap sample; its column is then related to nothing.
        spread = np.sqrt(np.where(matrix.diagonal() > 1e-12, matrix.diagonal(), np.inf))
        matrix = matrix / np.outer(spread, spread)
        np.fill_diagonal(matrix, 1)
        return Correlations(matrix, max(counts.sum() / self.design_effect, LEAST_ROWS))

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

"""The PC algorithm, order-independent (Colombo and Maathuis 2014), with Fisher's z test.

It gives causal-learn's graph, but runs all of a column's tests of one depth as one array operation.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtri

from whylever.discovery.knowledge import Knowledge, Mask
from whylever.discovery.orientation import Pattern, colliders, orient, with_asserted
from whylever.discovery.table import Correlations

MOST_SUBSETS = 4_000
MOST_DEPTH = 10
RIDGE = 1e-11
# With less of its variance left than this, a column is a function of the given ones. A test that holds it has
# nothing to go on, which is no evidence of independence.
LEAST_RESIDUAL = 1e-6
WORK_PER_BATCH = 100
WORK_PER_PRODUCT = 0.02


@dataclass
class Skeleton:
    """A search in progress for the sets that separate pairs of columns."""

    data: Correlations
    alpha: float
    knowledge: Knowledge

    def __post_init__(self) -> None:
        self.joined: Mask = ~np.eye(len(self.data.matrix), dtype=bool)
        self.separators: dict[tuple[int, int], frozenset[int]] = {}
        self.work = 0.0
        self.cut_short = False

    @property
    def adjacent(self) -> Mask:
        """An asserted edge stays, whatever the data say of it."""
        return with_asserted(self.joined, self.knowledge)

    def thin(self, pools: Mask | None = None) -> None:
        """Part the pairs that a subset of either's pool separates; by default the pool is its neighbours."""
        for depth in range(min(MOST_DEPTH, int(self.data.rows) - 4) + 1):
            joined, pool = self.joined.copy(), self.adjacent if pools is None else pools
            for column in np.flatnonzero((pool.sum(axis=1) > depth) & joined.any(axis=1)).tolist():
                self._test(column, np.flatnonzero(joined[column]), np.flatnonzero(pool[column]), depth)

    def _test(self, column: int, others: NDArray[np.intp], pool: NDArray[np.intp], depth: int) -> None:
        matrix, before = self.data.matrix, self.knowledge.before
        subsets = self._subsets(column, pool, depth)
        among = matrix[subsets[:, :, None], subsets[:, None, :]] + RIDGE * np.eye(depth)
        across = matrix[:, [column, *others]][subsets]
        inverse = np.linalg.inv(among)
        slopes = inverse @ across
        left = 1 - np.einsum("sdo,sdo->so", across, slopes)
        partial = matrix[column, others] - np.einsum("sd,sdo->so", across[:, :, 0], slopes[:, :, 1:])
        limit = np.tanh(ndtri(1 - self.alpha / 2) / np.sqrt(self.data.rows - depth - 3))
        apart = partial**2 < limit**2 * left[:, :1] * left[:, 1:]
        apart &= np.minimum(left[:, :1], left[:, 1:]) > LEAST_RESIDUAL
        apart &= (np.einsum("sdd->s", inverse) < 1 / LEAST_RESIDUAL)[:, None]
        if before[column].any():
            # What comes after both columns is never needed to separate them, and can only do so by chance.
            apart &= ~(before[column] & before[others]).T[subsets].any(axis=1)
        for at in np.flatnonzero(apart.any(axis=0)).tolist():
            other = int(others[at])
            pair = min(column, other), max(column, other)
            members = subsets[apart[:, at]].ravel().tolist() if depth else []
            self.separators[pair] = self.separators.get(pair, frozenset()).union(members)
            self.joined[column, other] = self.joined[other, column] = False
        self.work += WORK_PER_BATCH + WORK_PER_PRODUCT * across.size * (depth + 1)

    def _subsets(self, column: int, pool: NDArray[np.intp], depth: int) -> NDArray[np.intp]:
        """All subsets of this size or, where they are too many, those of the most correlated columns."""
        size = len(pool)
        while comb(size, depth) > MOST_SUBSETS:
            size -= 1
        if size < len(pool):
            self.cut_short = True
            pool = pool[np.argsort(-np.abs(self.data.matrix[column, pool]), kind="stable")]
        return pool[_combinations(size, depth)]


@cache
def _combinations(size: int, depth: int) -> NDArray[np.intp]:
    return np.array(list(combinations(range(size), depth)), dtype=np.intp)


def search_pc(data: Correlations, knowledge: Knowledge, alpha: float) -> Pattern:
    skeleton = Skeleton(data, alpha, knowledge)
    skeleton.thin()
    ends, contested = orient(skeleton.joined, colliders(skeleton.adjacent, skeleton.separators), knowledge)
    return Pattern(ends, skeleton.joined, contested, skeleton.work, skeleton.cut_short)

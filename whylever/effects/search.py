"""The search for steps and interactions that an additive model has missed, by robust score tests."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whylever.features.variable import Array

Index = NDArray[np.intp]

BINS = 24
MOST_ROWS = 12_000
MOST_COLUMNS = 100
MOST_PARENTS = 64
MOST_NEW_TERMS = 24
# A line is clipped in a product, where an outlier would otherwise be squared.
LINE_LIMIT = 4.0
LEAST_STEP_SHARE = 0.02
# An interaction with a lever is what the estimate is about, so it needs this much less evidence.
LEVER_ALLOWANCE = 0.8
LEAST_SCORE = 2.8


class Factor(NamedTuple):
    """A matrix column as a line or, with a `threshold`, as a step less the `share` of rows above it."""

    column: int
    threshold: float = np.inf
    share: float = 0.0

    @property
    def is_step(self) -> bool:
        return self.threshold != np.inf


Term = tuple[Factor, ...]


def evaluate(terms: Sequence[Term], matrix: Array) -> Array:
    """Each term, the product of its factors, as a column."""
    values = {
        factor: 2 * ((matrix[:, factor.column] > factor.threshold) - factor.share)
        if factor.is_step
        else np.clip(matrix[:, factor.column], -LINE_LIMIT, LINE_LIMIT)
        for factor in {factor for term in terms for factor in term}
    }
    products = np.ones((len(terms), len(matrix)))
    for product, term in zip(products, terms, strict=True):
        for factor in term:
            product *= values[factor]
    return products.T


def bin_lines(matrix: Array, columns: Index) -> csr_array:
    """Which of `BINS` quantile bins each row is in, for each column: shape (rows, columns × bins)."""
    rows = len(matrix)
    places = np.empty((rows, len(columns)), dtype=np.int32)
    for place, column in enumerate(columns):
        values = np.ascontiguousarray(matrix[:, column])
        cuts = np.sort(values)[np.arange(1, BINS) * rows // BINS]
        places[:, place] = place * BINS + np.searchsorted(cuts, values)
    starts = np.arange(rows + 1) * len(columns)
    return csr_array((np.ones(places.size, np.float32), places.ravel(), starts), (rows, len(columns) * BINS))


class Search:
    """Over the training rows of one fit. `bins` are those of the matrix columns `stepped`."""

    def __init__(self, matrix: Array, bins: csr_array, stepped: Index, lines: Index, levers: Index) -> None:
        self._every = slice(None, None, 1 + len(matrix) // MOST_ROWS)
        self._matrix, self._bins = matrix[self._every], bins[self._every].T
        self._stepped, self._columns, self._levers = stepped, lines[:MOST_COLUMNS], set(levers.tolist())
        self._lines = np.clip(self._matrix[:, self._columns], -LINE_LIMIT, LINE_LIMIT).astype(np.float32)
        self._above = self._tails(np.ones((len(self._matrix), 1), np.float32)) / len(self._matrix)
        usable = np.isin(stepped, self._columns)[:, None, None]
        self._allowed = usable & (np.minimum(self._above, 1 - self._above) >= LEAST_STEP_SHARE)

    def propose(self, residuals: Array, unbent: Array, known: Sequence[Term]) -> list[Term]:
        """New terms, each with the terms that are part of it. `known` come strongest first.

        A lone step is sought in `unbent`, the residuals of the lines alone: a spline hides most of a jump.
        """
        residuals, unbent = (part[self._every] / (part.std() or 1.0) for part in (residuals, unbent))
        parents = [term for term in known if len(term) < 3][:MOST_PARENTS]
        tilted = np.column_stack([unbent, evaluate(parents, self._matrix) * residuals[:, None]])
        tilted = (tilted - tilted.mean(axis=0)).astype(np.float32)
        candidates = [
            *self._with_steps([(), *parents], tilted),
            *self._with_lines(parents, tilted[:, 1:], residuals.astype(np.float32)),
        ]
        steps = {factor for term in known for factor in term if factor.is_step}
        proposed: dict[Term, None] = {}
        taken: set[frozenset[int]] = set()
        for _, parent, column, signal in sorted(candidates, key=lambda candidate: -candidate[0]):
            columns = frozenset([column, *(factor.column for factor in parent)])
            if len(columns) <= len(parent) or columns in taken or len(taken) >= MOST_NEW_TERMS:
                continue
            factor = Factor(column) if signal is None else self._place_step(column, signal, steps, not parent)
            term = tuple(sorted([*parent, factor]))
            if term not in known:
                taken.add(columns)
                steps |= {factor} if factor.is_step else set()
                proposed |= dict.fromkeys(_parts(term))
        return [term for term in proposed if term not in known and (len(term) > 1 or term[0].is_step)]

    def _tails(self, values: Array) -> Array:
        """Sums over the rows above each cut: shape (stepped columns, cuts, columns of `values`)."""
        sums = (self._bins @ values).reshape(len(self._stepped), BINS, values.shape[1])
        return np.cumsum(sums[:, :0:-1], axis=1)[:, ::-1]

    def _with_steps(self, parents: list[Term], tilted: Array) -> Iterable[tuple[float, Term, int, Array]]:
        squares, above = tilted * tilted, self._above
        variances = (1 - 2 * above) * self._tails(squares) + above**2 * squares.sum(axis=0)
        scores = (np.abs(self._tails(tilted)) / np.sqrt(np.maximum(variances, 1e-6)) * self._allowed).max(
            axis=1
        )
        needed = _needed(6 * scores.size)
        for place, at in zip(*np.nonzero(scores > LEAST_SCORE), strict=True):
            parent = parents[at]
            if scores[place, at] > needed - self._allowance(factor.column for factor in parent):
                yield scores[place, at], parent, int(self._stepped[place]), tilted[:, at]

    def _with_lines(
        self, parents: list[Term], tilted: Array, residuals: Array
    ) -> Iterable[tuple[float, Term, int, None]]:
        firsts = [*parents, *((Factor(int(column)),) for column in self._columns)]
        tilted = np.hstack([tilted, self._lines * residuals[:, None]])
        scores = np.abs(tilted.T @ self._lines) / np.sqrt((tilted * tilted).T @ self._lines**2 + 1e-6)
        needed = _needed(scores.size / 2)
        for at, place in zip(*np.nonzero(scores > LEAST_SCORE), strict=True):
            parent, column = firsts[at], int(self._columns[place])
            if scores[at, place] > needed - self._allowance([column, *(factor.column for factor in parent)]):
                yield scores[at, place], parent, column, None

    def _allowance(self, columns: Iterable[int]) -> float:
        return 0.0 if self._levers.isdisjoint(columns) else LEVER_ALLOWANCE

    def _place_step(self, column: int, signal: Array, steps: set[Factor], alone: bool) -> Factor:
        """The exact best threshold, or one already in use that is as good as the same."""
        order = np.argsort(self._matrix[:, column])
        values, count = self._matrix[order, column], len(order)
        above = np.arange(count - 1, 0, -1) / count
        gains = np.cumsum(signal[order])[:-1] ** 2 / (above * (1 - above))
        gains *= (np.diff(values) > 1e-9) & (np.minimum(above, 1 - above) >= LEAST_STEP_SHARE)
        best = int(np.argmax(gains))
        near = [step for step in sorted(steps) if step.column == column]
        near = [step for step in near if abs(step.share - above[best]) < (0.002 if alone else 0.03)]
        return near[0] if near else Factor(column, float(values[best : best + 2].mean()), float(above[best]))


def _needed(tests: float) -> float:
    """About the score that the best of so many tests reaches by chance."""
    return float(np.sqrt(2 * np.log(max(tests, 2))))


def _parts(term: Term) -> list[Term]:
    return [part for size in range(1, len(term) + 1) for part in combinations(term, size)]

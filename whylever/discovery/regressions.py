"""Additive regressions of one variable on others, all read from one covariance matrix."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.linalg.lapack import dpotrf, dtrtri
from scipy.special import chdtrc, chdtri

from whylever.discovery.table import Counts, SearchTable, covariance
from whylever.features.variable import Array

# Keeps a Cholesky factor finite where columns are collinear, and too small to matter elsewhere.
RIDGE = 1e-8
# Once less of a variable's variance is left than this, nothing more can explain it.
LEAST_RESIDUAL = 1e-5
EXPECTED_FALSE_EDGES = 0.5
MOST_PARENTS = 40
ROWS_PER_COLUMN = 4
MOST_ROUNDS = 3


class Terms:
    """The table's blocks side by side, and the gain in log-likelihood, doubled, that admits an edge.

    A straight line must gain twice the BIC penalty, 2 ln n, or more where there are so many pairs that chance
    would admit some. A curve or a category must be as unlikely by chance as that.
    """

    def __init__(self, table: SearchTable) -> None:
        self.table = table
        self.matrix = np.hstack(table.blocks)
        widths = [block.shape[1] for block in table.blocks]
        self.starts = np.cumsum([0, *widths[:-1]])
        self.columns = [
            np.arange(start, start + width) for start, width in zip(self.starts, widths, strict=True)
        ]
        self.responses = [
            columns if categorical else columns[:1]
            for columns, categorical in zip(self.columns, table.categorical, strict=True)
        ]
        self.widths = np.array(widths)
        self.has_line = ~np.array(table.categorical)
        level = min(chdtrc(1, 2 * np.log(table.rows)), EXPECTED_FALSE_EDGES / len(widths) ** 2)
        self.penalty = np.append(0.0, chdtri(np.arange(1, max(widths) ** 2 + 1), level))
        self.inflation = np.ones((sum(widths),) * 2)

    def of(self, variables: Sequence[int]) -> NDArray[np.intp]:
        return np.concatenate([np.empty(0, dtype=int), *(self.columns[index] for index in variables)])

    def measure_inflation(self, parents: Sequence[Sequence[int]]) -> None:
        """How much clusters, rare levels and outliers swell each gain by chance (Rao and Scott 1981).

        At [response, column], it is the sandwich variance of the column's score, over the classical one.
        """
        gram = self.matrix.T @ self.matrix + RIDGE * self.table.rows * np.eye(self.matrix.shape[1])
        fit = np.zeros_like(gram)
        for response, own in zip(self.responses, map(self.of, parents), strict=True):
            fit[response, response] = 1
            fit[np.ix_(own, response)] = -np.linalg.solve(gram[np.ix_(own, own)], gram[np.ix_(own, response)])
        responses = np.concatenate(self.responses)
        residuals = self.matrix @ fit[:, responses]
        clusters = self.table.clusters
        if clusters is None:
            variance = (self.matrix**2).T @ residuals**2
        else:
            from scipy.sparse import csr_array

            rows = np.arange(len(clusters))
            sums = (csr_array((residual, (clusters, rows))) @ self.matrix for residual in residuals.T)
            variance = np.column_stack([np.sum(total**2, axis=0) for total in sums])
        self.inflation[responses] = np.maximum(1, variance / (np.sum(residuals**2, axis=0) + RIDGE)).T


class Regressions:
    """The regressions of one bootstrap sample. `fits` counts them."""

    def __init__(self, terms: Terms, counts: Counts) -> None:
        self.terms = terms
        self.rows = int(counts.sum())
        self.gram = covariance(terms.matrix, counts) + RIDGE * np.eye(terms.matrix.shape[1])
        self.fits = 0

    def margin(self, target: int, candidate: int, given: Sequence[int]) -> float:
        """By how much the candidate's line or curve beats its penalty for the target, beyond `given`."""
        terms = self.terms
        self.fits += 1
        own, response, known = terms.columns[candidate], terms.responses[target], terms.of(given)
        order = np.concatenate([known, own, response])
        factor = dpotrf(self.gram[order[:, None], order], lower=True)[0]
        squares = factor[-len(response) :, len(known) :] ** 2
        shares = squares[:, : len(own)] / np.maximum(squares.sum(axis=1, keepdims=True), LEAST_RESIDUAL)
        shares = (shares / terms.inflation[response[:, None], own]).sum(axis=0)
        rows, width = self.rows - len(order), len(response)
        curve = _gain(shares.sum(), rows, width) - terms.penalty[len(own) * width]
        line = _gain(shares[0], rows, width) - terms.penalty[width] if terms.has_line[candidate] else curve
        return float(max(curve, line))

    def related(self, first: int, second: int, given: Sequence[int]) -> bool:
        """Either way round, as a U explains its effect, but the effect does not explain the U."""
        return self.margin(first, second, given) > 0 or self.margin(second, first, given) > 0

    def select(self, target: int, candidates: NDArray[np.bool_], forced: Sequence[int]) -> list[int]:
        """The candidates that explain the target beyond `forced`, by forward and backward steps."""
        chosen: list[int] = []
        for _ in range(MOST_ROUNDS):
            while (best := self._most_promising(target, candidates, [*forced, *chosen])) is not None:
                if len(chosen) == MOST_PARENTS or self.margin(target, best, [*forced, *chosen]) <= 0:
                    break
                chosen.append(best)
            count = len(chosen)
            # The last one in has just been tested against all the others.
            for member in chosen[:-1]:
                if (
                    self.margin(target, member, [*forced, *(other for other in chosen if other != member)])
                    <= 0
                ):
                    chosen.remove(member)
            if len(chosen) == count:
                break
        return chosen

    def _most_promising(self, target: int, candidates: NDArray[np.bool_], given: Sequence[int]) -> int | None:
        """The best of all candidates, by a margin that takes each block's columns for uncorrelated."""
        terms = self.terms
        known, response = terms.of(given), terms.responses[target]
        free = candidates & ((len(known) + terms.widths) * ROWS_PER_COLUMN <= self.rows)
        free[[target, *given]] = False
        if not free.any():
            return None
        self.fits += 1
        explained = self.gram[known]
        if len(known):
            explained = dtrtri(dpotrf(explained[:, known], lower=True)[0], lower=True)[0] @ explained
        left = np.maximum(self.gram.diagonal() - np.einsum("ij,ij->j", explained, explained), LEAST_RESIDUAL)
        cross = self.gram[response] - explained[:, response].T @ explained
        shares = (cross**2 / np.outer(left[response], left) / terms.inflation[response]).sum(axis=0)
        width = len(response)
        curves = (
            _gain(np.add.reduceat(shares, terms.starts), self.rows, width)
            - terms.penalty[terms.widths * width]
        )
        lines = _gain(shares[terms.starts], self.rows, width) - terms.penalty[width]
        margins = np.maximum(curves, np.where(terms.has_line, lines, -np.inf))
        return int(np.argmax(np.where(free, margins, -np.inf)))


def _gain(share: Array, rows: int, width: int) -> Array:
    """Twice the gain in log-likelihood from explaining this share, summed over `width` response columns."""
    return -max(rows, 0) * width * np.log1p(-np.minimum(share / width, 1 - RIDGE))

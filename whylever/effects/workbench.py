"""A set of columns laid out once, with its folds, for all the models that read it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from whylever.effects.design import ALL_ROWS, Column, Design
from whylever.effects.folds import deal
from whylever.effects.search import Index, Search, bin_lines
from whylever.effects.smooth import Columns, fit_smooth
from whylever.features.variable import Array

CHUNK_ROWS = 10_000


@dataclass(frozen=True)
class Splits:
    """Each row's fold in each repeat, and the rows on which the models are fitted."""

    folds: tuple[Index, ...]
    count: int
    sample: Index

    @classmethod
    def draw(cls, units: Index, seed: int, repeats: int, count: int, most_rows: int) -> "Splits":
        rng = np.random.default_rng(seed)
        folds = tuple(deal(units, count, rng) for _ in range(repeats))
        rows = len(units)
        sample = np.arange(rows) if rows <= most_rows else np.sort(rng.choice(rows, most_rows, replace=False))
        return cls(folds, count, sample)


class Workbench:
    """`matrix` holds the rows on which models are fitted: all of them, or a sample of a large table.

    `by_rows` lays each row's cells together, which costs a copy and pays where folds are taken from it.
    """

    def __init__(
        self, columns: Mapping[str, Column], levers: Sequence[str], splits: Splits, by_rows: bool = True
    ) -> None:
        self.splits, self.levers = splits, levers
        self.rows = len(splits.folds[0])
        self.design = Design(columns, levers, splits.sample)
        fitted = splits.sample if len(splits.sample) < self.rows else ALL_ROWS
        self.matrix = self.design.matrix(fitted, len(splits.sample))
        if by_rows:
            self.matrix = np.ascontiguousarray(self.matrix)
        self._gram, self._sums = self.matrix.T @ self.matrix, self.matrix.sum(axis=0)
        self._grams: dict[tuple[int, int], Array] = {}

    def columns(self, inputs: Sequence[str]) -> Columns:
        design = self.design
        own, levers = np.flatnonzero(design.owned_by(inputs)), design.owned_by(self.levers)
        return Columns(own, design.groups[own], design.scales[own], design.straight[own], levers[own])

    def smooth(self, target: Array, inputs: Sequence[str], search: bool) -> Array:
        """The splines' fit of a number, with no folds: for what does not involve the outcome."""
        known = target[self.splits.sample]
        centre, scale = known.mean(), known.std() or 1.0
        gram = self._gram - np.outer(self._sums, self._sums) / len(known)
        start = partial(self.search, np.ones(len(known), dtype=bool), self.matrix) if search else None
        model = fit_smooth(self.matrix, gram, (known - centre) / scale, self.columns(inputs), False, start)
        return centre + scale * np.concatenate(
            [model.link(part) for _, part in self.chunks(model.slopes != 0)]
        )

    def held_out(self, repeat: int, fold: int) -> NDArray[np.bool_]:
        return self.splits.folds[repeat][self.splits.sample] == fold

    def training_gram(self, repeat: int, fold: int) -> Array:
        if (repeat, fold) not in self._grams:
            left_out = self.matrix[self.held_out(repeat, fold)]
            sums, rows = self._sums - left_out.sum(axis=0), len(self.matrix) - len(left_out)
            self._grams[repeat, fold] = self._gram - left_out.T @ left_out - np.outer(sums, sums) / rows
        return self._grams[repeat, fold]

    def search(self, training: NDArray[np.bool_], matrix: Array, lines: Index) -> Search:
        stepped, bins = self._binned
        return Search(
            matrix, bins[training], stepped, lines, np.flatnonzero(self.design.owned_by(self.levers))
        )

    @cached_property
    def _binned(self) -> tuple[Index, csr_array]:
        """The lines of the columns that have more than two values, and their bins."""
        straight = self.design.straight
        stepped = np.flatnonzero(straight[:-1] & ~straight[1:])
        return stepped, bin_lines(self.matrix, stepped)

    def chunks(
        self, used: NDArray[np.bool_], lever: str | None = None, values: Array | None = None
    ) -> Iterator[tuple[slice, Array]]:
        """Every row's matrix, in parts, with `lever` at `values`, for a model that reads `used`."""
        for start in range(0, self.rows, CHUNK_ROWS):
            rows = slice(start, min(start + CHUNK_ROWS, self.rows))
            if len(self.matrix) < self.rows:
                matrix = self.design.matrix(rows, rows.stop - start, used)
            else:
                matrix = self.matrix[rows] if values is None else self.matrix[rows].copy()
            if lever is not None and values is not None:
                self.design.overwrite(matrix, lever, values[rows])
            yield rows, matrix

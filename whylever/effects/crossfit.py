"""Cross-fitting: every row is predicted by models that saw neither it nor its unit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from whylever.effects import boosting
from whylever.effects.design import Column, Design
from whylever.effects.folds import deal
from whylever.effects.smooth import Index, Smooth, Terms, fit_smooth
from whylever.features.variable import Array

CHUNK_ROWS = 100_000
LEAST_BOOSTED_ROWS = 300
# Boosting is kept if it lowers the held-out loss by this many standard errors.
BOOSTING_EVIDENCE = 1.0

SPLINES = "splines"
BOOSTED = "splines and boosting"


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


@dataclass(frozen=True)
class Predictions:
    """A row per repeat, from the chosen learner and from the splines alone."""

    chosen: Array
    splines: Array

    def pick(self, variant: int | str | None = None) -> Array:
        """The mean over repeats; or one repeat, by its number; or the mean of the splines alone."""
        if isinstance(variant, int):
            return self.chosen[variant % len(self.chosen)]
        return (self.splines if variant == SPLINES else self.chosen).mean(axis=0)


class Workbench:
    """One set of columns, laid out once for all the models that read it."""

    def __init__(self, columns: Mapping[str, Column], levers: Sequence[str], splits: Splits) -> None:
        self.splits, self.levers = splits, levers
        self.rows = len(splits.folds[0])
        self.design = Design(columns, levers, splits.sample)
        self.matrix = self.design.matrix(splits.sample, len(splits.sample))
        self._gram, self._sums = self.matrix.T @ self.matrix, self.matrix.sum(axis=0)
        self._grams: dict[tuple[int, int], Array] = {}

    def held_out(self, repeat: int, fold: int) -> NDArray[np.bool_]:
        return self.splits.folds[repeat][self.splits.sample] == fold

    def training_gram(self, repeat: int, fold: int) -> Array:
        if (repeat, fold) not in self._grams:
            left_out = self.matrix[self.held_out(repeat, fold)]
            sums, rows = self._sums - left_out.sum(axis=0), len(self.matrix) - len(left_out)
            self._grams[repeat, fold] = self._gram - left_out.T @ left_out - np.outer(sums, sums) / rows
        return self._grams[repeat, fold]

    def chunks(self, lever: str | None, values: Array | None) -> Iterator[tuple[slice, Array]]:
        """The matrix for every row of the table, in parts, with `lever` at `values`."""
        for start in range(0, self.rows, CHUNK_ROWS):
            rows = slice(start, min(start + CHUNK_ROWS, self.rows))
            if len(self.matrix) < self.rows:
                matrix = self.design.matrix(rows, rows.stop - start)
            else:
                matrix = self.matrix[rows] if values is None else self.matrix[rows].copy()
            if lever is not None and values is not None:
                self.design.overwrite(matrix, lever, values[rows])
            yield rows, matrix


class CrossFit:
    """The regression of `target` on some of a workbench's columns: splines, then boosting where it helps.

    The first held-out fold decides whether and how long to boost, and all of them how far to trust it.
    """

    def __init__(
        self, bench: Workbench, target: Array, inputs: Sequence[str], repeats: int, flexible: bool = True
    ) -> None:
        self._bench, design = bench, bench.design
        self._binary = bool(np.all((target == 0) | (target == 1)))
        known = target[bench.splits.sample]
        self._centre, self._scale = (0.0, 1.0) if self._binary else (known.mean(), known.std() or 1.0)
        known = (known - self._centre) / self._scale
        columns = np.flatnonzero(design.owned_by(inputs))
        marks = (design.groups, design.scales, design.straight, design.owned_by(bench.levers))
        terms = Terms(columns, *(mark[columns] for mark in marks))
        self._lines = columns[terms.straight]
        self._rounds = None if flexible and len(self._lines) and len(known) >= LEAST_BOOSTED_ROWS else 0
        self._models = [
            [self._fit(repeat, fold, known, terms) for fold in range(bench.splits.count)]
            for repeat in range(min(repeats, len(bench.splits.folds)))
        ]
        smooth, trees = self._links(None, None)
        self._trust = self._best_trust(smooth, trees, (target - self._centre) / self._scale)
        self.fitted = self._finish(smooth, trees)

    @property
    def learner(self) -> str:
        return BOOSTED if self._trust else SPLINES

    def predict(self, lever: str, values: Array) -> Predictions:
        """Held-out predictions, had each row's `lever` been at `values`."""
        return self._finish(*self._links(lever, values))

    def _fit(self, repeat: int, fold: int, target: Array, terms: Terms) -> tuple[Smooth, Any]:
        bench = self._bench
        held_out = bench.held_out(repeat, fold)
        matrix, known = bench.matrix[~held_out], target[~held_out]
        smooth = fit_smooth(matrix, bench.training_gram(repeat, fold), known, terms, self._binary)
        if self._rounds == 0 or not held_out.any():
            return smooth, None
        train = (matrix[:, self._lines], known, smooth.link(matrix))
        if self._rounds is not None:
            return smooth, boosting.boost(train, self._rounds, self._binary)
        unseen = bench.matrix[held_out]
        lines, truth, start = unseen[:, self._lines], target[held_out], smooth.link(unseen)
        trees, rounds = boosting.count_rounds(train, (lines, truth, start), self._binary)
        boosted = start + trees.predict(lines, raw_score=True, num_threads=1)
        saved = self._loss(start, truth) - self._loss(boosted, truth)
        helps = saved.mean() > BOOSTING_EVIDENCE * saved.std() / np.sqrt(len(saved))
        self._rounds = rounds if helps else 0
        return smooth, trees if helps else None

    def _links(self, lever: str | None, values: Array | None) -> tuple[Array, Array]:
        splits = self._bench.splits
        smooth, trees = np.zeros((2, len(self._models), self._bench.rows))
        for rows, matrix in self._bench.chunks(lever, values):
            for repeat, models in enumerate(self._models):
                for fold, (curves, booster) in enumerate(models):
                    own = np.flatnonzero(splits.folds[repeat][rows] == fold)
                    part = matrix[own]
                    smooth[repeat, rows.start + own] = curves.link(part)
                    if booster is not None and len(own):
                        raw = booster.predict(part[:, self._lines], raw_score=True, num_threads=1)
                        trees[repeat, rows.start + own] = raw
        return smooth, trees

    def _best_trust(self, smooth: Array, trees: Array, target: Array) -> float:
        if not self._rounds:
            return 0.0
        rows = self._bench.splits.sample
        start, added = smooth[:, rows], trees[:, rows]
        return min((0.0, 0.5, 1.0), key=lambda trust: self._loss(start + trust * added, target[rows]).sum())

    def _loss(self, link: Array, target: Array) -> Array:
        return np.logaddexp(0, link) - target * link if self._binary else (target - link) ** 2

    def _finish(self, smooth: Array, trees: Array) -> Predictions:
        def respond(link: Array) -> Array:
            return expit(link) if self._binary else self._centre + self._scale * link

        splines = respond(smooth)
        return Predictions(respond(smooth + self._trust * trees) if self._trust else splines, splines)

"""Cross-fitting: every row is predicted by models that saw neither it nor its unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit

from whylever.effects import boosting
from whylever.effects.search import evaluate
from whylever.effects.smooth import Columns, Smooth, fit_smooth
from whylever.effects.workbench import Workbench
from whylever.features.variable import Array

LEAST_BOOSTED_ROWS = 300
# Boosting is kept if it lowers the held-out loss by this many standard errors.
BOOSTING_EVIDENCE = 1.5

SPLINES = "splines"
BOOSTED = "splines and boosting"


@dataclass(frozen=True)
class Predictions:
    """A row per repeat, from the chosen learner and from the splines alone."""

    chosen: Array
    splines: Array

    def pick(self, variant: int | str | None = None) -> Array:
        """The mean over repeats; or one repeat, by its number; or the mean of the splines alone."""
        if isinstance(variant, int):
            return self.chosen[variant % len(self.chosen)]
        repeats = self.splines if variant == SPLINES else self.chosen
        return repeats[0] if len(repeats) == 1 else repeats.mean(axis=0)


class CrossFit:
    """The regression of `target` on some of a workbench's columns: splines, then boosting where it helps.

    The first held-out fold decides whether and how long to boost, and all of them how far to trust it.
    """

    def __init__(self, bench: Workbench, target: Array, inputs: Sequence[str], boost: bool = True) -> None:
        self._bench = bench
        self._binary = bool(np.all((target == 0) | (target == 1)))
        known = target[bench.splits.sample]
        self._centre = 0.0 if self._binary else float(known.mean())
        self._scale = 1.0 if self._binary else float(known.std()) or 1.0
        known = (known - self._centre) / self._scale
        columns = bench.columns(inputs)
        self._lines = columns.places[columns.straight]
        self._rounds = None if boost and len(self._lines) and len(known) >= LEAST_BOOSTED_ROWS else 0
        self._models = [
            [self._fit(repeat, fold, known, columns) for fold in range(bench.splits.count)]
            for repeat in range(len(bench.splits.folds))
        ]
        self.used = np.any([model.slopes != 0 for models in self._models for model, _ in models], axis=0)
        smooth, trees = self._links(None, None)
        self._trust = self._best_trust(smooth, trees, (target - self._centre) / self._scale)
        self.fitted = self._finish(smooth, trees)

    @property
    def learner(self) -> str:
        return BOOSTED if self._trust else SPLINES

    def predict(self, lever: str, values: Array) -> Predictions:
        """Held-out predictions, had each row's `lever` been at `values`."""
        return self._finish(*self._links(lever, values))

    def outlook(self, matrix: Array, lever: str, value: float) -> Array:
        """One fold's splines for every row, with `lever` at `value`.

        Held-out predictions would not do for balancing: they differ by fold, and so tell of a row's noise.
        """
        matrix = matrix.copy(order="K")
        self._bench.design.overwrite(matrix, lever, np.array([value]))
        link = self._models[0][0][0].link(matrix)
        return expit(link) if self._binary else link

    def shapes(self, matrix: Array, without: str, most: int) -> Array:
        """The strongest bends, steps and products that the splines found, but those of one column."""
        model, design = self._models[0][0][0], self._bench.design
        barred = design.owned_by([without])
        bends = np.flatnonzero((model.slopes != 0) & ~design.straight & ~barred)
        free = [at for at, term in enumerate(model.terms) if not any(barred[part.column] for part in term)]
        columns = np.hstack([matrix[:, bends], evaluate([model.terms[at] for at in free], matrix)])
        strengths = np.abs(np.append(model.slopes[bends], model.weights[free]))
        return columns[:, np.argsort(-strengths, kind="stable")[:most]]

    def _fit(self, repeat: int, fold: int, target: Array, columns: Columns) -> tuple[Smooth, Any]:
        bench = self._bench
        held_out = bench.held_out(repeat, fold)
        matrix, known = bench.matrix[~held_out], target[~held_out]
        search = partial(bench.search, ~held_out, matrix)
        smooth = fit_smooth(matrix, bench.training_gram(repeat, fold), known, columns, self._binary, search)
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
        smooth, trees = (np.zeros((len(self._models), self._bench.rows)) for _ in range(2))
        for rows, matrix in self._bench.chunks(self.used, lever, values):
            for repeat, models in enumerate(self._models):
                for fold, (curves, booster) in enumerate(models):
                    own = np.flatnonzero(splits.folds[repeat][rows] == fold)
                    part = matrix.T.take(own, axis=1).T if matrix.flags.f_contiguous else matrix[own]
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

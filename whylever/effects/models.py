"""A slice's nuisance models, each fitted once and shared by the actions that need it."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from whylever.effects.crossfit import CrossFit, Predictions
from whylever.effects.folds import canonical_units
from whylever.effects.regression import Levels
from whylever.effects.search import Index
from whylever.effects.workbench import Splits, Workbench
from whylever.features.design import is_wide
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.spec.model import Spec

Found = TypeVar("Found")

MOST_TRAINING_ROWS = 100_000
# The estimate of a small table moves with its folds, so these are drawn again: (up to rows, repeats, folds).
SPLITS = ((1_000, 5, 5), (3_000, 3, 5), (10_000, 2, 5), (20_000, 2, 3), (MOST_TRAINING_ROWS, 2, 2))
LEAST_SCALE_SHARE = 0.1


class Models:
    """`known` holds the chance of a two-valued lever's second level, where a trial fixed it."""

    def __init__(self, features: Features, spec: Spec, known: dict[str, float] | None = None) -> None:
        self.features, self.spec, self.known = features, spec, known or {}
        self.clusters = features.clusters
        self.flexible = spec.method == "auto"
        self._store: dict[Hashable, Any] = {}

    def once(self, key: Hashable, make: Callable[[], Found]) -> Found:
        if key not in self._store:
            self._store[key] = make()
        return self._store[key]

    @cached_property
    def splits(self) -> Splits:
        rows = self.features.rows
        repeats, folds = next(((r, f) for most, r, f in SPLITS if rows <= most), (1, 2))
        units = canonical_units(self.features)
        # Under `method: linear` the flexible models serve the overlap gate alone.
        repeats, folds = (repeats, folds) if self.flexible else (1, min(folds, 3))
        return Splits.draw(units, self.spec.seed, repeats, folds, MOST_TRAINING_ROWS)

    def narrow(self, covariates: Sequence[str]) -> tuple[str, ...]:
        """The columns that stand for the covariates in a model, in the table's order."""

        def choose() -> tuple[str, ...]:
            usable = {name for covariate in covariates for name in self._usable(covariate)}
            return tuple(
                name for name in self.features.variables if name in usable and not self._is_wide(name)
            )

        return self.once(("narrow", tuple(covariates)), choose)

    def beside(self, lever: str, covariates: Sequence[str]) -> tuple[str, ...]:
        """`narrow` with the lever among the columns, which is the same for all the levers of a tier."""
        return self.narrow((*covariates, lever))

    def levels(self, covariates: Sequence[str], rows: Any = slice(None)) -> Levels:
        """The codes of the covariates that have too many levels for a model, and are absorbed instead."""
        return [
            self.features.column(name)[rows].astype(np.intp) for name in covariates if self._is_wide(name)
        ]

    def bench(self, lever: str, covariates: Sequence[str]) -> Workbench:
        names = self.beside(lever, covariates)
        levers = tuple(name for name in names if name == lever or name in self.spec.levers)

        def lay_out() -> Workbench:
            kinds = {name: self.features.variables[name].kind for name in names}
            columns = {name: (self.features.column(name), kinds[name] == "categorical") for name in names}
            return Workbench(columns, levers, self.splits, by_rows=self.flexible)

        return self.once(("bench", names, levers), lay_out)

    def response(self, target: str, lever: str, covariates: Sequence[str]) -> CrossFit:
        """The regression of a column on the lever and the covariates."""
        bench = self.bench(lever, covariates)
        return self.once(
            ("response", target, id(bench)),
            lambda: CrossFit(bench, self.features.numeric(target), tuple(bench.design.columns)),
        )

    def given_covariates(self, values: Array, lever: str, covariates: Sequence[str]) -> Predictions:
        """The regression of any values on the covariates alone."""
        inputs = self.narrow(covariates)
        if not inputs:
            constant = np.full((1, len(values)), values.mean())
            return Predictions(constant, constant)
        return CrossFit(self.bench(lever, covariates), values, inputs, boost=self.flexible).fitted

    def chance(self, lever: str, level: float, covariates: Sequence[str]) -> Predictions:
        """Each row's probability of one level of the lever."""

        def fit() -> Predictions:
            if len(self.features.variables[lever].levels) == 2 and level == 0:
                other = self.chance(lever, 1.0, covariates)
                return Predictions(1 - other.chosen, 1 - other.splines)
            if lever in self.known:
                constant = np.full((1, self.features.rows), self.known[lever])
                return Predictions(constant, constant)
            return self.given_covariates((self.features.column(lever) == level) * 1.0, lever, covariates)

        return self.once(("chance", lever, level, frozenset(covariates)), fit)

    def lever_law(self, lever: str, covariates: Sequence[str]) -> tuple[Array, Array]:
        """The centre and the spread of a lever's values, given each row's covariates."""

        def fit() -> tuple[Array, Array]:
            values, inputs = self.features.column(lever), self.narrow(covariates)
            # One wild value would otherwise set the centre and the spread of every row.
            low, high = np.quantile(values, [0.005, 0.995])
            values = np.clip(values, 2 * low - high, 2 * high - low) if high > low else values
            bench = self.bench(lever, covariates)
            centre = bench.smooth(values, inputs, search=self.flexible)
            for codes in self.levels(covariates):
                centre = centre + level_effects(values - centre, codes)
            distance = np.abs(values - centre)
            scale = bench.smooth(distance, inputs, search=False)
            return centre, np.maximum(scale, max(LEAST_SCALE_SHARE * distance.mean(), 1e-9 * values.std()))

        return self.once(("law", lever, frozenset(covariates)), fit)

    def _usable(self, name: str) -> tuple[str, ...]:
        return self.once(("usable", name), lambda: self.features.usable((name,)))

    def _is_wide(self, name: str) -> bool:
        return is_wide(self.features, name)


def level_effects(values: Array, codes: Index) -> Array:
    """For each row, the mean of the other rows in its level, shrunk as a random effect would be."""
    counts, sums = np.bincount(codes), np.bincount(codes, values)
    deviations = values - (sums / np.maximum(counts, 1))[codes]
    within = deviations @ deviations / max(len(values) - int(np.count_nonzero(counts)), 1)
    between = max(float(values.var() - within), 1e-6 * float(within), 1e-300)
    return (sums[codes] - values) / (counts[codes] - 1 + within / between + 1e-9)

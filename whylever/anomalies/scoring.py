"""Each record's total surprise, and the variable that is most to blame for it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from whylever.anomalies.surprise import LevelSurprise, NumberSurprise, Surprise, fit_surprise
from whylever.features.result import Features
from whylever.features.variable import Array

MOST_FIT_ROWS = 5_000
# A value this far above its usual surprise, about 2 sd, may be blamed for the surprise of its effects.
SUSPECT_SURPRISE = 1.5
# A variable with no cause has nothing to contradict, so only surprise above an allowance counts. That of a
# level is wider, since a rare level is seldom a fault.
ROOT_ALLOWANCES = {NumberSurprise: SUSPECT_SURPRISE, LevelSurprise: 5.0}
# Rows further from the bulk than this many times its width would wreck a least-squares fit.
FENCE = 3.0

Rows = NDArray[np.intp]
Causes = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class Scores:
    """Per record: its score, the variable to blame, and the chance of a value as surprising as that one's."""

    score: Array
    column: np.ndarray
    chance: Array


class Scorer:
    """`causes` has every variable to score, with the columns that it is judged against."""

    def __init__(self, features: Features, causes: Causes, rng: np.random.Generator) -> None:
        self._features, self._causes = features, causes
        self._columns = {name: features.column(name) for name in features.variables}
        sample = rng.permutation(features.rows)[:MOST_FIT_ROWS]
        self._models = {name: self._fit(sample, name) for name in causes}

    def score(self) -> Scores:
        """The score sums each variable's surprise above its usual one."""
        count = self._features.rows
        score, blame = np.zeros(count), np.full(count, -np.inf)
        blamed, chance = np.zeros(count, dtype=int), np.ones(count)
        for at, (name, model) in enumerate(self._models.items()):
            surprise = self._surprise(np.arange(count), name)
            excess = surprise - surprise.mean()
            allowance = 0 if self._causes[name] else ROOT_ALLOWANCES[type(model)]
            score += np.maximum(excess - allowance, 0) if allowance else excess
            suspects = np.flatnonzero(excess > SUSPECT_SURPRISE)
            excess[suspects] += self._knock_on(suspects, name)
            blamed[excess - allowance > blame] = at
            blame = np.maximum(blame, excess - allowance)
        for at, (name, model) in enumerate(self._models.items()):
            rows = np.flatnonzero(blamed == at)
            chance[rows] = model.chance(self._inputs(rows, name), self._columns[name][rows])
        return Scores(score, np.array(list(self._models), dtype=object)[blamed], chance)

    def expected(self, row: int, name: str) -> float:
        return float(self._models[name].expected(self._inputs(np.array([row]), name))[0])

    def _knock_on(self, rows: Rows, name: str) -> Array:
        """How much of its effects' surprise the best ordinary value of a variable would remove.

        A wrong value makes its effects look wrong too; only mending the right variable clears them all.
        """
        effects = [effect for effect, causes in self._causes.items() if name in causes]
        if not effects or not len(rows):
            return np.zeros(len(rows))
        tried = np.array(self._models[name].alternatives(self._inputs(rows, name)))
        copies, mended = np.tile(rows, len(tried)), {name: tried.ravel()}
        own = self._surprise(copies, name, mended)
        after = own + sum(self._surprise(copies, effect, mended) for effect in effects)
        least_after, least_own = (values.reshape(tried.shape).min(axis=0) for values in (after, own))
        before = sum(self._surprise(rows, effect) for effect in effects)
        # Effects that agree with a surprising value show that it is real, not that it is ordinary.
        return np.maximum(before - (least_after - least_own), 0)

    def _surprise(self, rows: Rows, name: str, mended: Mapping[str, Array] | None = None) -> Array:
        surprise = self._models[name].surprise(
            self._inputs(rows, name, mended), self._values(rows, name, mended)
        )
        return surprise * self._is_recorded(rows, name)

    def _is_recorded(self, rows: Rows, name: str) -> np.ndarray:
        """A filled gap holds the policy's value, not the record's."""
        marker = self._features.indicators.get(name)
        return self._columns[marker][rows] == 0 if marker else np.ones(len(rows), dtype=bool)

    def _values(self, rows: Rows, name: str, mended: Mapping[str, Array] | None) -> Array:
        return mended[name] if mended and name in mended else self._columns[name][rows]

    def _inputs(self, rows: Rows, name: str, mended: Mapping[str, Array] | None = None) -> Array:
        columns = [self._values(rows, cause, mended) for cause in self._causes[name]]
        return np.array(columns).reshape(len(columns), len(rows)).T

    def _fit(self, sample: Rows, name: str) -> Surprise:
        variables = self._features.variables
        usable = self._is_recorded(sample, name)
        for column in (name, *self._causes[name]):
            values = self._columns[column][sample]
            low, high = np.quantile(values, [0.02, 0.98], method="nearest")
            if variables[column].kind == "continuous" and high > low:
                usable &= np.abs(values - np.clip(values, low, high)) <= FENCE * (high - low)
        rows = sample[usable] if usable.any() else sample
        causes, values = [variables[cause] for cause in self._causes[name]], self._columns[name]
        return fit_surprise(
            variables[name], causes, self._inputs(rows, name), values[rows], np.unique(values)
        )

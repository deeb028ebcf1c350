"""Each record's total surprise, and the variable that is most to blame for it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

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
        sample = features.sample(MOST_FIT_ROWS, rng)
        self._models = {name: self._fit(sample, name) for name in causes}

    def score(self) -> Scores:
        """The score sums each variable's surprise above its usual one."""
        features = self._features
        score, blame = np.zeros(features.rows), np.full(features.rows, -np.inf)
        blamed, chance = np.zeros(features.rows, dtype=int), np.ones(features.rows)
        for at, (name, model) in enumerate(self._models.items()):
            surprise = self._surprise(features, name)
            excess = surprise - surprise.mean()
            allowance = 0 if self._causes[name] else ROOT_ALLOWANCES[type(model)]
            score += np.maximum(excess - allowance, 0) if allowance else excess
            suspects = np.flatnonzero(excess > SUSPECT_SURPRISE)
            if len(suspects):
                excess[suspects] += self._knock_on(features.take(suspects), name)
            excess -= allowance
            blamed[excess > blame] = at
            blame = np.maximum(blame, excess)
        for at, (name, model) in enumerate(self._models.items()):
            rows = blamed == at
            chance[rows] = model.chance(self._inputs(features, name)[rows], features.column(name)[rows])
        return Scores(score, np.array(list(self._models), dtype=object)[blamed], chance)

    def expected(self, record: Features, name: str) -> float:
        return float(self._models[name].expected(self._inputs(record, name))[0])

    def _knock_on(self, rows: Features, name: str) -> Array:
        """How much of its effects' surprise the best ordinary value of a variable would remove.

        A wrong value makes its effects look wrong too; only mending the right variable clears them all.
        """
        model, inputs = self._models[name], self._inputs(rows, name)
        effects = [effect for effect, causes in self._causes.items() if name in causes]
        if not effects:
            return np.zeros(rows.rows)
        now = sum(self._surprise(rows, effect) for effect in effects)
        own, mended = [], []
        for values in model.alternatives(inputs):
            own.append(model.surprise(inputs, values))
            mended.append(own[-1] + sum(self._surprise(rows, effect, {name: values}) for effect in effects))
        return now - np.min(mended, axis=0) + np.min(own, axis=0)

    def _surprise(self, rows: Features, name: str, mended: Mapping[str, Array] | None = None) -> Array:
        surprise = self._models[name].surprise(self._inputs(rows, name, mended), rows.column(name))
        # A filled gap holds the policy's value, not the record's.
        return surprise * (1 - rows.column(rows.indicators[name])) if name in rows.indicators else surprise

    def _inputs(self, rows: Features, name: str, mended: Mapping[str, Array] | None = None) -> Array:
        columns = [
            mended[cause] if mended and cause in mended else rows.column(cause)
            for cause in self._causes[name]
        ]
        return np.array(columns).reshape(len(columns), rows.rows).T

    def _fit(self, sample: Features, name: str) -> Surprise:
        variables = sample.variables
        usable = np.ones(sample.rows, dtype=bool)
        for column in (name, *self._causes[name]):
            values = sample.column(column)
            low, high = np.quantile(values, [0.02, 0.98], method="nearest")
            if variables[column].kind == "continuous" and high > low:
                usable &= np.abs(values - np.clip(values, low, high)) <= FENCE * (high - low)
        if (
            name in sample.indicators
            and (seen := usable & (sample.column(sample.indicators[name]) == 0)).any()
        ):
            usable = seen
        causes = [variables[cause] for cause in self._causes[name]]
        inputs, values = self._inputs(sample, name)[usable], sample.column(name)[usable]
        return fit_surprise(variables[name], causes, inputs, values, np.unique(self._features.column(name)))

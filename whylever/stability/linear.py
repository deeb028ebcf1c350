"""Replicates of least-squares slopes, from one matrix whose rows count as often as they were drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whylever.decisions.ranking import measure_values, pick_measure
from whylever.effects.linear import LeastSquares
from whylever.effects.models import Models
from whylever.effects.question import Question
from whylever.features.design import independent_columns
from whylever.features.moves import resolve_move
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.identification.result import Identification
from whylever.spec.model import Spec


@dataclass(frozen=True)
class _Slope:
    """An action whose effect is one coefficient of the regression `matrix` times a mean step."""

    matrix: int
    column: int
    steps: Array
    changes: Array | None


class LinearReplicates:
    """The numbers that the effects stage gives on a resample, less its gate, which the slice has passed."""

    def __init__(self, spec: Spec, matrices: list[Array], slopes: dict[str, _Slope]) -> None:
        self._spec, self._matrices, self._slopes = spec, matrices, slopes

    @classmethod
    def prepare(
        cls, features: Features, spec: Spec, identification: Identification, actions: Sequence[str]
    ) -> "LinearReplicates | None":
        """None unless each action's estimate is a plain back-door slope."""
        if spec.method != "linear":
            return None
        models = Models(features, spec)
        outcome = features.numeric(spec.outcome.column)
        places: dict[int, int] = {}
        matrices: list[Array] = []
        slopes = {}
        for name in actions:
            plan, action = identification.plans[name][0], spec.actions[name]
            plain = action.population in ("all", "overlap") and not action.eligible
            by_level = action.set is not None and features.variables[plan.lever].kind != "binary"
            if plan.strategy != "backdoor" or not plain or by_level or models.levels(plan.adjustment):
                return None
            question, estimator = (
                Question(models, plan, action, resolve_move(features, spec, name)),
                LeastSquares(models, plan),
            )
            fit = estimator.fit(question.contrast)
            if places.setdefault(id(fit), len(matrices)) == len(matrices):
                columns = [np.ones(features.rows), fit.regression.matrix, outcome - outcome.mean()]
                matrices.append(np.ascontiguousarray(np.column_stack(columns)))
            steps, changes = (
                (estimator.lever_columns(own.first, own) - estimator.lever_columns(own.second, own))[:, 0]
                for own in (question.contrast, question.change)
            )
            column = 1 + int(np.argmax(fit.owners == plan.lever))
            slopes[name] = _Slope(
                places[id(fit)], column, steps, changes if action.population == "all" else None
            )
        return cls(spec, matrices, slopes)

    def conclude(self, counts: Array) -> tuple[dict[str, float], tuple[str, ...]]:
        """The estimates, but of a lever that the resample leaves no variation, and the ranking."""
        drawn = np.flatnonzero(counts)
        roots, shares = np.sqrt(counts[drawn])[:, None], counts / counts.sum()
        grams = []
        for matrix in self._matrices:
            weighted = matrix.take(drawn, axis=0)
            weighted *= roots
            grams.append(weighted.T @ weighted)
        estimates, gains, changed = {}, {}, []
        for name, slope in self._slopes.items():
            coefficient = _coefficient(grams[slope.matrix], slope.column)
            if coefficient is None:
                continue
            estimates[name] = float(coefficient * (shares @ slope.steps))
            if slope.changes is not None:
                gains[name] = coefficient * (shares @ slope.changes) * self._spec.outcome.sign
                changed.append(shares @ (slope.changes != 0))
        costs, value = [self._spec.actions[name].cost for name in gains], self._spec.outcome.value
        points = measure_values(
            np.array(list(gains.values())),
            np.array(changed),
            np.array([cost or 0.0 for cost in costs]),
            pick_measure(costs, value),
            value or 1.0,
        )[0]
        return estimates, tuple(list(gains)[at] for at in np.argsort(-points, kind="stable"))


def _coefficient(gram: Array, column: int) -> float | None:
    """The last column's coefficient on one of the others, which must add something to the rest."""
    order = [*(at for at in range(len(gram) - 1) if at != column), column]
    kept = np.array(order)[independent_columns(gram[np.ix_(order, order)])]
    if kept[-1] != column:
        return None
    return float(np.linalg.solve(gram[np.ix_(kept, kept)], gram[kept, -1])[-1])

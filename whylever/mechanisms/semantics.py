"""An estimand's exact value in a finite model whose observed law is given."""

import math
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from whylever.errors import InputError, quote_all
from whylever.expressions import elimination
from whylever.expressions.elimination import MAX_ENTRIES, Table
from whylever.expressions.enumeration import enumerate_at
from whylever.expressions.tree import Expression
from whylever.mechanisms.cost import EliminationPlan, IntractableQuery, plan_elimination
from whylever.mechanisms.dataset import Dataset, Levels
from whylever.mechanisms.frequencies import Frequencies
from whylever.mechanisms.policies import Policies, describe
from whylever.mechanisms.support import check_support
from whylever.spec.mechanisms import PROBABILITY_TOLERANCE

__all__ = [
    "DiscreteModel",
    "EliminationPlan",
    "IntractableQuery",
    "UndefinedEstimand",
    "eliminate",
    "evaluate",
    "plan_elimination",
]


class UndefinedEstimand(InputError):
    """The value rests on a condition that has probability zero."""


class DiscreteModel:
    """`joint` maps tuples of values, in the order of the sorted names in `domains`, to probabilities."""

    def __init__(
        self,
        domains: Mapping[str, Iterable[Hashable]],
        joint: Mapping[Levels, float],
        fallbacks: Policies | None = None,
        replacements: Policies | None = None,
    ) -> None:
        self.domains = {name: tuple(domains[name]) for name in sorted(domains)}
        self.joint, self.fallbacks, self.replacements = joint, fallbacks, replacements
        for key, chance in joint.items():
            if not isinstance(key, tuple) or len(key) != len(self.domains) or not chance >= 0:
                raise InputError(
                    f"{key!r}: {chance!r} is not a value for each of {list(self.domains)} with a probability."
                )
        weights = np.array(list(joint.values()), dtype=float)
        if not math.isclose(weights.sum(), 1, abs_tol=PROBABILITY_TOLERANCE):
            raise InputError(f"The joint law sums to {weights.sum():.7g}. It must sum to one.")
        frame = pd.DataFrame(list(joint), columns=list(self.domains))
        self._data = Dataset(frame, domains=self.domains, weights=weights)
        self._sources: dict[Expression, Frequencies] = {}

    def kernels(self, expression: Expression) -> Frequencies:
        if expression not in self._sources:
            self._sources[expression] = Frequencies(expression, self._data, self.fallbacks, self.replacements)
        return self._sources[expression]


def evaluate(
    expression: Expression, model: DiscreteModel, assignment: Mapping[str, Any] | None = None
) -> float:
    """The value at `assignment`, by enumeration: slow, and the reference for `eliminate`."""
    source = model.kernels(expression)
    point = _locate(source, assignment or {})
    return _defined(float(enumerate_at(expression, source.table, source.sizes, point)), source, point)


def eliminate(
    expression: Expression,
    model: DiscreteModel,
    assignment: Mapping[str, Any] | None = None,
    max_entries: int = MAX_ENTRIES,
) -> float:
    """The value at `assignment`, by variable elimination."""
    source = model.kernels(expression)
    point = _locate(source, assignment or {})
    plan_elimination(expression, source.domains).require_within(max_entries)
    values = elimination.eliminate(expression, source.table, source.sizes).values
    return _defined(float(values[tuple(point.values())]), source, point)


def _locate(source: Frequencies, assignment: Mapping[str, Any]) -> dict[str, int]:
    scope = sorted(source.expression.scope())
    if lacking := [name for name in scope if name not in assignment]:
        raise InputError(f"The assignment lacks {quote_all(lacking)}. Give each a value.")
    for name in scope:
        if assignment[name] not in source.domains[name]:
            raise InputError(
                f"{name!r} has no value {assignment[name]!r}; it has {list(source.domains[name])}."
            )
    return {name: source.domains[name].index(assignment[name]) for name in scope}


def _defined(value: float, source: Frequencies, point: dict[str, int]) -> float:
    if not math.isnan(value):
        return value
    here = np.zeros([source.sizes[name] for name in point])
    here[tuple(point.values())] = 1
    failures = check_support(source, Table(tuple(point), here)).failures
    places = "; ".join(f"{failure.kernel} at {describe(failure.stratum)}" for failure in failures[:3])
    raise UndefinedEstimand(f"The estimand is undefined here: it needs {places}, which has probability zero.")

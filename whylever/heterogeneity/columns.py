"""Which columns may tell rows apart for an action, and their form as a matrix."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whylever.effects.result import Effect
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.spec.model import Spec

MOST_LEVELS = 30
LEAST_LEVEL_ROWS = 20


def has_row_scores(effect: Effect, spec: Spec) -> bool:
    """Whether the mean of the action's scores over like rows is the change for such rows."""
    return effect.gain is not None and spec.method == "auto" and effect.plan.strategy == "backdoor"


def targeting_columns(features: Features, spec: Spec, effect: Effect) -> tuple[str, ...]:
    """The columns that precede the action and leave its scores unbiased when they are conditioned on.

    Those are the adjustment set, and any earlier column that it separates from the lever.
    """
    graph, lever, adjustment = spec.causal_graph, effect.plan.lever, effect.plan.adjustment
    later = graph.descendants([lever, spec.outcome.column]) | set(spec.negative_controls)
    rule = spec.actions[effect.action].rule
    outside = [name for name in (*spec.sensitive, *(rule.columns if rule else ())) if name not in graph.nodes]
    separate = [
        name
        for name in graph.nodes
        if name not in later
        and name not in adjustment
        and (effect.randomized or graph.separated([name], [lever], adjustment))
    ]
    names = dict.fromkeys([*adjustment, *separate, *outside])
    return features.usable(tuple(name for name in names if name not in features.dropped))


@dataclass(frozen=True)
class Term:
    """A column of the matrix: a variable as it is stored, or the indicator of one of its levels."""

    column: str
    level: int | None = None


def list_terms(features: Features, columns: Sequence[str]) -> tuple[Term, ...]:
    """A category gives an indicator for each of its commonest levels, so that any of them can head a rule."""
    terms: list[Term] = []
    for name in columns:
        if features.variables[name].kind != "categorical":
            terms.append(Term(name))
            continue
        counts = np.bincount(features.column(name).astype(int))
        common = np.argsort(-counts, kind="stable")[:MOST_LEVELS]
        terms += [Term(name, int(level)) for level in common if counts[level] >= LEAST_LEVEL_ROWS]
    return tuple(terms)


def term_matrix(features: Features, terms: Sequence[Term]) -> Array:
    matrix = np.empty((features.rows, len(terms)), order="F")
    for at, term in enumerate(terms):
        values = features.column(term.column)
        matrix[:, at] = values if term.level is None else values == term.level
    return matrix

"""A short tree of rules that mimics a model, with each leaf's conditions in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from whylever import wording
from whylever.features.result import Features
from whylever.features.variable import Array, Variable
from whylever.heterogeneity.columns import Term
from whylever.heterogeneity.sample import Mask

LEAST_LEAF_SHARE = 0.02
# A split must explain this share of the targets' variance to earn its place in a rule.
LEAST_SPLIT_SHARE = 0.03


@dataclass(frozen=True)
class Range:
    """The rows where a term is above `low` and at most `high`."""

    term: Term
    low: float = -np.inf
    high: float = np.inf

    def holds(self, features: Features) -> Mask:
        values = features.column(self.term.column)
        values = values if self.term.level is None else values == self.term.level
        return (values > self.low) & (values <= self.high)

    def describe(self, variable: Variable, label: str) -> str:
        if self.term.level is not None:
            return f"{label} is {'' if self.low > 0 else 'not '}{variable.show(self.term.level)}"
        if variable.kind == "continuous":
            bounds = {"above": self.low, "at most": self.high}
            said = [f"{side} {bound:,.12g}" for side, bound in bounds.items() if np.isfinite(bound)]
            return f"{label} is {wording.listed(said)}"
        inside = [level for code, level in enumerate(variable.levels) if self.low < code <= self.high]
        return (
            f"{label} is {inside[0]}" if len(inside) == 1 else f"{label} is from {inside[0]} to {inside[-1]}"
        )


@dataclass(frozen=True)
class Leaf:
    ranges: tuple[Range, ...] = ()

    def holds(self, features: Features) -> Mask:
        return np.logical_and.reduce(
            [np.ones(features.rows, bool), *(r.holds(features) for r in self.ranges)]
        )

    def describe(self, features: Features, labels: dict[str, str]) -> tuple[str, ...]:
        # "region is north" makes "region is not south" needless.
        named = {part.term.column for part in self.ranges if part.term.level is not None and part.low > 0}
        return tuple(
            part.describe(features.variables[part.term.column], labels[part.term.column])
            for part in self.ranges
            if part.term.column not in named or part.low > 0
        )


def grow_leaves(matrix: Array, terms: Sequence[Term], targets: Array, most: int) -> tuple[Leaf, ...]:
    """At most `most` leaves, which part the rows so that `targets` varies little within each."""
    from sklearn.tree import DecisionTreeRegressor

    spread = float(np.sqrt(np.mean(np.var(targets, axis=0))))
    if not terms or not np.ptp(targets, axis=0).any():
        return (Leaf(),)
    model = DecisionTreeRegressor(
        max_depth=3,
        max_leaf_nodes=most,
        min_samples_leaf=LEAST_LEAF_SHARE,
        min_impurity_decrease=LEAST_SPLIT_SHARE,
        random_state=0,
    )
    return tuple(_walk(model.fit(matrix, targets / spread).tree_, 0, {}, matrix, terms))


def _walk(
    tree: Any, node: int, ranges: dict[Term, Range], matrix: Array, terms: Sequence[Term]
) -> Iterator[Leaf]:
    if tree.children_left[node] < 0:
        yield Leaf(tuple(ranges.values()))
        return
    term, cut = terms[tree.feature[node]], _round_cut(tree.threshold[node], matrix[:, tree.feature[node]])
    known = ranges.get(term, Range(term))
    sides = {
        tree.children_left[node]: Range(term, known.low, cut),
        tree.children_right[node]: Range(term, cut, known.high),
    }
    for child, side in sides.items():
        yield from _walk(tree, child, ranges | {term: side}, matrix, terms)


def _round_cut(cut: float, values: Array) -> float:
    """The shortest number that parts the rows almost as `cut` does; the rule is applied as written."""
    shortened = (float(f"{cut:.{digits}g}") for digits in range(1, 12))
    moved = LEAST_LEAF_SHARE / 4
    return next((short for short in shortened if np.mean((values <= short) != (values <= cut)) < moved), cut)

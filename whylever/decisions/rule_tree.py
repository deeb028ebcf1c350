"""The policy as a short tree of rules, which keeps to the budget as the list per row does."""

from collections.abc import Sequence

import numpy as np

from whylever.decisions.allocation import Market, allocate
from whylever.decisions.result import PolicyRule
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.columns import Term, term_matrix
from whylever.heterogeneity.sample import MOST_ROWS, Mask
from whylever.heterogeneity.tree import Leaf, grow_leaves

MOST_RULES = 6


def allocate_by_rules(
    features: Features, gains: Array, market: Market, budget: float, terms: Sequence[Term]
) -> tuple[tuple[Leaf, ...], Mask]:
    """Grow leaves that mimic the list per row, then spend the budget as if a leaf's rows were all alike."""
    rows = np.flatnonzero(market.lottery <= MOST_ROWS / features.rows)
    wanted = allocate(gains, market, budget)[rows]
    # Where every prediction is the same, the list is a lottery and there is nothing to mimic.
    terms = terms if np.ptp(gains, axis=0).any() else ()
    leaves = grow_leaves(term_matrix(features.take(rows), terms), terms, wanted.astype(float), MOST_RULES)
    coarse = np.empty_like(gains)
    for leaf in leaves:
        inside = leaf.holds(features)
        changed = market.changed[inside]
        coarse[inside] = (gains[inside] * changed).sum(axis=0) / np.maximum(changed.sum(axis=0), 1)
    return leaves, allocate(coarse, market, budget)


def describe_rules(
    leaves: Sequence[Leaf], received: Mask, features: Features, actions: Sequence[str], labels: dict[str, str]
) -> tuple[PolicyRule, ...]:
    """A rule for each leaf and action that it hands out; those that treat the largest share come first."""
    rules = []
    for leaf in leaves:
        inside, conditions = leaf.holds(features), leaf.describe(features, labels)
        counts = dict(zip(actions, received[inside].sum(axis=0).tolist(), strict=True))
        given: dict[str | None, int] = {action: count for action, count in counts.items() if count}
        rules += [
            PolicyRule(conditions, action, int(inside.sum()), count)
            for action, count in (given or {None: 0}).items()
        ]
    return tuple(sorted(rules, key=lambda rule: -rule.treated / max(rule.rows, 1)))

"""GES, BOSS and DirectLiNGAM from causal-learn, each made to respect the spec's knowledge."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whylever.discovery.knowledge import Knowledge, Mask
from whylever.discovery.orientation import ARROW, Pattern, Proposal, orient, unshielded_triples
from whylever.discovery.table import Correlations
from whylever.features.variable import Array

# Twice the BIC penalty, as in the default search.
PENALTY = 1.0
# Without it, collinear columns have an infinite likelihood.
RIDGE = 1e-6
# The score of an order that breaks the spec's: below that of any order that keeps it.
OUT_OF_ORDER = -1e9
MOST_GES_PARENTS = 10
MOST_LINGAM_ROWS = 5_000
WORK_PER_CUBED_COLUMN = {"ges": 100, "boss": 40, "lingam": 300}


def search_ges(data: Correlations, knowledge: Knowledge) -> Pattern:
    """GES takes no knowledge, so its colliders are kept only where the spec allows them."""
    from causallearn.search.ScoreBased.GES import ges

    found = ges(cov=_regular(data), n=data.rows, lambda_value=PENALTY, maxP=MOST_GES_PARENTS)
    ends = found["G"].graph.T
    return _pattern("ges", ends != 0, _colliders(ends != 0, ends == ARROW), knowledge)


def search_boss(data: Correlations, knowledge: Knowledge, rng: np.random.Generator) -> Pattern:
    """causal-learn's moves and score, from an order that the spec allows and never leaving such orders.

    Its own `boss` draws on Python's global random state, which would make the result differ between runs.
    """
    from causallearn.search.PermutationBased.BOSS import better_mutation

    size = len(data.matrix)
    score = _Score(_regular(data), data.rows)
    trees = [_OrderedTree(column, score, knowledge) for column in range(size)]
    order = np.argsort(knowledge.before.sum(axis=0), kind="stable").tolist()
    while sum(better_mutation(column, order, trees) for column in rng.permutation(size).tolist()):
        pass
    arrows = np.zeros((size, size), dtype=bool)
    for place, column in enumerate(order):
        parents: list[int] = []
        trees[column].trace(order[:place], parents)
        arrows[parents, column] = True
    return _pattern("boss", arrows | arrows.T, _colliders(arrows | arrows.T, arrows), knowledge)


def search_lingam(lines: Array, knowledge: Knowledge, rng: np.random.Generator) -> Pattern:
    """Directs every edge, by the skew and the tails of the noise; with Gaussian noise, by chance."""
    from causallearn.search.FCMBased.lingam import DirectLiNGAM

    # Its residuals are divided by their spread, which for a collinear or constant column would be 0.
    lines = rng.permutation(lines)[:MOST_LINGAM_ROWS]
    lines = lines + np.sqrt(RIDGE) * rng.standard_normal(lines.shape)
    # In its matrix, 0 at [a, b] says that b has no path to a, and -1 says nothing.
    prior = np.where(knowledge.before, 0, -1) if knowledge.before.any() else None
    arrows = DirectLiNGAM(prior_knowledge=prior).fit(lines).adjacency_matrix_.T != 0
    return _pattern(
        "lingam", arrows | arrows.T, [((a, b),) for a, b in np.argwhere(arrows).tolist()], knowledge
    )


@dataclass(frozen=True)
class _Score:
    """What causal-learn's grow-shrink trees ask of a score."""

    data: Array
    rows: float

    def score_nocache(self, column: int, parents: list[int]) -> float:
        from causallearn.score.LocalScoreFunction import local_score_BIC_from_cov

        return local_score_BIC_from_cov((self.data, self.rows), column, parents, {"lambda_value": PENALTY})


class _OrderedTree:
    """A column's grow-shrink tree, which scores no order that puts a later column before it."""

    def __init__(self, column: int, score: _Score, knowledge: Knowledge) -> None:
        from causallearn.search.PermutationBased.gst import GST

        self._tree = GST(column, score)
        self._later = set(np.flatnonzero(knowledge.before[column]).tolist())

    def trace(self, prefix: Sequence[int], parents: list[int] | None = None) -> float:
        return self._tree.trace(prefix, parents) if self._later.isdisjoint(prefix) else OUT_OF_ORDER


def _regular(data: Correlations) -> Array:
    return data.matrix + RIDGE * np.eye(len(data.matrix))


def _colliders(adjacent: Mask, arrows: Mask) -> list[Proposal]:
    return [
        ((first, middle), (last, middle))
        for first, middle, last in unshielded_triples(adjacent)
        if arrows[first, middle] and arrows[last, middle]
    ]


def _pattern(algorithm: str, joined: Mask, proposals: Sequence[Proposal], knowledge: Knowledge) -> Pattern:
    ends, contested = orient(joined, proposals, knowledge)
    return Pattern(ends, joined, contested, WORK_PER_CUBED_COLUMN[algorithm] * len(joined) ** 3)

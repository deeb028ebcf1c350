"""The default search: each column's neighbours by additive regression, for curved and mixed data.

With tiers, a column's parents are chosen among the earlier ones. Without, its Markov blanket is chosen among
all that it is not known to cause, and thinned and oriented as in Grow-Shrink (Margaritis and Thrun 1999).
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

import numpy as np

from whylever.discovery.knowledge import Knowledge, Mask
from whylever.discovery.orientation import Pattern, colliders, orient, with_asserted
from whylever.discovery.regressions import MOST_PARENTS, Regressions, Terms
from whylever.discovery.table import Counts, SearchTable

MOST_SUBSETS = 40
WORK_PER_FIT = 100
WORK_PER_PRODUCT = 3e-5


class AdditiveSearch:
    def __init__(self, table: SearchTable, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._terms = Terms(table)
        pilot = self._blankets(Regressions(self._terms, np.ones(table.rows, dtype=int)))
        self._terms.measure_inflation(pilot)

    def __call__(self, counts: Counts) -> Pattern:
        knowledge, regressions = self._knowledge, Regressions(self._terms, counts)
        blankets = self._blankets(regressions)
        joined = np.zeros_like(knowledge.before)
        for target, blanket in enumerate(blankets):
            joined[blanket, target] = True
        for cause, effect in np.argwhere(knowledge.asserted):
            joined[cause, effect] = regressions.related(effect, cause, _without(blankets[effect], cause))
        joined |= joined.T
        ordered = (knowledge.before | knowledge.before.T | knowledge.mates).sum() == len(joined) ** 2 - len(
            joined
        )
        separators = {} if ordered else self._thin(regressions, joined)
        proposals = colliders(with_asserted(joined, knowledge), separators)
        joined |= self._join_mates(regressions, blankets)
        ends, contested = orient(joined, proposals, knowledge)
        work = WORK_PER_FIT * regressions.fits + WORK_PER_PRODUCT * regressions.rows * regressions.gram.size
        return Pattern(ends, joined, contested, work, any(len(found) >= MOST_PARENTS for found in blankets))

    def _blankets(self, regressions: Regressions) -> list[list[int]]:
        knowledge = self._knowledge
        candidates = ~(knowledge.before | knowledge.mates)
        asserted = [np.flatnonzero(column).tolist() for column in knowledge.asserted.T]
        return [
            [*forced, *regressions.select(target, candidates[target], forced)]
            for target, forced in enumerate(asserted)
        ]

    def _thin(self, regressions: Regressions, joined: Mask) -> dict[tuple[int, int], frozenset[int]]:
        """Part, in `joined`, the columns that only a common effect ties, and say what separates each pair.

        A pair that no blanket held is separated by a set with all its common neighbours, so has no collider.
        """
        knowledge = self._knowledge
        neighbours = with_asserted(joined, knowledge)
        separators = {}
        for first, second in np.argwhere(
            np.triu(joined & ~(knowledge.asserted | knowledge.asserted.T))
        ).tolist():
            effects = (
                neighbours[first]
                & neighbours[second]
                & ~(knowledge.before[:, first] | knowledge.before[:, second])
            )
            if not effects.any():
                continue
            pools = [
                _without(
                    np.flatnonzero(neighbours[own] & ~(knowledge.before[first] & knowledge.before[second])),
                    other,
                )
                for own, other in ((first, second), (second, first))
            ]
            for given in islice(_subsets(pools), MOST_SUBSETS):
                if not regressions.related(first, second, given):
                    joined[first, second] = joined[second, first] = False
                    separators[first, second] = frozenset(given)
                    break
        return separators

    def _join_mates(self, regressions: Regressions, parents: list[list[int]]) -> Mask:
        """Tier-mates that their parents leave dependent, both with the other mates given and without."""
        mates = self._knowledge.mates
        chosen = np.zeros_like(mates)
        for target in np.flatnonzero(mates.any(axis=1)).tolist():
            chosen[target, regressions.select(target, mates[target], parents[target])] = True
        joined = np.zeros_like(mates)
        for first, second in np.argwhere(np.triu(chosen | chosen.T)):
            joined[first, second] = regressions.related(
                first, second, sorted({*parents[first], *parents[second]})
            )
        return joined | joined.T


def _without(members: Sequence[int] | np.ndarray, left_out: int) -> list[int]:
    return [int(member) for member in members if member != left_out]


def _subsets(pools: Sequence[list[int]]) -> Iterator[tuple[int, ...]]:
    """Each subset of either pool once: the smallest and the largest first."""
    seen: set[tuple[int, ...]] = set()
    for step in range(max(map(len, pools)) // 2 + 1):
        for pool in pools:
            for size in (step, len(pool) - step - 1):
                for subset in combinations(pool, max(size, 0)):
                    if subset not in seen:
                        seen.add(subset)
                        yield subset

"""What each lever would be adjusted for under a discovered graph, after IDA (Maathuis et al. 2009)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from whylever.discovery.knowledge import Knowledge, Mask
from whylever.discovery.orientation import ARROW, Ends, Pattern
from whylever.discovery.result import Adjustment
from whylever.spec.model import Spec

MOST_OPEN_EDGES = 6
MOST_ADJUSTMENTS = 30


def list_adjustments(
    spec: Spec, names: Sequence[str], knowledge: Knowledge, pattern: Pattern, replicates: Sequence[Pattern]
) -> dict[str, tuple[Adjustment, ...]]:
    """For each lever that was searched, the discovered graph's readings, then the bootstrap's commonest."""
    found = {}
    for lever in spec.levers:
        if lever not in names or spec.outcome.column not in names:
            continue
        roles = names.index(lever), names.index(spec.outcome.column)
        final, *others = (
            dict.fromkeys(_readings(each.ends, knowledge, *roles)) for each in (pattern, *replicates)
        )
        counts = Counter(reading for readings in others for reading in readings)
        ranked = dict.fromkeys([*final, *(reading for reading, _ in counts.most_common(MOST_ADJUSTMENTS))])
        found[lever] = tuple(
            Adjustment(
                None if reading is None else tuple(names[index] for index in reading),
                counts[reading] / max(len(others), 1),
                reading in final,
            )
            for reading in ranked
        )
    return found


def _readings(ends: Ends, knowledge: Knowledge, lever: int, outcome: int) -> Iterator[tuple[int, ...] | None]:
    """A set for each way to direct the lever's open edges that makes no new collider.

    It holds the lever's parents, the columns that share a hidden cause with it, their parents, and, for
    precision, those of the outcome; never a column that the lever may move.
    """
    adjacent = ends != 0
    may_cause = adjacent & (ends.T != ARROW) & ~knowledge.mates
    parents, hidden = may_cause & ~may_cause.T, adjacent & ~may_cause & ~may_cause.T
    unsettled = np.flatnonzero(may_cause[lever] & may_cause[:, lever])
    sizes = range(len(unsettled) + 1) if len(unsettled) <= MOST_OPEN_EDGES else (0, 1)
    for causes in (list(subset) for size in sizes for subset in combinations(unsettled, size)):
        if not all(adjacent[pair] for pair in combinations(causes, 2)):
            continue
        earlier = parents[:, lever] | hidden[lever]
        earlier[causes] = True
        moved = _reachable(may_cause & ~earlier, lever)
        wanted = earlier | parents[:, hidden[lever]].any(axis=1) | parents[:, outcome]
        yield tuple(np.flatnonzero(wanted & ~moved).tolist()) if moved[outcome] else None


def _reachable(steps: Mask, start: int) -> Mask:
    reached = np.arange(len(steps)) == start
    while (fresh := steps[reached].any(axis=0) & ~reached).any():
        reached |= fresh
    return reached

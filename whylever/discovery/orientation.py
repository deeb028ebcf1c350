"""From what a search found to a graph in which the spec's knowledge holds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from whylever.discovery.knowledge import Knowledge, Mask

# `ends[a, b]` is the mark at b's end of the edge between a and b, or 0. The codes are causal-learn's.
Ends = NDArray[np.int8]
TAIL, ARROW, CIRCLE = -1, 1, 2
# For a pair (a, b) with a < b, the columns of the sets that were found to separate it.
Separators = Mapping[tuple[int, int], frozenset[int]]
# Edges (cause, effect) that the data direct together, such as the two of a collider.
Proposal = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Pattern:
    """One search's graph, and what the data said before the spec overruled them.

    `joined` marks the pairs that the data alone keep together, and `contested` the directions that they
    proposed against the spec. `work` is the search's cost in nominal microseconds: it is counted, not
    timed, so that the number of bootstrap graphs is the same everywhere.
    """

    ends: Ends
    joined: Mask
    contested: Mask
    work: float = 0.0
    cut_short: bool = False

    @property
    def arrows(self) -> Mask:
        return (self.ends == ARROW) & (self.ends.T == TAIL)


def unshielded_triples(adjacent: Mask) -> Iterator[tuple[int, int, int]]:
    for middle, row in enumerate(adjacent):
        for first, last in combinations(np.flatnonzero(row).tolist(), 2):
            if not adjacent[first, last]:
                yield first, middle, last


def colliders(adjacent: Mask, separators: Separators) -> list[Proposal]:
    return [
        ((first, middle), (last, middle))
        for first, middle, last in unshielded_triples(adjacent)
        if middle not in separators.get((first, last), {middle})
    ]


def with_asserted(joined: Mask, knowledge: Knowledge) -> Mask:
    return joined | knowledge.asserted | knowledge.asserted.T


def orient(joined: Mask, proposals: Sequence[Proposal], knowledge: Knowledge) -> tuple[Ends, Mask]:
    """The marks, and the contested directions. Knowledge goes first, then the data, then Meek's rules.

    A pair that the spec keeps apart is dropped only at the end: dropped earlier, it would pass for a pair
    that the data separate, and make false colliders.
    """
    adjacent = with_asserted(joined, knowledge)
    graph = _PartialGraph(adjacent, knowledge)
    for effect, cause in np.argwhere(graph.open & knowledge.banned):
        if not graph.point(cause, effect):
            graph.drop(cause, effect)
    contested = np.zeros_like(adjacent)
    for proposal in proposals:
        for cause, effect in proposal:
            contested[cause, effect] |= knowledge.before[effect, cause] or knowledge.banned[cause, effect]
        if all(graph.allows(*edge) for edge in proposal):
            for edge in proposal:
                graph.point(*edge)
    graph.apply_meek_rules()
    ends = np.zeros(adjacent.shape, dtype=np.int8)
    ends[graph.open | graph.arrows.T | (adjacent & knowledge.mates & ~knowledge.never_joined)] = TAIL
    ends[graph.arrows] = ARROW
    return ends, contested & ~knowledge.never_joined & ~knowledge.mates


class _PartialGraph:
    """Directed and open edges, in which no step can close a cycle."""

    def __init__(self, adjacent: Mask, knowledge: Knowledge) -> None:
        self.adjacent = adjacent
        self.cannot_cause = knowledge.cannot_cause
        directable = adjacent & ~knowledge.never_joined & ~knowledge.mates
        self.arrows = directable & knowledge.before
        self.open = directable & ~self.arrows & ~self.arrows.T
        self.reaches = knowledge.before | np.eye(len(adjacent), dtype=bool)

    def allows(self, cause: int, effect: int) -> bool:
        return not (self.cannot_cause[cause, effect] or self.reaches[effect, cause])

    def point(self, cause: int, effect: int) -> bool:
        if not (self.open[cause, effect] and self.allows(cause, effect)):
            return False
        self.drop(cause, effect)
        self.arrows[cause, effect] = True
        self.reaches[self.reaches[:, cause]] |= self.reaches[effect]
        return True

    def drop(self, first: int, second: int) -> None:
        self.open[first, second] = self.open[second, first] = False

    def apply_meek_rules(self) -> None:
        """Where errors in the tests make the rules conflict, their order decides; it is causal-learn's."""
        arrows = self.arrows.copy()
        while any([self._avoid_new_colliders(arrows), self._avoid_cycles(), self._close_kites()]):
            arrows = self.arrows

    def _avoid_new_colliders(self, arrows: Mask) -> bool:
        changed = False
        for middle in np.flatnonzero(self.open.any(axis=1)).tolist():
            for first in np.flatnonzero(arrows[:, middle]):
                for last in np.flatnonzero(self.open[middle] & ~self.adjacent[first]).tolist():
                    changed |= self.point(middle, last)
        return changed

    def _avoid_cycles(self) -> bool:
        changed = False
        for cause, effect in np.argwhere(self.open):
            if (self.arrows[cause] & self.arrows[:, effect]).any():
                changed |= self.point(cause, effect)
        return changed

    def _close_kites(self) -> bool:
        changed = False
        for cause, effect in np.argwhere(self.open):
            sides = np.flatnonzero(self.open[cause] & self.arrows[:, effect])
            if any(not self.adjacent[pair] for pair in combinations(sides, 2)):
                changed |= self.point(cause, effect)
        return changed

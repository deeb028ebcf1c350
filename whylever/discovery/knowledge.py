"""What the spec already says about the graph, as matrices over the searched columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from whylever.graphs.implications import find_implications
from whylever.spec.graph import Graph

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Knowledge:
    """Each matrix is read [a, b].

    `before`: a is in an earlier tier than b, or asserted edges lead from a to b. `asserted`: a -> b.
    `banned`: not a -> b. `mates`: they share a tier. `explained`: the spec has no edge from one to the other,
    yet its hidden causes let them depend on each other whatever is given, so dependence is no news.
    """

    before: Mask
    asserted: Mask
    banned: Mask
    mates: Mask
    explained: Mask

    @classmethod
    def none(cls, size: int) -> "Knowledge":
        return cls(*np.zeros((5, size, size), dtype=bool))

    @classmethod
    def from_graph(cls, graph: Graph, names: Sequence[str]) -> "Knowledge":
        causal, position = graph.causal, {name: index for index, name in enumerate(names)}

        def mask(pairs: Iterable[tuple[str, str]]) -> Mask:
            marked = np.zeros((len(names), len(names)), dtype=bool)
            for first, second in pairs:
                if first in position and second in position:
                    marked[position[first], position[second]] = True
            return marked

        asserted = mask((edge.source, edge.target) for edge in graph.asserted if edge.mark == "->")
        others = ~np.eye(len(names), dtype=bool)
        if graph.tiers:
            tier = np.array([graph.tier_of[name] for name in names])
            before, mates = tier[:, None] < tier, (tier[:, None] == tier) & others
        else:
            before = mask((name, later) for name in names for later in causal.descendants([name])) & others
            mates = np.zeros_like(others)
        hidden = mask((edge.source, edge.target) for edge in graph.asserted if edge.mark == "<->")
        confounded = (hidden | hidden.T).sum(axis=0) > 0
        allowed = mask(causal.directed)
        doubtful = (confounded[:, None] | confounded) & ~(allowed | allowed.T | mates) & others
        pairs = [(names[a], names[b]) for a, b in np.argwhere(np.triu(doubtful))]
        apart = mask((found.earlier, found.later) for found in find_implications(causal, pairs))
        return cls(before, asserted, mask(graph.banned), mates, doubtful & ~(apart | apart.T))

    @cached_property
    def cannot_cause(self) -> Mask:
        return self.before.T | self.banned | self.mates | self.explained

    @cached_property
    def never_joined(self) -> Mask:
        """Pairs that no found edge may join. Tier-mates may be joined, by an edge with no direction."""
        banned_twice = self.banned & self.banned.T
        return (self.cannot_cause & self.cannot_cause.T & ~self.mates) | banned_twice

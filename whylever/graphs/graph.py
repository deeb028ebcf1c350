"""A causal graph: directed edges, and bidirected ones for hidden common causes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

Pair = tuple[str, str]


@dataclass(frozen=True)
class CausalGraph:
    """An acyclic directed mixed graph. Each pair in `bidirected` is sorted; `build` sees to that."""

    nodes: tuple[str, ...]
    directed: frozenset[Pair] = frozenset()
    bidirected: frozenset[Pair] = frozenset()

    @classmethod
    def build(
        cls, directed: Iterable[Pair] = (), bidirected: Iterable[Pair] = (), nodes: Iterable[str] = ()
    ) -> "CausalGraph":
        """Nodes keep the order of `nodes`, and then that of their first mention."""
        arrows, hidden = list(directed), list(bidirected)
        names = dict.fromkeys([*nodes, *(name for pair in arrows + hidden for name in pair)])
        return cls(tuple(names), frozenset(arrows), frozenset((min(pair), max(pair)) for pair in hidden))

    @cached_property
    def parents(self) -> Mapping[str, frozenset[str]]:
        return self._neighbours((effect, cause) for cause, effect in self.directed)

    @cached_property
    def children(self) -> Mapping[str, frozenset[str]]:
        return self._neighbours(self.directed)

    @cached_property
    def spouses(self) -> Mapping[str, frozenset[str]]:
        """The nodes with which each node shares a hidden cause."""
        return self._neighbours([*self.bidirected, *((b, a) for a, b in self.bidirected)])

    @cached_property
    def order(self) -> tuple[str, ...]:
        """Causes before effects; ties keep the order of `nodes`."""
        position = {name: index for index, name in enumerate(self.nodes)}
        return tuple(nx.lexicographical_topological_sort(self._digraph(), key=position.__getitem__))

    def ancestors(self, names: Iterable[str]) -> frozenset[str]:
        """The names themselves, and all that cause them."""
        return reach(names, self.parents)

    def descendants(self, names: Iterable[str]) -> frozenset[str]:
        """The names themselves, and all that they cause."""
        return reach(names, self.children)

    def district(self, names: Iterable[str]) -> frozenset[str]:
        """The names themselves, and all that hidden common causes join to them."""
        return reach(names, self.spouses)

    def in_order(self, names: Iterable[str]) -> tuple[str, ...]:
        wanted = set(names)
        return tuple(name for name in self.order if name in wanted)

    def subgraph(self, names: Iterable[str]) -> "CausalGraph":
        kept = set(names)
        return CausalGraph(
            tuple(name for name in self.nodes if name in kept),
            frozenset(pair for pair in self.directed if kept.issuperset(pair)),
            frozenset(pair for pair in self.bidirected if kept.issuperset(pair)),
        )

    def without_incoming(self, names: Iterable[str]) -> "CausalGraph":
        """The graph after an intervention on `names`."""
        cut = set(names)
        return CausalGraph(
            self.nodes,
            frozenset(pair for pair in self.directed if pair[1] not in cut),
            frozenset(pair for pair in self.bidirected if cut.isdisjoint(pair)),
        )

    def without_outgoing(self, names: Iterable[str]) -> "CausalGraph":
        cut = set(names)
        kept = frozenset(pair for pair in self.directed if pair[0] not in cut)
        return CausalGraph(self.nodes, kept, self.bidirected)

    def separated(self, first: Iterable[str], second: Iterable[str], given: Iterable[str] = ()) -> bool:
        """Whether `given` blocks every path between the two sets (m-separation), in linear time."""
        sources, targets, blocked = set(first), set(second), set(given)
        seen = {(name, False) for name in sources}
        pending = list(seen)
        while pending:
            name, entered_by_head = pending.pop()
            if name in targets:
                return False
            steps: list[tuple[str, bool]] = []
            if name not in blocked:
                steps += [(child, True) for child in self.children[name]]
            # A walk may leave by an arrowhead at an open non-collider, or at a collider that is given.
            if entered_by_head == (name in blocked):
                steps += [(parent, False) for parent in self.parents[name]]
                steps += [(spouse, True) for spouse in self.spouses[name]]
            fresh = set(steps) - seen
            seen |= fresh
            pending += fresh
        return True

    def find_cycle(self) -> tuple[str, ...]:
        """The nodes of one directed cycle, or nothing."""
        try:
            return tuple(cause for cause, _ in nx.find_cycle(self._digraph()))
        except nx.NetworkXNoCycle:
            return ()

    def _digraph(self) -> nx.DiGraph:
        digraph = nx.DiGraph()
        digraph.add_nodes_from(self.nodes)
        digraph.add_edges_from(sorted(self.directed))
        return digraph

    def _neighbours(self, pairs: Iterable[Pair]) -> dict[str, frozenset[str]]:
        found: dict[str, set[str]] = {name: set() for name in self.nodes}
        for name, neighbour in pairs:
            found[name].add(neighbour)
        return {name: frozenset(neighbours) for name, neighbours in found.items()}


def reach(names: Iterable[str], neighbours: Mapping[str, frozenset[str]]) -> frozenset[str]:
    """The names, and all that repeated steps to a neighbour lead to."""
    found = set(names)
    pending = list(found)
    while pending:
        fresh = neighbours[pending.pop()] - found
        found |= fresh
        pending += fresh
    return frozenset(found)

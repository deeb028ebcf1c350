"""A lever and an outcome in a graph, with the sets of nodes that every strategy needs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from whylever.graphs.graph import CausalGraph


@dataclass(frozen=True)
class Question:
    """`required` holds the graph's nodes that every plan must condition on, as they choose the rows."""

    graph: CausalGraph
    lever: str
    outcome: str
    required: frozenset[str] = frozenset()

    @cached_property
    def moved(self) -> frozenset[str]:
        """The lever and its descendants."""
        return self.graph.descendants([self.lever])

    @property
    def has_causal_path(self) -> bool:
        return self.outcome in self.moved

    @cached_property
    def mediators(self) -> frozenset[str]:
        return (self.moved & self.graph.ancestors([self.outcome])) - {self.lever, self.outcome}

    @cached_property
    def settled(self) -> frozenset[str]:
        """What may be conditioned on: all that neither the lever nor the outcome can move."""
        return frozenset(self.graph.nodes) - self.moved - self.graph.descendants([self.outcome])

    @cached_property
    def back_door_graph(self) -> CausalGraph:
        """Without the lever's own effects: what still joins it to the outcome here is confounding."""
        return self.graph.without_outgoing([self.lever])

    @cached_property
    def all_causes(self) -> frozenset[str]:
        """If any set closes the back door, this one does (Perković and others, 2018)."""
        return self.graph.ancestors([self.lever, self.outcome, *self.required]) & self.settled

    @cached_property
    def outcome_causes(self) -> frozenset[str]:
        """The efficient set: the settled parents of the outcome and the mediators (Henckel, Perković and
        Maathuis, 2022), and of all that hidden causes join to them (Runge, 2021)."""
        relevant = self.graph.ancestors([self.lever, self.outcome, *self.required]) - {self.lever}
        joined = self.graph.subgraph(relevant).district([self.outcome, *self.mediators])
        return (joined.union(*(self.graph.parents[name] for name in joined)) & self.settled) | self.required

    def closes_back_door(self, given: Iterable[str]) -> bool:
        names = frozenset(given)
        return names <= self.settled and self.back_door_graph.separated([self.lever], [self.outcome], names)

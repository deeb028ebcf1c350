"""The spec's graph: tiers, asserted edges and forbidden ones, and the causal graph that they imply."""

from functools import cached_property
from itertools import combinations, product
from typing import Self

from pydantic import model_validator

from whylever.errors import InputError, suggest
from whylever.graphs.edges import Edge, parse_edges
from whylever.graphs.graph import CausalGraph, Pair
from whylever.spec.base import Names, Section, SpecProblem

MAX_GRAPH_COLUMNS = 1_000


class Graph(Section):
    tiers: tuple[Names, ...] = ()
    edges: Names = ()
    forbidden: Names = ()

    @cached_property
    def tier_of(self) -> dict[str, int]:
        return {name: index for index, tier in enumerate(self.tiers) for name in tier}

    @cached_property
    def asserted(self) -> tuple[Edge, ...]:
        return tuple(edge for _, edge in self._parsed("edges"))

    @cached_property
    def banned(self) -> frozenset[Pair]:
        """Forbidden (cause, effect) pairs: `a -> b` forbids one direction, and `a -- b` both."""
        edges = [edge for _, edge in self._parsed("forbidden")]
        return frozenset(
            [(edge.source, edge.target) for edge in edges]
            + [(edge.target, edge.source) for edge in edges if edge.mark == "--"]
        )

    @cached_property
    def causal(self) -> CausalGraph:
        """Every edge that the spec allows. Tier-mates share a hidden cause."""
        directed = [(edge.source, edge.target) for edge in self.asserted if edge.mark == "->"]
        hidden = [(edge.source, edge.target) for edge in self.asserted if edge.mark == "<->"]
        for earlier, later in combinations(self.tiers, 2):
            directed += [pair for pair in product(earlier, later) if pair not in self.banned]
        for tier in self.tiers:
            hidden += combinations(tier, 2)
        named = [name for edge in self.asserted for name in (edge.source, edge.target)]
        return CausalGraph.build(directed, hidden, nodes=[*self.tier_of, *named])

    def _parsed(self, key: str) -> list[tuple[int, Edge]]:
        found = []
        for index, text in enumerate(getattr(self, key)):
            try:
                found += [(index, edge) for edge in parse_edges(text, self.tier_of)]
            except InputError as error:
                raise SpecProblem((key, index), str(error)) from None
        return found

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.tiers and not self.edges:
            raise SpecProblem((), "the graph is empty. Give `tiers`, from earliest to latest, or `edges`.")
        self._check_tiers()
        named = {*self.tier_of, *(name for edge in self.asserted for name in (edge.source, edge.target))}
        if len(named) > MAX_GRAPH_COLUMNS:
            raise SpecProblem(
                (), f"the graph has {len(named):,} columns; the limit is {MAX_GRAPH_COLUMNS:,}. Name fewer."
            )
        for index, edge in self._parsed("forbidden"):
            if edge.mark == "<->":
                raise SpecProblem(
                    ("forbidden", index),
                    f"'{edge}' cannot be forbidden. Write 'a -> b' for one direction, or 'a -- b' for both.",
                )
            self._check_names(("forbidden", index), edge)
        for index, edge in self._parsed("edges"):
            self._check_names(("edges", index), edge)
            self._check_asserted(("edges", index), edge)
        if cycle := self.causal.find_cycle():
            path = " -> ".join([*cycle, cycle[0]])
            raise SpecProblem(("edges",), f"the graph has a cycle: {path}. Remove one of these edges.")
        return self

    def _check_tiers(self) -> None:
        seen: set[str] = set()
        for index, tier in enumerate(self.tiers):
            for place, name in enumerate(tier):
                if name in seen:
                    raise SpecProblem(
                        ("tiers", index, place),
                        f"{name!r} is in the tiers twice. A column has one place: the outcome or a lever "
                        "cannot also be a covariate.",
                    )
                seen.add(name)

    def _check_names(self, location: tuple[str, int], edge: Edge) -> None:
        known = self.tier_of or self.causal.parents
        for name in (edge.source, edge.target):
            if name not in known:
                place = "in no tier" if self.tiers else "not in the graph"
                raise SpecProblem(location, f"{name!r} is {place}. {suggest(name, known)}")

    def _check_asserted(self, location: tuple[str, int], edge: Edge) -> None:
        if edge.mark == "--":
            raise SpecProblem(
                location, f"'{edge}' has no direction. Choose '->', '<-', or '<->' for a hidden common cause."
            )
        if edge.mark == "<->":
            return
        if (edge.source, edge.target) in self.banned:
            raise SpecProblem(location, f"'{edge}' is both asserted and forbidden. Remove one of the two.")
        if self.tiers and self.tier_of[edge.source] >= self.tier_of[edge.target]:
            raise SpecProblem(
                location,
                f"'{edge}' goes against the tier order: a cause must be in an earlier tier than its effect. "
                "Move a column, or remove the edge.",
            )

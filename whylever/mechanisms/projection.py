"""From mechanisms to a graph over the observed variables alone (Verma's latent projection)."""

from itertools import combinations

from whylever.graphs.graph import CausalGraph, reach
from whylever.mechanisms.graph import MechanismGraph


def latent_project_to_variable_admg(graph: MechanismGraph) -> CausalGraph:
    """A mechanism's outputs share its noise, so they share a hidden cause. A cyclic graph is an error."""
    graph.require_acyclic("A latent projection")
    return project(graph, graph.variables)


def project(graph: MechanismGraph, kept: frozenset[str]) -> CausalGraph:
    """The projection of the part `kept`, which holds all of its own causes and no cycle."""
    observed = kept & graph.observed_set
    through_hidden = {
        name: frozenset[str]() if name in observed else graph.children[name] & kept for name in kept
    }

    def first_observed(names: frozenset[str]) -> list[str]:
        return sorted(reach(names & kept, through_hidden) & observed)

    noises = {
        frozenset(graph.producers[name].outputs if name in graph.producers else [name]) for name in kept
    }
    return CausalGraph.build(
        [(name, effect) for name in observed for effect in first_observed(graph.children[name])],
        [pair for outputs in noises for pair in combinations(first_observed(outputs), 2)],
        nodes=sorted(observed),
    )

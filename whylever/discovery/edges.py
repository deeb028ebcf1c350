"""A search's matrices as named edges with their stability, and as disagreements with the spec."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whylever.discovery.knowledge import Knowledge
from whylever.discovery.orientation import ARROW, CIRCLE, TAIL, Pattern
from whylever.discovery.result import Disagreement, FoundEdge, FoundMark
from whylever.spec.graph import Graph
from whylever.spec.model import Spec

# By the marks at the source and at the target.
MARKS: dict[tuple[int, int], FoundMark] = {
    (TAIL, ARROW): "->",
    (CIRCLE, ARROW): "o->",
    (TAIL, TAIL): "--",
    (ARROW, ARROW): "<->",
    (CIRCLE, CIRCLE): "o-o",
}


def name_edges(names: Sequence[str], pattern: Pattern) -> dict[tuple[int, int], FoundEdge]:
    """The edges by the positions of their source and target. One with like ends is spelt alphabetically."""
    ends = pattern.ends
    return {
        (a, b): FoundEdge(names[a], names[b], MARKS[ends[b, a], ends[a, b]])
        for a, b in np.argwhere(ends).tolist()
        if (ends[b, a], ends[a, b]) in MARKS and (ends[b, a] != ends[a, b] or names[a] < names[b])
    }


def list_edges(
    graph: Graph, names: Sequence[str], pattern: Pattern | None, replicates: Sequence[Pattern]
) -> tuple[FoundEdge, ...]:
    """The found edges and the asserted ones, in the spec's order of columns.

    An asserted edge is in every bootstrap graph, so its stability counts those whose data supported it.
    """
    edges = {}
    for (a, b), edge in name_edges(names, pattern).items() if pattern else ():
        joined = [other for other in replicates if other.joined[a, b]]
        alike = sum(MARKS.get((other.ends[b, a], other.ends[a, b])) == edge.mark for other in joined)
        shares = (len(joined) / len(replicates), alike / len(replicates)) if replicates else (None, None)
        edges[edge.source, edge.target, edge.mark] = replace(
            edge, stability=shares[0], direction_stability=shares[1]
        )
    for stated in graph.asserted:
        source, target = stated.source, stated.target
        if stated.mark == "<->":
            source, target = sorted([source, target])
            edges.pop((source, target, "--"), None)
        key = (source, target, stated.mark)
        edges[key] = replace(edges.get(key, FoundEdge(*key)), asserted=True)
    position = {name: index for index, name in enumerate(graph.causal.nodes)}
    return tuple(
        sorted(edges.values(), key=lambda edge: (position[edge.source], position[edge.target], edge.mark))
    )


def list_disagreements(
    spec: Spec, names: Sequence[str], knowledge: Knowledge, pattern: Pattern
) -> tuple[Disagreement, ...]:
    graph, found = spec.causal_graph, []
    labels = [spec.label(name) for name in names]
    for a, b in np.argwhere(np.triu(pattern.joined & ~knowledge.explained)).tolist():
        a, b = (b, a) if knowledge.before[b, a] or pattern.arrows[b, a] else (a, b)
        has_edge = names[a] in graph.parents[names[b]] or names[b] in graph.parents[names[a]]
        if names[a] in graph.spouses[names[b]] and not knowledge.never_joined[a, b]:
            continue
        if not has_edge:
            message = f"The spec has no edge between {labels[a]} and {labels[b]}, but the data join them."
            found.append(Disagreement("ruled_out", names[a], names[b], message))
        elif pattern.ends[a, b] == pattern.ends[b, a] == ARROW:
            message = (
                f"The data suggest a hidden cause of {labels[a]} and {labels[b]}; the spec declares none."
            )
            found.append(Disagreement("ruled_out", names[a], names[b], message))
    for a, b in np.argwhere(knowledge.asserted & ~pattern.joined):
        message = f"The spec asserts that {labels[a]} acts on {labels[b]}, but the data show no sign of it."
        found.append(Disagreement("unsupported", names[a], names[b], f"{message} The edge may just be weak."))
    for b, a in np.argwhere(pattern.contested & pattern.joined):
        message = f"The data alone would have {labels[b]} act on {labels[a]}, which the spec does not allow."
        found.append(Disagreement("reversed", names[a], names[b], message))
    return tuple(found)

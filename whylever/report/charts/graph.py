"""A slice's graph: the spec's edges, those found in the data, and the true ones if it is simulated."""

from collections.abc import Iterator
from dataclasses import replace

import networkx as nx

from whylever import wording
from whylever.graphs.edges import parse_edges
from whylever.report.diagram import Diagram, Kind, Link, Node, Origin, layers_of
from whylever.slice_result import SliceResult
from whylever.spec.model import Spec

MOST_NODES = 36
MOST_ALLOWED_EDGES = 60
ASIDE = 0.35


def graph_chart(result: SliceResult) -> Diagram | None:
    """A wide graph keeps its levers, its outcome and their neighbours, and folds the rest of each layer."""
    spec = result.spec
    if spec.graph is None:
        return None
    graph, kinds = spec.causal_graph, kinds_of(spec)
    layers = [list(tier) for tier in spec.graph.tiers if tier] or layers_of(graph.nodes, graph.directed)
    links = [link for link in _links(result) if link.source in kinds and link.target in kinds]
    kept = _most_relevant(kinds, links)
    drawn, folded = [], 0
    for at, layer in enumerate(layers):
        nodes = [Node(name, spec.label(name), kinds[name]) for name in layer if name in kept]
        folded += len(layer) - len(nodes)
        if nodes or at == len(layers) - 1:
            # The fold takes a name that no column of a table has.
            drawn.append((*nodes, Node(f"\0{at}", f"{folded:,} more", "folded")) if folded else tuple(nodes))
            folded = 0
    shown = tuple(
        replace(link, weight=link.weight * ASIDE) if _is_aside(link, kinds) else link
        for link in links
        if link.source in kept and link.target in kept
    )
    return Diagram("The causal graph", tuple(drawn), shown)


def hides_allowed_edges(result: SliceResult) -> bool:
    """Tiers allow so many edges that they would bury those that were found."""
    searched = result.discovered is not None and not result.refused
    return searched or len(result.spec.causal_graph.directed) > MOST_ALLOWED_EDGES


def kinds_of(spec: Spec) -> dict[str, Kind]:
    graph, outcome = spec.causal_graph, spec.outcome.column
    between = graph.descendants(spec.levers) & graph.ancestors([outcome])
    kinds: dict[str, Kind] = {name: "mediator" if name in between else "column" for name in graph.nodes}
    kinds.update(dict.fromkeys(spec.levers, "lever"))
    kinds[outcome] = "outcome"
    return kinds


def _links(result: SliceResult) -> Iterator[Link]:
    spec, discovered = result.spec, None if result.refused else result.discovered
    asserted = spec.graph.asserted if spec.graph else ()
    disputed = {
        frozenset((found.source, found.target)): found
        for found in (discovered.disagreements if discovered else ())
    }
    links = {
        edge: Link(edge.source, edge.target, edge.mark, "asserted", title=str(edge)) for edge in asserted
    }
    found_links = [
        Link(edge.source, edge.target, edge.mark, "found", title=str(edge))
        if edge.stability is None
        else Link(
            edge.source,
            edge.target,
            edge.mark,
            "found",
            0.2 + 0.55 * edge.stability,
            f"{edge}, in {wording.percent(edge.stability)} of bootstrap samples",
        )
        for edge in (discovered.edges if discovered else ())
        if not edge.asserted
    ]
    for link in (*links.values(), *found_links):
        if doubt := disputed.pop(frozenset((link.source, link.target)), None):
            origin: Origin = "unsupported" if doubt.kind == "unsupported" else "disputed"
            yield replace(link, origin=origin, weight=1.0, title=doubt.message)
        else:
            yield link
    for doubt in disputed.values():
        yield Link(doubt.source, doubt.target, "--", "disputed", title=doubt.message)
    allowed = spec.causal_graph.directed - {(edge.source, edge.target) for edge in asserted}
    if hides_allowed_edges(result):
        # Those that the estimates are about are drawn even if the search missed them.
        plans = [effect.plan for effect in result.answered.values()]
        asked = {(lever, spec.outcome.column) for lever in spec.levers}
        asked |= {(plan.instrument, plan.lever) for plan in plans if plan.instrument}
        allowed = (allowed & asked) - {(link.source, link.target) for link in found_links}
    yield from (Link(source, target, "->", "allowed") for source, target in sorted(allowed))
    for text in () if result.refused else result.true_edges:
        for edge in parse_edges(text, spec.causal_graph.nodes):
            yield Link(edge.source, edge.target, edge.mark, "true", 0.7, f"True: {edge}")


def _is_aside(link: Link, kinds: dict[str, Kind]) -> bool:
    """Edges found among covariates are the most numerous, and matter least."""
    return link.origin == "found" and kinds[link.source] == kinds[link.target] == "column"


def _most_relevant(kinds: dict[str, Kind], links: list[Link]) -> set[str]:
    central = {name for name, kind in kinds.items() if kind in ("outcome", "lever")}
    mediators = {name for name, kind in kinds.items() if kind == "mediator"}
    if len(mediators) <= MOST_NODES // 3:
        central |= mediators
    joined = nx.Graph([(link.source, link.target) for link in links if link.origin != "true"])
    joined.add_nodes_from(kinds)
    steps = nx.multi_source_dijkstra_path_length(joined, central)
    order = sorted(
        kinds, key=lambda name: (steps.get(name, len(kinds)), -len(central.intersection(joined[name])))
    )
    # A fold that hides one or two columns saves no room.
    return set(order if len(order) <= MOST_NODES + 2 else order[: max(MOST_NODES, len(central))])

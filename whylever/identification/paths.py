"""Open paths: which covariates they reach, and one of them to show as a witness."""

from collections import deque
from collections.abc import Iterable

from whylever.graphs.edges import quote_name
from whylever.graphs.graph import CausalGraph

# A node, and whether the walk came into it by an arrowhead.
Visit = tuple[str, bool]


def reached(graph: CausalGraph, source: str, given: Iterable[str]) -> frozenset[str]:
    """Every node at which a path from `source` arrives unblocked, the given ones included."""
    blocked = frozenset(given)
    return frozenset(name for name, _ in _walk(graph, source, blocked, blocked))


def nearest_separator(graph: CausalGraph, near: str, far: str, allowed: frozenset[str]) -> frozenset[str]:
    """The allowed ancestors of the two nodes that are met first from `near`.

    If any allowed set separates the two, this one does (van der Zander, Textor and Liśkiewicz, 2015).
    """
    ancestors = graph.ancestors([near, far])
    walls = (allowed & ancestors) - {near, far}
    visits = _walk(graph, near, walls | {far}, ancestors - {far}, within=ancestors)
    return walls.intersection(name for name, _ in visits)


def open_path(graph: CausalGraph, source: str, target: str, given: Iterable[str]) -> str | None:
    """A shortest path that `given` leaves open, such as `x <- z <-> y`."""
    blocked = frozenset(given)
    visits = _walk(graph, source, blocked, graph.ancestors(blocked))
    visit = next((visit for visit in visits if visit[0] == target), None)
    if visit is None:
        return None
    text = quote_name(target)
    while step := visits[visit]:
        visit, arrow = step
        text = f"{quote_name(visit[0])} {arrow} {text}"
    return text


def _walk(
    graph: CausalGraph,
    source: str,
    blocked: frozenset[str],
    open_colliders: frozenset[str],
    within: frozenset[str] | None = None,
) -> dict[Visit, tuple[Visit, str] | None]:
    """Breadth first, so nearest first. Each visit maps to the one before it, and the edge between them."""
    start = (source, False)
    visits: dict[Visit, tuple[Visit, str] | None] = {start: None}
    unseen = {by_head: set(within or graph.nodes) - {source} for by_head in (True, False)}
    pending = deque([start])
    while pending:
        name, by_head = visit = pending.popleft()
        ways = [("->", graph.children[name])] if name not in blocked else []
        if name in open_colliders if by_head else name not in blocked:
            ways += [("<-", graph.parents[name]), ("<->", graph.spouses[name])]
        for arrow, neighbours in ways:
            head = arrow != "<-"
            for neighbour in sorted(unseen[head] & neighbours):
                unseen[head].remove(neighbour)
                visits[neighbour, head] = (visit, arrow)
                pending.append((neighbour, head))
    return visits

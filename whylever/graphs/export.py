"""Graphs as Graphviz's DOT and as dagitty's text."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from whylever.graphs.edges import Edge
from whylever.graphs.graph import CausalGraph

_DOT_STYLES = {
    "->": [],
    "--": ["dir=none"],
    "<->": ["dir=both", "style=dashed"],
    "o->": ["dir=both", "arrowtail=odot"],
    "o-o": ["dir=both", "arrowtail=odot", "arrowhead=odot"],
}


class Marked(Protocol):
    """A spec's edge, or a discovered one."""

    @property
    def source(self) -> str: ...
    @property
    def target(self) -> str: ...
    @property
    def mark(self) -> str: ...


def edges_of(graph: CausalGraph) -> list[Edge]:
    directed = [Edge(*pair) for pair in sorted(graph.directed)]
    return directed + [Edge(*pair, "<->") for pair in sorted(graph.bidirected)]


def to_dot(
    nodes: Iterable[str], edges: Iterable[Marked], levers: Collection[str] = (), outcome: str | None = None
) -> str:
    """Levers are boxes, and the outcome has two rings."""
    lines = ["rankdir=LR"]
    for name in nodes:
        shape = ["shape=box"] if name in levers else ["peripheries=2"] if name == outcome else []
        lines.append(_quote(name) + _attributes(shape))
    lines += [f"{_quote(e.source)} -> {_quote(e.target)}{_attributes(_DOT_STYLES[e.mark])}" for e in edges]
    return _block("digraph", lines)


def to_dagitty(
    nodes: Iterable[str], edges: Sequence[Marked], levers: Collection[str] = (), outcome: str | None = None
) -> str:
    """A `dag`; a `pdag` if an edge has no direction; a `pag` if one has a circle, there written `@`."""
    marks = {edge.mark for edge in edges}
    lines = []
    for name in nodes:
        role = ["exposure"] if name in levers else ["outcome"] if name == outcome else []
        lines.append(_quote(name) + _attributes(role))
    lines += [f"{_quote(edge.source)} {edge.mark.replace('o', '@')} {_quote(edge.target)}" for edge in edges]
    return _block("pag" if marks & {"o->", "o-o"} else "pdag" if "--" in marks else "dag", lines)


def _quote(name: str) -> str:
    escaped = name.replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'


def _attributes(settings: Sequence[str]) -> str:
    return f" [{', '.join(settings)}]" if settings else ""


def _block(kind: str, lines: Iterable[str]) -> str:
    return "".join([f"{kind} {{\n", *(f"  {line}\n" for line in lines), "}\n"])

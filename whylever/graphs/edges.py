"""Edges as people write them: `a -> b`, `a <-> b`, `a -- b`, and chains of those."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from typing import Literal, cast

from whylever.errors import InputError
from whylever.graphs.graph import CausalGraph

Mark = Literal["->", "<->", "--"]

ARROW = re.compile(r"<-+>|-+>|<-+|--+|[→←↔]")
_QUOTED_OR_ARROW = re.compile(rf"`(?:[^`]|``)*+`|(?P<arrow>{ARROW.pattern})")
_MOST_ARROWS_IN_A_NAME = 100


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    mark: Mark = "->"

    def __str__(self) -> str:
        return f"{quote_name(self.source)} {self.mark} {quote_name(self.target)}"


def quote_name(name: str) -> str:
    """A column's name as an edge spells it: between backticks if need be, with its own doubled."""
    plain = name == name.strip() and "`" not in name and not ARROW.search(name)
    return name if plain else f"`{name.replace('`', '``')}`"


def parse_edges(text: str, known: Collection[str] = ()) -> tuple[Edge, ...]:
    """Read one edge or a chain. A name that holds an arrow is either in `known` or between backticks."""
    for arrow in islice(ARROW.finditer(text), _MOST_ARROWS_IN_A_NAME):
        left, right = text[: arrow.start()].strip(), text[arrow.end() :].strip()
        if left in known and right in known:
            return (_edge(left, arrow.group(), right, text),)
    arrows = [found for found in _QUOTED_OR_ARROW.finditer(text) if found.group("arrow")]
    starts = [0, *(arrow.end() for arrow in arrows)]
    ends = [*(arrow.start() for arrow in arrows), len(text)]
    names = [_unquote(text[start:end].strip()) for start, end in zip(starts, ends, strict=True)]
    if not arrows or not all(names):
        raise InputError(f"{text!r} is not an edge. Write 'a -> b', or 'a <-> b' for a hidden common cause.")
    return tuple(_edge(names[at], arrow.group(), names[at + 1], text) for at, arrow in enumerate(arrows))


def parse_graph(text: str) -> CausalGraph:
    """A graph from edges that semicolons separate, such as `x -> m -> y; x <-> y`."""
    edges = [edge for part in text.split(";") if part.strip() for edge in parse_edges(part)]
    return CausalGraph.build(
        [(edge.source, edge.target) for edge in edges if edge.mark == "->"],
        [(edge.source, edge.target) for edge in edges if edge.mark == "<->"],
    )


def _unquote(name: str) -> str:
    return name[1:-1].replace("``", "`") if len(name) > 1 and name[0] == name[-1] == "`" else name


def _edge(left: str, arrow: str, right: str, text: str) -> Edge:
    if left == right:
        raise InputError(f"{text!r} joins {left!r} to itself. Remove the edge.")
    points_left, points_right = arrow[0] in "<←↔", arrow[-1] in ">→↔"
    if points_left != points_right:
        return Edge(right, left) if points_left else Edge(left, right)
    return Edge(left, right, cast(Mark, "<->" if points_left else "--"))

"""A spec with another graph, as a draft for a person to review."""

from collections.abc import Mapping
from textwrap import indent
from typing import Any

import yaml

from whylever.discovery.result import DiscoveredGraph, FoundEdge
from whylever.graphs.edges import Edge
from whylever.graphs.export import edges_of
from whylever.graphs.graph import CausalGraph
from whylever.spec.model import Spec
from whylever.wording import percent

DISCOVERED_HEADER = """\
# A draft, whose graph came from the data. It yields no effect until someone reviews it and locks it.
# A search misses weak edges, and an edge that is missing here is a claim that there is none.
# Intervals do not allow for a graph that was chosen on the same rows, so prefer to estimate on another
# vintage.
"""
IMPORTED_HEADER = "# A draft, whose graph was imported. It yields no effect until someone locks it.\n"

_REMARKS = {
    "--": "no known direction, so written as a hidden common cause; give it one if you can",
    "o-o": "no known direction, so written as a hidden common cause; give it one if you can",
    "o->": "a hidden common cause would fit as well",
}


def draft_from_discovery(spec: Spec, discovered: DiscoveredGraph) -> str:
    """The spec as YAML, under a new name, with the discovered edges and no others.

    Tiers stay, as do forbidden edges, also those that the data dispute.
    """
    tiers = spec.graph.tiers if spec.graph else ()
    tier_of = spec.graph.tier_of if spec.graph else {}
    edges = {
        Edge(edge.source, edge.target, "->" if edge.mark in ("->", "o->") else "<->"): _remark(edge)
        for edge in discovered.edges
        if edge.asserted or not tiers or tier_of[edge.source] != tier_of[edge.target]
    }
    forbidden = dict.fromkeys(spec.graph.forbidden if spec.graph else (), "")
    for edge in edges_of(spec.causal_graph):
        if edge.mark == "->" and edge not in edges:
            forbidden[str(edge)] = "not found"
    graph = _dump({"tiers": [list(tier) for tier in tiers]}, default_flow_style=None) if tiers else ""
    graph += _listing("edges", {str(edge): remark for edge, remark in edges.items()})
    return (
        DISCOVERED_HEADER
        + _other_keys(spec, "discovered")
        + _nested(graph + _listing("forbidden", forbidden))
    )


def draft_from_graph(graph: CausalGraph, spec: Spec | None = None) -> str:
    """The `graph` key for these edges; with a spec, all of it, under a new name."""
    block = _nested(_listing("edges", dict.fromkeys(map(str, edges_of(graph)), "")))
    return IMPORTED_HEADER + _other_keys(spec, "imported") + block if spec else block


def _remark(edge: FoundEdge) -> str:
    parts = ["asserted" if edge.asserted else "found"]
    if edge.stability is not None:
        parts.append(f"seen in {percent(edge.stability)} of bootstrap samples")
    return "; ".join(parts + ([_REMARKS[edge.mark]] if edge.mark in _REMARKS else []))


def _other_keys(spec: Spec, suffix: str) -> str:
    """Two spec files cannot share a name in one lake."""
    keys = spec.model_dump(mode="json", exclude_defaults=True, exclude={"graph"})
    return _dump(keys | {"name": f"{spec.name[:80]}_{suffix}"})


def _listing(key: str, items: Mapping[str, str]) -> str:
    """A list of texts, each with its comment. Double quotes keep a text on one line, whatever it holds."""
    quoted = {_dump(text, default_style='"').strip(): remark for text, remark in items.items()}
    lines = (f"  - {text}  # {remark}\n" if remark else f"  - {text}\n" for text, remark in quoted.items())
    return f"{key}:\n{''.join(lines)}" if items else ""


def _nested(block: str) -> str:
    return "graph:\n" + indent(block, "  ")


def _dump(value: Any, **style: Any) -> str:
    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True, width=float("inf"), **style)

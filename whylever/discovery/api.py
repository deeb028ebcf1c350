"""Discovery for a table in memory."""

import pandas as pd

from whylever.discovery.result import DiscoveredGraph
from whylever.discovery.stage import discover_graph
from whylever.features.build import build_features
from whylever.spec.locking import SpecLike, load_spec
from whylever.verdicts import Refusal


def discover(frame: pd.DataFrame, locked: SpecLike) -> DiscoveredGraph:
    """The graph that the table suggests, within the spec's tiers, edges and forbidden edges.

    A graph is no effect, so a draft will do. With too few rows it has no edges, and its notes say why.
    """
    spec = load_spec(locked).spec
    features = build_features(frame, spec)
    if isinstance(features, Refusal):
        notes = (features.message, features.next_step)
        return DiscoveredGraph(spec.discovery.algorithm, spec.causal_graph.nodes, notes=notes)
    return discover_graph(features, spec)

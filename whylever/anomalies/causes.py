"""Which columns each variable is judged against."""

import numpy as np
import pandas as pd

from whylever.discovery.result import DiscoveredGraph
from whylever.features.design import linear_design, standardize
from whylever.features.result import Features
from whylever.graphs.graph import CausalGraph
from whylever.scm.terms import has_many_levels

MOST_CAUSES = 10
SCREENING_ROWS = 2_000


def choose_causes(
    features: Features, graph: CausalGraph, discovered: DiscoveredGraph | None, rng: np.random.Generator
) -> tuple[dict[str, tuple[str, ...]], list[str]]:
    """The causes of each variable that can be scored, and the variables that have too many levels for it."""
    varying = [name for name in graph.order if np.ptp(features.column(name)) > 0]
    wide = [name for name in varying if has_many_levels(features.variables[name])]
    names = [name for name in varying if name not in wide]
    found = _discovered_causes(discovered, graph) if discovered else graph.parents
    causes = {name: [cause for cause in names if cause in found[name]] for name in names}
    if crowded := [name for name in names if len(causes[name]) > MOST_CAUSES]:
        strength = _associations(features.sample(SCREENING_ROWS, rng), names)
        causes |= {name: list(strength[name][causes[name]].nlargest(MOST_CAUSES).index) for name in crowded}
    return {name: features.usable(tuple(own)) for name, own in causes.items()}, wide


def _discovered_causes(discovered: DiscoveredGraph, graph: CausalGraph) -> dict[str, set[str]]:
    """An edge with no direction is read in the spec's order: a record can contradict that one too."""
    place = {name: at for at, name in enumerate(graph.order)}
    causes: dict[str, set[str]] = {name: set() for name in place}
    for edge in discovered.edges:
        ends = [edge.source, edge.target]
        if place.keys() >= set(ends):
            cause, effect = ends if edge.mark == "->" else sorted(ends, key=place.__getitem__)
            causes[effect].add(cause)
    return causes


def _associations(sample: Features, names: list[str]) -> pd.DataFrame:
    """The largest absolute correlation between any two columns that stand for each pair of variables."""
    design, owners = linear_design(sample, names)
    scaled = standardize(design)
    by_row = pd.DataFrame(np.abs(scaled.T @ scaled) / sample.rows).groupby(np.array(owners)).max()
    return by_row.T.groupby(np.array(owners)).max().reindex(index=names, columns=names, fill_value=0.0)

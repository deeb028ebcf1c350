"""Each chart of a slice, from a `SliceResult` that holds the stage which it shows.

A function returns None where there is nothing to draw. A chart's `svg()` and `address()` give it as an image.
"""

from whylever.report.charts.decisions import (
    gap_chart,
    policy_chart,
    ranking_chart,
    segments_chart,
    uplift_chart,
)
from whylever.report.charts.effects import dose_chart, effects_chart, groups_chart
from whylever.report.charts.evidence import balance_chart, sensitivity_chart, spread_chart
from whylever.report.charts.explanations import anomalies_chart, attribution_chart, scenarios_chart
from whylever.report.charts.graph import graph_chart, hides_allowed_edges
from whylever.report.charts.mechanisms import hypergraph_chart, predictions_chart

__all__ = [
    "anomalies_chart",
    "attribution_chart",
    "balance_chart",
    "dose_chart",
    "effects_chart",
    "gap_chart",
    "graph_chart",
    "groups_chart",
    "hides_allowed_edges",
    "hypergraph_chart",
    "policy_chart",
    "predictions_chart",
    "ranking_chart",
    "scenarios_chart",
    "segments_chart",
    "sensitivity_chart",
    "spread_chart",
    "uplift_chart",
]

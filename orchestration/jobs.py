"""The job that takes one slice from its table to its report."""

import dagster as dg

from assets import advice, answers, exploration, inputs

SLICE_ASSETS = [
    inputs.locked_spec,
    inputs.raw_table,
    inputs.features,
    answers.identification,
    answers.mechanisms,
    answers.effects,
    exploration.discovered_graph,
    exploration.anomalies,
    exploration.graph_movement,
    exploration.counterfactuals,
    exploration.attribution,
    advice.heterogeneity,
    advice.decisions,
    advice.fairness,
    advice.narrative,
    advice.report,
]

slice_job = dg.define_asset_job(
    "slice",
    selection=dg.AssetSelection.assets(*SLICE_ASSETS),
    description="Answer one vintage of one domain, or refuse it.",
)

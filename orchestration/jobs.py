"""The jobs: one slice from its table to its report, and the backfills with their summaries."""

import dagster as dg

from assets import advice, answers, exploration, inputs, ladder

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

LADDER_ASSETS = [ladder.stress, ladder.baselines, ladder.scorecard]

stress_job = dg.define_asset_job("stress_draws", selection=[ladder.stress])
baselines_job = dg.define_asset_job("baseline_draws", selection=[ladder.baselines])
scorecard_job = dg.define_asset_job("score_ladder", selection=[ladder.scorecard])

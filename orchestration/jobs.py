"""The jobs: one slice from its table to its report, and the backfills with their summaries."""

from typing import Any

import dagster as dg

from assets import advice, answers, exploration, inputs, ladder, resampling, vintages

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

ASSETS = [
    *SLICE_ASSETS,
    resampling.bootstrap,
    resampling.stability,
    vintages.drift,
    ladder.stress,
    ladder.baselines,
    ladder.scorecard,
]


def _job(name: str, description: str, *assets: dg.AssetsDefinition) -> Any:
    # A process for each step would spend far longer on imports than on work. Runs go in parallel instead.
    return dg.define_asset_job(name, assets, description=description, executor_def=dg.in_process_executor)


slice_job = _job("slice", "Answer one vintage of one domain, or refuse it.", *SLICE_ASSETS)
bootstrap_job = _job("resample", "Make bootstrap replicates of answered slices.", resampling.bootstrap)
stability_job = _job("summarize", "Summarize a slice's replicates.", resampling.stability)
drift_job = _job("compare_vintages", "Find a domain's drift, and write its page.", vintages.drift)
stress_job = _job("draw_stress", "Run our methods on a study's draws.", ladder.stress)
baselines_job = _job("draw_baselines", "Run the baselines on the same draws.", ladder.baselines)
scorecard_job = _job("score", "Write the scorecard.", ladder.scorecard)

JOBS = [slice_job, bootstrap_job, stability_job, drift_job, stress_job, baselines_job, scorecard_job]

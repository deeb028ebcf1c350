"""What Dagster loads: for the UI, for the command line, and for a project that merges it with its own."""

import dagster as dg

from orchestration.jobs import (
    LADDER_ASSETS,
    SLICE_ASSETS,
    baselines_job,
    scorecard_job,
    slice_job,
    stress_job,
)
from resources.compute_resource import ComputeResource
from resources.lake_resource import LakeResource
from resources.language_model import LanguageModel

defs = dg.Definitions(
    assets=[*SLICE_ASSETS, *LADDER_ASSETS],
    jobs=[slice_job, stress_job, baselines_job, scorecard_job],
    resources={
        "lake": LakeResource(),
        "compute": ComputeResource(),
        "language_model": LanguageModel.from_environment(),
    },
    # A process for each step would spend far longer on imports than on work. Runs go in parallel instead.
    executor=dg.in_process_executor,
)

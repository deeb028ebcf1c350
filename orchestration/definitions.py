"""What Dagster loads: for the UI, for the command line, and for a project that merges it with its own."""

import dagster as dg

from orchestration import automation, jobs
from resources.compute import Compute
from resources.compute_resource import ComputeResource
from resources.lake_resource import LakeResource
from resources.language_model import LanguageModel


def build_definitions(lake: str | None = None) -> dg.Definitions:
    """Our assets, jobs, sensors and schedules. With no default executor, any project can merge them."""
    return dg.Definitions(
        assets=jobs.ASSETS,
        jobs=jobs.JOBS,
        sensors=[automation.arrivals, automation.summaries],
        schedules=[automation.stale_slices, automation.stale_replicates],
        resources={
            "lake": LakeResource(location=lake),
            "compute": ComputeResource(cluster=Compute.from_environment().cluster),
            "language_model": LanguageModel.from_environment(),
        },
    )


defs = dg.Definitions.merge(build_definitions(), dg.Definitions(executor=dg.in_process_executor))

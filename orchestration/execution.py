"""A Dagster run in this process."""

import socket
from collections.abc import Mapping
from dataclasses import asdict

import dagster as dg

from assets import partitions
from assets.factory import CAUSE
from orchestration.definitions import defs
from orchestration.instance import add_partitions, add_slices, open_instance
from orchestration.jobs import drift_job, slice_job
from resources.compute import IN_PROCESS, Compute
from resources.compute_resource import ComputeResource
from resources.files import digest
from resources.lake import Lake
from resources.lake_resource import LakeResource
from resources.language_model import LanguageModel
from resources.records import KEY_LENGTH, Slice
from whylever.errors import InputError

HOST_TAG = "whylever/host"
WORK_TAG = "whylever/work"
QUIET = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}


class StageCrashed(RuntimeError):
    """A fault in whylever itself. The run in Dagster's UI has the traceback."""


def execute_slice(lake: Lake, slice_: Slice, siblings: list[Slice]) -> None:
    with open_instance(lake) as instance:
        add_slices(instance, lake, siblings)
        execute_job(instance, lake, slice_job.name, str(slice_))


def execute_drift(lake: Lake, domain: str) -> None:
    with open_instance(lake) as instance:
        add_partitions(instance, lake, partitions.domains, [domain])
        execute_job(instance, lake, drift_job.name, domain)


def execute_job(
    instance: dg.DagsterInstance,
    lake: Lake,
    job: str,
    subject: str | None = None,
    *,
    replicates: range | None = None,
    compute: Compute = IN_PROCESS,
    ops: Mapping[str, object] | None = None,
) -> None:
    """One run on a slice, a domain or a scenario. `ops` is its assets' configuration.

    A refusal is an ordinary end; anything else that stops a step is raised.
    """
    tags = {HOST_TAG: socket.gethostname(), WORK_TAG: digest([str(lake), job, subject])[:KEY_LENGTH]}
    with lake.locked(tags[WORK_TAG]):
        _close_abandoned(instance, tags)
        run = defs.resolve_job_def(job).execute_in_process(
            run_config=QUIET | {"ops": ops or {}},
            instance=instance,
            partition_key=None if replicates else subject,
            resources={
                "lake": LakeResource(location=str(lake)),
                "compute": ComputeResource(**asdict(compute)),
                "language_model": LanguageModel.from_environment(),
            },
            tags=tags | (partitions.range_tags(subject, replicates) if replicates else {}),
            raise_on_error=False,
        )
    for event in run.get_step_failure_events():
        _raise_unless_refusal(event, run.run_id)
    if not run.success and not run.get_step_failure_events():
        raise StageCrashed(f"Dagster's run {run.run_id} failed outside its steps: `whylever ui` shows why.")


def _raise_unless_refusal(event: dg.DagsterEvent, run_id: str) -> None:
    failure, error = event.step_failure_data.user_failure_data, event.step_failure_data.error
    if failure and CAUSE in failure.metadata:
        if failure.metadata[CAUSE].value == "input":
            raise InputError(failure.description)
    elif error and error.cls_name != "DagsterAssetCheckFailedError":
        if error.cls_name in ("DagsterExecutionInterruptedError", "KeyboardInterrupt"):
            raise KeyboardInterrupt
        raise StageCrashed(
            f"The stage {event.step_key} stopped: {(error.cause or error).message.strip()} "
            f"(`whylever ui` shows the details, under run {run_id[:8]})."
        )


def _close_abandoned(instance: dg.DagsterInstance, tags: dict[str, str]) -> None:
    """With the work's lock in hand, any run of it that this machine began and did not end was killed."""
    unfinished = [dg.DagsterRunStatus.NOT_STARTED, dg.DagsterRunStatus.STARTED]
    for run in instance.get_runs(dg.RunsFilter(tags=tags, statuses=unfinished)):
        # A run repeated from the UI inherits the tags, and holds no lock.
        if run.parent_run_id is None:
            instance.report_run_failed(run, "The process of this run was killed.")

"""What the daemon does unasked: run what has arrived, keep summaries current, and redo what is stale."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import dagster as dg

from assets import partitions
from assets.comparison import needs_comparing, ordered_pointers
from assets.overview import page_stamp, pages_are_current
from assets.publication import finished
from assets.replicates import lacking_replicates
from assets.work import SliceWork
from orchestration.instance import add_partitions, add_slices, add_standing_partitions
from orchestration.jobs import bootstrap_job, drift_job, slice_job, stability_job
from orchestration.running import configured_model
from resources.arrivals import file_stamp, has_news, is_arriving, watched_specs
from resources.catalogue import Catalogue, Domain
from resources.lake import Lake
from resources.lake_resource import LakeResource
from resources.records import Pointer, Slice
from resources.summaries import BOOTSTRAP, STABILITY
from whylever.errors import InputError

TICK_SECONDS = 10

Context = dg.SensorEvaluationContext | dg.ScheduleEvaluationContext


@dg.sensor(
    job=slice_job, minimum_interval_seconds=TICK_SECONDS, default_status=dg.DefaultSensorStatus.RUNNING
)
def arrivals(context: dg.SensorEvaluationContext, lake: LakeResource) -> list[dg.RunRequest]:
    """Run each slice whose table is new or changed, or whose spec is newly locked, once its files settle."""
    opened = lake.open()
    catalogue = Catalogue(opened)
    for path in watched_specs():
        with _carrying_on(context):
            catalogue.register(catalogue.open(path))
    return [
        dg.RunRequest(f"{slice_} {file_stamp(opened, domain, slice_.vintage)}", partition_key=str(slice_))
        for domain, slice_ in _settled_slices(context, opened, has_news)
    ]


@dg.sensor(
    jobs=[stability_job, drift_job],
    minimum_interval_seconds=TICK_SECONDS,
    default_status=dg.DefaultSensorStatus.RUNNING,
)
def summaries(context: dg.SensorEvaluationContext, lake: LakeResource) -> list[dg.RunRequest]:
    """Bring stability, drift and the pages up to date, once what they summarize has stopped changing."""
    opened = lake.open()
    add_standing_partitions(context.instance, opened)
    wanted: list[dg.RunRequest] = []
    for name in Catalogue(opened).claimed():
        with _carrying_on(context):
            wanted += _outdated_summaries(opened, name)
    busy = _being_resampled(context.instance)
    wanted = [request for request in wanted if request.partition_key not in busy]
    seen = json.loads(context.cursor or "[]")
    context.update_cursor(json.dumps([request.run_key for request in wanted]))
    return [request for request in wanted if request.run_key in seen]


@dg.schedule(job=slice_job, cron_schedule="0 1 * * *", default_status=dg.DefaultScheduleStatus.RUNNING)
def stale_slices(context: dg.ScheduleEvaluationContext, lake: LakeResource) -> list[dg.RunRequest]:
    """Run each slice whose result is missing, damaged, or from other files or another release."""
    return [
        dg.RunRequest(str(slice_), partition_key=str(slice_))
        for _, slice_ in _settled_slices(context, lake.open(), _is_stale)
    ]


@dg.schedule(job=bootstrap_job, cron_schedule="0 3 * * *", default_status=dg.DefaultScheduleStatus.RUNNING)
def stale_replicates(context: dg.ScheduleEvaluationContext, lake: LakeResource) -> list[dg.RunRequest]:
    """Give each answered slice the replicates that an earlier result of it had, and mend damaged ones."""
    opened, requests = lake.open(), []
    for domain, slice_ in _settled_slices(context, opened, _is_answered):
        with _carrying_on(context):
            past = {one.identity for one in opened.history(domain.name) if one.identity.slice == slice_}
            numbers = {int(edition) for identity in past for edition in opened.editions(BOOTSTRAP, identity)}
            count = max(numbers, default=-1) + 1
            add_partitions(context.instance, opened, partitions.replicate_numbers, range(count))
            lacking = lacking_replicates(opened, SliceWork(opened, slice_).identity, sorted(numbers))
            requests += [
                dg.RunRequest(f"{slice_} {batch[0]}", tags=partitions.range_tags(slice_, batch))
                for batch in partitions.batches(lacking)
            ]
    return requests


def _settled_slices(
    context: Context, lake: Lake, wanted: Callable[[Lake, Domain, Slice], bool]
) -> list[tuple[Domain, Slice]]:
    """The lake's slices whose files are at rest and that are `wanted`. Each is added to the UI's list."""
    catalogue, found = Catalogue(lake), []
    for name in catalogue.claimed():
        with _carrying_on(context):
            domain = catalogue.domain(name)
            for vintage in domain.vintages:
                with _carrying_on(context):
                    slice_ = Slice(name, vintage)
                    if not is_arriving(lake, domain, vintage) and wanted(lake, domain, slice_):
                        found.append((domain, slice_))
    add_slices(context.instance, lake, [slice_ for _, slice_ in found])
    return found


def _is_stale(lake: Lake, domain: Domain, slice_: Slice) -> bool:
    if has_news(lake, domain, slice_):
        return True
    pointer = lake.current(slice_)
    return pointer is not None and pointer.status != "unusable" and not _finished(lake, slice_)


def _is_answered(lake: Lake, domain: Domain, slice_: Slice) -> bool:
    pointer = lake.current(slice_)
    return pointer is not None and pointer.status == "answered" and _finished(lake, slice_)


def _finished(lake: Lake, slice_: Slice) -> bool:
    return finished(SliceWork(lake, slice_, configured_model())) is not None


def _outdated_summaries(lake: Lake, domain: str) -> Iterator[dg.RunRequest]:
    pointers = ordered_pointers(lake, domain)
    for pointer in pointers:
        count = _unsummarized(lake, pointer)
        if count:
            key = str(pointer.identity.slice)
            yield dg.RunRequest(
                f"{pointer.identity.key} {count}", job_name=stability_job.name, partition_key=key
            )
    if pointers and (needs_comparing(lake, pointers) or not pages_are_current(lake, pointers)):
        yield dg.RunRequest(page_stamp(lake, pointers), job_name=drift_job.name, partition_key=domain)


def _being_resampled(instance: dg.DagsterInstance) -> set[str]:
    statuses = [dg.DagsterRunStatus.QUEUED, dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED]
    runs = instance.get_runs(dg.RunsFilter(statuses=statuses))
    return {run.tags.get(partitions.RANGE_START, "").partition("|")[2] for run in runs}


def _unsummarized(lake: Lake, pointer: Pointer) -> int:
    """The number of the slice's replicates, unless a summary has them all."""
    count = len(lake.editions(BOOTSTRAP, pointer.identity))
    return 0 if str(count) in lake.editions(STABILITY, pointer.identity) else count


@contextmanager
def _carrying_on(context: Context) -> Iterator[None]:
    """One domain's trouble is logged with the tick, and never stops the others."""
    try:
        yield
    except (InputError, OSError) as error:
        context.log.warning(str(error))

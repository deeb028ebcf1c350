"""A slice's bootstrap through Dagster: a run for each batch that the lake lacks, and then the summary."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from assets.factory import progress
from assets.partitions import batches, replicate_numbers
from assets.replicates import held_replicates, lacking_replicates
from assets.work import SliceWork
from orchestration.execution import StageCrashed, execute_job
from orchestration.instance import add_partitions, add_slices, open_instance
from orchestration.jobs import bootstrap_job, stability_job
from orchestration.running import Run, SliceOutcome, run_domain
from resources.catalogue import Domain
from resources.codec import decode
from resources.compute import Compute
from resources.lake import Lake, Withheld
from resources.records import Slice
from resources.summaries import STABILITY, current_stability
from whylever.effects.result import Effects
from whylever.errors import InputError
from whylever.stability.result import Stability


def backfill_domain(
    lake: Lake,
    domain: Domain,
    slices: Sequence[Slice],
    replicates: int,
    compute: Compute,
    on_done: Callable[[SliceOutcome], None] = lambda outcome: None,
) -> Run:
    """What `run` gives, with `stability` in each slice's entry: None where there is nothing to resample."""
    outcomes = []
    for slice_, outcome in zip(slices, run_domain(lake, domain, slices, on_done).slices, strict=True):
        added: dict[str, object] = {"stability": None}
        try:
            if outcome.status == "answered" and SliceWork(lake, slice_).read("effects", Effects).answered:
                added["stability"] = _backfill_slice(lake, slice_, replicates, compute).to_dict()
        except (InputError, StageCrashed) as error:
            added |= {
                "status": "unusable" if isinstance(error, InputError) else "failed",
                "error": str(error),
            }
        outcomes.append(replace(outcome, document=outcome.document | added))
    return Run(tuple(outcomes))


def _backfill_slice(lake: Lake, slice_: Slice, replicates: int, compute: Compute) -> Stability:
    """Make replicates 0 to `replicates` − 1, and summarize all that the lake holds."""
    work = SliceWork(lake, slice_)
    lacking = lacking_replicates(lake, work.identity, range(replicates))
    held = replicates - len(lacking)
    if not lacking:
        progress.info("%s: all %d replicates are stored already", slice_, replicates)
    if lacking or not work.lake.find(
        STABILITY, work.identity, str(len(held_replicates(lake, work.identity)))
    ):
        with open_instance(lake) as instance:
            add_slices(instance, lake, [slice_])
            add_partitions(instance, lake, replicate_numbers, range(replicates))
            for batch in batches(lacking):
                progress.info("%s: %d of %d replicates are stored", slice_, held, replicates)
                execute_job(
                    instance, lake, bootstrap_job.name, str(slice_), replicates=batch, compute=compute
                )
                held += len(batch)
            execute_job(instance, lake, stability_job.name, str(slice_))
    pointer = lake.current(slice_)
    stored = current_stability(lake, pointer) if pointer else None
    if stored is None:
        raise Withheld(f"{slice_} changed during the backfill. Run it again.")
    return decode(Stability, lake, stored)

"""The bootstrap: replicates of an answered slice, and whether its conclusions come back in them."""

from collections.abc import Iterator
from functools import partial

import dagster as dg

from assets import tables
from assets.advice import report
from assets.factory import Events, check_result, check_specs, citing_input, materialization
from assets.overview import write_pages
from assets.partitions import batched_asset, cell_key, cells, slice_replicates, slices
from assets.replicates import answered_work, fill_replicate, held_replicates
from assets.work import Staged
from resources.compute_resource import ComputeResource
from resources.lake_resource import LakeResource
from resources.records import Slice
from resources.summaries import BOOTSTRAP, STABILITY, domain_page
from whylever.decisions.result import Decisions
from whylever.effects.result import Effects
from whylever.errors import InputError
from whylever.fairness.result import Fairness

STABILITY_CHECKS = ("sign_stability", "rank_stability", "fairness_stability")


@batched_asset(group_name="stability", partitions_def=slice_replicates, deps=[report])
def bootstrap(
    context: dg.AssetExecutionContext, lake: LakeResource, compute: ComputeResource
) -> Iterator[dg.AssetMaterialization]:
    """The slice's effects, ranking and fairness verdicts on one resample of its units."""
    troubles = []
    for key, numbers in cells(context).items():
        try:
            work = answered_work(lake.open(), Slice.parse(key))
            fill = partial(fill_replicate, work.lake, work.identity, work.locked)
            for made in compute.open().map(fill, numbers):
                yield dg.AssetMaterialization(
                    BOOTSTRAP,
                    partition=cell_key("slice", key, made.number),
                    metadata={"replicate": made.to_dict(), "hashes": work.identity.hashes},
                )
        except InputError as error:
            troubles.append(str(error))
    if troubles:
        # Only now, so that one slice's trouble does not stop the others in the batch.
        with citing_input():
            raise InputError("\n".join(troubles))


@dg.asset(
    group_name="stability",
    partitions_def=slices,
    deps=[bootstrap],
    check_specs=check_specs(STABILITY, STABILITY_CHECKS),
    output_required=False,
)
def stability(context: dg.AssetExecutionContext, lake: LakeResource) -> Events:
    """How often the signs, the first place and the fairness verdicts come back in the replicates."""
    from whylever.stability.summary import summarize_stability

    with citing_input():
        work = answered_work(lake.open(), Slice.parse(context.partition_key))
        replicates, effects = held_replicates(work.lake, work.identity), work.read("effects", Effects)
        found = summarize_stability(
            replicates, effects, work.read("decisions", Decisions), work.read("fairness", Fairness)
        )
        rows = {
            "stability": tables.stability_rows(found),
            "replicates": tables.replicate_rows(replicates),
            "checks": [check.to_dict() for check in found.checks],
        }
        facts = {"replicates": found.replicates, "actions": rows["stability"]}
        staged = Staged(found, found.checks, views=tables.typed_views(rows), facts=facts)
        stored = work.store(STABILITY, staged, str(found.replicates))
        write_pages(work.lake, work.slice.domain)
        page = dg.MetadataValue.path(str(domain_page(work.lake, work.slice.domain)))
        yield materialization(work, stored, page=page)
    yield from (check_result(check.name, [check]) for check in found.checks)

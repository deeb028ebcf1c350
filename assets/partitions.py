"""The partitions: a key `domain/vintage` for each slice, and grids of replicates for the backfills."""

import warnings
from collections.abc import Callable, Iterable
from typing import Any

import dagster as dg

from assets.draws import REPLICATES

SLICES_NAME = "slices"

slices = dg.DynamicPartitionsDefinition(name=SLICES_NAME)
domains = dg.DynamicPartitionsDefinition(name="domains")

replicate_numbers = dg.DynamicPartitionsDefinition(name="replicates")
slice_replicates = dg.MultiPartitionsDefinition({"slice": slices, "replicate": replicate_numbers})

# Not every study has baselines, and one list for both would show those as missing for ever.
scenarios = {
    "stress": dg.DynamicPartitionsDefinition(name="scenarios"),
    "baselines": dg.DynamicPartitionsDefinition(name="baseline_scenarios"),
}
_ladder_replicates = dg.StaticPartitionsDefinition([str(number) for number in range(REPLICATES)])
scenario_replicates = {
    kind: dg.MultiPartitionsDefinition({"scenario": names, "replicate": _ladder_replicates})
    for kind, names in scenarios.items()
}

# Starting a run costs about as much as a replicate, so a backfill puts many in each.
BATCH = 100
RANGE_START = "dagster/asset_partition_range_start"


def batched_asset(**options: Any) -> Callable[[Callable[..., Any]], dg.AssetsDefinition]:
    """An asset that a run fills for many partitions, and that reports each one as it is done."""
    with warnings.catch_warnings(action="ignore", category=dg.BetaWarning):
        return dg.asset(backfill_policy=dg.BackfillPolicy.multi_run(BATCH), output_required=False, **options)


def cells(context: dg.AssetExecutionContext) -> dict[str, list[int]]:
    """The replicates that a run is asked for, by slice or by scenario."""
    found: dict[str, list[int]] = {}
    for key in context.partition_keys:
        replicate, _, subject = key.partition("|")
        found.setdefault(subject, []).append(int(replicate))
    return found


def cell_key(dimension: str, subject: object, replicate: int) -> dg.MultiPartitionKey:
    return dg.MultiPartitionKey({dimension: str(subject), "replicate": str(replicate)})


def range_tags(subject: object, replicates: range) -> dict[str, str]:
    """The tags that give one run a range of a slice's or a scenario's replicates."""
    return {
        RANGE_START: f"{replicates[0]}|{subject}",
        "dagster/asset_partition_range_end": f"{replicates[-1]}|{subject}",
    }


def batches(numbers: Iterable[int]) -> list[range]:
    """Rising numbers as unbroken ranges, each small enough for one run."""
    found: list[range] = []
    for number in numbers:
        joins = found and found[-1].stop == number and len(found[-1]) < BATCH
        found.append(range(found.pop().start if joins else number, number + 1))
    return found

"""The asset over a whole domain: what changed from each vintage to the next."""

import dagster as dg

from assets import tables
from assets.advice import report
from assets.comparison import compare, ordered_pointers
from assets.factory import Events, as_metadata, check_result, check_specs, citing_input, progress
from assets.overview import write_pages
from assets.partitions import domains
from resources.lake_resource import LakeResource
from resources.summaries import DRIFT, domain_page
from whylever.errors import InputError

DRIFT_CHECKS = ("effect_drift", "graph_drift")


@dg.asset(
    group_name="vintages",
    partitions_def=domains,
    deps=[dg.AssetDep(report, partition_mapping=dg.AllPartitionMapping())],
    check_specs=check_specs(DRIFT, DRIFT_CHECKS, partitions=domains),
    output_required=False,
)
def drift(context: dg.AssetExecutionContext, lake: LakeResource) -> Events:
    """A changed population told from a changed effect and a changed graph. It writes the domain's page."""
    opened, domain = lake.open(), context.partition_key
    progress.info("%s: %s", domain, DRIFT)
    with citing_input():
        pointers = ordered_pointers(opened, domain)
        if not pointers:
            raise InputError(f"No slice of {domain} has been run. Run one first.")
        found = compare(opened, pointers)
        write_pages(opened, domain)
    rows = [{"vintage": change.later} | row for change in found.changes for row in tables.drift_rows(change)]
    yield dg.MaterializeResult(
        metadata={
            "changes": [f"From {one.earlier} to {one.later}: {one.message}" for one in found.changes],
            "effects": as_metadata(rows),
            "not compared": found.uncompared,
            "page": dg.MetadataValue.path(str(domain_page(opened, domain))),
        }
    )
    for name in DRIFT_CHECKS:
        yield check_result(name, [check for check in found.checks if check.name == name])

"""A slice's stored results as the one `SliceResult` that the page, the workbook and `--json` show."""

import json
from dataclasses import replace
from typing import Any

import yaml
from pydantic import TypeAdapter

from assets.work import SUMMARY_FILE
from domains.catalogue import bundled
from resources.codec import RESULT_FILE, decode
from resources.lake import Lake
from resources.records import Identity, Pointer, Stored
from resources.reviews import read_reviews
from whylever.anomalies.result import Anomalies
from whylever.attribution.result import Attribution
from whylever.decisions.result import Decisions
from whylever.discovery.result import DiscoveredGraph, Movements
from whylever.effects.result import Effects
from whylever.fairness.result import Fairness
from whylever.heterogeneity.result import Heterogeneity
from whylever.identification.result import Identification
from whylever.mechanisms.result import MechanismAnswers
from whylever.narrative.result import Narrative
from whylever.scm.result import Scenarios
from whylever.slice_result import DataSummary, SliceResult
from whylever.spec.locking import Lock, LockedSpec, load_spec

DATA_SUMMARY_FILE = "data.json"

# Each asset's field of `SliceResult`, and its type.
_FIELDS: dict[str, tuple[str, type]] = {
    "discovered_graph": ("discovered", DiscoveredGraph),
    "identification": ("identification", Identification),
    "mechanisms": ("mechanisms", MechanismAnswers),
    "effects": ("effects", Effects),
    "anomalies": ("anomalies", Anomalies),
    "graph_movement": ("movements", Movements),
    "heterogeneity": ("heterogeneity", Heterogeneity),
    "counterfactuals": ("scenarios", Scenarios),
    "attribution": ("attribution", Attribution),
    "decisions": ("decisions", Decisions),
    "fairness": ("fairness", Fairness),
    "narrative": ("narrative", Narrative),
}


def assemble(
    lake: Lake, identity: Identity, locked: LockedSpec, outputs: dict[str, Stored], with_tables: bool = True
) -> SliceResult:
    stages: dict[str, Any] = {
        field: decode(kind, lake, outputs[asset], with_tables)
        for asset, (field, kind) in _FIELDS.items()
        if asset in outputs and RESULT_FILE in outputs[asset].files
    }
    features = outputs.get("features")
    if features and DATA_SUMMARY_FILE in features.files:
        summary = lake.path(features, DATA_SUMMARY_FILE).read_bytes()
        stages["data"] = TypeAdapter(DataSummary).validate_json(summary)
    elif table := outputs.get("raw_table"):
        facts = json.loads(lake.path(table, SUMMARY_FILE).read_bytes())["facts"]
        stages["rows_read"] = facts.get("dagster/row_count", 0)
    verdicts = [stored.verdict for stored in outputs.values()]
    unusable_first = sorted(verdicts, key=lambda verdict: not verdict.unusable)
    return SliceResult(
        identity.slice.domain,
        identity.slice.vintage,
        locked,
        hashes=identity.hashes,
        checks=tuple(check for verdict in verdicts for check in verdict.checks),
        refusal=next((verdict.refusal for verdict in unusable_first if verdict.refusal), None),
        true_edges=_true_edges(locked, identity.slice.vintage),
        reviews=read_reviews(lake, identity.slice),
        **stages,
    )


def assemble_published(lake: Lake, pointer: Pointer, with_tables: bool = True) -> SliceResult:
    """A published result under the spec that it answered, whatever has become of the spec's file."""
    report = pointer.outputs["report"]
    locked = load_spec(yaml.safe_load(lake.path(report, "spec.yaml").read_bytes()))
    if "spec.lock" in report.files:
        approval = TypeAdapter(Lock).validate_json(lake.path(report, "spec.lock").read_bytes())
        locked = replace(locked, lock=approval)
    return assemble(lake, pointer.identity, locked, pointer.outputs, with_tables)


def _true_edges(locked: LockedSpec, vintage: str) -> tuple[str, ...]:
    shipped = bundled().get(locked.spec.name)
    return shipped.true_edges(vintage) if shipped and locked.source.path == shipped.spec_path else ()

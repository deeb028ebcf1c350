"""The end of a slice: gather its stages' results, write its page and its document, and move its pointer."""

import json
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from assets.work import SliceWork, Staged
from resources.catalogue import Catalogue, spec_files
from resources.files import DamagedFile, digest
from resources.lake import Lake
from resources.records import KEY_LENGTH, Pointer, Stored
from resources.reviews import read_reviews
from resources.summaries import domain_page, index_page

REPORT = "report"
PAGE_FILE = "report.html"
DOCUMENT_FILE = "slice.json"
PAGES_LOCK = "pages"

# In the order in which they run. A refused slice keeps those up to its gates, which hold no effect.
_INPUTS = ("locked_spec", "raw_table", "features")
_UP_TO_GATES = (*_INPUTS, "discovered_graph", "identification", "mechanisms", "effects")
STAGES = (
    *_UP_TO_GATES,
    "anomalies",
    "graph_movement",
    "heterogeneity",
    "counterfactuals",
    "attribution",
    "decisions",
    "fairness",
    "narrative",
)


def gather(work: SliceWork) -> dict[str, Stored]:
    """The whole results that the lake holds for the slice as it stands, less any that a refusal withdraws."""
    found = {name: stored for name in STAGES if (stored := work.find(name))}
    verdicts = [stored.verdict for stored in found.values() if stored.verdict.blocks]
    if not verdicts:
        return found
    kept = _INPUTS if any(verdict.refusal for verdict in verdicts) else _UP_TO_GATES
    return {name: stored for name, stored in found.items() if name in kept or stored.verdict.blocks}


def finished(work: SliceWork) -> Pointer | None:
    """The current pointer, if a run would change nothing. A refused slice is finished; an unusable is not."""
    try:
        pointer = work.lake.current(work.slice)
    except DamagedFile:
        return None
    if pointer is None or pointer.identity != work.identity or pointer.status == "unusable":
        return None
    outputs = gather(work)
    report = work.lake.find(REPORT, work.identity, _edition(work, outputs))
    return pointer if pointer.outputs == outputs | {REPORT: report} else None


def publish(work: SliceWork) -> Stored:
    """Make the slice's result the current one, and return its report."""
    with work.lake.locked("publish", str(work.slice)):
        if pointer := finished(work):
            return pointer.outputs[REPORT]
        outputs = gather(work)
        verdicts = [stored.verdict for stored in outputs.values()]
        refused = any(verdict.blocks for verdict in verdicts)
        if lacking := [name for name in STAGES if name not in outputs and not refused]:
            raise DamagedFile(work.lake.root / lacking[0] / work.slice.folder / work.identity.key)
        edition = _edition(work, outputs)
        report = work.lake.find(REPORT, work.identity, edition) or work.store(
            REPORT, _report(work, outputs), edition
        )
        # A slow run must not put its answer over the refusal that a later spec or table has earned.
        work.confirm_unchanged()
        # A bundled slice that is launched from the UI has not claimed its name yet.
        Catalogue(work.lake).register(work.domain)
        unusable = any(verdict.unusable for verdict in verdicts)
        pointer = Pointer(
            work.identity,
            "unusable" if unusable else "refused" if refused else "answered",
            outputs | {REPORT: report},
            datetime.now(UTC).isoformat(timespec="microseconds"),
        )
        with work.lake.locked(PAGES_LOCK):
            _withdraw_pages(work)
            work.lake.publish(pointer)
        return report


def read_document(lake: Lake, pointer: Pointer) -> dict[str, Any]:
    """The slice's entry in the `--json` document."""
    report = pointer.outputs[REPORT]
    document = json.loads(lake.path(report, DOCUMENT_FILE).read_bytes())
    return document | {"status": pointer.status, "report": str(lake.path(report, PAGE_FILE))}


def _withdraw_pages(work: SliceWork) -> None:
    """The pages that show the slice's earlier numbers go before those do, and are written anew later."""
    with suppress(DamagedFile):
        earlier = work.lake.current(work.slice)
        if earlier is None or earlier.identity == work.identity:
            return
    for page in (domain_page(work.lake, work.slice.domain), index_page(work.lake)):
        page.unlink(missing_ok=True)


def _edition(work: SliceWork, outputs: dict[str, Stored]) -> str:
    reviews = read_reviews(work.lake, work.slice)
    return digest([repr(outputs), repr(reviews)])[:KEY_LENGTH]


def _report(work: SliceWork, outputs: dict[str, Stored]) -> Staged:
    """The page, the document, and the spec that they answer: one folder holds all that an audit needs."""
    from assets.assembly import assemble
    from assets.tables import slice_views
    from whylever.report.page import render_report

    result = assemble(work.lake, work.identity, work.locked, outputs)
    document = result.to_dict()
    files = {PAGE_FILE: render_report(result).encode(), DOCUMENT_FILE: json.dumps(document).encode()}
    return Staged(
        files=files | spec_files(work.locked, {work.slice.vintage: "table.parquet"}),
        views=slice_views(result),
        facts={"answer": result.narrative.headline if result.narrative else None},
    )

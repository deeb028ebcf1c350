"""The pages above the slices: one for each domain, and the index of all reports."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote

from whylever.drift.result import Drift
from whylever.report.charts.vintages import drift_chart, moved_chart, vintages_chart
from whylever.report.markup import render
from whylever.report.vocabulary import Vocabulary, check_status, plain
from whylever.slice_result import SliceResult
from whylever.stability.result import Stability
from whylever.wording import counting_order


@dataclass(frozen=True)
class Listing:
    """One slice in the index, from its entry in the `--json` document."""

    vintage: str
    link: str
    status: str
    rows: int
    simulated: bool
    answer: str
    warnings: int
    refusals: int


def render_domain(
    results: Sequence[SliceResult],
    drift: Drift | None = None,
    stability: Mapping[str, Stability] | None = None,
    index: str | None = None,
) -> str:
    """One domain's slices side by side, never pooled. `stability` is by vintage.

    Each result's `report`, and `index`, are paths relative to this page.
    """
    answered = {result.vintage for result in results if not result.refused}
    if drift:
        current = [change for change in drift.changes if answered >= {change.earlier, change.later}]
        drift = replace(drift, changes=tuple(current))
    names = dict.fromkeys(name for result in results for name in result.actions)
    return render(
        "domain.html",
        slices={result.vintage: Vocabulary(result) for result in results},
        listings=[_listing(result.to_dict()) for result in results],
        say=Vocabulary(results[-1]),
        comparisons=[chart for name in names for chart in vintages_chart(results, name)],
        drift=drift,
        stability={vintage: found for vintage, found in (stability or {}).items() if vintage in answered},
        index=quote(index or "", "/="),
        drift_chart=drift_chart,
        moved_chart=moved_chart,
        check_status=check_status,
        plain=plain,
    )


def render_index(
    documents: Sequence[Mapping[str, Any]], domain_pages: Mapping[str, str] | None = None
) -> str:
    """A list of every report, from the entries of "slices" in the `--json` document.

    Each entry's "report", and each domain's page, is a path relative to this page.
    """
    domains: dict[str, list[Listing]] = {}
    for document in sorted(documents, key=lambda entry: (entry["domain"], counting_order(entry["vintage"]))):
        domains.setdefault(document["domain"], []).append(_listing(document))
    return render(
        "index.html",
        domains=domains,
        titles={entry["domain"]: entry["labels"]["title"] or entry["domain"] for entry in documents},
        pages={domain: quote(path, "/=") for domain, path in (domain_pages or {}).items()},
    )


def _listing(document: Mapping[str, Any]) -> Listing:
    actions = list(document["actions"].values())
    refusals = [action["message"] for action in actions if action["status"] == "refused"]
    headline = (document["narrative"] or {}).get("headline", "")
    return Listing(
        document["vintage"],
        quote(document["report"] or "", "/="),
        document["status"],
        document["rows"],
        document["simulated"],
        headline if document["status"] == "answered" else next(iter(refusals), ""),
        sum(len(action.get("warnings", ())) for action in actions),
        len(refusals),
    )

"""The report's charts, as images for an asset's page in Dagster's UI."""

from collections.abc import Iterable
from typing import Any

from assets.work import SliceWork
from whylever.mechanisms.result import MechanismAnswers
from whylever.report.figures import Picture
from whylever.slice_result import SliceResult

# Each image is stored in Dagster's event log, which a spec with many actions should not flood.
MOST_CHARTS = 8


def so_far(work: SliceWork, **stages: Any) -> SliceResult:
    """The slice with only the stages that a chart needs. With the levers' effects come the mechanisms'."""
    if "effects" in stages:
        stages["mechanisms"] = work.read("mechanisms", MechanismAnswers)
    return SliceResult(work.slice.domain, work.slice.vintage, work.locked, **stages)


def images(charts: Iterable[Picture | None]) -> dict[str, str]:
    drawn = [chart for chart in charts if chart][:MOST_CHARTS]
    return {f"chart {number}": chart.address() for number, chart in enumerate(drawn, start=1)}

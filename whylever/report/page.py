"""A slice's report: one HTML file that asks for nothing outside itself."""

from whylever.narrative.stage import write_narrative
from whylever.report import charts
from whylever.report.markup import render
from whylever.report.variables import profile_variables
from whylever.report.vocabulary import Vocabulary, check_status, plain
from whylever.slice_result import SliceResult


def render_report(result: SliceResult) -> str:
    """The answer and its evidence; for a slice with no answer, the reasons and the next steps alone."""
    shared = {
        "result": result,
        "spec": result.spec,
        "say": Vocabulary(result),
        "charts": charts,
        "profile_variables": profile_variables,
        "check_status": check_status,
        "plain": plain,
    }
    if result.refused:
        return render("refused.html", **shared)
    return render("report.html", narrative=result.narrative or write_narrative(result.to_dict()), **shared)

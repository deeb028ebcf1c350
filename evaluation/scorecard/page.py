"""The scorecard as a page with charts, and as Markdown."""

from collections.abc import Iterator, Sequence

from jinja2 import ChoiceLoader, PackageLoader

from evaluation.scorecard.card import Scorecard
from evaluation.scorecard.scoring import DIRECTIONS, LEAST_COVERAGE, Figure, Score
from whylever import wording
from whylever.report.figures import Forest, Row, Tone
from whylever.report.markup import template_environment
from whylever.report.vocabulary import check_status, plain

NOMINAL_COVERAGE = 0.95


def render_page(card: Scorecard) -> str:
    return _render("scorecard.html", card, autoescape=True)


def render_markdown(card: Scorecard) -> str:
    return _render("scorecard.md", card, autoescape=False)


def coverage_chart(rung: str, scores: Sequence[Score]) -> Forest | None:
    rows = tuple(
        _row(score.name, one, "bad" if one.mean < LEAST_COVERAGE else "plain")
        for score in scores
        for one in score.figures
        if (one.method, one.measure) == (score.ours, "coverage")
    )
    title = f"{wording.capitalized(rung)}: how often our 95% intervals held the truth"
    return Forest(title, "Share of draws; the line is at 0.95", rows, NOMINAL_COVERAGE) if rows else None


def rival_charts(score: Score) -> Iterator[Forest]:
    """A chart for each measure on which methods compete, over the draws that all of them saw."""
    for measure, direction in DIRECTIONS.items():
        figures = [one for one in score.paired if one.measure == measure]
        ours = next((one for one in figures if one.method == score.ours), None)
        if ours and len(figures) > 1:
            rows = tuple(
                _row(one.method, one, "plain" if one is ours else _tone(direction * (one.mean - ours.mean)))
                for one in sorted(figures, key=lambda one: -direction * one.mean)
            )
            better = (
                f"{'More' if direction > 0 else 'Less'} is better. Red is ahead of us, if only by chance."
            )
            yield Forest(
                f"{wording.capitalized(measure)}, on {ours.draws:,} shared draws", better, rows, ours.mean
            )


def _tone(lead: float) -> Tone:
    return "bad" if lead > 0 else "muted"


def _row(label: str, figure: Figure, tone: Tone) -> Row:
    interval = figure.interval or (figure.mean, figure.mean)
    return Row(label, wording.number(figure.mean), figure.mean, interval, _span(figure), tone=tone)


def _span(figure: Figure) -> str:
    return " to ".join(map(wording.number, figure.interval or ()))


def _render(template: str, card: Scorecard, autoescape: bool) -> str:
    loader = ChoiceLoader([PackageLoader("evaluation.scorecard"), PackageLoader("whylever.report")])
    environment = template_environment().overlay(loader=loader, autoescape=autoescape, trim_blocks=True)
    return environment.get_template(template).render(
        card=card,
        coverage_chart=coverage_chart,
        rival_charts=rival_charts,
        span=_span,
        check_status=check_status,
        plain=plain,
    )

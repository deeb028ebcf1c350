"""Charts of what-ifs, of what predicts the outcome, and of surprising records."""

from dataclasses import replace

from whylever import wording
from whylever.report.figures import Forest, Row, Tone
from whylever.report.vocabulary import Vocabulary
from whylever.slice_result import SliceResult

MOST_PREDICTORS = 10
MOST_RECORDS = 8


def scenarios_chart(result: SliceResult) -> Forest | None:
    say, rows = Vocabulary(result), []
    for name, answer in (result.scenarios.answered if result.scenarios else {}).items():
        for found in answer.changes:
            if found.column == result.spec.outcome.column:
                tone: Tone = "plain" if answer.standing == "identified" else "warn"
                row = Row.of(name, found.change, found.units, wording.capitalized(answer.description))
                rows.append(replace(row, badge=answer.standing.capitalize(), tone=tone))
    return Forest("What each scenario would do", say.change, tuple(rows)) if rows else None


def attribution_chart(result: SliceResult) -> Forest | None:
    """The strongest predictors and every lever, each with the causal effects of the actions on it."""
    if result.attribution is None or not result.attribution.columns:
        return None
    say, rows = Vocabulary(result), []
    for found in result.attribution.columns:
        if found.rank <= MOST_PREDICTORS or found.role == "lever":
            effects = [f"{say.action(name)}: {say.effect(name)}." for name in found.effects]
            row = Row(
                say.column(found.column),
                wording.percent(found.share),
                100 * found.share,
                note="" if found.role == "covariate" else " ".join([found.reading, *effects]),
                tone="plain" if found.role == "lever" else "muted",
                badge=found.role.capitalize(),
            )
            rows.append(row)
    measure = f"Share of the mean absolute SHAP value (%), on the scale: {result.attribution.scale}"
    return Forest(f"What predicts {say.outcome}, beside what moves it", measure, tuple(rows))


def anomalies_chart(result: SliceResult) -> Forest | None:
    if result.anomalies is None or not result.anomalies.top:
        return None
    say = Vocabulary(result)
    rows = tuple(
        Row(
            ", ".join([f"Line {found.line}", *(f"{key} {value}" for key, value in found.keys.items())]),
            wording.number(found.score, decimals=1),
            found.score,
            note=f"{say.column(found.column)} is {found.observed}, where {found.expected} was expected.",
            tone="muted",
        )
        for found in result.anomalies.top[:MOST_RECORDS]
    )
    return Forest("The most surprising records", "Surprise above that of a typical record, in nats", rows)

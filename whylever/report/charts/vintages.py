"""Charts across a domain's vintages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from whylever import wording
from whylever.drift.result import VintageChange
from whylever.report.charts.effects import action_row
from whylever.report.figures import Forest, Row, Tone
from whylever.report.vocabulary import Vocabulary
from whylever.slice_result import SliceResult

MOST_MECHANISMS = 8


def vintages_chart(results: Sequence[SliceResult], action: str) -> Iterator[Forest]:
    """One action in each vintage. Simulated vintages, or those in other units, get a chart of their own."""
    alike: dict[tuple[bool, str], list[SliceResult]] = {}
    asked = [result for result in results if action in result.actions]
    measures = {result.notes.simulated: Vocabulary(result).change for result in asked if not result.refused}
    for result in asked:
        simulated = result.notes.simulated
        measure = measures.get(simulated) if result.refused else Vocabulary(result).change
        if measure:
            alike.setdefault((simulated, measure), []).append(result)
    for (simulated, measure), group in sorted(alike.items()):
        rows = tuple(replace(action_row(result, action), label=result.vintage, link="") for result in group)
        title = Vocabulary(group[-1]).action(action)
        yield Forest(f"{title} (simulated)" if simulated else title, measure, rows)


def drift_chart(change: VintageChange, say: Vocabulary) -> Forest | None:
    """How each effect changed once both vintages are standardized to one population."""
    rows, units = [], say.result.units
    for name, found in change.effects.items():
        earlier, later = (
            wording.change(one.estimate, one.interval, units)
            for one in (found.earlier_standardized, found.later_standardized)
        )
        tone: Tone = "warn" if found.changed else "muted"
        row = Row.of(say.action(name), found.difference, units, f"From {earlier} to {later}", tone)
        rows.append(replace(row, badge="Changed" if found.changed else "No clear change"))
    measure = f"The effect in {change.later} less that in {change.earlier}, in {say.unit}"
    title = (
        f"What each action would change, over all {say.rows} of the population that both share; "
        "those that already have it count as zero"
    )
    return Forest(title, measure, tuple(rows)) if rows else None


def moved_chart(change: VintageChange, say: Vocabulary) -> Forest | None:
    """The part of the change in the mean outcome that each column's mechanism accounts for."""
    units, total = say.result.units, change.outcome.change
    rows = [
        Row(say.column(name), wording.figures(part, total.interval, units)[0], part * wording.factor(units))
        for name, part in list(change.outcome.mechanisms.items())[:MOST_MECHANISMS]
    ]
    title = f"The mechanisms behind the change in {say.outcome} (exploratory)"
    return Forest(title, f"Part of the change, in {say.unit}", tuple(rows)) if rows else None

"""Charts of the effects: by action, by group and by dose."""

from dataclasses import replace

import numpy as np

from whylever import wording
from whylever.report.figures import Forest, Plot, Row, Series
from whylever.report.vocabulary import Vocabulary, plain
from whylever.slice_result import SliceResult

MOST_GROUPS = 15


def effects_chart(result: SliceResult) -> Forest | None:
    """Every action in the order of its rank. A refused one has a row, and no number."""
    if not result.answered:
        return None
    say = Vocabulary(result)
    rows = tuple(action_row(result, name) for name in result.ranked)
    return Forest(f"What each action would do to {say.outcome}", say.change, rows)


def action_row(result: SliceResult, name: str) -> Row:
    say = Vocabulary(result)
    badge, tone = say.verdict(name)
    if name in result.refusals:
        note = wording.capitalized(say.asked(name)) or plain(result.refusals[name].reason)
        row = Row(say.action(name), "No estimate", note=f"{note}.", tone=tone)
    else:
        effect = result.answered[name]
        note = f"{wording.capitalized(effect.description)}; over {say.population(name)}."
        # Beside an interval that holds zero, a failed placebo is no news.
        if warnings := [
            check for check in effect.warnings if check != "placebo" or effect.value.excludes_zero
        ]:
            note += f" Warning: {wording.listed(plain(check).lower() for check in warnings)}."
        row = Row.of(say.action(name), effect.value, effect.units, note, tone)
    return replace(row, badge=badge, link=f"#{say.anchor(name)}")


def groups_chart(result: SliceResult, action: str, column: str) -> Forest | None:
    say, effect = Vocabulary(result), result.answered[action]
    groups = effect.groups[column]
    if not groups.levels:
        return None
    largest = set(sorted(groups.levels, key=lambda level: -groups.rows[level])[:MOST_GROUPS])
    rows = tuple(
        Row.of(level, found, effect.units, f"{groups.rows[level]:,} {say.rows}")
        for level, found in groups.levels.items()
        if level in largest
    )
    cut = f" (the {MOST_GROUPS} largest of {len(groups.levels):,})" if len(rows) < len(groups.levels) else ""
    return Forest(f"{say.action(action)}, by {say.column(column)}{cut}", say.change, rows)


def dose_chart(result: SliceResult, lever: str) -> Plot | None:
    curve = result.effects.curves.get(lever) if result.effects else None
    if curve is None or not curve.doses:
        return None
    say = Vocabulary(result)
    means, lower, upper = (
        np.multiply(values, wording.factor(result.units)).tolist()
        for values in (curve.means, curve.lower, curve.upper)
    )
    units = "%" if result.units == wording.PROBABILITY else result.units
    return Plot(
        f"Dose and response, if every {say.row} had the same dose",
        _with_unit(say.column(lever), result.spec.column(lever).units),
        _with_unit(f"Mean {say.outcome}", units),
        (
            Series.band(curve.doses, lower, upper, "95% band over the whole curve"),
            Series("line", tuple(zip(curve.doses, means, strict=True))),
        ),
    )


def _with_unit(name: str, units: str | None) -> str:
    return f"{name} ({units})" if units else name

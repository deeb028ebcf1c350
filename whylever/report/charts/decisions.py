"""Charts of what to do, for whom, and how fairly."""

from dataclasses import replace

import numpy as np

from whylever import wording
from whylever.report.figures import Forest, Plot, Row, Series, Tone
from whylever.report.vocabulary import Vocabulary
from whylever.slice_result import SliceResult

# A gain per single unit of money is mostly too small to read.
SPEND = 1000

POLICIES = {
    "policy": ("The policy", "The list per row"),
    "rules": ("The short rules", "The policy as a few rules"),
    "random": ("At random", "The same budget, spent blindly"),
    "all": ("Everyone", "The best single action, whatever it costs"),
}

GAPS: dict[str, tuple[str, Tone]] = {
    "narrows": ("Narrows", "good"),
    "widens": ("Widens", "bad"),
    "no_clear_change": ("No clear change", "muted"),
    "not_judged": ("Not judged", "muted"),
}


def ranking_chart(result: SliceResult) -> Forest | None:
    """The measure that ranks the actions, with doing nothing at zero."""
    if result.decisions is None:
        return None
    say, by = Vocabulary(result), result.decisions.ranked_by
    spend = wording.money(f"{SPEND:,}", say.money)
    measure, units, times = {
        "net_benefit": (f"Net benefit, in {say.money} per {say.row}", "", 1),
        "gain_per_cost": (f"{say.total_gain}, per {spend} spent", "", SPEND),
        "gain": (f"{say.gain}, over all {say.rows}", result.units, 1),
    }[by]
    rows = [
        Row.of(say.action(name), found.times(times), units, tone=say.verdict(name)[1])
        for name in result.decisions.ranking
        if (found := getattr(result.decisions.actions[name], by))
    ]
    title = f"The actions by {by.replace('_', ' ')}; doing nothing is zero"
    return Forest(title, measure, tuple(rows)) if rows else None


def segments_chart(result: SliceResult, action: str) -> Forest | None:
    variation = result.heterogeneity.actions.get(action) if result.heterogeneity else None
    if variation is None or not variation.segments:
        return None
    say = Vocabulary(result)
    rows = tuple(
        Row.of(segment.rule, segment.gain, result.units, f"{segment.rows:,} held-out {say.rows}")
        for segment in variation.segments
    )
    return Forest(f"{say.action(action)}: who gains most", f"{say.gain}, per changed {say.row}", rows)


def uplift_chart(result: SliceResult, action: str) -> Plot | None:
    variation = result.heterogeneity.actions.get(action) if result.heterogeneity else None
    if variation is None or (curve := variation.uplift) is None:
        return None
    say, shares = Vocabulary(result), np.multiply(curve.shares, 100).tolist()
    gains, lower, upper, at_random = (
        np.multiply(values, wording.factor(result.units)).tolist()
        for values in (curve.gains, curve.lower, curve.upper, curve.at_random)
    )
    return Plot(
        f"{say.action(action)}: uplift on {curve.rows:,} held-out {say.rows}",
        f"Share of {say.rows} that get the action (%)",
        say.gain,
        (
            Series.band(shares, lower, upper, "95% interval"),
            Series("line", tuple(zip(shares, gains, strict=True)), label="The most promising first"),
            Series("dashes", tuple(zip(shares, at_random, strict=True)), "muted", "At random"),
        ),
    )


def policy_chart(result: SliceResult) -> Forest | None:
    policy = result.decisions.policy if result.decisions else None
    if policy is None:
        return None
    say, rows = Vocabulary(result), []
    for key, (label, meaning) in POLICIES.items():
        if value := policy.values.get(key):
            spending = f"{wording.money(wording.number(value.cost), say.money)} per {say.row}"
            note = f"{meaning}. It reaches {wording.percent(value.share_treated)} and costs {spending}."
            if net := value.net_benefit:
                note += f" Net benefit: {wording.change_with_interval(net.estimate, net.interval)}."
            rows.append(
                Row.of(label, value.gain, result.units, note, "plain" if key == "policy" else "muted")
            )
    title = f"What the budget buys, on {policy.held_out_rows:,} held-out {say.rows}"
    return Forest(title, f"{say.gain}, over all {say.rows}", tuple(rows))


def gap_chart(result: SliceResult, column: str) -> Forest | None:
    """The lead of the best-off group over the worst-off one: today, and after each action."""
    found = result.fairness.columns.get(column) if result.fairness else None
    if found is None:
        return None
    say = Vocabulary(result)
    impacts = [(say.action(name), found.actions[name]) for name in result.ranked if name in found.actions]
    impacts += [("The policy", found.policy)] if found.policy else []
    if not impacts:
        return None
    first = impacts[0][1]
    rows = [Row.of("Today", first.gap_before, result.units)]
    for label, impact in impacts:
        badge, tone = GAPS[impact.verdict]
        after = impact.gap_after
        row = Row.of(label, after, result.units) if after else Row(label, "No estimate")
        rows.append(replace(row, badge=badge, tone=tone, note=impact.message))
    measure = f"How much better “{first.between[0]}” fares than “{first.between[1]}”, in {say.unit}"
    return Forest(f"The gap by {say.column(column)}, before and after", measure, tuple(rows))

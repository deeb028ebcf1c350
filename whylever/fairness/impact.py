"""How an action or a policy falls on each group: who receives it, who gains, and what becomes of the gap."""

from dataclasses import dataclass, replace

from whylever import wording
from whylever.effects.inference import Clusters, estimate_mean, widen
from whylever.fairness.groups import LEAST_GROUP_UNITS, Groups, widening_for_extremes
from whylever.fairness.result import GapVerdict, GroupImpact, Impact
from whylever.features.variable import Array
from whylever.heterogeneity.sample import Mask, count_units, take_clusters
from whylever.verdicts import Estimate


@dataclass(frozen=True)
class Benefit:
    """Who receives something, and per-row scores of its gain, which count only on the rows in `known`."""

    received: Mask
    gains: Array
    known: Mask


@dataclass(frozen=True)
class Population:
    """`sign` turns a change in `outcome` into a gain. The mean of a `binary` outcome is a rate."""

    groups: Groups
    outcome: Array
    sign: int
    clusters: Clusters
    binary: bool

    def level(self, mean: Estimate) -> Estimate:
        return _as_share(mean) if self.binary else mean

    def mean(self, values: Array, rows: Mask) -> Estimate:
        return estimate_mean(values[rows], take_clusters(self.clusters, rows))

    def estimate(self, scores: Array) -> Estimate:
        return estimate_mean(scores, self.clusters)


def assess_impact(population: Population, benefit: Benefit, subject: str = "It") -> Impact:
    names, codes = population.groups.names, population.groups.codes
    members = {name: codes == code for code, name in enumerate(names)}
    groups = {name: _group_impact(population, benefit, rows) for name, rows in members.items()}
    order = sorted(names, key=lambda name: -population.sign * groups[name].before.estimate)
    ahead, behind = order[0], order[-1]
    widening = widening_for_extremes(len(names))
    first, second = (_mean_scores(population.outcome, members[name]) for name in (ahead, behind))
    lead = population.sign * (first - second)
    shares = [group.receives.estimate for group in groups.values()]
    impact = Impact(
        verdict="not_judged",
        message=f"{subject} reaches {_who_receives(groups)}.",
        groups=groups,
        receipt_gap=max(shares) - min(shares),
        between=(ahead, behind),
        gap_before=widen(population.estimate(lead), widening),
    )
    if unknown := [name for name in (ahead, behind) if groups[name].gain is None]:
        reason = f"The gain of {wording.listed(unknown)} cannot be estimated, so nor can the gap afterwards."
        return replace(impact, message=f"{impact.message} {reason}")
    first, second = (_mean_scores(benefit.gains, members[name] & benefit.known) for name in (ahead, behind))
    change = widen(population.estimate(first - second), widening)
    after = widen(population.estimate(lead + first - second), widening)
    verdict, words = _judge_gap(impact.gap_before, after, change, ahead, behind)
    return replace(
        impact, verdict=verdict, message=f"{impact.message} {words}", gap_after=after, gap_change=change
    )


def _group_impact(population: Population, benefit: Benefit, rows: Mask) -> GroupImpact:
    share = _as_share(population.mean(benefit.received.astype(float), rows))
    found = GroupImpact(int(rows.sum()), share, population.level(population.mean(population.outcome, rows)))
    known = rows & benefit.known
    if count_units(population.clusters, known) < LEAST_GROUP_UNITS:
        return found
    after = population.outcome[rows] + population.sign * _mean_scores(benefit.gains[rows], known[rows])
    return replace(
        found,
        gain=population.mean(benefit.gains, known),
        after=population.level(estimate_mean(after, take_clusters(population.clusters, rows))),
    )


def _as_share(found: Estimate) -> Estimate:
    point, low, high = (min(max(value, 0.0), 1.0) for value in (found.estimate, *found.interval))
    return replace(found, estimate=point, interval=(low, high))


def _mean_scores(values: Array, rows: Mask) -> Array:
    """The mean of `values` on `rows`, plus each row's influence on it, so that means can be combined."""
    mean = values[rows].mean()
    return mean + rows * (values - mean) / rows.mean()


def _who_receives(groups: dict[str, GroupImpact]) -> str:
    shares = {name: group.receives.estimate for name, group in groups.items()}
    most, least = max(shares, key=shares.__getitem__), min(shares, key=shares.__getitem__)
    high, low = wording.percent(shares[most]), wording.percent(shares[least])
    return f"{high} of each group" if high == low else f"{high} of {most} and {low} of {least}"


def _judge_gap(
    before: Estimate, after: Estimate, change: Estimate, ahead: str, behind: str
) -> tuple[GapVerdict, str]:
    gap = f"the gap between {ahead} and {behind}"
    if not change.excludes_zero:
        return "no_clear_change", f"There is no clear change in {gap}."
    if change.estimate > 0:
        return "widens", f"It widens {gap}, in favour of {ahead}."
    if abs(after.estimate) > before.estimate:
        return "widens", f"It reverses and widens {gap}, in favour of {behind}."
    return "narrows", f"It narrows {gap}, in favour of {behind}."

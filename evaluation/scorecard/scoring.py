"""One study's draws, averaged, judged against its targets, and set beside its rivals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
import scipy

from evaluation.study import Rung, Study, Target, mean_measures
from whylever import wording

OURS = "whylever"
LEAST_COVERAGE = 0.92

# The measures on which one method can beat another: +1 if more is better, and −1 if less is.
DIRECTIONS = {
    "error": -1,
    "regret": -1,
    "false alarms": -1,
    "structural Hamming distance": -1,
    "auc": 1,
    "skeleton F1": 1,
    "exact graph": 1,
    "share of oracle": 1,
    "inside the trial's interval": 1,
}

Verdict = Literal["met", "missed", "undecided"]


@dataclass(frozen=True)
class Figure:
    """A measure's mean. `interval` is its 95% Monte Carlo interval, which a single draw lacks."""

    method: str
    measure: str
    mean: float
    interval: tuple[float, float] | None
    draws: int


@dataclass(frozen=True)
class Judged:
    """With fewer draws than were planned, a miss that chance can explain is `undecided`."""

    target: Target
    value: float | None
    verdict: Verdict

    @property
    def subject(self) -> str:
        whose = "" if self.target.method == OURS else f" of {self.target.method}"
        ratio = f", over that of {self.target.over}" if self.target.over else ""
        return f"{self.target.measure}{whose}{ratio}"

    @property
    def limits(self) -> str:
        low, high = self.target.low, self.target.high
        if low is not None and high is not None:
            return f"{low:g} to {high:g}"
        return f"at most {high:g}" if low is None else f"at least {low:g}"

    @property
    def shown(self) -> str:
        return "not measured" if self.value is None else wording.number(self.value)


@dataclass(frozen=True)
class Score:
    """`figures` are over all of a method's draws; `paired` are over the draws that every method saw."""

    name: str
    rung: Rung
    question: str
    ours: str
    draws: int
    planned: int
    seconds: float
    figures: tuple[Figure, ...] = ()
    paired: tuple[Figure, ...] = ()
    targets: tuple[Judged, ...] = ()
    losses: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()


def score_study(
    study: Study, rows: pd.DataFrame, draws: int, faults: Sequence[str] = (), seconds: float = 0.0
) -> Score:
    """`rows` are those of `run_draws`, for the study and its baselines; `draws` is how many were made."""
    ours = study.targets[0].method if study.targets and OURS not in set(rows["method"]) else OURS
    figures = _figures(rows)
    cut = draws < study.draws
    targets = tuple(_judge(target, rows, figures, cut) for target in study.targets) if draws else ()
    shared = set.intersection(*map(set, rows.groupby("method")["draw"].unique())) if len(rows) else set()
    losses = (
        *(
            f"{one.subject} is {one.shown}, and the target is {one.limits}"
            for one in targets
            if one.verdict == "missed"
        ),
        *_overconfidence(figures, ours, {target.measure for target in study.targets}),
        *_defeats(rows, ours),
    )
    paired = _figures(rows[rows["draw"].isin(shared)])
    named = (study.name, study.rung, study.question, ours)
    return Score(*named, draws, study.draws, seconds, figures, paired, targets, losses, tuple(faults))


def _figures(rows: pd.DataFrame) -> tuple[Figure, ...]:
    return tuple(
        Figure(method, measure, float(values.mean()), _interval(values), len(values))
        for (method, measure), values in rows.groupby(["method", "measure"], sort=False)["value"]
    )


def _interval(values: pd.Series) -> tuple[float, float] | None:
    """Wilson's for yes-or-no draws, which keeps its width when all of them agree; otherwise Student's."""
    if len(values) < 2:
        return None
    if values.isin([0, 1]).all():
        low, high = scipy.stats.binomtest(int(values.sum()), len(values)).proportion_ci(method="wilson")
        return float(low), float(high)
    margin = scipy.stats.t.ppf(0.975, len(values) - 1) * values.sem()
    return float(values.mean() - margin), float(values.mean() + margin)


def _judge(target: Target, rows: pd.DataFrame, figures: Sequence[Figure], cut: bool) -> Judged:
    value = target.value(mean_measures(rows))
    if not np.isfinite(value):
        return Judged(target, None, "missed")
    if target.met(value):
        return Judged(target, value, "met")
    own = next(one for one in figures if (one.method, one.measure) == (target.method, target.measure))
    # A ratio has no interval here, so on cut draws it stays undecided.
    low, high = own.interval if own.interval and not target.over else (-np.inf, np.inf)
    within_reach = any(low <= limit <= high for limit in (target.low, target.high) if limit is not None)
    return Judged(target, value, "undecided" if cut and within_reach else "missed")


def _overconfidence(figures: Sequence[Figure], ours: str, targeted: set[str]) -> Iterator[str]:
    """Intervals that miss the truth count against us, even in a study that sets no target for them."""
    for one in figures:
        untargeted = one.method == ours and one.measure.startswith("coverage") and one.measure not in targeted
        if untargeted and one.interval and one.interval[1] < LEAST_COVERAGE:
            yield f"{one.measure} is only {wording.number(one.mean)}"


def _defeats(rows: pd.DataFrame, ours: str) -> Iterator[str]:
    """Each rival that does better on the same draws, by more than chance explains."""
    for measure, own in rows[rows["measure"].isin(DIRECTIONS)].groupby("measure", sort=False):
        table = own.pivot(index="draw", columns="method", values="value")
        for rival in table.columns.drop(ours) if ours in table else ():
            both = table[[ours, rival]].dropna()
            lead = DIRECTIONS[measure] * (both[rival] - both[ours])
            margin = scipy.stats.t.ppf(0.975, len(lead) - 1) * lead.sem() if len(lead) > 1 else 0.0
            if lead.mean() > margin and not np.isclose(both[rival].mean(), both[ours].mean(), rtol=1e-3):
                our_mean, their_mean = map(wording.number, both.mean())
                on = f"{len(both):,} shared draw{'s' * (len(both) > 1)}"
                yield f"{measure} is {our_mean}, against {their_mean} for {rival}, on {on}"

"""Charts of the evidence behind one action's effect."""

from collections.abc import Iterator

import numpy as np

from whylever import wording
from whylever.effects.result import Effect
from whylever.report.figures import Axis, Forest, Plot, Point, Row, Series, Tag, Tone
from whylever.report.vocabulary import Vocabulary
from whylever.slice_result import SliceResult
from whylever.verdicts import Refusal

MOST_COVARIATES = 8
USUAL_BALANCE = 0.1
# The contours, as the share of the estimate that a confounder would take away, and their legend.
CONTOURS = {0.25: "", 0.5: "It loses 25%, 50% or 150% of its size", 1.0: "It falls to zero", 1.5: ""}


def balance_chart(result: SliceResult, action: str) -> Forest | None:
    found = result.answered[action].evidence.balance
    if not found:
        return None
    worst = sorted(found, key=lambda one: -max(abs(one.before), abs(one.after)))[:MOST_COVARIATES]
    rows = tuple(
        Row(
            result.spec.label(one.column),
            f"{abs(one.after):.2f}",
            abs(one.after),
            (abs(one.before), abs(one.after)),
            f"from {abs(one.before):.2f}",
            tone="warn" if abs(one.after) > USUAL_BALANCE else "plain",
        )
        for one in worst
    )
    cut = f": the {len(worst)} least balanced of {len(found):,}" if len(worst) < len(found) else ""
    measure = "Standardized difference: a line runs from before weighting to the dot, after it"
    return Forest(f"Balance of covariates{cut}", measure, rows, USUAL_BALANCE)


def spread_chart(result: SliceResult, action: str) -> Forest | None:
    """The estimate beside what other strategies, learners, seeds, graphs and placebo levers give."""
    effect = result.answered[action]
    rows = [Row.of("The reported estimate", effect.value, effect.units), *_other_ways(effect)]
    if movement := result.movements.actions.get(action) if result.movements else None:
        note = "A range over graphs; exploratory"
        rows.append(_range_row("Under the discovered graph", movement.discovered, effect, note))
        if movement.bootstrap != movement.discovered:
            rows.append(_range_row("Under its bootstrap graphs", movement.bootstrap, effect, note))
    if (placebo := effect.evidence.placebo) and placebo.estimates:
        middle = np.quantile(placebo.estimates, [0.025, 0.975]).tolist()
        note = f"The middle 95% of {len(placebo.estimates):,} levers that cannot matter"
        rows.append(_range_row("Placebo levers", tuple(middle), effect, note))
    if len(rows) == 1:
        return None
    return Forest("The same question, asked in other ways", Vocabulary(result).change, tuple(rows))


def _other_ways(effect: Effect) -> Iterator[Row]:
    evidence = effect.evidence
    for label, found in evidence.strategies.items():
        if isinstance(found, Refusal):
            yield Row(wording.capitalized(label), "Refused", note=found.message, tone="muted")
        else:
            yield Row.of(wording.capitalized(label), found, effect.units, "Another valid strategy")
    if len(evidence.learners) > 1:
        note = "; ".join(
            f"{learner} {wording.figures(value, effect.value.interval, effect.units)[0]}"
            for learner, value in evidence.learners.items()
        )
        yield _range_row("Over learners", tuple(evidence.learners.values()), effect, note)
    if len(evidence.seeds) > 1:
        yield _range_row("Over seeds", evidence.seeds, effect, f"{len(evidence.seeds)} random splits")


def _range_row(label: str, values: tuple[float, ...], effect: Effect, note: str) -> Row:
    ends = min(values), max(values)
    texts = dict.fromkeys(wording.figures(end, effect.value.interval, effect.units)[0] for end in ends)
    scale = wording.factor(effect.units)
    return Row(label, "", None, (ends[0] * scale, ends[1] * scale), " to ".join(texts), note, "muted")


def sensitivity_chart(result: SliceResult, action: str) -> Plot | None:
    """Contours of the estimate once a hidden confounder is adjusted for, after Cinelli and Hazlett."""
    effect = result.answered[action]
    found, estimate = effect.evidence.sensitivity, effect.value.estimate
    if found is None or found.bias_scale <= 0 or estimate == 0:
        return None
    marks = [(100 * bound.r2_lever, 100 * bound.r2_outcome) for bound in found.bounds]
    reach = min(99.0, max(1.0, 220 * found.robustness_value, *(1.2 * max(mark) for mark in marks)))
    series, tags = [], []
    for share, label in CONTOURS.items():
        points = contour(share * abs(estimate) / found.bias_scale, reach)
        left = wording.figures(estimate * (1 - share), effect.value.interval, effect.units)[0]
        tone: Tone = "bad" if share == 1 else "muted"
        if points:
            series.append(Series("line", points, tone, label))
            # Contours that crowd into the corner would have their labels on top of one another.
            if share == 1 or 100 * found.robustness_value > reach / 5:
                tags.append(Tag(left, min(points, key=lambda point: abs(point[0] - point[1])), tone))
    if marks:
        series.append(Series("dots", tuple(marks), label="Confounders as strong as the benchmarks"))
        far = [(at, mark) for at, mark in enumerate(marks, 1) if max(mark) > reach / 25]
        tags += [Tag(str(at), mark, "plain") for at, mark in far]
    return Plot(
        "The estimate, had a hidden confounder been adjusted for",
        "Share of the lever's remaining variance that it explains (%)",
        "Share of the outcome's remaining variance that it explains (%)",
        tuple(series),
        tuple(tags),
        Axis(0, reach),
    )


def contour(bias: float, reach: float) -> tuple[Point, ...]:
    """The percentages (x, y), up to `reach`, at which sqrt(y x / (1 - x)) is `bias`."""
    start = bias**2 / (bias**2 + reach / 100)
    if start >= reach / 100:
        return ()
    xs = np.geomspace(start, reach / 100, 48)
    return tuple(zip((100 * xs).tolist(), (100 * bias**2 * (1 - xs) / xs).tolist(), strict=True))

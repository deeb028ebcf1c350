"""The four-fifths ratio and equalized odds of a binary outcome, from fairlearn, with intervals.

They describe the outcome as it stands and a prediction of it, not an action.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from whylever.effects.inference import NORMAL_CRITICAL, Clusters, estimate_mean
from whylever.fairness.groups import Groups, widening_for_extremes
from whylever.fairness.result import Context, Ratio, RatioVerdict
from whylever.features.design import standardize
from whylever.features.result import Features
from whylever.heterogeneity.columns import list_terms, term_matrix
from whylever.heterogeneity.sample import Mask, Positions, draw_sample, take_clusters
from whylever.spec.model import Spec
from whylever.verdicts import Estimate

FOUR_FIFTHS = 0.8
MOST_PREDICTED_ROWS = 20_000
LEAST_CLASS_ROWS = 10

_SIDES = {"below": "below", "above": "above", "unclear": "not clearly on either side of"}


@dataclass(frozen=True)
class Prediction:
    """Whether the row at each of `positions` is flagged by a model that did not see it."""

    positions: Positions
    flagged: Mask


def predict_outcome(features: Features, spec: Spec) -> Prediction | None:
    """A logistic model on the outcome's causes, bar the sensitive, flags as many rows as have the event."""
    from sklearn.linear_model import LogisticRegression

    outcome, graph = spec.outcome.column, spec.causal_graph
    causes = (
        graph.ancestors([outcome]) - {outcome, *spec.sensitive} if outcome in graph.nodes else frozenset()
    )
    sample = draw_sample(features, spec)
    kept = np.arange(min(len(sample.positions), MOST_PREDICTED_ROWS))
    rows, folds = sample.features.take(kept), sample.folds[kept]
    terms, events = list_terms(rows, rows.usable(graph.in_order(causes))), rows.column(outcome)
    if not terms or any(len(np.unique(events[folds != fold])) < 2 for fold in np.unique(folds)):
        return None
    matrix, flagged = standardize(term_matrix(rows, terms)), np.zeros(len(kept), dtype=bool)
    for fold in np.unique(folds):
        own = folds == fold
        risks = (
            LogisticRegression(solver="newton-cholesky")
            .fit(matrix[~own], events[~own])
            .decision_function(matrix)
        )
        flagged[own] = risks[own] >= np.quantile(risks[~own], 1 - events[~own].mean())
    return Prediction(sample.positions[kept], flagged)


def describe_context(
    features: Features, spec: Spec, groups: Groups, prediction: Prediction | None
) -> Context:
    if features.variables[spec.outcome.column].kind != "binary":
        return Context("The four-fifths ratio and equalized odds need a binary outcome.")
    events, clusters = features.column(spec.outcome.column) == 1, features.clusters
    good = events if spec.outcome.sign > 0 else ~events
    adverse, favourable = _ratio(~good, groups, clusters), _ratio(good, groups, clusters)
    if adverse is None or favourable is None:
        return Context("The outcome has one value in the groups that are large enough to judge.")
    message = (
        f"The lowest rate over the highest is {adverse.value.estimate:.3f} for the adverse outcome, "
        f"{_SIDES[adverse.verdict]} four fifths, and {favourable.value.estimate:.3f} for the favourable one, "
        f"{_SIDES[favourable.verdict]} it. Neither depends on the action."
    )
    odds = _equalized_odds(events, groups, clusters, prediction) if prediction else None
    if prediction is None or odds is None:
        return Context(message, adverse, favourable)
    return Context(message, adverse, favourable, odds, len(prediction.positions))


def _ratio(events: Mask, groups: Groups, clusters: Clusters) -> Ratio | None:
    """The interval is Katz's, on the log scale, with half an event added so that none is no obstacle."""
    from fairlearn.metrics import demographic_parity_ratio

    if not events[groups.codes >= 0].any():
        return None
    cells = _tabulate(group=groups.codes, event=events)
    point = float(
        demographic_parity_ratio(
            cells.event, cells.event, sensitive_features=cells.group, sample_weight=cells.rows
        )
    )
    rates, sizes = np.array(
        [_rate(events, groups.codes == code, clusters) for code in range(len(groups.names))]
    ).T
    ends = np.argsort(rates, kind="stable")[[0, -1]]
    counts, sizes = rates[ends] * sizes[ends] + 0.5, sizes[ends] + 0.5
    centre, error = np.divide(*(counts / sizes)), float(np.sqrt(np.sum(1 / counts - 1 / sizes)))
    margin = np.exp(NORMAL_CRITICAL * widening_for_extremes(len(rates)) * error)
    low, high = min(float(centre / margin), point), max(min(float(centre * margin), 1.0), point)
    verdict: RatioVerdict = "below" if high < FOUR_FIFTHS else "above" if low >= FOUR_FIFTHS else "unclear"
    lowest, highest = (groups.names[end] for end in ends)
    return Ratio(Estimate(point, (low, high), point * error), lowest, highest, verdict)


def _equalized_odds(
    events: Mask, groups: Groups, clusters: Clusters, prediction: Prediction
) -> Estimate | None:
    """The interval follows from joint Agresti-Caffo intervals for all gaps; a bootstrap's never holds 0."""
    from fairlearn.metrics import equalized_odds_difference

    events, codes = events[prediction.positions], groups.codes[prediction.positions]
    clusters, flagged = take_clusters(clusters, prediction.positions), prediction.flagged
    judged = [
        code
        for code in range(len(groups.names))
        if min(np.sum(events[codes == code]), np.sum(~events[codes == code])) >= LEAST_CLASS_ROWS
    ]
    if len(judged) < 2:
        return None
    cells = _tabulate(group=np.where(np.isin(codes, judged), codes, -1), event=events, flagged=flagged)
    point = float(
        equalized_odds_difference(
            cells.event, cells.flagged, sensitive_features=cells.group, sample_weight=cells.rows
        )
    )
    found = [
        [_rate(flagged, (codes == code) & own, clusters) for code in judged] for own in (events, ~events)
    ]
    rates, sizes = np.moveaxis(np.array(found), -1, 0)
    rates, sizes = (rates * sizes + 1) / (sizes + 2), sizes + 2
    variances = rates * (1 - rates) / sizes
    first, second = np.triu_indices(len(judged), 1)
    gaps, errors = (
        np.abs(rates[:, first] - rates[:, second]),
        np.sqrt(variances[:, first] + variances[:, second]),
    )
    margins = NORMAL_CRITICAL * widening_for_extremes(len(judged), measures=2) * errors
    low, high = np.clip((gaps - margins).max(), 0, point), np.clip((gaps + margins).max(), point, 1)
    return Estimate(point, (float(low), float(high)), float(errors.flat[gaps.argmax()]))


def _tabulate(group: Positions, **marks: Mask) -> pd.DataFrame:
    """Counts of like rows, which fairlearn takes as weights: row by row it is slow."""
    table = pd.DataFrame({"group": group, **{name: mark.astype(np.int8) for name, mark in marks.items()}})
    return table[group >= 0].value_counts().reset_index(name="rows")


def _rate(events: Mask, rows: Mask, clusters: Clusters) -> tuple[float, float]:
    """A group's rate, and the number of independent rows that it is worth."""
    rate, size = float(events[rows].mean()), float(rows.sum())
    if clusters is None:
        return rate, size
    error = estimate_mean(events[rows].astype(float), clusters[rows]).standard_error
    return rate, min(size, rate * (1 - rate) / error**2) if error else float(len(np.unique(clusters[rows])))

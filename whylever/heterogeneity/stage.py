"""The heterogeneity stage: test whether each action's gain varies, and only then learn how."""

from dataclasses import replace

import numpy as np
import pandas as pd

from whylever import wording
from whylever.effects.inference import NORMAL_CRITICAL, critical_value, widen
from whylever.effects.result import Effect, Effects
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.columns import has_row_scores, list_terms, targeting_columns, term_matrix
from whylever.heterogeneity.homogeneity import contrast_p_values, term_p_values
from whylever.heterogeneity.learning import learn_gains
from whylever.heterogeneity.result import Heterogeneity, Segment, Variation
from whylever.heterogeneity.sample import Sample, Signal, count_units, draw_sample
from whylever.heterogeneity.score_learners import fit_boosted
from whylever.heterogeneity.tree import grow_leaves
from whylever.heterogeneity.uplift import uplift_curve
from whylever.spec.model import Spec

LEVEL = 0.05
LEAST_CHANGED_ROWS = 100
LEAST_UNITS = 20
MOST_SEGMENTS = 4
LEAST_SEGMENT_UNITS = 10


def find_heterogeneity(
    features: Features, spec: Spec, effects: Effects, vintage: str | None = None
) -> Heterogeneity:
    """Where no action's gain varies, the chance of claiming that any does is about 5% at most."""
    sample = draw_sample(features, spec)
    signals, columns, variations = {}, {}, {}
    for name, effect in effects.answered.items():
        if not has_row_scores(effect, spec):
            variations[name] = Variation(_why_no_scores(effect, spec))
            continue
        signal = Signal.of(name, features, spec, effects).take(sample.positions)
        columns[name] = targeting_columns(features, spec, effect)
        if obstacle := _obstacle(sample, signal, columns[name]):
            variations[name] = Variation(obstacle)
        else:
            signals[name] = signal
    predicted, held_out = {}, {}
    for name, signal in signals.items():
        variation = _test(sample, signal, columns[name], len(signals), spec)
        if variation.found:
            learnt = learn_gains(
                features, spec, effects.answered[name], sample, signal, columns[name], vintage
            )
            predicted[name], held_out[name] = learnt.predicted, learnt.held_out
            judged = signal.take(sample.judged)
            variation = replace(
                variation,
                learner=learnt.learner,
                learner_scores=learnt.scores,
                uplift=uplift_curve(learnt.held_out, judged),
                segments=_segments(sample, judged, learnt.held_out, variation.drivers or columns[name], spec),
            )
        variations[name] = variation
    ordered = {name: variations[name] for name in effects.answered}
    return Heterogeneity(ordered, vintage, pd.DataFrame(predicted), pd.DataFrame(held_out))


def _why_no_scores(effect: Effect, spec: Spec) -> str:
    if effect.gain is None:
        return "Not tested: this estimate is not the gain from acting, so there is nobody to choose."
    if spec.method == "linear":
        return "Not tested: `method: linear` fits one effect for all. Use `method: auto` to look for more."
    return f"Not tested: {wording.STRATEGIES[effect.plan.strategy]} gives the average effect alone."


def _obstacle(sample: Sample, signal: Signal, columns: tuple[str, ...]) -> str | None:
    changed = signal.changed > 0
    if not list_terms(sample.features, columns):
        return "Not tested: no column that precedes the action tells the rows apart."
    if changed.sum() < LEAST_CHANGED_ROWS:
        return f"Not tested: the action changes {changed.sum()} rows, and a test needs {LEAST_CHANGED_ROWS}."
    if (units := count_units(signal.clusters, changed)) < LEAST_UNITS:
        return f"Not tested: the changed rows come from {units} units, and a test needs {LEAST_UNITS}."
    return None


def _test(sample: Sample, signal: Signal, columns: tuple[str, ...], actions: int, spec: Spec) -> Variation:
    """Two tests share the level: one of each term, and one of boosted trees' held-out predictions.

    The first finds a difference along one column, and the second one that needs several.
    """
    terms = list_terms(sample.features, columns)
    matrix, training = term_matrix(sample.features, terms), sample.judged
    guesses = fit_boosted(matrix[training], signal.take(training), spec.seed)(matrix[~training])
    unseen = signal.take(~training)
    by_term = 2 * actions * term_p_values(matrix, signal)
    by_trees = 2 * actions * contrast_p_values(guesses[:, None], unseen)[0]
    p_value = float(min(1, by_term.min(), by_trees))
    drivers = tuple(dict.fromkeys(terms[at].column for at in np.argsort(by_term) if by_term[at] < LEVEL))
    found = p_value < LEVEL
    if found:
        along = f", with {wording.listed(map(spec.label, drivers))}" if drivers else ""
        message = f"The gain differs between {spec.labels.plural}{along}. This finding is exploratory."
    else:
        message = (
            f"There is no evidence that the gain differs between {spec.labels.plural}, so do not target."
        )
    uplift = None if found else uplift_curve(guesses, unseen)
    return Variation(message, found, p_value, len(matrix), columns, drivers, uplift=uplift)


def _segments(
    sample: Sample, signal: Signal, predicted: Array, columns: tuple[str, ...], spec: Spec
) -> tuple[Segment, ...]:
    """The predictions part the held-out rows, and the scores then measure each part; the best comes first."""
    judged, terms = sample.features.take(sample.judged), list_terms(sample.features, columns)
    changed = signal.changed > 0
    leaves = grow_leaves(term_matrix(judged, terms)[changed], terms, predicted[changed], MOST_SEGMENTS)
    labels = {name: spec.label(name) for name in columns}
    widening = critical_value(np.inf, 1 - LEVEL / len(leaves)) / NORMAL_CRITICAL
    segments = []
    for leaf in leaves if len(leaves) > 1 else ():
        inside = leaf.holds(judged)
        if count_units(signal.clusters, inside & changed) >= LEAST_SEGMENT_UNITS:
            gain = widen(signal.take(inside).gain_per_changed_row(), widening)
            segments.append(Segment(" and ".join(leaf.describe(judged, labels)), int(inside.sum()), gain))
    return tuple(sorted(segments, key=lambda segment: -segment.gain.estimate))

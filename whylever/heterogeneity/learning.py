"""Choose a learner of one action's gains by held-out score, and predict with it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whylever.effects.result import Effect
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.columns import list_terms, term_matrix
from whylever.heterogeneity.meta_learners import META_LEARNERS, Arms, find_arms, fit_meta_learner
from whylever.heterogeneity.sample import CHOOSING_FOLD, JUDGING_FOLDS, Positions, Sample, Signal
from whylever.heterogeneity.score_learners import SCORE_LEARNERS, Predictor
from whylever.spec.model import Spec

MOST_CHOOSING_ROWS = 10_000


@dataclass(frozen=True)
class Task:
    """What the learners see of a sample."""

    matrix: Array
    signal: Signal
    arms: Arms | None
    seed: int

    def fit(self, learner: str, rows: Positions) -> Predictor:
        if self.arms is None or learner in SCORE_LEARNERS:
            return SCORE_LEARNERS[learner](self.matrix[rows], self.signal.take(rows), self.seed)
        return fit_meta_learner(learner, self.matrix[rows], self.arms.take(rows), self.seed)


@dataclass(frozen=True)
class Learnt:
    """`held_out` is on the sample's judged rows, and `predicted` on every row of the slice."""

    learner: str
    scores: dict[str, float]
    held_out: Array
    predicted: Array


def learn_gains(
    features: Features,
    spec: Spec,
    effect: Effect,
    sample: Sample,
    signal: Signal,
    columns: Sequence[str],
    vintage: str | None,
) -> Learnt:
    """Predict the gain per changed row from `columns`. `signal` is on the sample's rows.

    The meta-learners adjust for confounders themselves, so they compete only if `columns` has them all.
    """
    terms = list_terms(sample.features, columns)
    adjusted = effect.randomized or set(effect.plan.adjustment) <= {*columns, *features.dropped}
    arms = find_arms(sample.features, spec, effect, vintage) if adjusted else None
    task = Task(term_matrix(sample.features, terms), signal, arms, spec.seed)
    scores = score_learners(task, sample.folds)
    learner = max(scores, key=scores.__getitem__)
    held_out = np.empty(len(sample.folds))
    for fold in JUDGING_FOLDS:
        own = sample.folds == fold
        held_out[own] = task.fit(learner, np.flatnonzero(~own))(task.matrix[own])
    final = task.fit(learner, np.arange(len(sample.folds)))
    predicted = np.concatenate([final(term_matrix(part, terms)) for part in features.parts(len(terms))])
    return Learnt(learner, scores, held_out[sample.judged], predicted)


def score_learners(task: Task, folds: Positions) -> dict[str, float]:
    """Each learner's fall in squared error on the choosing fold, against one gain for all."""
    training = np.flatnonzero(folds != CHOOSING_FOLD)[:MOST_CHOOSING_ROWS]
    choosing = folds == CHOOSING_FOLD
    judge = task.signal.take(choosing)
    baseline = judge.loss(task.signal.take(training).mean_gain)
    splits = [training, *(folds != fold for fold in JUDGING_FOLDS)]
    has_arms = task.arms is not None and all(task.arms.take(rows).large_enough for rows in splits)
    return {
        learner: baseline - judge.loss(task.fit(learner, training)(task.matrix[choosing]))
        for learner in (*SCORE_LEARNERS, *(META_LEARNERS if has_arms else ()))
    }

"""A method's answers on one draw, measured against the truth."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from whylever.effects.stage import estimate_effects
from whylever.features.build import build_features
from whylever.identification.stage import identify_actions
from whylever.spec.locking import LockedSpec
from whylever.verdicts import Estimate, Refusal

# By action. A refused action is absent, and a bare number has no interval.
Answers = Mapping[str, Estimate | float]


def our_answers(table: pd.DataFrame, locked: LockedSpec) -> dict[str, Estimate]:
    """The estimates of a live run, behind its gates, without the evidence that does not change them."""
    features = build_features(table, locked.spec)
    if isinstance(features, Refusal):
        return {}
    effects = estimate_effects(features, locked, identify_actions(locked.spec, features), evidence=False)
    return {name: effect.value for name, effect in effects.answered.items()}


def point(answer: Estimate | float) -> float:
    return answer.estimate if isinstance(answer, Estimate) else answer


def measure_accuracy(answers: Answers, truths: Mapping[str, float | None]) -> dict[str, float]:
    """`refused` is over all actions; `bias`, `error` and `coverage` are means over the answered ones.

    A truth of None marks an action that has no valid answer.
    """
    pairs = [
        (answers[name], truth) for name, truth in truths.items() if name in answers and truth is not None
    ]
    errors = [point(answer) - truth for answer, truth in pairs]
    covered = [
        answer.interval[0] <= truth <= answer.interval[1]
        for answer, truth in pairs
        if isinstance(answer, Estimate)
    ]
    samples: dict[str, Sequence[float]] = {
        "refused": [name not in answers for name in truths],
        "bias": errors,
        "error": [abs(error) for error in errors],
        "coverage": covered,
    }
    return {measure: float(np.mean(values)) for measure, values in samples.items() if values}


def regret(scores: Mapping[str, float], worth: Mapping[str, float]) -> float:
    """The share of the best true worth lost by taking the top score, or by not acting if none is positive."""
    pick = max((name for name in worth if scores.get(name, 0) > 0), key=scores.__getitem__, default=None)
    return 1 - (0.0 if pick is None else worth[pick]) / max(worth.values())

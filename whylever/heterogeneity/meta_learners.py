"""causalml's S, T, X, R and DR learners, for an action that moves rows from one level to another."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from whylever.effects.result import Effect
from whylever.features.result import Features
from whylever.features.variable import Array
from whylever.heterogeneity.sample import Mask
from whylever.heterogeneity.score_learners import Predictor, tree_settings
from whylever.spec.model import Spec

META_LEARNERS = tuple(
    f"{kind}, {base}" for kind in ("S", "T", "X", "R", "DR") for base in ("linear", "boosted")
)
# causalml does not clip propensities, and one near 0 or 1 lets a single row decide its R and DR learners.
LEAST_PROPENSITY = 0.02
LEAST_ARM_ROWS = 60
ROUNDS = 60


@dataclass(frozen=True)
class Arms:
    """The rows at the `set` level and at `versus`. `propensity` is known in a trial, and None otherwise."""

    treated: Mask
    control: Mask
    outcome: Array
    propensity: float | None

    def take(self, rows: Any) -> "Arms":
        return Arms(self.treated[rows], self.control[rows], self.outcome[rows], self.propensity)

    @property
    def large_enough(self) -> bool:
        return min(self.treated.sum(), self.control.sum()) >= LEAST_ARM_ROWS


def find_arms(features: Features, spec: Spec, effect: Effect, vintage: str | None) -> Arms | None:
    """None unless the action sets a lever that has levels; a quantity is never split into two arms."""
    action = spec.actions[effect.action]
    variable, values = features.variables[action.lever], features.column(action.lever)
    if action.set is None or variable.kind == "continuous":
        return None
    treated = values == variable.code(action.set)
    control = ~treated if action.versus is None else values == variable.code(action.versus)
    known = spec.vintage(vintage).propensity.get(action.lever) if len(variable.levels) == 2 else None
    if known is None and effect.randomized:
        known = float(treated.sum() / (treated | control).sum())
    return Arms(treated, control, spec.outcome.sign * features.column(spec.outcome.column), known)


def fit_meta_learner(name: str, matrix: Array, arms: Arms, seed: int) -> Predictor:
    """E[Y(set) − Y(versus) | x], signed by the goal, if the matrix holds every confounder."""
    from causalml.inference import meta
    from sklearn.preprocessing import StandardScaler

    kind, base = name.split(", ")
    compared = arms.treated | arms.control
    scaler = StandardScaler().fit(matrix[compared])
    scaled, treated = scaler.transform(matrix[compared]), arms.treated[compared].astype(int)
    propensity = _fit_propensity(scaled, treated, arms.propensity)
    classes = {
        "S": meta.BaseSLearner,
        "T": meta.BaseTLearner,
        "X": meta.BaseXLearner,
        "R": meta.BaseRLearner,
        "DR": meta.BaseDRLearner,
    }
    settings = {"n_fold": 3, "random_state": seed, "cv_n_jobs": 1} if kind == "R" else {}
    learner = classes[kind](learner=_base_model(base, seed), **settings)
    fitting: dict[str, dict[str, Any]] = {"R": {"verbose": False}, "DR": {"seed": seed}}
    learner.fit(scaled, treated, arms.outcome[compared], p=propensity(scaled), **fitting.get(kind, {}))

    def predict(rows: Array) -> Array:
        rows = scaler.transform(rows)
        return np.ravel(learner.predict(rows, p=propensity(rows)))

    return predict


def _base_model(base: str, seed: int) -> Any:
    from lightgbm import LGBMRegressor
    from sklearn.linear_model import Ridge

    return Ridge() if base == "linear" else LGBMRegressor(n_estimators=ROUNDS, **tree_settings(seed))


def _fit_propensity(scaled: Array, treated: Array, known: float | None) -> Predictor:
    from sklearn.linear_model import LogisticRegression

    if known is not None:
        return lambda rows: np.full(len(rows), known)
    model = LogisticRegression(solver="newton-cholesky").fit(scaled, treated)
    return lambda rows: np.clip(model.predict_proba(rows)[:, 1], LEAST_PROPENSITY, 1 - LEAST_PROPENSITY)

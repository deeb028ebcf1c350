"""Learners of the gain per changed row from an action's own scores, for any kind of action.

Both minimize `Signal.loss`. It is the DR-learner of Kennedy (2023) where the action changes every row.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from whylever.features.design import independent_columns
from whylever.features.variable import Array
from whylever.heterogeneity.sample import Signal

Predictor = Callable[[Array], Array]

MOST_ROUNDS = 200
PATIENCE = 15
STOPPING_SHARE = 0.2


def tree_settings(seed: int) -> dict[str, Any]:
    """Shallow trees on one thread: gains are faint beside the noise, and results must not vary by machine."""
    return {
        "num_leaves": 6,
        "learning_rate": 0.1,
        "max_bin": 31,
        "subsample_for_bin": 3_000,
        "n_jobs": 1,
        "force_col_wise": True,
        "deterministic": True,
        "random_state": seed,
        "verbose": -1,
    }


def fit_linear(matrix: Array, signal: Signal, seed: int) -> Predictor:
    """A lasso, with its penalty at the level of the noise, picks the terms; least squares fits them."""
    from sklearn.linear_model import lars_path_gram

    centre = signal.changed @ matrix / max(signal.changed.sum(), 1)
    centred, residuals = matrix - centre, signal.residuals
    noise = np.sqrt(residuals**2 @ centred**2)
    scaled = np.divide(centred, noise, out=np.zeros_like(centred), where=noise > 0)
    gram, moments = scaled.T @ (scaled * signal.changed[:, None]), scaled.T @ residuals
    # A term that the changed rows do not vary, or that others span, has no slope to learn.
    varies = np.ptp(matrix[signal.changed > 0], axis=0) > 0 if signal.changed.any() else noise < 0
    kept = np.array(independent_columns(gram * np.outer(varies, varies)), dtype=int)
    if len(kept):
        unit = np.diag(gram)[kept].mean()
        *_, picked = lars_path_gram(
            moments[kept],
            gram[np.ix_(kept, kept)] / unit,
            n_samples=1,
            alpha_min=max(1.0, np.sqrt(np.log(len(kept)))),
            method="lasso",
            return_path=False,
        )
        kept = kept[picked != 0]
    slopes = np.linalg.solve(gram[np.ix_(kept, kept)], moments[kept]) / noise[kept]
    return lambda rows: signal.mean_gain + (rows[:, kept] - centre[kept]) @ slopes


def fit_boosted(matrix: Array, signal: Signal, seed: int) -> Predictor:
    """Boosted trees, stopped early on the first rows; a sample's rows come in a random order."""
    import lightgbm

    # LightGBM works in single precision, with absolute tolerances.
    scale = float(signal.residuals.std()) or 1.0
    centred = Signal(signal.residuals / scale, signal.changed)
    stopping = np.arange(len(matrix)) < STOPPING_SHARE * len(matrix)
    train, check = centred.take(~stopping), centred.take(stopping)
    settings = tree_settings(seed) | {
        "objective": lambda predicted, _: (train.changed * predicted - train.scores, train.changed),
        "metric": "none",
        "min_sum_hessian_in_leaf": max(20.0, 0.02 * train.changed.sum()),
        "feature_pre_filter": False,
    }
    if not np.ptp(matrix[~stopping], axis=0).any():
        return lambda rows: np.full(len(rows), signal.mean_gain)
    model = lightgbm.train(
        settings,
        lightgbm.Dataset(matrix[~stopping], train.scores),
        MOST_ROUNDS,
        valid_sets=[lightgbm.Dataset(matrix[stopping], check.scores)],
        feval=lambda predicted, _: ("loss", check.loss(predicted), False),
        callbacks=[lightgbm.early_stopping(PATIENCE, verbose=False)],
    )
    return lambda rows: signal.mean_gain + scale * np.asarray(model.predict(rows, num_threads=1))


SCORE_LEARNERS = {"scores, linear": fit_linear, "scores, boosted": fit_boosted}

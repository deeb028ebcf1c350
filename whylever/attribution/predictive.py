"""A boosted model that predicts the outcome, and its exact TreeSHAP values (Lundberg and others, 2020)."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from whylever.features.variable import Array

MOST_ROUNDS = 120
PATIENCE = 8


@dataclass(frozen=True, eq=False)
class Explanation:
    """On the model's raw scale: log-odds of the target being 1, or the target's own unit."""

    values: Array
    base_value: float
    additivity_error: float


@dataclass(frozen=True, eq=False)
class Predictor:
    """`skill` is the share of a constant prediction's loss that the model removes, on the held-out rows."""

    booster: Any
    skill: float

    def explain(self, inputs: Array) -> Explanation:
        parts = self.booster.predict(inputs, pred_contrib=True, num_threads=1)
        error = np.abs(parts.sum(axis=1) - self.booster.predict(inputs, raw_score=True, num_threads=1)).max()
        return Explanation(parts[:, :-1], float(parts[0, -1]), float(error))


def fit_predictor(
    inputs: Array, target: Array, held_out: np.ndarray, *, binary: bool, categorical: list[int], seed: int
) -> Predictor:
    """The held-out rows decide when to stop."""
    import lightgbm

    settings = {
        "objective": "binary" if binary else "regression",
        "learning_rate": 0.15,
        "num_leaves": 12,
        "min_data_in_leaf": int(np.clip(len(target) // 20, 5, 40)),
        "max_bin": 63,
        "seed": seed,
        "deterministic": True,
        "force_col_wise": True,
        "num_threads": 1,
        "verbosity": -1,
    }
    train = lightgbm.Dataset(inputs[~held_out], target[~held_out], categorical_feature=categorical)
    booster = lightgbm.train(
        settings,
        train,
        MOST_ROUNDS,
        valid_sets=[train.create_valid(inputs[held_out], target[held_out])],
        callbacks=[lightgbm.early_stopping(PATIENCE, verbose=False)],
    )
    seen, mean = target[held_out], target[~held_out].mean()
    plain = -np.log(np.where(seen == 1, mean, 1 - mean)) if binary else (seen - mean) ** 2
    (loss,) = booster.best_score["valid_0"].values()
    return Predictor(booster, float(1 - loss / plain.mean()))

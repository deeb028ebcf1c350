"""Boosted trees on what the splines leave, for steps and for interactions that are not products."""

from typing import TYPE_CHECKING, Any

from whylever.features.variable import Array

if TYPE_CHECKING:
    from lightgbm import Booster

MOST_ROUNDS = 300
PATIENCE = 8

# The columns, the target, and the splines' prediction on the link scale.
Sample = tuple[Array, Array, Array]


def count_rounds(train: Sample, held_out: Sample, binary: bool) -> "tuple[Booster, int]":
    """Boost until the held-out loss stops falling; give the trees and the best number of them."""
    import lightgbm

    dataset = _dataset(train)
    booster = lightgbm.train(
        _settings(len(train[1]), binary),
        dataset,
        MOST_ROUNDS,
        valid_sets=[_dataset(held_out).set_reference(dataset)],
        callbacks=[lightgbm.early_stopping(PATIENCE, verbose=False)],
        keep_training_booster=True,
    )
    return booster, max(booster.best_iteration, 1)


def boost(train: Sample, rounds: int, binary: bool) -> "Booster":
    import lightgbm

    return lightgbm.train(_settings(len(train[1]), binary), _dataset(train), rounds)


def _dataset(sample: Sample) -> Any:
    import lightgbm

    columns, target, start = sample
    return lightgbm.Dataset(columns, target, init_score=start)


def _settings(rows: int, binary: bool) -> dict[str, Any]:
    return {
        "objective": "binary" if binary else "regression",
        "learning_rate": 0.12,
        "num_leaves": 8 if rows < 5_000 else 16,
        "min_data_in_leaf": 20,
        "lambda_l2": 5.0,
        "max_bin": 127,
        # One thread gives the same trees on every machine; work is spread over slices instead.
        "num_threads": 1,
        "deterministic": True,
        "force_col_wise": True,
        "verbosity": -1,
    }

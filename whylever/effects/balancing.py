"""Weights that balance a basis: a regularized Riesz representer (Chernozhukov, Newey and Singh, 2022)."""

import numpy as np

from whylever.effects.regression import MOST_SWEEPS, Levels, absorb
from whylever.features.variable import Array

# In rows: a column with this penalty is balanced exactly, for all purposes.
EXACT = 1e-6


def balance(
    start: Array, slack: Array, basis: Array, goals: Array, penalties: Array, levels: Levels
) -> Array:
    """Weights near `start` whose sums over the basis columns come near `goals`, and are zero in each level.

    They minimize Σ (weight − start)² / slack + Σ (miss of a goal)² / penalty, so a row without slack keeps
    its starting weight.
    """
    for _ in range(MOST_SWEEPS // 10 if len(levels) > 1 else 1):
        for codes in levels:
            room = np.bincount(codes, slack)
            start = start - slack * (np.bincount(codes, start) / np.where(room > 0, room, np.inf))[codes]
    root = np.sqrt(slack)
    free = absorb(basis, levels, slack) * root[:, None]
    return start + root * (free @ np.linalg.solve(free.T @ free + np.diag(penalties), goals - start @ basis))


def effective_rows(weights: Array) -> float:
    """Kish's effective sample size."""
    return float(weights.sum() ** 2 / (weights @ weights)) if weights.any() else 0.0

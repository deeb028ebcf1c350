"""The table on which speed is measured: 23 covariates, three levers and a binary outcome."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

COVARIATES = tuple(f"x{number}" for number in range(23))
LEVERS = ("rate", "size", "term")
OUTCOME = "default"
SHIFT = 0.5


def sample(rows: int, rng: np.random.Generator) -> pd.DataFrame:
    before = 0.4 * rng.standard_normal((rows, 1)) + 0.9 * rng.standard_normal((rows, len(COVARIATES)))
    before[:, 15:] = before[:, 15:] > 0.3
    levers = 0.3 * (before[:, 0:3] - before[:, 3:6] + before[:, 15:18]) + rng.standard_normal((rows, 3))
    risk = levers @ [0.5, 0.3, -0.2] + 0.2 * before[:, ::2].sum(axis=1) + 0.2 * before[:, 0] * before[:, 1]
    table = pd.DataFrame(np.hstack([before, levers]), columns=[*COVARIATES, *LEVERS])
    return table.assign(**{OUTCOME: (rng.random(rows) < expit(risk - 1)) * 1})


def spec(**keys: Any) -> dict[str, Any]:
    return {
        "name": "wide",
        "outcome": {"column": OUTCOME, "goal": "decrease"},
        "graph": {"tiers": [list(COVARIATES), list(LEVERS), [OUTCOME]]},
        "actions": {lever: {"lever": lever, "shift": SHIFT} for lever in LEVERS},
        **keys,
    }

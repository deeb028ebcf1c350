"""A world in which an action's gain differs between rows in a known way."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy.special import expit

from whylever.features.variable import Array

COVARIATES = ("tenure", "usage", "income", "visits", "age", "region", "gender")
REGIONS = ("north", "south", "east", "west")


@dataclass(frozen=True)
class RetentionWorld:
    """An offer raises a customer's spending; who gets it today depends on causes of spending.

    The offer is on or off, or with `dose` a quantity. `pattern` is how its effect varies; the noise has
    standard deviation 1. With `stores`, rows share half of the variance of tenure and of the noise.
    """

    pattern: Literal["none", "linear", "step", "interaction"] = "linear"
    dose: bool = False
    stores: int | None = None

    def sample(self, rows: int, rng: np.random.Generator) -> pd.DataFrame:
        table = pd.DataFrame(rng.standard_normal((rows, 5)), columns=list(COVARIATES[:5]))
        table["region"] = rng.choice(REGIONS, rows)
        table["gender"] = rng.choice(["female", "male"], rows)
        table["customer"] = [f"c{number}" for number in range(rows)]
        noise = rng.standard_normal(rows)
        if self.stores:
            table["store"] = rng.integers(self.stores, size=rows)
            shared = rng.standard_normal((2, self.stores))[:, table["store"]]
            table["tenure"], noise = (np.array([table["tenure"], noise]) + shared) / 2**0.5
        lean = 0.5 * table["tenure"] - 0.4 * table["income"]
        table["offer"] = (
            lean + rng.standard_normal(rows) if self.dose else (rng.random(rows) < expit(lean)) * 1
        )
        baseline = table["tenure"] + np.sin(table["income"]) + 0.5 * table["visits"]
        table["spending"] = baseline + self.effects(table) * table["offer"] + noise
        return table

    def effects(self, table: pd.DataFrame) -> Array:
        """Each row's true gain from the action."""
        patterns = {
            "none": np.full(len(table), 0.4),
            "linear": 0.4 + 0.4 * table["tenure"] - 0.2 * table["usage"],
            "step": 0.1 + 0.6 * (table["usage"] > 0.5) + 0.3 * (table["region"] == "north"),
            "interaction": 0.4 + 0.4 * np.sign(table["tenure"]) * np.tanh(2 * table["usage"] + 0.5),
        }
        return np.asarray(patterns[self.pattern], dtype=float)

    def oracle_gain(self, table: pd.DataFrame, treated: int) -> float:
        """The total gain from treating the best `treated` rows of those that the action can change."""
        effects = self.effects(table)[(table["offer"] == 0) | self.dose]
        return float(np.sort(effects.clip(0))[::-1][:treated].sum())

    def spec(self, **keys: Any) -> dict[str, Any]:
        """Its one action, `offer`, costs 1 for each row."""
        return {
            "name": "retention",
            "outcome": {"column": "spending", "goal": "increase"},
            "id": "customer",
            "graph": {"tiers": [list(COVARIATES), ["offer"], ["spending"]]},
            "actions": {"offer": {"lever": "offer", "shift" if self.dose else "set": 1, "cost": 1}},
            **({"unit": "store"} if self.stores else {}),
            **keys,
        }

"""Vintages of one world, whose population and whose mechanisms can be moved apart."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit


@dataclass(frozen=True)
class ChurnVintage:
    """Price raises churn through discontent, and more so for long-standing customers.

    `tenure` and `price` move those columns' means, in standard deviations of their noise: a change of
    population that changes the average effect too. `strength` multiplies the effect of price in every row,
    `service` adds to discontent, and `direct` is an edge from price to churn.
    """

    tenure: float = 0.0
    price: float = 0.0
    strength: float = 1.0
    service: float = 0.0
    direct: float = 0.0

    def sample(self, rows: int, rng: np.random.Generator) -> pd.DataFrame:
        tenure = self.tenure + rng.standard_normal(rows)
        price = self.price + 0.4 * tenure + rng.standard_normal(rows)
        slope = self.strength * 1.2 * expit(tenure)
        discontent = self.service + slope * price + 0.6 * rng.standard_normal(rows)
        chance = expit(-1 + discontent - 0.4 * tenure + self.direct * price)
        churned = (rng.random(rows) < chance).astype(int)
        return pd.DataFrame({"tenure": tenure, "price": price, "discontent": discontent, "churned": churned})

    @staticmethod
    def spec(**keys: Any) -> dict[str, Any]:
        return {
            "name": "churn",
            "outcome": {"column": "churned", "goal": "decrease"},
            "graph": {"tiers": [["tenure"], ["price"], ["discontent"], ["churned"]]},
            "actions": {"cut_price": {"lever": "price", "shift": -0.5}},
            **keys,
        }

"""Random causal networks, whose graph is known."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from whylever.features.design import standardize
from whylever.features.variable import Array

CURVES = (lambda x: x, lambda x: 1.6 * np.tanh(x), lambda x: 1.6 * np.abs(x))
LEVELS = np.array(["north", "south", "east", "west"])


@dataclass(frozen=True)
class Network:
    """`weights[a, b]` is the strength of a -> b, and is 0 unless a < b."""

    weights: Array

    @classmethod
    def random(cls, columns: int, rng: np.random.Generator, parents: float = 1.5) -> "Network":
        """Each pair is joined by the same chance, so that a column has `parents` on average."""
        joined = np.triu(rng.random((columns, columns)) < 2 * parents / (columns - 1), 1)
        return cls(joined * rng.uniform(0.4, 0.9, joined.shape) * rng.choice([-1, 1], joined.shape))

    @property
    def names(self) -> list[str]:
        return [f"x{index}" for index in range(len(self.weights))]

    @property
    def arrows(self) -> np.ndarray:
        return self.weights != 0

    def sample(self, rows: int, rng: np.random.Generator, uniform_noise: bool = False) -> pd.DataFrame:
        """Linear equations, with each column scaled to variance 1."""
        shape = (rows, len(self.weights))
        values = rng.uniform(-(3**0.5), 3**0.5, shape) if uniform_noise else rng.standard_normal(shape)
        for column, weights in enumerate(self.weights.T):
            values[:, column] += values @ weights
            values[:, column] /= values[:, column].std()
        return pd.DataFrame(values, columns=self.names)

    def sample_mixed(self, rows: int, rng: np.random.Generator) -> pd.DataFrame:
        """Columns act in turn by a line, an S and a V; of every five, one is binary and one a category."""
        table: dict[str, Any] = {}
        acting = np.zeros((rows, len(self.weights)))
        for column, name in enumerate(self.names):
            values = standardize(acting @ self.weights[:, [column]] + rng.standard_normal((rows, 1)))[:, 0]
            if column % 5 == 1:
                table[name] = values = (values > 0.3).astype(float)
            elif column % 5 == 3:
                codes = np.digitize(values, [-0.7, 0, 0.7])
                table[name], values = LEVELS[codes], np.where(codes % 2, 1.0, 0.0)
            else:
                table[name], values = values, CURVES[column % 3](values)
            acting[:, column] = standardize(values[:, None])[:, 0]
        return pd.DataFrame(table)

    def spec(self, **keys: Any) -> dict[str, Any]:
        """A spec with a tier per column, in the true order, and a shift of the first column."""
        return {
            "name": "network",
            "outcome": {"column": self.names[-1], "goal": "increase"},
            "graph": {"tiers": [[name] for name in self.names]},
            "actions": {"shift": {"lever": self.names[0], "shift": 0.5}},
            **keys,
        }

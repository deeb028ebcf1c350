"""The textbook worlds: small structural models whose effects and counterfactuals are known exactly."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from whylever.features.variable import Array

SHIFT = 0.25
ROWS = 5_000
HIDDEN = "U"

Values = Mapping[str, Array]


@dataclass(frozen=True)
class Mechanism:
    """A variable is `mean` of the earlier ones, plus normal noise."""

    mean: Callable[[Values], Array | float] = lambda values: 0.0
    sd: float = 1.0


@dataclass(frozen=True)
class TextbookWorld:
    """`truth` is the mean change in `outcome` when X rises by `SHIFT`; None where no answer is valid."""

    mechanisms: Mapping[str, Mechanism]
    edges: tuple[str, ...]
    truth: float | None
    outcome: str = "Y"
    assume: tuple[str, ...] = ()

    @property
    def has_hidden_cause(self) -> bool:
        return HIDDEN in self.mechanisms

    def sample(self, rows: int, rng: np.random.Generator) -> pd.DataFrame:
        return self._solve(self._noise(rows, rng), {})

    def twins(
        self, rows: int, rng: np.random.Generator, do: Mapping[str, Callable[[Array], Array]]
    ) -> tuple[pd.DataFrame, pd.DataFrame]:
        """A sample, and the same rows had each variable in `do` gone through its function."""
        noise = self._noise(rows, rng)
        return self._solve(noise, {}), self._solve(noise, do)

    def spec(self, **keys: Any) -> dict[str, Any]:
        return {
            "name": "textbook",
            "outcome": {"column": self.outcome, "goal": "increase"},
            "graph": {"edges": list(self.edges)},
            "actions": {"shift": {"lever": "X", "shift": SHIFT}},
            **({"assume": list(self.assume)} if self.assume else {}),
            **keys,
        }

    def _noise(self, rows: int, rng: np.random.Generator) -> Values:
        return {name: rng.normal(0, mechanism.sd, rows) for name, mechanism in self.mechanisms.items()}

    def _solve(self, noise: Values, do: Mapping[str, Callable[[Array], Array]]) -> pd.DataFrame:
        values: dict[str, Array] = {}
        for name, mechanism in self.mechanisms.items():
            natural = mechanism.mean(values) + noise[name]
            values[name] = do[name](natural) if name in do else natural
        return pd.DataFrame(values).drop(columns=HIDDEN, errors="ignore")


def _normal_shift(curve: Callable[[Array], Array]) -> float:
    """E[curve(X + SHIFT) − curve(X)] for a standard normal X, by Gauss-Hermite quadrature."""
    points, weights = np.polynomial.hermite_e.hermegauss(120)
    return float(np.average(curve(points + SHIFT) - curve(points), weights=weights))


_ROOT = Mechanism()

TEXTBOOK = {
    "chain": TextbookWorld(
        {"X": _ROOT, "Y": Mechanism(lambda v: 2 * v["X"], 0.5), "Z": Mechanism(lambda v: 0.5 * v["Y"], 0.5)},
        ("X -> Y", "Y -> Z"),
        SHIFT,
        outcome="Z",
    ),
    "fork": TextbookWorld(
        {
            "Z": _ROOT,
            "X": Mechanism(lambda v: 1.5 * v["Z"], 0.5),
            "Y": Mechanism(lambda v: 2 * v["Z"] + v["X"], 0.5),
        },
        ("Z -> X", "Z -> Y", "X -> Y"),
        SHIFT,
    ),
    "collider": TextbookWorld(
        {"X": _ROOT, "Y": _ROOT, "Z": Mechanism(lambda v: v["X"] + v["Y"], 0.5)}, ("X -> Z", "Y -> Z"), 0.0
    ),
    "two_confounders": TextbookWorld(
        {
            "Z1": _ROOT,
            "Z2": _ROOT,
            "X": Mechanism(lambda v: v["Z1"] + 0.5 * v["Z2"]),
            "Y": Mechanism(lambda v: 0.8 * v["Z1"] + 1.2 * v["Z2"] + 2 * v["X"]),
        },
        ("Z1 -> X", "Z2 -> X", "Z1 -> Y", "Z2 -> Y", "X -> Y"),
        2 * SHIFT,
    ),
    "front_door": TextbookWorld(
        {
            "U": _ROOT,
            "X": Mechanism(lambda v: 2 * v["U"]),
            "M": Mechanism(lambda v: 1.5 * v["X"]),
            "Y": Mechanism(lambda v: v["M"] + 3 * v["U"]),
        },
        ("X -> M", "M -> Y", "X <-> Y"),
        1.5 * SHIFT,
    ),
    "instrument": TextbookWorld(
        {
            "U": _ROOT,
            "Z": _ROOT,
            "X": Mechanism(lambda v: v["Z"] + 2 * v["U"]),
            "Y": Mechanism(lambda v: 3 * v["X"] + 1.5 * v["U"]),
        },
        ("Z -> X", "X -> Y", "X <-> Y"),
        3 * SHIFT,
        assume=("linear",),
    ),
    "nonlinear_square": TextbookWorld(
        {"X": _ROOT, "Y": Mechanism(lambda v: 0.5 * v["X"] ** 2, 0.5)}, ("X -> Y",), 0.5 * SHIFT**2
    ),
    "nonlinear_tanh": TextbookWorld(
        {"X": _ROOT, "Y": Mechanism(lambda v: np.tanh(v["X"]), 0.5)}, ("X -> Y",), _normal_shift(np.tanh)
    ),
    "hidden_confounding": TextbookWorld(
        {"U": _ROOT, "X": Mechanism(lambda v: 2 * v["U"]), "Y": Mechanism(lambda v: v["X"] + 3 * v["U"])},
        ("X -> Y", "X <-> Y"),
        None,
    ),
}

"""Confounded worlds with levers as they come in practice: skewed, bounded, lumpy, ordinal or in levels."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from whylever.features.variable import Array

TRUTH_ROWS = 1_000_000
REGIONS = np.array(["north", "south", "east", "west"])


@dataclass(frozen=True)
class LeverWorld:
    """`lever` draws the lever from the push of the covariates; `response` is its part in the outcome.

    `change` is the action as a function of the lever. With `versus`, the truth compares two values
    instead, over the rows that `members` picks. With `units`, rows share a shock to lever and outcome.
    """

    lever: Callable[[Array, np.random.Generator], Array]
    response: Callable[[Array, Array], Array]
    action: Mapping[str, Any]
    change: Callable[[Array], Array]
    versus: float | None = None
    members: float | None = None
    binary: bool = False
    column: Mapping[str, Any] = field(default_factory=dict)
    units: int | None = None

    def sample(self, rows: int, rng: np.random.Generator) -> pd.DataFrame:
        table, mean = self._simulate(rows, rng, self.units)
        expected = mean(table["lever"].to_numpy())
        noise = rng.standard_normal(rows) * (0.7 + 0.3 * np.abs(table["age"]))
        return table.assign(outcome=(rng.random(rows) < expected) * 1 if self.binary else expected + noise)

    @cached_property
    def truth(self) -> float:
        table, mean = self._simulate(TRUTH_ROWS, np.random.default_rng(0), self.units and TRUTH_ROWS)
        lever = table["lever"].to_numpy()
        baseline = lever if self.versus is None else np.full(TRUTH_ROWS, self.versus)
        changes = mean(self.change(lever)) - mean(baseline)
        return float(np.mean(changes if self.members is None else changes[lever == self.members]))

    def spec(self, **keys: Any) -> dict[str, Any]:
        return {
            "name": "levers",
            "outcome": {"column": "outcome", "goal": "increase"},
            "columns": {"lever": dict(self.column)},
            "graph": {"tiers": [["age", "income", "region"], ["lever"], ["outcome"]]},
            "actions": {"act": {"lever": "lever", **self.action}},
            **({"unit": "unit"} if self.units else {}),
            **keys,
        }

    def _simulate(
        self, rows: int, rng: np.random.Generator, units: int | None
    ) -> tuple[pd.DataFrame, Callable[[Array], Array]]:
        age, wealth = rng.standard_normal((2, rows))
        region = rng.integers(4, size=rows)
        table = pd.DataFrame({"age": age, "income": np.exp(0.7 * wealth), "region": REGIONS[region]})
        push = 0.5 * age + 0.3 * wealth + 0.25 * (age**2 - 1) * (np.abs(age) < 2) + 0.3 * (region == 1)
        rest = 0.6 * age + 0.3 * age**2 + 0.5 * wealth + 0.3 * age * wealth - 0.5 * (region == 1)
        if units:
            table["unit"] = rng.integers(units, size=rows)
            shocks = rng.standard_normal((2, units))[:, table["unit"]]
            push, rest = push + 0.6 * shocks[0], rest + 0.7 * shocks[1]
        table["lever"] = self.lever(push, rng)

        def mean(lever: Array) -> Array:
            link = rest + self.response(lever, age)
            return expit(link - 1) if self.binary else link

        return table, mean


def _normal(push: Array, rng: np.random.Generator) -> Array:
    return push + rng.standard_normal(len(push))


def _skewed(push: Array, rng: np.random.Generator) -> Array:
    return np.exp(0.5 * _normal(push, rng))


def _bounded(push: Array, rng: np.random.Generator) -> Array:
    return rng.beta(4 * expit(push), 4 * expit(-push))


def _lumpy(push: Array, rng: np.random.Generator) -> Array:
    return 6 * np.clip(np.round(4 + 1.5 * _normal(push, rng)), 1, 10)


def _often_zero(push: Array, rng: np.random.Generator) -> Array:
    return np.maximum(_normal(push, rng) + 0.3, 0)


def _five_steps(push: Array, rng: np.random.Generator) -> Array:
    return np.clip(np.round(3 + _normal(push, rng)), 1, 5)


def _two_levels(push: Array, rng: np.random.Generator) -> Array:
    return (rng.random(len(push)) < expit(1.3 * push - 0.4)) * 1.0


def _three_levels(push: Array, rng: np.random.Generator) -> Array:
    return np.argmax(push[:, None] * [0, 0.8, -0.6] + rng.gumbel(size=(len(push), 3)), axis=1) * 1.0


def _bent(lever: Array, age: Array) -> Array:
    return 0.25 * lever**2 + 0.3 * lever + 0.2 * lever * age


def _diminishing(lever: Array, age: Array) -> Array:
    return np.log(lever + 0.2) * (1 + 0.2 * age)


def _uneven(lever: Array, age: Array) -> Array:
    return np.sqrt(lever) * (0.8 + 0.5 * age)


LEVER_WORLDS = {
    "shift": LeverWorld(_normal, _bent, {"shift": 0.5}, lambda a: a + 0.5),
    "shift_binary_outcome": LeverWorld(_normal, _bent, {"shift": -0.5}, lambda a: a - 0.5, binary=True),
    "shift_clustered": LeverWorld(_normal, _bent, {"shift": 0.5}, lambda a: a + 0.5, units=40),
    "shift_skewed": LeverWorld(_skewed, _diminishing, {"shift": 0.3}, lambda a: a + 0.3),
    "scale_skewed": LeverWorld(_skewed, _diminishing, {"scale": 0.8}, lambda a: 0.8 * a),
    "shift_bounded": LeverWorld(
        _bounded,
        lambda a, age: _bent(3 * a, age),
        {"shift": 0.1},
        lambda a: np.minimum(a + 0.1, 1),
        column={"bounds": [0, 1]},
    ),
    "shift_lumpy": LeverWorld(_lumpy, lambda a, age: _bent(a / 12 - 2, age), {"shift": 3}, lambda a: a + 3),
    "shift_often_zero": LeverWorld(_often_zero, _bent, {"shift": 0.3}, lambda a: a + 0.3),
    "shift_ordinal": LeverWorld(_five_steps, _uneven, {"shift": 1}, lambda a: np.minimum(a + 1, 5)),
    "cap": LeverWorld(_normal, _bent, {"cap": 1}, lambda a: np.minimum(a, 1)),
    "cap_skewed": LeverWorld(_skewed, _diminishing, {"cap": 1.5}, lambda a: np.minimum(a, 1.5), binary=True),
    "floor": LeverWorld(_normal, _bent, {"floor": -0.5}, lambda a: np.maximum(a, -0.5)),
    "set_continuous": LeverWorld(_normal, _bent, {"set": 1, "versus": 0}, np.ones_like, versus=0),
    "set": LeverWorld(_two_levels, _uneven, {"set": 1}, np.ones_like, versus=0),
    "set_binary_outcome": LeverWorld(_two_levels, _uneven, {"set": 1}, np.ones_like, versus=0, binary=True),
    "set_clustered": LeverWorld(_two_levels, _uneven, {"set": 1}, np.ones_like, versus=0, units=40),
    "set_treated": LeverWorld(
        _two_levels, _uneven, {"set": 1, "population": "treated"}, np.ones_like, versus=0, members=1
    ),
    "set_untreated": LeverWorld(
        _two_levels, _uneven, {"set": 1, "population": "untreated"}, np.ones_like, versus=0, members=0
    ),
    "set_three_levels": LeverWorld(
        _three_levels,
        _uneven,
        {"set": 1, "versus": 2},
        np.ones_like,
        versus=2,
        column={"type": "categorical"},
    ),
}

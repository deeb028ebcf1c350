"""The attrition world and its variants, whose true effects are known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from scipy.special import expit

from whylever.features.variable import Array

LEVERS = ("compensation", "manager_quality", "workload")
TRUE_EDGES = (
    "compensation -> satisfaction",
    "manager_quality -> satisfaction",
    "manager_quality -> burnout",
    "workload -> burnout",
    "satisfaction -> attrition",
    "burnout -> attrition",
)
TRUTH_ROWS = 1_000_000

Changes = Mapping[str, Callable[[Array], Array]]


@dataclass(frozen=True)
class AttritionWorld:
    """Three levers move attrition through satisfaction and burnout.

    `confounding` is the correlation of compensation with a cause of attrition, `seniority`, which is in
    the table only if `measured`; None leaves that cause out. With `teams`, rows share half the variance
    of each lever, and a shock to attrition, with the others in their team.
    """

    shape: Literal["plain", "u_shape", "curved"] = "plain"
    confounding: float | None = None
    measured: bool = False
    uniform_noise: bool = False
    skewed: bool = False
    teams: int | None = None

    def sample(self, rows: int, rng: np.random.Generator) -> pd.DataFrame:
        columns, chance = self._simulate(rows, rng, {}, self.teams)
        columns["attrition"] = (rng.random(rows) < chance).astype(int)
        columns["gender"] = np.where(rng.random(rows) < 0.5, "female", "male")
        return pd.DataFrame(columns)

    def true_effect(self, changes: Changes) -> float:
        """The change in the chance of attrition when each named lever goes through its function."""
        teams = TRUTH_ROWS if self.teams else None
        before, after = (
            self._simulate(TRUTH_ROWS, np.random.default_rng(0), applied, teams)[1]
            for applied in ({}, changes)
        )
        return float(np.mean(after - before))

    def spec(self, exact_graph: bool = False, **keys: Any) -> dict[str, Any]:
        """A spec that raises each lever by one: with tiers alone, or with the six true edges."""
        tiers = [list(LEVERS), ["satisfaction", "burnout"], ["attrition"]]
        edges = list(TRUE_EDGES)
        if self.measured:
            tiers.insert(0, ["seniority"])
            edges += ["seniority -> compensation", "seniority -> attrition"]
        return {
            "name": "attrition",
            "outcome": {"column": "attrition", "goal": "decrease"},
            "graph": {"edges": edges} if exact_graph else {"tiers": tiers},
            "actions": {lever: {"lever": lever, "shift": 1} for lever in LEVERS},
            **({"unit": "team"} if self.teams else {}),
            **keys,
        }

    def _simulate(
        self, rows: int, rng: np.random.Generator, changes: Changes, teams: int | None
    ) -> tuple[dict[str, Any], Array]:
        c, m, w, u = rng.standard_normal((4, rows))
        noise = (
            rng.uniform(-(3**0.5), 3**0.5, (2, rows)) if self.uniform_noise else rng.normal(size=(2, rows))
        )
        columns: dict[str, Any] = {}
        logit = np.full(rows, -0.3)
        if teams:
            columns["team"] = rng.integers(teams, size=rows)
            shared = rng.standard_normal((4, teams))[:, columns["team"]]
            c, m, w = (np.array([c, m, w]) + shared[:3]) / 2**0.5
            logit += 0.7 * shared[3]
        if self.confounding is not None:
            c = self.confounding * u + (1 - self.confounding**2) ** 0.5 * c
            logit -= 0.7 * u
        if self.measured:
            columns["seniority"] = u
        if self.skewed:
            c = 1.5 * (np.exp(0.5 * c) - 1.13)
        for name, values in zip(LEVERS, (c, m, w), strict=True):
            columns[name] = changes[name](values) if name in changes else values
        c, m, w = (columns[name] for name in LEVERS)
        pay = np.tanh(c) if self.shape == "curved" else 0.6 * c
        load = {"plain": 0.6 * w, "u_shape": 0.5 * (w**2 - 1), "curved": 1.1 * (np.logaddexp(0, w) - 0.8)}
        columns["satisfaction"] = pay + 0.4 * m + 0.6 * noise[0]
        columns["burnout"] = load[self.shape] - 0.3 * m + 0.6 * noise[1]
        return columns, expit(logit - 1.2 * columns["satisfaction"] + columns["burnout"])

"""What the effects stage returns."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from whylever.evidence.result import Evidence
from whylever.identification.result import Plan
from whylever.verdicts import Check, Estimate, Refusal


@dataclass(frozen=True)
class GroupEffects:
    """An action's effect at each level of a sensitive column; exploratory.

    The intervals hold jointly over all of the action's groups. `unjudged` gives the reason for each
    level that has no estimate. `p_value` tests that all levels have the same effect.
    """

    levels: dict[str, Estimate]
    rows: dict[str, int]
    unjudged: dict[str, str] = field(default_factory=dict)
    p_value: float | None = None


@dataclass(frozen=True)
class DoseResponse:
    """The mean outcome if every row had each dose, with a band that holds over the whole curve.

    `rows` is the number that it was fitted on, a sample of a large slice.
    """

    lever: str
    doses: tuple[float, ...]
    means: tuple[float, ...]
    lower: tuple[float, ...]
    upper: tuple[float, ...]
    rows: int = 0


@dataclass(frozen=True)
class Effect:
    """One answered action.

    `value` is the mean change in the outcome over `population`, in `units` ("probability" for a binary
    outcome). `gain` is the change over the whole slice, signed so that more is better; it is None for
    an action that cannot be ranked. `description` words the action, such as "lower price by 5".
    """

    action: str
    description: str
    plan: Plan
    population: str
    population_rows: int
    units: str
    value: Estimate
    joint_interval: tuple[float, float]
    gain: Estimate | None
    changed_share: float
    clipped_share: float
    method: str
    randomized: bool
    assumptions: tuple[str, ...]
    checks: tuple[Check, ...]
    groups: dict[str, GroupEffects] = field(default_factory=dict)
    evidence: Evidence = field(default_factory=Evidence)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(check.name for check in self.checks if not check.passed))

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": "estimated",
            "strategy": self.plan.strategy,
            **self.value.to_dict(),
            "standard_error": self.value.standard_error,
            "joint_interval": list(self.joint_interval),
            "warnings": list(self.warnings),
            "lever": self.plan.lever,
            "description": self.description,
            "population": self.population,
            "population_rows": self.population_rows,
            "units": self.units,
            "gain": self.gain.to_dict() if self.gain else None,
            "changed_share": self.changed_share,
            "clipped_share": self.clipped_share,
            "method": self.method,
            "randomized": self.randomized,
            "adjustment": list(self.plan.adjustment),
            "estimand": self.plan.estimand_text,
            "assumptions": list(self.assumptions),
            "groups": {
                column: {level: found.to_dict() for level, found in group.levels.items()}
                for column, group in self.groups.items()
            },
            "evidence": self.evidence.to_dict(),
        }


@dataclass(frozen=True)
class Effects:
    """Every action's effect or refusal, in the spec's order.

    `scores` and `changed` have the features' rows, and a column for each action that has a gain.
    A row's score is a noisy, unbiased signal of the change in its outcome (not signed by the goal):
    the column's mean is the change over the slice, its deviations are the influence values, and under
    the default method with a back door its mean given the covariates is the change for such rows.
    `changed` marks the rows whose lever the action moves, which are those that bear its cost.
    Where the features are a sample, `covariance` is that of those columns' means over all the rows.
    `hashes` holds those of the spec, the data and the code, and the seed.
    """

    actions: dict[str, Effect | Refusal]
    checks: tuple[Check, ...] = ()
    curves: dict[str, DoseResponse] = field(default_factory=dict)
    outcome_mean: float | None = None
    scores: pd.DataFrame = field(default_factory=pd.DataFrame)
    changed: pd.DataFrame = field(default_factory=pd.DataFrame)
    covariance: tuple[tuple[float, ...], ...] = ()
    hashes: dict[str, str] = field(default_factory=dict)

    @property
    def answered(self) -> dict[str, Effect]:
        return {name: found for name, found in self.actions.items() if isinstance(found, Effect)}

    def to_dict(self) -> dict[str, Any]:
        hashes = {"hashes": self.hashes} if self.hashes else {}
        return {
            name: found.to_dict() | (hashes if isinstance(found, Effect) else {})
            for name, found in self.actions.items()
        }

"""What a scenario, and the scenarios stage, return."""

from dataclasses import dataclass, field
from typing import Any, Literal

import pandas as pd

from whylever.verdicts import Check, Estimate, Refusal

Standing = Literal["identified", "exploratory"]


@dataclass(frozen=True)
class MeanChange:
    """A variable's mean before and after, in `units`. With `level`, the mean is that level's probability."""

    column: str
    units: str
    before: float
    after: float
    change: Estimate
    level: str | None = None

    def to_dict(self) -> dict[str, Any]:
        described = {"column": self.column, "level": self.level, "units": self.units}
        return described | {"before": self.before, "after": self.after, **self.change.to_dict()}


@dataclass(frozen=True)
class ScenarioAnswer:
    """The mean changes that one scenario brings to `rows` rows, with intervals from `draws` draws.

    `changes` starts with the outcome, if the model has one; the other variables that move follow.
    `standing` is "identified" when the locked graph determines these means from the data and the scenario
    stays within the data's support; `standing_reason` says why. `mechanisms` words the form of each
    mechanism that was used. A failed check, such as `support`, is a warning.
    """

    description: str
    changes: tuple[MeanChange, ...]
    model_class: str
    standing: Standing
    standing_reason: str
    assumptions: tuple[str, ...]
    mechanisms: dict[str, str]
    checks: tuple[Check, ...]
    rows: int
    draws: int

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(check.name for check in self.checks if not check.passed))

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": "estimated",
            "description": self.description,
            "changes": [change.to_dict() for change in self.changes],
            "model_class": self.model_class,
            "standing": self.standing,
            "standing_reason": self.standing_reason,
            "assumptions": list(self.assumptions),
            "mechanisms": self.mechanisms,
            "warnings": list(self.warnings),
            "checks": [check.to_dict() for check in self.checks],
            "rows": self.rows,
            "draws": self.draws,
        }


@dataclass(frozen=True)
class Scenarios:
    """Each of the spec's scenarios, answered or refused. `note` says what was sampled, or why there is none.

    `records` has a row for each answered scenario and sampled row: `scenario`, `line`, the spec's `id`
    columns, and the row's outcome as `observed` and as `counterfactual` (a probability if it is binary).
    """

    scenarios: dict[str, ScenarioAnswer | Refusal] = field(default_factory=dict)
    note: str | None = None
    records: pd.DataFrame = field(default_factory=pd.DataFrame)

    @property
    def answered(self) -> dict[str, ScenarioAnswer]:
        return {name: found for name, found in self.scenarios.items() if isinstance(found, ScenarioAnswer)}

    def to_dict(self) -> dict[str, Any]:
        return {
            "scenarios": {name: found.to_dict() for name, found in self.scenarios.items()},
            "note": self.note,
        }

"""What the attribution stage returns."""

from dataclasses import dataclass, field
from typing import Any, Literal

import pandas as pd

from whylever.verdicts import Estimate

Role = Literal["lever", "mediator", "covariate", "consequence"]


@dataclass(frozen=True)
class Importance:
    """A column's mean absolute SHAP value, its share of all columns' total, and its rank from 1.

    `effects` holds the causal estimate of each answered action on this column, in the outcome's unit.
    `reading` says in a sentence how prediction and cause relate here.
    """

    column: str
    role: Role
    mean_absolute: float
    share: float
    rank: int
    reading: str
    effects: dict[str, Estimate] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"effects": {name: found.to_dict() for name, found in self.effects.items()}}


@dataclass(frozen=True)
class Attribution:
    """SHAP values of a predictive model, most important column first. They describe no action's effect.

    `scale` labels them, such as "log-odds of churned = Yes". On that scale a row's values and `base_value`
    add up to its prediction, to within `additivity_error`. `skill` is the share of the held-out loss of a
    constant prediction that the model removes. `values` has a row per explained record, indexed from 0, and
    a column per predictor; `lines` gives those records' lines. `note` says what was sampled, or why there is
    nothing.
    """

    columns: tuple[Importance, ...] = ()
    scale: str = ""
    base_value: float | None = None
    additivity_error: float | None = None
    skill: float | None = None
    rows: int = 0
    note: str | None = None
    values: pd.DataFrame = field(default_factory=pd.DataFrame)
    lines: pd.DataFrame = field(default_factory=pd.DataFrame)

    def to_dict(self) -> dict[str, Any]:
        return {
            "columns": [column.to_dict() for column in self.columns],
            "scale": self.scale,
            "base_value": self.base_value,
            "additivity_error": self.additivity_error,
            "skill": self.skill,
            "rows": self.rows,
            "note": self.note,
        }

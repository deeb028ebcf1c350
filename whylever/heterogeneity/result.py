"""What the heterogeneity stage returns. Gains are in the outcome's unit, signed so that more is better."""

from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from whylever.verdicts import Estimate


@dataclass(frozen=True)
class Segment:
    """The gain per changed row among the held-out rows that meet `rule`; the intervals hold jointly."""

    rule: str
    rows: int
    gain: Estimate

    def to_dict(self) -> dict[str, Any]:
        return {"rule": self.rule, "rows": self.rows, "gain": self.gain.to_dict()}


@dataclass(frozen=True)
class UpliftCurve:
    """The gain per row of the slice when the action is kept to a share of its rows, the best first.

    It is measured on `rows` held-out rows; `lower` and `upper` are pointwise. `area` is the mean height
    of `gains` over `at_random`: zero if the order is worthless.
    """

    shares: tuple[float, ...]
    gains: tuple[float, ...]
    lower: tuple[float, ...]
    upper: tuple[float, ...]
    at_random: tuple[float, ...]
    area: Estimate
    rows: int

    def to_dict(self) -> dict[str, Any]:
        curves = ("shares", "gains", "lower", "upper", "at_random")
        listed = {name: list(getattr(self, name)) for name in curves}
        return listed | {"area": self.area.to_dict(), "rows": self.rows}


@dataclass(frozen=True)
class Variation:
    """Whether one action's gain differs between rows, and how.

    `p_value` tests that the gain per changed row is the same whatever the `columns`, corrected for the
    number of actions; it is None if there was no test, and `message` says why. `drivers` are the columns
    that show a difference on their own. `learner_scores` is each learner's held-out fall in squared
    error against one gain for all, so more is better. `rows` is the size of the sample that was used.
    """

    message: str
    found: bool = False
    p_value: float | None = None
    rows: int = 0
    columns: tuple[str, ...] = ()
    drivers: tuple[str, ...] = ()
    learner: str | None = None
    learner_scores: dict[str, float] = field(default_factory=dict)
    segments: tuple[Segment, ...] = ()
    uplift: UpliftCurve | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "found": self.found,
            "message": self.message,
            "p_value": self.p_value,
            "rows": self.rows,
            "columns": list(self.columns),
            "drivers": list(self.drivers),
            "learner": self.learner,
            "learner_scores": self.learner_scores,
            "segments": [segment.to_dict() for segment in self.segments],
            "uplift": self.uplift.to_dict() if self.uplift else None,
        }


@dataclass(frozen=True)
class Heterogeneity:
    """A `Variation` for each answered action.

    `predicted` has the features' rows and a column for each action whose gain was found to vary: the
    gain if that row is changed. `held_out` has the same columns on the rows kept for judging, each
    predicted by a model that did not see it.
    """

    actions: dict[str, Variation] = field(default_factory=dict)
    vintage: str | None = None
    predicted: pd.DataFrame = field(default_factory=pd.DataFrame)
    held_out: pd.DataFrame = field(default_factory=pd.DataFrame)

    def to_dict(self) -> dict[str, Any]:
        return {name: variation.to_dict() for name, variation in self.actions.items()}

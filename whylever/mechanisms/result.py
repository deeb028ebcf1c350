"""What the mechanisms stage returns."""

from dataclasses import dataclass, field
from typing import Any

from whylever.effects.result import Effect
from whylever.verdicts import Check, Estimate, Refusal


@dataclass(frozen=True)
class Wiring:
    """One mechanism, for drawing. `cyclic` says that it lies on a feedback loop."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    cyclic: bool = False


@dataclass(frozen=True)
class MeasuredArm:
    """Rows in which the action really was taken: their mean outcome, and its change from the controls."""

    arm: str
    rows: int
    mean: Estimate
    change: Estimate

    def to_dict(self) -> dict[str, Any]:
        return {
            "arm": self.arm,
            "rows": self.rows,
            "mean": self.mean.to_dict(),
            "change": self.change.to_dict(),
        }


@dataclass(frozen=True, kw_only=True)
class MechanismAnswer(Effect):
    """An effect whose `plan.lever` is a mechanism, and so no column. It has no per-row scores.

    `predicted` is the mean outcome under the action, and `value` its change from the observed mean.
    `effective_rows` is the number of rows that the policy rests on; None if it needs none.
    """

    theorem: str
    predicted: Estimate
    effective_rows: float | None = None
    measured: MeasuredArm | None = None

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "mechanism": self.plan.lever,
            "theorem": self.theorem,
            "predicted": self.predicted.to_dict(),
            "effective_rows": self.effective_rows,
            "measured": self.measured.to_dict() if self.measured else None,
        }


@dataclass(frozen=True)
class MechanismAnswers:
    """Every mechanism action's answer or refusal, in the spec's order; empty if the spec has none.

    `checks` holds those of every action, refused ones too. `wiring` and `hidden` are the hypergraph.
    `outcome_mean` is over the rows that the answers were learnt from: the controls, if there are arms.
    """

    actions: dict[str, MechanismAnswer | Refusal] = field(default_factory=dict)
    checks: tuple[Check, ...] = ()
    wiring: dict[str, Wiring] = field(default_factory=dict)
    hidden: tuple[str, ...] = ()
    outcome_mean: float | None = None

    @property
    def answered(self) -> dict[str, MechanismAnswer]:
        return {name: found for name, found in self.actions.items() if isinstance(found, MechanismAnswer)}

    def to_dict(self) -> dict[str, Any]:
        return {name: found.to_dict() for name, found in self.actions.items()}

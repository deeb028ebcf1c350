"""What identification hands to estimation and to the report."""

from dataclasses import dataclass, replace
from typing import Any

from whylever.expressions.tree import Expression
from whylever.spec.actions import Strategy
from whylever.verdicts import Check, Refusal


@dataclass(frozen=True)
class Plan:
    """One valid way to learn a lever's effect on the outcome.

    `adjustment` is what the strategy conditions on: the back-door set, the covariates of a front door,
    or those of a conditional instrument. `alternatives` lists other valid back-door sets.
    """

    strategy: Strategy
    lever: str
    outcome: str
    adjustment: tuple[str, ...] = ()
    alternatives: tuple[tuple[str, ...], ...] = ()
    mediators: tuple[str, ...] = ()
    instrument: str | None = None
    estimand_text: str = ""
    estimand_latex: str = ""
    assumptions: tuple[str, ...] = ()
    derivation: tuple[str, ...] = ()
    estimand: Expression | None = None

    def stating(self, estimand: Expression, text: str, latex: str) -> "Plan":
        """This plan with its estimand, written as equal to the quantity that `text` and `latex` name."""
        return replace(
            self,
            estimand=estimand,
            estimand_text=f"{text} = {estimand}",
            estimand_latex=f"{latex} = {estimand.to_latex()}",
        )

    def to_dict(self) -> dict[str, Any]:
        return {
            "strategy": self.strategy,
            "adjustment": list(self.adjustment),
            "alternatives": [list(names) for names in self.alternatives],
            "mediators": list(self.mediators),
            "instrument": self.instrument,
            "estimand": {"text": self.estimand_text, "latex": self.estimand_latex},
            "assumptions": list(self.assumptions),
            "derivation": list(self.derivation),
        }


@dataclass(frozen=True)
class Identification:
    """Each action is in `plans`, with the one that answers it first, or in `refusals`."""

    plans: dict[str, tuple[Plan, ...]]
    refusals: dict[str, Refusal]
    checks: tuple[Check, ...]

    def to_dict(self) -> dict[str, Any]:
        plans = {name: {"plans": [plan.to_dict() for plan in found]} for name, found in self.plans.items()}
        return plans | {name: refusal.to_dict() for name, refusal in self.refusals.items()}

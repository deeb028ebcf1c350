"""What identification hands to estimation and to the report."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class Identification:
    """Each action is in `plans`, with the one that answers it first, or in `refusals`."""

    plans: dict[str, tuple[Plan, ...]]
    refusals: dict[str, Refusal]
    checks: tuple[Check, ...]

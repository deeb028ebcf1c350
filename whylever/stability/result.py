"""What a bootstrap replicate, and the summary of many, return."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from whylever.verdicts import Check, Estimate


@dataclass(frozen=True)
class Replicate:
    """The conclusions on one resample of a slice.

    `refused` gives the reason for each action that the slice answers and this resample does not.
    `ranking` has the best first. `fairness` has verdicts by sensitive column and then by subject.
    """

    number: int
    estimates: dict[str, float] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)
    ranking: tuple[str, ...] = ()
    fairness: dict[str, dict[str, str]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return dict(TypeAdapter(Replicate).dump_python(self, mode="json"))


@dataclass(frozen=True)
class ActionStability:
    """`same_sign` and `first` are shares of all the replicates, those that refused the action included.

    `bootstrap` is the slice's estimate with an interval from the spread of `estimates`, if there are two.
    """

    estimates: tuple[float, ...]
    refused: int
    same_sign: float
    first: float | None = None
    bootstrap: Estimate | None = None


@dataclass(frozen=True)
class Stability:
    """`fairness` is the share of replicates that repeat each verdict, by sensitive column and subject."""

    replicates: int
    actions: dict[str, ActionStability]
    fairness: dict[str, dict[str, float]]
    checks: tuple[Check, ...]

    def to_dict(self) -> dict[str, Any]:
        return dict(TypeAdapter(Stability).dump_python(self, mode="json"))

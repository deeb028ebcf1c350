"""What the fairness stage returns."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from whylever.verdicts import Estimate

GapVerdict = Literal["narrows", "widens", "no_clear_change", "not_judged"]
RatioVerdict = Literal["below", "above", "unclear"]


@dataclass(frozen=True)
class GroupImpact:
    """The share of a group that receives an action, its gain per member, and its mean outcome."""

    rows: int
    receives: Estimate
    before: Estimate
    gain: Estimate | None = None
    after: Estimate | None = None


@dataclass(frozen=True)
class Impact:
    """How one action, or the policy, falls on the groups of one sensitive column.

    `between` names the groups that are best and worst off today. The gaps are the first's lead over the
    second in the outcome, signed by the goal; a negative `gap_after` means that they swap places.
    `receipt_gap` is the widest difference between groups in the share that receives.
    """

    verdict: GapVerdict
    message: str
    groups: dict[str, GroupImpact]
    receipt_gap: float
    between: tuple[str, str]
    gap_before: Estimate
    gap_after: Estimate | None = None
    gap_change: Estimate | None = None


@dataclass(frozen=True)
class Ratio:
    """The lowest group's rate over the highest's; `verdict` sets its interval against four fifths."""

    value: Estimate
    lowest: str
    highest: str
    verdict: RatioVerdict


@dataclass(frozen=True)
class Context:
    """Figures on a binary outcome as it stands, which are the same whatever the action.

    `adverse` compares the rates of the outcome that the goal avoids, and `favourable` those of the other.
    `equalized_odds` is the widest gap in true or false positive rates of an out-of-fold prediction,
    made on `predicted_rows` rows.
    """

    message: str
    adverse: Ratio | None = None
    favourable: Ratio | None = None
    equalized_odds: Estimate | None = None
    predicted_rows: int = 0


@dataclass(frozen=True)
class ColumnFairness:
    """One sensitive column. `too_small` gives the rows of each group that is left out."""

    message: str
    rows: dict[str, int]
    too_small: dict[str, int] = field(default_factory=dict)
    actions: dict[str, Impact] = field(default_factory=dict)
    policy: Impact | None = None
    context: Context | None = None


@dataclass(frozen=True)
class Fairness:
    """`message` says why `columns` is empty, if it is."""

    columns: dict[str, ColumnFairness] = field(default_factory=dict)
    message: str = ""

    def to_dict(self) -> dict[str, Any]:
        return dict(TypeAdapter(Fairness).dump_python(self, mode="json"))

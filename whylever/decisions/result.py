"""What the decisions stage returns.

Gains are in the outcome's unit and signed so that more is better. Costs and net benefits are in money.
All three are per row of the slice, unless a name says `total`.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

import pandas as pd
from pydantic import TypeAdapter

from whylever.verdicts import Estimate

Measure = Literal["net_benefit", "gain_per_cost", "gain"]
Verdict = Literal["recommended", "harms", "no_evidence", "costs_too_much", "doubtful", "not_ranked"]


@dataclass(frozen=True)
class Tipping:
    """How much hidden confounding would change the decision.

    Each figure is the share of the unexplained variance of both lever and outcome that a confounder
    must explain: `to_withdraw` for the action to lose its recommendation, and `to_overtake` for `rival`,
    the next recommended action, to pass it.
    """

    message: str
    to_withdraw: float
    to_overtake: float | None = None
    rival: str | None = None


@dataclass(frozen=True)
class Choice:
    """One answered action as an option. `why` gives the verdict's reason in words.

    `rank` follows the slice's measure alone, so an action that is not recommended has one too.
    `tied_with` names the actions that the data cannot tell from this one.
    """

    verdict: Verdict
    why: str
    rank: int | None = None
    tied_with: tuple[str, ...] = ()
    probability_best: float | None = None
    gain: Estimate | None = None
    cost: Estimate | None = None
    net_benefit: Estimate | None = None
    gain_per_cost: Estimate | None = None
    risk_adjusted: Estimate | None = None
    tipping: Tipping | None = None

    @property
    def recommended(self) -> bool:
        return self.verdict == "recommended"

    def to_dict(self) -> dict[str, Any]:
        """The keys that join the action's own in the `--json` document."""
        details = TypeAdapter(Choice).dump_python(self, mode="json", exclude={"rank"})
        return {"recommended": self.recommended, "rank": self.rank, "decision": details}


@dataclass(frozen=True)
class PolicyValue:
    """What one way of handing out the actions yields, on held-out rows."""

    gain: Estimate
    cost: float
    net_benefit: Estimate | None
    share_treated: float


@dataclass(frozen=True)
class PolicyRule:
    """One leaf of the rule tree: of the `rows` that meet every condition, `treated` get `action`."""

    conditions: tuple[str, ...]
    action: str | None
    rows: int
    treated: int


@dataclass(frozen=True)
class ParityPrice:
    """The widest gap between groups in the share treated, without and with the constraint.

    `price` is the gain per row that the constraint gives up.
    """

    column: str
    within: float
    gap_without: float
    gap_with: float
    price: Estimate


@dataclass(frozen=True)
class Policy:
    """Who gets which action within the budget.

    `values` has "policy" (the list per row), "rules" (the tree), "random" (the same budget spent
    blindly) and "all" (the best single action for everyone, whatever it costs). `over_random` is the
    policy's gain less that of "random". `targeted` is false where no gain was found to vary.
    It is `recommended` if its net benefit, or its gain where the outcome has no value, is clearly positive.
    """

    message: str
    budget: float
    total_cost: float
    treated: dict[str, int]
    targeted: bool
    columns: tuple[str, ...]
    rules: tuple[PolicyRule, ...]
    values: dict[str, PolicyValue]
    over_random: Estimate
    held_out_rows: int
    parity: ParityPrice | None = None
    recommended: bool = False


@dataclass(frozen=True)
class Decisions:
    """A `Choice` for each answered action, in the spec's order.

    `best` is the highest-ranked recommended action; `tied` names the others that are as good, for all
    the data can tell. With no `best`, the advice is the policy if that is recommended, and else to do
    nothing. `policy_note` says why there is no policy, if there is none.

    With a policy, `assignments` has the features' rows: their identifiers, `line`, `action` (empty for
    none), `predicted_gain` and `cost`. `policy_scores` has the held-out rows: `row`, a position in the
    features, and `gain`, a noisy, unbiased signal of what the policy gains there.
    """

    actions: dict[str, Choice]
    message: str
    ranked_by: Measure = "gain"
    best: str | None = None
    tied: tuple[str, ...] = ()
    probability_nothing_best: float | None = None
    weights: dict[str, float] = field(default_factory=dict)
    policy: Policy | None = None
    policy_note: str | None = None
    assignments: pd.DataFrame = field(default_factory=pd.DataFrame)
    policy_scores: pd.DataFrame = field(default_factory=pd.DataFrame)

    @property
    def ranking(self) -> tuple[str, ...]:
        ranks = {name: choice.rank for name, choice in self.actions.items() if choice.rank}
        return tuple(sorted(ranks, key=ranks.__getitem__))

    @property
    def advises_policy(self) -> bool:
        return self.policy is not None and self.policy.recommended

    def to_dict(self) -> dict[str, Any]:
        """The slice's decision. Each action's own keys come from `Choice.to_dict`."""
        return {
            "message": self.message,
            "ranked_by": self.ranked_by,
            "ranking": list(self.ranking),
            "best": self.best,
            "tied": list(self.tied),
            "probability_nothing_best": self.probability_nothing_best,
            "weights": self.weights,
            "policy": TypeAdapter(Policy).dump_python(self.policy, mode="json") if self.policy else None,
            "policy_note": self.policy_note,
        }

"""The fact sheet: what one slice of a `run --json` document lets a text say.

Only `actions`, with each one's `status` and `estimate`, is needed. Every other key is used when present.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, model_validator

from whylever.errors import InputError
from whylever.wording import PROBABILITY, STRATEGIES

FAIRNESS = "fairness"
PLACEBO = "placebo"
UNNAMED_OUTCOME = "the outcome"
# Failed checks that point to a bias in the estimate.
BIASES = ("graph_fit", "negative_control")
# What a failed check means to a manager. Any other check is given in its own message.
WORRIES = {
    "balance": "the rows that are compared are not well balanced",
    "effective_sample": "the effective sample is small",
    "negative_control": "a negative control failed, which points to a hidden cause",
    "graph_fit": "the data contradict the assumed graph",
    "refuters": "a stress test failed",
    "linearity": "the response is not the straight line that was assumed",
}


class _Facts(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, given: Any) -> Any:
        is_mapping = isinstance(given, Mapping)
        return {key: value for key, value in given.items() if value is not None} if is_mapping else given


class Amount(_Facts):
    estimate: float | None = None
    interval: tuple[float, float] | None = None

    @property
    def could_be_zero(self) -> bool:
        return self.interval[0] <= 0 <= self.interval[1] if self.interval else not self.estimate


class Tipping(_Facts):
    message: str


class DecisionFacts(_Facts):
    """`cost` and `net_benefit` are per row of the slice."""

    verdict: str = ""
    why: str = ""
    tied_with: tuple[str, ...] = ()
    cost: Amount | None = None
    net_benefit: Amount | None = None
    tipping: Tipping | None = None


class _PolicyValue(_Facts):
    gain: Amount
    net_benefit: Amount | None = None


class _PolicyValues(_Facts):
    policy: _PolicyValue


class PolicyFacts(_Facts):
    """`treated` counts the rows that get each action. The values are per row of the slice."""

    recommended: bool = False
    targeted: bool = False
    treated: dict[str, int]
    values: _PolicyValues


class _Advice(_Facts):
    policy: PolicyFacts | None = None


class _Evidence(_Facts):
    strategies: dict[str, Amount] = {}


class ActionFacts(Amount):
    status: Literal["estimated", "refused"]
    lever: str = ""
    lever_label: str = ""
    label: str = ""
    description: str = ""
    strategy: str = ""
    population: str = "all"
    population_rows: int | None = None
    units: str = ""
    randomized: bool = False
    warnings: tuple[str, ...] = ()
    groups: dict[str, dict[str, Amount]] = {}
    gain: Amount | None = None
    cost: float | None = None
    recommended: bool | None = None
    rank: int | None = None
    decision: DecisionFacts = DecisionFacts()
    evidence: _Evidence = _Evidence()
    reason: str = ""
    message: str = ""
    next_step: str = ""

    @property
    def refused(self) -> bool:
        return self.status == "refused"

    @property
    def null(self) -> bool:
        """Answered, but with no evidence of an effect."""
        return not self.refused and (self.could_be_zero or PLACEBO in self.warnings)

    @property
    def clear(self) -> bool:
        return not self.refused and not self.null

    @property
    def may_be_biased(self) -> bool:
        return any(name in BIASES for name in self.warnings)

    @property
    def second_opinions(self) -> dict[str, Amount]:
        """What the other strategies found, under their names in words."""
        found: dict[str, Amount] = {}
        for label, amount in self.evidence.strategies.items():
            if (strategy := label.split(" ")[0].rstrip(",")) in STRATEGIES and amount.interval:
                whom = ", for those whom it moves," if label.endswith("for compliers") else ""
                found.setdefault(STRATEGIES[strategy] + whom, amount)
        return found

    @property
    def passed_up(self) -> bool:
        """Weighed and not recommended. An action that only judges what was done is not weighed."""
        is_weighed = self.rank is not None or self.decision.verdict not in ("", "not_ranked")
        return self.recommended is False and (is_weighed or self.null)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.refused and self.estimate is None:
            raise ValueError("an estimated action needs an 'estimate'")
        return self


class OutcomeFacts(_Facts):
    column: str = ""
    label: str = ""
    units: str | None = None
    goal: Literal["increase", "decrease"] | None = None
    value: float | None = None
    mean: float | None = None


class CheckFacts(_Facts):
    name: str
    passed: bool = True
    action: str | None = None
    message: str = ""


class LabelFacts(_Facts):
    row: str = "row"
    rows: str = "rows"
    money: str = ""


class GraphFacts(_Facts):
    edges: tuple[str, ...] = ()


class _Verdict(_Facts):
    verdict: str = ""
    message: str = ""


class _Context(_Facts):
    message: str = ""
    adverse: _Verdict = _Verdict()
    favourable: _Verdict = _Verdict()


class _ColumnFairness(_Facts):
    actions: dict[str, _Verdict] = {}
    policy: _Verdict = _Verdict()
    context: _Context = _Context()


class FairnessFacts(_Facts):
    columns: dict[str, _ColumnFairness] = {}


@dataclass(frozen=True)
class Caveat:
    """A failed check or a fairness flag, on one action or on the whole slice."""

    name: str
    action: str | None
    message: str


class FactSheet(_Facts):
    domain: str = ""
    vintage: str = ""
    rows: int | None = Field(default=None, validation_alias=AliasChoices("rows_used", "rows"))
    actions: dict[str, ActionFacts]
    checks: tuple[CheckFacts, ...] = ()
    graph: GraphFacts = GraphFacts()
    outcome: OutcomeFacts = OutcomeFacts()
    labels: LabelFacts = LabelFacts()
    simulated: bool = False
    fairness: FairnessFacts = FairnessFacts()
    decision: _Advice = _Advice()
    entry: dict[str, Any] = Field(default={}, repr=False)

    @property
    def answered(self) -> dict[str, ActionFacts]:
        return {name: action for name, action in self.actions.items() if not action.refused}

    @property
    def refusals(self) -> dict[str, ActionFacts]:
        return {name: action for name, action in self.actions.items() if action.refused}

    @property
    def recommended(self) -> list[str]:
        """The recommended actions, best first."""
        names = [name for name, action in self.actions.items() if action.recommended and action.clear]
        return sorted(names, key=lambda name: self.actions[name].rank or len(self.actions))

    @property
    def policy(self) -> PolicyFacts | None:
        """The budgeted policy, if it is recommended."""
        policy = self.decision.policy
        return policy if policy and policy.recommended else None

    @property
    def policy_effect(self) -> Amount | None:
        """The change in the outcome that a recommended policy makes, over the whole slice."""
        return self.as_change(self.policy.values.policy.gain) if self.policy else None

    def as_change(self, gain: Amount) -> Amount:
        """A gain, of which more is better, as a change in the outcome."""
        low, high = sorted(bound * self.good_sign for bound in gain.interval or (0, 0))
        return Amount(estimate=(gain.estimate or 0.0) * self.good_sign, interval=(low, high))

    @property
    def outcome_name(self) -> str:
        return self.outcome.label or self.outcome.column or UNNAMED_OUTCOME

    @property
    def units(self) -> str | None:
        """The unit of the changes: empty if the outcome has none, and None if the document does not say."""
        return next((action.units for action in self.actions.values() if action.units), self.outcome.units)

    @property
    def may_be_probability(self) -> bool:
        if self.units is None:
            return all(abs(action.estimate or 0) < 1 for action in self.actions.values())
        return self.units == PROBABILITY

    @property
    def good_sign(self) -> int:
        """The sign of a welcome change, from the goal or else from what is recommended; 0 if unknown."""
        if self.outcome.goal:
            return 1 if self.outcome.goal == "increase" else -1
        return next((1 if (self.actions[name].estimate or 0) > 0 else -1 for name in self.recommended), 0)

    @cached_property
    def caveats(self) -> tuple[Caveat, ...]:
        """What a text may not drop, besides the refusals. A refusal stands for the checks behind it."""
        failed = [
            Caveat(check.name, check.action, check.message) for check in self.checks if not check.passed
        ]
        warned = [Caveat(name, key, "") for key, action in self.answered.items() for name in action.warnings]
        found: dict[tuple[str, str | None], Caveat] = {}
        for caveat in (*failed, *(flag for _, flag in self.fairness_flags()), *warned):
            if self.answered and caveat.action not in self.refusals:
                found.setdefault((caveat.name, caveat.action), caveat)
        return tuple(found.values())

    def fairness_flags(self) -> Iterator[tuple[str, Caveat]]:
        """Each flag, after the sensitive column that raises it."""
        for name, column in self.fairness.columns.items():
            for action, impact in (*column.actions.items(), (None, column.policy)):
                if impact.verdict == "widens":
                    yield name, Caveat(FAIRNESS, action, impact.message)
            if "below" in (column.context.adverse.verdict, column.context.favourable.verdict):
                yield name, Caveat(FAIRNESS, None, column.context.message)


def read_sheet(entry: Mapping[str, Any]) -> FactSheet:
    """The fact sheet of one entry of "slices". A narrative in it is a claim, not a fact, and is left out."""
    facts = {key: value for key, value in entry.items() if key != "narrative"}
    try:
        return FactSheet.model_validate(facts | {"entry": facts})
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise InputError(f"{place}: {fault['msg']}. Give the output of `whylever run --json`.") from None


def read_sheets(document: Any) -> list[FactSheet]:
    """The fact sheets of a whole `run --json` document, or of one of its slices.

    A slice whose run failed has no result, not even a refusal, and so has no sheet.
    """
    entries = document.get("slices", [document]) if isinstance(document, Mapping) else None
    if not isinstance(entries, list) or not entries or not all(isinstance(one, Mapping) for one in entries):
        raise InputError("the document has no slices. Give the output of `whylever run --json`.")
    finished = [entry for entry in entries if entry.get("status") not in ("failed", "unusable")]
    if not finished:
        cause = entries[0].get("error") or entries[0]["status"]
        raise InputError(f"the run failed, so there is no result to check. Mend it and run again: {cause}")
    return [read_sheet(entry) for entry in finished]

"""A reviewer's approval or rejection of a recommendation, tied to the result that they saw."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal

from whylever.decisions.result import Decisions
from whylever.errors import InputError, suggest

REVIEW_FORMAT = 1
# What a review of the policy has as its `action`.
POLICY = "the budgeted policy"

Ruling = Literal["approved", "rejected"]


@dataclass(frozen=True)
class Review:
    """`hashes` holds those of the spec, the data and the code, and the seed: together they fix the result."""

    action: str
    ruling: Ruling
    by: str
    reason: str
    at: str
    hashes: dict[str, str]
    format: int = REVIEW_FORMAT

    def __post_init__(self) -> None:
        if self.format > REVIEW_FORMAT:
            raise InputError(f"A review has format {self.format}, from a later release. Upgrade whylever.")

    def status(self, hashes: Mapping[str, str]) -> Ruling | Literal["void"]:
        """The ruling, or "void" if the current result, which has `hashes`, is not the one reviewed."""
        return self.ruling if self.hashes == dict(hashes) else "void"

    def to_dict(self, hashes: Mapping[str, str]) -> dict[str, Any]:
        return asdict(self) | {"status": self.status(hashes)}


def review(
    decisions: Decisions,
    hashes: Mapping[str, str],
    *,
    approve: bool,
    by: str,
    reason: str,
    action: str | None = None,
    policy: bool = False,
) -> Review:
    """Rule on a recommended action or policy; by default, on the best action, or else on the policy."""
    if not by.strip() or not reason.strip():
        raise InputError("A review needs the reviewer's name and a reason.")
    if not hashes:
        raise InputError("This result has no hashes, so a review cannot be tied to it. Use `whylever run`.")
    if policy and action:
        raise InputError("A review rules on one thing. Give --action or --policy, not both.")
    on_policy = policy or (decisions.advises_policy and not (action or decisions.best))
    subject = _recommended_policy(decisions) if on_policy else _recommended_action(decisions, action)
    at = datetime.now(UTC).isoformat(timespec="seconds")
    ruling: Ruling = "approved" if approve else "rejected"
    return Review(subject, ruling, by.strip(), reason.strip(), at, dict(hashes))


def _recommended_policy(decisions: Decisions) -> str:
    if not decisions.advises_policy:
        why = decisions.policy.message if decisions.policy else decisions.policy_note or ""
        raise InputError(f"No policy is recommended, so there is none to review. {why}".strip())
    return POLICY


def _recommended_action(decisions: Decisions, action: str | None) -> str:
    action = action or decisions.best
    if action is None:
        raise InputError(f"There is no recommendation to review. {decisions.message}")
    if action not in decisions.actions:
        raise InputError(f"{action!r} is not an answered action. {suggest(action, decisions.actions)}")
    if not decisions.actions[action].recommended:
        instead = " The budgeted policy is recommended: use --policy." if decisions.advises_policy else ""
        raise InputError(
            f"{action!r} is not recommended, so it has no review. {decisions.actions[action].why}{instead}"
        )
    return action

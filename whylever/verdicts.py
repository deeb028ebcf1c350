"""The small results that every stage shares: an estimate, a check and a refusal."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Estimate:
    """A number with its 95% interval."""

    estimate: float
    interval: tuple[float, float]
    standard_error: float

    @property
    def excludes_zero(self) -> bool:
        return self.interval[0] > 0 or self.interval[1] < 0

    def times(self, factor: float) -> "Estimate":
        """The same estimate in another unit, or with the other sign."""
        low, high = sorted(bound * factor for bound in self.interval)
        return Estimate(self.estimate * factor, (low, high), self.standard_error * abs(factor))

    def to_dict(self) -> dict[str, Any]:
        return {"estimate": self.estimate, "interval": list(self.interval)}


@dataclass(frozen=True)
class Check:
    """One finding about a slice, or about one of its actions.

    A failed blocking check refuses; any other failed check is a warning. A check that had nothing
    to test passes, with `tested` false, so that silence is never shown as evidence.
    """

    name: str
    passed: bool
    message: str
    action: str | None = None
    blocking: bool = False
    tested: bool = True

    def to_dict(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "action": self.action,
            "passed": self.passed,
            "message": self.message,
            "blocking": self.blocking,
            "tested": self.tested,
        }


@dataclass(frozen=True)
class Refusal:
    """Why a question has no answer here, and what would give it one. It holds no number."""

    reason: str
    message: str
    next_step: str
    witness: str | None = None

    def to_dict(self) -> dict[str, Any]:
        witness = {"witness": self.witness} if self.witness else {}
        return {
            "status": "refused",
            "reason": self.reason,
            "message": self.message,
            "next_step": self.next_step,
            **witness,
        }

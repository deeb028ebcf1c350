"""The figures behind an action's checks."""

from dataclasses import asdict, dataclass, field
from typing import Any

from whylever.verdicts import Estimate, Refusal


@dataclass(frozen=True)
class Balance:
    """A covariate's largest standardized difference, before and after weighting."""

    column: str
    before: float
    after: float


@dataclass(frozen=True)
class Placebo:
    """The effects of stand-ins that cannot matter, and how often they look as strong as the lever."""

    estimates: tuple[float, ...]
    p_value: float


@dataclass(frozen=True)
class Bound:
    """The estimate, had a hidden confounder `multiple` times as strong as `benchmark` been adjusted for."""

    benchmark: str
    multiple: float
    r2_lever: float
    r2_outcome: float
    adjusted: Estimate


@dataclass(frozen=True)
class Sensitivity:
    """Omitted-variable bias, after Cinelli and Hazlett.

    A confounder that explains the shares `r2_lever` and `r2_outcome` of what is left of each can bias the
    estimate by up to `bias_scale * sqrt(r2_outcome * r2_lever / (1 - r2_lever))`. The robustness values
    are the equal shares that bring the estimate, or its interval, to zero. Neither is a pass mark.
    """

    bias_scale: float
    partial_r2: float
    robustness_value: float
    robustness_value_interval: float
    bounds: tuple[Bound, ...] = ()


@dataclass(frozen=True)
class Refutation:
    """One of DoWhy's refuters, with what it tests and its verdict in words."""

    name: str
    passed: bool
    message: str


@dataclass(frozen=True)
class Evidence:
    """`strategies` holds the other valid ones by label; `seeds` and `learners`, the estimate's spread."""

    effective_rows: float | None = None
    unsupported_share: float | None = None
    first_stage_f: float | None = None
    balance: tuple[Balance, ...] = ()
    placebo: Placebo | None = None
    negative_controls: dict[str, Estimate] = field(default_factory=dict)
    strategies: dict[str, Estimate | Refusal] = field(default_factory=dict)
    seeds: tuple[float, ...] = ()
    learners: dict[str, float] = field(default_factory=dict)
    sensitivity: Sensitivity | None = None
    refutations: tuple[Refutation, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {
            "effective_rows": self.effective_rows,
            "unsupported_share": self.unsupported_share,
            "first_stage_f": self.first_stage_f,
            "placebo_p_value": self.placebo.p_value if self.placebo else None,
            "negative_controls": {name: found.to_dict() for name, found in self.negative_controls.items()},
            "strategies": {name: found.to_dict() for name, found in self.strategies.items()},
            "seeds": list(self.seeds),
            "learners": self.learners,
            "sensitivity": _as_lists(asdict(self.sensitivity)) if self.sensitivity else None,
            "refutations": [asdict(refutation) for refutation in self.refutations],
        }


def _as_lists(value: Any) -> Any:
    """Tuples as lists, so that the document equals itself once it has been through JSON."""
    if isinstance(value, dict):
        return {key: _as_lists(item) for key, item in value.items()}
    return [_as_lists(item) for item in value] if isinstance(value, tuple | list) else value

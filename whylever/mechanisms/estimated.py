"""An estimand's value on data, with all that qualifies it."""

from dataclasses import dataclass

from whylever.mechanisms.cost import EliminationPlan
from whylever.mechanisms.dataset import Levels
from whylever.mechanisms.support import PolicySupport, Support
from whylever.mechanisms.verdicts import Identified
from whylever.wording import span

MOST_LINES = 16


@dataclass(frozen=True)
class Estimated:
    """Exploratory: no locked spec stands behind it.

    Keys are tuples of values in the order of `variables`, which are sorted; a mean has the one key `()`.
    A point that rests on an empty stratum is absent. `interval` (95%) and `standard_error` are empty with
    no bootstrap, and `monte_carlo_error` with an exact method.
    """

    identified: Identified
    variables: tuple[str, ...]
    values: dict[Levels, float]
    interval: dict[Levels, tuple[float, float]]
    standard_error: dict[Levels, float]
    monte_carlo_error: dict[Levels, float]
    support: Support
    policy: PolicySupport | None
    plan: EliminationPlan
    method: str
    rows: int
    unit: str | None
    units: int

    def summary(self) -> str:
        """What the data cannot check comes first."""
        assumptions = self.identified.assumptions
        verdict = {True: "PASS", False: "FAIL"}
        lines = ["Not checked, since no data can check it (exploratory: no locked spec stands behind this):"]
        lines += [f"  {stated.code}: {stated.description}" for stated in assumptions if not stated.checkable]
        lines.append("Checked against the data:")
        lines += [
            f"  {stated.code}: {verdict[self.support.holds]}" for stated in assumptions if stated.checkable
        ]
        if not self.support.holds:
            lines.append(f"  {self.support.undefined} of {self.support.points} point(s) undefined")
            lines += [f"  ! {failure}" for failure in self.support.failures[:MOST_LINES]]
        if self.support.min_stratum_count is not None:
            lines.append(f"  The thinnest stratum read has {self.support.min_stratum_count} row(s)")
        if self.policy:
            lines += [f"  Policy support: {verdict[self.policy.holds]}", f"  {self.policy}"]
        unit = f"{self.units} values of {self.unit!r}" if self.unit else "each row, the most hopeful choice"
        lines += [
            f"Rows: {self.rows}. Unit of independence: {unit}.",
            f"Method: {self.method}. Exact cost: {self.plan.summary()}.",
            f"Estimand ({self.identified.theorem}): {self.identified.expression}",
            *(f"  {self._line(point)}" for point in list(self.values)[:MOST_LINES]),
        ]
        rest = len(self.values) - MOST_LINES
        return "\n".join([*lines, f"  and {rest} more, in `values`"] if rest > 0 else lines)

    def _line(self, point: Levels) -> str:
        name = ", ".join(f"{name}={value}" for name, value in zip(self.variables, point, strict=True))
        text = f"{name or 'mean'}: {self.values[point]:.6g}"
        if point in self.interval:
            text += f", 95% interval {span(self.values[point], self.interval[point], signed=False)}"
        if point in self.monte_carlo_error:
            text += f", Monte Carlo error {self.monte_carlo_error[point]:.2g}"
        return text

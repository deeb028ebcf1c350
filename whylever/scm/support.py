"""Whether the data hold rows like those that a what-if makes up."""

from dataclasses import dataclass

import numpy as np

from whylever.features.moves import Mask
from whylever.features.variable import Array
from whylever.scm.levels import LevelRegression
from whylever.scm.regression import Regression
from whylever.verdicts import Check
from whylever.wording import listed, percent

# A level is out of reach below this probability, or below a tenth of its share of the rows if that is less.
RARE_CHANCE = 0.01
# Any shift takes the most extreme rows past the range, so a mean tolerates this share of them.
TOLERATED_SHARE = 0.05
# A variable has no variation of its own when its context leaves less than this share of its variance.
DETERMINED_SHARE = 1e-6


@dataclass(frozen=True, eq=False)
class Support:
    """Where a variable's `values` lie, given the `context` columns that the mechanisms hold fixed."""

    model: Regression | LevelRegression
    context: Array
    values: Array

    @property
    def determined(self) -> bool:
        """Whether the variable never varies among rows with the same context."""
        if np.ptp(self.values) == 0:
            return True
        if isinstance(self.model, LevelRegression):
            chances = self.model.predict(self.context)[np.arange(len(self.values)), self.values.astype(int)]
            return bool(chances.min() > 0.9)
        residuals = self.values - self.model.predict(self.context)
        return bool(residuals.var() < DETERMINED_SHARE * self.values.var())

    def excludes(self, context: Array, values: Array) -> Mask:
        if isinstance(self.model, LevelRegression):
            codes = values.astype(int)
            shares = np.bincount(self.values.astype(int), minlength=self.model.count) / len(self.values)
            chances = self.model.predict(context)[np.arange(len(codes)), codes]
            return chances <= np.minimum(RARE_CHANCE, shares[codes] / 10)
        residuals = self.values - self.model.predict(self.context)
        return beyond(values, self.values) | beyond(values - self.model.predict(context), residuals)


def beyond(values: Array, seen: Array) -> Mask:
    return (values < seen.min()) | (values > seen.max())


def check_support(unsupported: dict[str, Mask], tolerated: float) -> Check:
    if not unsupported:
        return Check("support", True, "There are no data against which to judge the values.", tested=False)
    names = [repr(name) for name, rows in unsupported.items() if rows.any()]
    if not names:
        return Check("support", True, "Every new value lies within the data's support.")
    rows = np.logical_or.reduce(list(unsupported.values()))
    return Check(
        "support",
        bool(rows.mean() <= tolerated),
        f"In {rows.sum():,} of {len(rows):,} rows ({percent(rows.mean())}), the new value of {listed(names)} "
        "lies outside what the data hold for such a row. There the answer is an extrapolation.",
    )

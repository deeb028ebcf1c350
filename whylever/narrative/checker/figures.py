"""A figure as it is written, and the true values that it may stand for."""

import re
from dataclasses import dataclass
from typing import Literal

from whylever.narrative.checker.units import CURRENCIES

NUMBER = (
    r"(?:(?<![\w%)])[-−–+])?(?:[$€£¥₹] ?[-−+]?)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<!\w)(?=\.\d))(?:\.\d+)?"
    r"(?:[eE][-−+]?\d{1,3}(?!\d))?(?:(?:[kKmM]|bn)\b| (?:thousand|million|billion)\b)?"
)
_MULTIPLES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}
_PARTS = re.compile(r"(?P<digits>[\d,]*\.?\d+)(?:e(?P<power>[-+]?\d+))? ?(?P<multiple>[a-z]*)$")

# How far a round number may lie from the truth, as a share of it: 1,800 or "about 2,000" for 1,794.
ROUNDING = 0.05
HEDGED_ROUNDING = 0.12

Hedge = Literal["", "about", "under", "over"]


@dataclass(frozen=True)
class Figure:
    """`size` has no sign; `sign` is 0 unless one is written; `step` is the worth of the last digit.

    `unit` is "percentage points", "points", "percent", "basis points", "own" for the outcome's, a
    currency, a measure such as "day", or empty. `upto` is the other end of a range.
    """

    text: str
    size: float
    step: float
    sign: int = 0
    unit: str = ""
    hedge: Hedge = ""
    upto: "Figure | None" = None

    @property
    def value(self) -> float:
        return self.size * (self.sign or 1)

    @property
    def is_money(self) -> bool:
        return self.unit in CURRENCIES.values()

    @property
    def is_plain(self) -> bool:
        """A whole number with no sign and no unit."""
        return not self.unit and not self.sign and self.step >= 1

    @property
    def is_year(self) -> bool:
        return not self.unit and bool(re.fullmatch(r"(19|20)\d\d", self.text))

    def fits(self, truth: float) -> bool:
        """Whether a writer who knew `truth` could have rounded it to this figure. Signs are not compared."""
        truth = abs(truth)
        zeros = (
            len(digits := f"{self.size / self.step:.0f}") - len(digits.rstrip("0")) if self.step >= 1 else 0
        )
        share = HEDGED_ROUNDING if self.hedge else ROUNDING
        slack = max(self.step / 2, min(self.step * 10**zeros / 2, share * truth)) * (1 + 1e-6)
        if self.hedge and self.step < 1 and self.text.endswith(".5"):
            slack = 0.25
        if self.hedge and self.step >= 1 and round(self.size / self.step) % 10 == 5:
            slack = max(slack, min(2.5 * self.step, ROUNDING * truth))
        if self.is_money and self.step == 0.01 and round(self.size * 100) % 10 == 0:
            slack = 0.05
        reach = max(slack, min(self.step * 10**zeros, 0.3 * self.size))
        # "Over five" is not said of 4.6.
        tight = min(slack, 0.03 * self.size) if self.hedge in ("under", "over") else slack
        below, above = (reach if self.hedge == side else tight for side in ("under", "over"))
        return self.size - below <= truth <= self.size + above


def parse_figure(text: str) -> Figure:
    plain = text.lower().replace("−", "-").replace("–", "-")
    parts = _PARTS.search(plain)
    assert parts is not None
    digits = parts["digits"].replace(",", "")[:30]
    scale = 10.0 ** max(-300, min(200, int(parts["power"] or 0))) * _MULTIPLES.get(parts["multiple"], 1)
    lead = plain[: parts.start()]
    return Figure(
        text=text,
        size=float(digits) * scale,
        step=10.0 ** -len(digits.partition(".")[2]) * scale,
        sign=-1 if "-" in lead else 1 if "+" in lead else 0,
        unit=next((CURRENCIES[symbol] for symbol in lead if symbol in CURRENCIES), ""),
    )

"""Numbers, units and intervals in words, the same in the report, the narrative and the terminal.

`units` is an effect's own: "probability" for a binary outcome, whose changes read as percentage points.
"""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence

PROBABILITY = "probability"
MINUS = "−"
MOST_DECIMALS = 8

STRATEGIES = {
    "backdoor": "back-door adjustment",
    "frontdoor": "front-door adjustment",
    "instrument": "an instrument",
    "id": "the ID algorithm",
}

_POPULATIONS = {
    "all": "all {rows}",
    "treated": "the {rows} that had the action",
    "untreated": "the {rows} that did not have the action",
    "overlap": "the {rows} that could have gone either way",
    "compliers": "the {rows} that the instrument moves",
    "eligible": "the eligible {rows}",
}
_NO_ANSWERS = {
    "unlocked": "This spec is not approved, so there is no answer yet.",
    "unusable_input": "The spec or the table cannot be used as it is.",
}


def no_answer(reasons: Iterable[str]) -> str:
    """The headline of a slice whose actions were all refused, for these reasons."""
    return _NO_ANSWERS.get(next(iter(reasons), ""), "These data cannot answer the question.")


def number(value: float, *, signed: bool = False, decimals: int | None = None) -> str:
    """Such as "1,794" or "−0.0213": three significant digits at most, unless `decimals` is given."""
    if value == 0:
        return "0"
    places = _decimals(abs(value), digits=3) if decimals is None else decimals
    if places > MOST_DECIMALS or abs(value) >= 1e15:
        precision = min(max(places - _decimals(abs(value), digits=1), 2), 15)
        digits = f"{abs(value):.{precision}e}".replace("-", MINUS)
    else:
        digits = f"{abs(value):,.{places}f}"
        if decimals is None and "." in digits:
            digits = digits.rstrip("0").rstrip(".")
    if not digits.strip("0."):
        return digits
    return (MINUS if value < 0 else "+" if signed else "") + digits


def percent(share: float) -> str:
    """A share, which never rounds to none or to all unless it is."""
    if 0 < share < 0.001:
        return "under 0.1%"
    if 0.999 < share < 1:
        return "over 99.9%"
    return number(100 * share, decimals=1).removesuffix(".0") + "%"


def factor(units: str) -> float:
    """What turns a stored change into the number that is shown."""
    return 100.0 if units == PROBABILITY else 1.0


def unit_name(units: str) -> str:
    """The outcome is always named beside its change, so "units of spend" reads as "units"."""
    return "percentage points" if units == PROBABILITY else re.sub(r"(?s)^(units|levels) of .*", r"\1", units)


def figures(
    estimate: float, interval: Sequence[float], units: str = "", *, signed: bool = True
) -> tuple[str, str, str]:
    """An estimate and its two bounds, to the one precision that the interval's width supports."""
    point, low, high = (value * factor(units) for value in (estimate, *interval))
    places = _decimals(high - low or abs(point), digits=2)
    # A bound that rounds to zero would hide on which side of zero the interval lies.
    nearest = min((abs(bound) for bound in (low, high) if bound), default=0.0)
    places = max(places, min(_decimals(nearest, digits=1), places + 2), 1 if units == PROBABILITY else 0)
    point_text, low_text, high_text = (
        number(value, signed=signed, decimals=places) for value in (point, low, high)
    )
    return point_text, low_text, high_text


def change(estimate: float, interval: Sequence[float], units: str = "", *, signed: bool = True) -> str:
    """Such as "−2.1 percentage points", rounded as its interval is."""
    return f"{figures(estimate, interval, units, signed=signed)[0]} {unit_name(units)}".strip()


def span(estimate: float, interval: Sequence[float], units: str = "", *, signed: bool = True) -> str:
    """Such as "−3.0 to −1.2"."""
    return " to ".join(figures(estimate, interval, units, signed=signed)[1:])


def change_with_interval(
    estimate: float, interval: Sequence[float], units: str = "", *, signed: bool = True
) -> str:
    """Such as "−2.1 percentage points (95% interval −3.0 to −1.2)"."""
    point, bounds = (words(estimate, interval, units, signed=signed) for words in (change, span))
    return f"{point} (95% interval {bounds})"


def level(value: float, units: str = "") -> str:
    """A value of the outcome, as opposed to a change in it: "43.1%" or "5,300 dollars"."""
    return percent(value) if units == PROBABILITY else f"{number(value)} {units}".strip()


def move(verb: str, label: str, amount: float | str, units: str = "", versus: str | None = None) -> str:
    """One of the spec's five changes to a column, such as "lower price by 5 euros"."""
    if verb == "scale":
        return f"{'raise' if float(amount) > 1 else 'lower'} {label} by {100 * abs(float(amount) - 1):.6g}%"
    size = f"{abs(float(amount)):,.10g}" if verb == "shift" else str(amount)
    dose = f"{size} {singular(units) if size == '1' else units}".rstrip()
    if verb == "shift":
        return f"{'raise' if float(amount) > 0 else 'lower'} {label} by {dose}"
    if verb == "set":
        return f"set {label} to {dose}" + ("" if versus is None else f" instead of {versus}")
    return f"cap {label} at {dose}" if verb == "cap" else f"raise {label} to at least {dose}"


def singular(units: str) -> str:
    """A unit after the number 1. Anything but a plain plural, such as "ms" or "inches", is left alone."""
    return re.sub(r"(?<=[a-z]{3})(?<![sui])(?<![hi]e)s$", "", units)


def money(amount: str, currency: str) -> str:
    """A written amount with its currency: "−$1,200", but "1,200 euros"."""
    digits = amount.lstrip(f"+{MINUS}")
    if len(currency) != 1 or unicodedata.category(currency) != "Sc":
        return f"{amount} {singular(currency) if digits == '1' else currency}".strip()
    return amount.removesuffix(digits) + currency + digits


def counting_order(name: str) -> str:
    """A sort key that puts `m9` before `m10`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name)


def population(name: str, rows: str = "rows") -> str:
    """Whom an effect is about; `rows` is what the spec calls them."""
    return _POPULATIONS[name].format(rows=rows) if name in _POPULATIONS else name


def listed(names: Iterable[str], most: int = 8) -> str:
    """Such as "a, b and c", cut short after `most`."""
    items = list(names)
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capitalized(text: str) -> str:
    """With a capital first, unless the first word has its own spelling, as "iPhone" has."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text


def _decimals(size: float, digits: int) -> int:
    return max(0, digits - 1 - math.floor(math.log10(size))) if size > 0 else 0

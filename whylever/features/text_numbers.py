"""Text that did not read as numbers: is it a set of levels, dates, or numbers with a fault?"""

import numpy as np
import pandas as pd

from whylever.errors import InputError
from whylever.features.variable import Array
from whylever.spec.columns import Column
from whylever.tables.numbers import WrittenNumbers, locate

# Above this share of numbers, the other cells of an untyped column are taken for mistakes.
NUMBER_SHARE = 0.8
UNIQUE_SHARE = 0.9
FEWEST_MEASURES = 20

_DATE = r"\d{4}-\d\d-\d\d(?:[T ].*)?"
_MONTH = r"(?i:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\pL*\.?"
_WORDED_DATE = rf"(?:\d\d?\.?[ -]?{_MONTH}|{_MONTH} \d\d?\b),?[ -]?\d{{2,4}}"
_LOCAL_DATE = rf"^(?:\d+[/.]\d\d?[/.]\d+|\d\d?-\d\d?-\d{{4}}|{_WORDED_DATE})\b"
_WITH_UNIT = r"^-?\d[\d.,]* ?\pL[\pL ./]{0,11}$"
_AS_LEVELS = "declare the column `type: categorical`"


class UniqueText(InputError):
    """Text that differs in nearly every row: an identifier or a remark, and no category."""


def holds_dates(cells: pd.Series) -> bool:
    """Whether all are ISO dates. Other orders of day and month are ambiguous, and stay text."""
    return isinstance(cells.dtype, pd.StringDtype) and bool(cells.str.fullmatch(_DATE).all())


def numbers_in_text(raw: pd.Series, declared: Column) -> Array | None:
    """Dates declared continuous, as days since 1970; None for levels. Faulty numbers are an error."""
    codes, distinct = pd.factorize(raw)
    cells = pd.Series(distinct, dtype="str")
    if declared.type == "continuous" and holds_dates(cells):
        moments = pd.to_datetime(cells, format="ISO8601", errors="coerce", utc=True)
        days = (moments - pd.Timestamp(0, tz="UTC")) / pd.Timedelta(days=1)
        if days.notna().all():
            return np.append(days, np.nan)[codes]
    written = WrittenNumbers(cells)
    readable = written.readable(".") | written.readable(",")
    rows = np.bincount(codes[codes >= 0], minlength=len(cells))

    def example(mask: np.ndarray) -> str:
        marked = np.append(mask, False)[codes]
        return f"{str(raw.iloc[int(np.argmax(marked))])[:60]!r} at {locate(raw, marked)}"

    mostly_numbers = rows[readable].sum() > NUMBER_SHARE * rows[written.filled].sum() or (
        len(cells) > FEWEST_MEASURES and readable.mean() > NUMBER_SHARE
    )
    if declared.type == "continuous" or (mostly_numbers and not written.holds_codes):
        if (dates := written.having(_LOCAL_DATE)).any():
            raise InputError(
                f"column {raw.name!r} has {example(dates)}, a date that may be read in more than one way. "
                f"Write every date as YYYY-MM-DD, or {_AS_LEVELS}."
            )
        if (words := written.filled & ~readable).any():
            raise InputError(
                f"column {raw.name!r} holds numbers, but has the text {example(words)}. Correct it; or, "
                f"if it marks a gap, list it under `read: {{missing_values: [...]}}`; or {_AS_LEVELS}."
            )
        commas, points = (readable & ~written.readable(mark) for mark in ".,")
        odd = min((commas, points, written.having("[.,%]"), readable), key=lambda mask: mask.sum() or np.inf)
        raise InputError(
            f"column {raw.name!r} holds numbers that do not all read in one way, such as {example(odd)}. "
            f"Write them alike, and check `decimal` and `percent` under `read`; or {_AS_LEVELS}."
        )
    if declared.type is None and len(cells) > FEWEST_MEASURES:
        measures = written.having(_WITH_UNIT)
        if measures.any() and (measures | readable & written.having("[.,]")).mean() > NUMBER_SHARE:
            raise InputError(
                f"column {raw.name!r} seems to hold numbers with a unit, such as {example(measures)}. "
                f"Remove the unit, or {_AS_LEVELS}."
            )
        if holds_dates(cells) or written.having(_LOCAL_DATE).all():
            raise InputError(
                f"column {raw.name!r} holds dates, such as {example(rows > 0)}. Write them as YYYY-MM-DD and "
                "declare it `type: continuous` for a count of days; or put its month or quarter in its "
                f"place; or {_AS_LEVELS}; or leave it out."
            )
        if len(cells) > UNIQUE_SHARE * rows.sum():
            raise UniqueText(
                f"column {raw.name!r} is text that differs in nearly every row, such as {example(rows > 0)}, "
                f"so no two rows can be compared. Move it from the graph to `id`, or leave it out."
            )
    return None

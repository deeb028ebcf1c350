"""A row of totals would pass for one huge record. Its label gives it away or, in any language, its sums."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from whylever.errors import InputError, quote_all
from whylever.features.variable import Array

# A summary this near the end is a footer, with whatever follows it.
FOOT_ROWS = 4
# A total is often made of the unrounded values.
TOLERANCE = 1e-3
# Chance makes short sums. One column convinces with many terms that the row dwarfs; most columns, with few.
MANY_TERMS, DWARFING, FEW_TERMS = 20, 3, 5

_LABEL = re.compile(r"(grand |sub ?)?totals?( général| general)?:?|(sum|summe|gesamt|average|mean):?")


def refuse_labelled(last_rows: Sequence[tuple[int, Sequence[str]]], footer_lines: int | None) -> None:
    """`last_rows` holds each one's line and cells. A label that other rows share is a level."""
    labels = [next((cell.strip() for cell in row if cell.strip()), "") for _, row in last_rows]
    if (
        footer_lines != 0
        and labels
        and _LABEL.fullmatch(labels[-1].casefold())
        and labels.count(labels[-1]) == 1
    ):
        raise _summary(f"line {last_rows[-1][0]} is marked {labels[-1]!r}", 1, footer_lines)


def refuse_sums(table: pd.DataFrame, footer_lines: int | None) -> None:
    """The first subtotal adds up all rows above it, as a grand total does; or else it leads its own rows."""
    numbers = table.select_dtypes("number")
    if footer_lines == 0 or len(table) <= FEW_TERMS:
        return
    # A grand total on top may be followed by the first subtotal.
    for leader in (None, 0, 1):
        matches = {
            name: _matches(column.to_numpy(float, na_value=0), leader) for name, column in numbers.items()
        }
        for end in sorted(set().union(*matches.values())):
            at = end if leader is None else leader
            names = [name for name, found in matches.items() if end in found]
            is_shared = len(names) > max(1, numbers.iloc[at].count() / 2)
            # A huge first value equals some run of the rows below it too easily, but seldom all of them.
            is_whole = leader is None or end == len(table) - 1
            if is_shared or (is_whole and any(matches[name][end] for name in names)):
                raise _summary(
                    f"line {table.index[at]} is the sum of the rows {'above' if leader is None else 'below'} "
                    f"it in {quote_all(names)}",
                    len(table) - at,
                    footer_lines,
                )


def _matches(values: Array, leader: int | None) -> dict[int, bool]:
    """Where a running sum is met: by the next row, or else by the `leader`; and if that convinces alone."""
    first = 0 if leader is None else leader + 1
    terms, totals = (values[:-1], values[1:]) if leader is None else (values[first:], values[leader])
    with np.errstate(all="ignore"):
        met = np.abs(np.cumsum(terms) - totals) < TOLERANCE * np.abs(totals)
        if not met.any():
            return {}
        counts, sizes = np.cumsum(terms != 0), np.abs(totals) / np.maximum.accumulate(np.abs(terms))
    return {
        int(at) + max(first, 1): bool(counts[at] >= MANY_TERMS and sizes[at] > DWARFING)
        for at in np.flatnonzero(met & (counts >= FEW_TERMS) & (sizes > 1))
    }


def _summary(finding: str, rows_to_end: int, footer_lines: int | None) -> InputError:
    remedy = (
        f"Leave it out with `read: {{footer_lines: {(footer_lines or 0) + rows_to_end}}}`; 0 keeps it"
        if rows_to_end <= FOOT_ROWS
        else "Delete every row of totals or subtotals; `read: {footer_lines: 0}` says that there is none"
    )
    return InputError(f"{finding}, so it seems a summary, not a record. {remedy}.")

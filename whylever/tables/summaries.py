"""A row of totals would pass for one huge record. Its label gives it away or, in any language, its sums."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from whylever.errors import InputError, quote_all
from whylever.features.variable import Array

# A summary this near the end is a footer, with whatever follows it.
FOOT_ROWS = 8
# A total is often made of the unrounded values.
TOLERANCE = 1e-3
# Chance makes short sums. One column convinces with many terms that the row dwarfs; most columns, with few.
MANY_TERMS, DWARFING, FEW_TERMS = 20, 3, 5
# Shorter sums convince when this many follow one another.
SHORT_GROUPS = 6

_SUBTOTAL = re.compile(r"sub[ -]?totals?|zwischensumme|sous-total|subtotale|subtotaal|delsumma|小[計计]")
_SUMMARY = re.compile(
    r"(grand |overall )?totals?( général| general| geral)?|totale|totaal|totalt|sum|summe|summa"
    r"|gesamt(summe)?|insgesamt|razem|celkem|итого|всего|合[計计]|総計|总计|합계|average|mean"
    r"|mittelwert|durchschnitt|moyenne|promedio|gemiddelde|平均"
)
# Each of these is also a name or a code, so it takes two.
_STATISTIC = re.compile(
    r"min(imum)?|max(imum)?|count|median|avg|n|sd|std\.? ?dev\.?|standard deviation|anzahl"
)


def refuse_labelled(end_rows: Sequence[tuple[int, Sequence[str]]], footer_lines: int | None) -> None:
    """`end_rows` holds the line and the cells of a table's first and last rows, each row once."""
    if footer_lines == 0:
        return
    filled = {line: [cell.strip() for cell in row if cell.strip()] or [""] for line, row in end_rows}
    keys = {line: cells[0].casefold().rstrip(": ") for line, cells in filled.items()}
    lines, uses = list(filled), Counter(keys.values())
    foot = lines[-FOOT_ROWS:]
    # A label that other rows share is a level.
    alone = [line for line in sorted({*lines[:1], *foot}) if uses[keys[line]] == 1]
    summaries = [line for line in alone if _SUMMARY.fullmatch(keys[line])]
    statistics = [line for line in alone if line in foot and _STATISTIC.fullmatch(keys[line])]
    marked = {line: filled[line][0] for line in summaries + statistics if summaries or len(statistics) > 1}
    marked |= {line: cell for line in lines for cell in filled[line] if _SUBTOTAL.fullmatch(cell.casefold())}
    if marked:
        line = min(marked)
        rows_to_end = len(foot) - foot.index(line) if line in foot else None
        raise _summary(f"line {line} is marked {marked[line]!r}", rows_to_end, footer_lines)


def refuse_sums(table: pd.DataFrame, footer_lines: int | None, may_have_footer: bool = True) -> None:
    """Only a text file or a sheet `may_have_footer` that the spec can leave out."""
    numbers = table.select_dtypes("number")
    if footer_lines == 0 or len(table) <= FEW_TERMS:
        return
    if found := _find_total(numbers) or _find_short_groups(numbers):
        at, side, names = found
        place = f"{'line' if table.index.name == 'line' else 'row'} {table.index[at]}"
        raise _summary(
            f"{place} is the sum of the rows {side} it in {quote_all(names)}",
            len(table) - at if may_have_footer else None,
            footer_lines,
        )


def _columns(numbers: pd.DataFrame) -> Iterator[tuple[str, Array]]:
    return ((str(name), column.to_numpy(float, na_value=0)) for name, column in numbers.items())


def _find_total(numbers: pd.DataFrame) -> tuple[int, str, list[str]] | None:
    """The first subtotal adds up all rows above it, as a grand total does; or else it leads its own rows."""
    # A grand total on top may be followed by the first subtotal.
    for leader in (None, 0, 1):
        matches = {name: _matches(values, leader) for name, values in _columns(numbers)}
        for end in sorted(set().union(*matches.values())):
            at = end if leader is None else leader
            names = [name for name, found in matches.items() if end in found]
            is_shared = len(names) > max(1, numbers.iloc[at].count() / 2)
            # A huge first value equals some run of the rows below it too easily, but seldom all of them.
            is_whole = leader is None or end == len(numbers) - 1
            if is_shared or (is_whole and any(matches[name][end] for name in names)):
                return at, "above" if leader is None else "below", names
    return None


def _find_short_groups(numbers: pd.DataFrame) -> tuple[int, str, list[str]] | None:
    """From the top, one group of rows after another ends in its sum."""
    for name, values in _columns(numbers):
        ends = [-1]
        while len(ends) <= SHORT_GROUPS and (
            found := _matches(values[ends[-1] + 1 :][: MANY_TERMS + 1], None, fewest_terms=2)
        ):
            ends.append(ends[-1] + 1 + min(found))
        # The waves 1, 2, 3 of a panel add up too, but always to the same.
        if len(ends) > SHORT_GROUPS and len(set(values[ends[1:]])) > SHORT_GROUPS / 2:
            return ends[1], "above", [name]
    return None


def _matches(values: Array, leader: int | None, fewest_terms: int = FEW_TERMS) -> dict[int, bool]:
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
        for at in np.flatnonzero(met & (counts >= fewest_terms) & (sizes > 1))
    }


def _summary(finding: str, rows_to_end: int | None, footer_lines: int | None) -> InputError:
    remedy = "Delete every row of totals or subtotals; `read: {footer_lines: 0}` says that there is none"
    if rows_to_end and rows_to_end <= FOOT_ROWS:
        below = ", and all below it," if rows_to_end > 1 else ""
        count = (footer_lines or 0) + rows_to_end
        remedy = f"Leave it out{below} with `read: {{footer_lines: {count}}}`; 0 keeps it"
    return InputError(f"{finding}, so it seems a summary, not a record. {remedy}.")

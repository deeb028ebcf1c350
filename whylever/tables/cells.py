"""What a table's cells mean: which are gaps, and which columns of text are numbers."""

import re
from collections.abc import Collection, Hashable

import numpy as np
import pandas as pd
from pandas.api.types import infer_dtype, is_numeric_dtype

from whylever.errors import InputError
from whylever.features.variable import NO, YES, as_number, level_key
from whylever.spec.base import as_text
from whylever.spec.columns import Fill
from whylever.spec.model import Spec
from whylever.spec.reading import Reading
from whylever.tables.numbers import GAP_WORDS, WrittenNumbers, percent_error, settle_mark

# The second is a spreadsheet's failed look-up.
_ALWAYS_GAPS = ("", "#N/A")
_PROBE = 50


def interpret_cells(
    table: pd.DataFrame,
    spec: Spec | None,
    reading: Reading,
    usual_mark: str | None = ".",
    shown: Collection[str] = (),
) -> pd.DataFrame:
    """Mark the gaps, and turn text into numbers wherever a whole column reads so.

    `usual_mark` is how a plain `1.234` is read if the table shows no decimal comma. Without a spec
    nothing can settle an ambiguous column, so it stays text. `shown` has the `shown_marks` of columns that
    are read apart from these.
    """
    columns, written = _clean(table, spec, reading)
    shown = {*shown, *_sole_marks(written)}
    for name, column in written.items():
        if not column.marks or (reading.decimal and reading.decimal not in column.marks):
            continue
        is_quantity = spec is not None and _holds_quantity(str(name), spec)
        if not is_quantity and column.holds_codes:
            continue
        try:
            if column.has_percent and reading.percent is None and spec and _unit_matters(str(name), spec):
                raise percent_error(column, "and the answer depends on its unit")
            mark = reading.decimal or settle_mark(column, _evidence(column, shown, usual_mark))
            columns[name] = pd.Series(column.values(mark, reading.percent), table.index, copy=False)
        except InputError:
            if spec:
                raise
    return pd.DataFrame(columns, index=table.index, copy=False)


def shown_marks(table: pd.DataFrame, spec: Spec, reading: Reading) -> set[str]:
    """The decimal marks that some column must have, which settle its neighbours'."""
    return _sole_marks(_clean(table, spec, reading)[1])


def _clean(
    table: pd.DataFrame, spec: Spec | None, reading: Reading
) -> tuple[dict[Hashable, pd.Series], dict[Hashable, WrittenNumbers]]:
    """The columns with their gaps marked, and those whose text may be numbers."""
    columns = {}
    for name, raw in table.items():
        if isinstance(raw.dtype, pd.CategoricalDtype) and spec and _needs_numbers(raw, spec):
            raw = raw.astype(raw.cat.categories.dtype if raw.notna().all() else object)
        columns[name] = _mark_gaps(_as_plain(raw), reading.missing_values)
    labels = _label_columns(spec) if spec else set()
    free = [
        name for name, raw in columns.items() if isinstance(raw.dtype, pd.StringDtype) and name not in labels
    ]
    columns |= {name: _mark_unanswered(columns[name]) for name in free}
    return columns, {name: WrittenNumbers(columns[name]) for name in free}


def _mark_unanswered(raw: pd.Series) -> pd.Series:
    """Beside yes and no, `NA` is no third level."""
    answers = {*GAP_WORDS, "y", "n", *(word for word in YES | NO if len(word) > 1)}
    if not set(raw.iloc[:_PROBE].dropna().str.lower()) <= answers:
        return raw
    lowered = raw.str.lower()
    found = set(lowered.dropna().unique())
    # `N` and `NA` alone may be two codes.
    return raw.mask(lowered.isin(GAP_WORDS)) if found <= answers and ("y" in found) >= ("n" in found) else raw


def _sole_marks(written: dict[Hashable, WrittenNumbers]) -> set[str]:
    return {column.marks[0] for column in written.values() if len(column.marks) == 1}


def _evidence(column: WrittenNumbers, shown: set[str], usual_mark: str | None) -> set[str]:
    if not column.is_ambiguous:
        return shown
    own = "," if column.having(",").any() else "."
    # Whatever writes 950 without decimals would write 2.06, so 2.060 beside it may be thousands.
    if column.having(r"^[^.,]*[1-9][^.,]*$").any() and column.having(r"[.,]\d\d0\D*$").any():
        return set() if own in shown else shown
    return shown if not usual_mark or column.having("[,€]").any() else shown | {usual_mark}


def _as_plain(raw: pd.Series) -> pd.Series:
    """Python objects, dates and Arrow types as numbers or as text; numbers and categories as they are."""
    if is_numeric_dtype(raw) and raw.dtype.kind != "c":
        return raw
    if isinstance(raw.dtype, pd.StringDtype | pd.CategoricalDtype):
        return raw
    if infer_dtype(raw) in ("floating", "mixed-integer-float", "decimal"):
        return raw.where(raw.notna(), np.nan).astype(float)
    if raw.dtype.kind == "m":
        return raw / pd.Timedelta(days=1)
    if raw.dtype.kind == "M":
        return raw.astype("str")
    if raw.dtype.kind == "c" or any(isinstance(cell, list | dict | set | np.ndarray) for cell in raw):
        raise InputError(
            f"column {raw.name!r} holds neither numbers nor text. Give each cell one plain value."
        )
    return raw.astype(object).map(lambda cell: str(as_text(cell)), na_action="ignore").astype("str")


def _mark_gaps(raw: pd.Series, marks: Collection[str]) -> pd.Series:
    if isinstance(raw.dtype, pd.StringDtype):
        trimmed = raw.str.strip()
        # Keeping a column that is already clean saves its copy.
        raw = raw if trimmed.equals(raw) else trimmed
        if (empty := raw.isin(_ALWAYS_GAPS)).any():
            raw = raw.mask(empty)
    if not marks:
        return raw
    # A word processor makes a dash of the minus.
    marks = {*marks, *(re.sub(r"^[–−](?=\d)", "-", mark) for mark in marks)}
    if is_numeric_dtype(raw):
        return raw.mask(raw.isin({as_number(mark) for mark in marks} - {None}))
    keys = {level_key(mark) for mark in marks}
    return raw.mask(raw.isin([cell for cell in raw.dropna().unique() if level_key(cell) in keys]))


def _label_columns(spec: Spec) -> set[str]:
    """Their text is kept as typed: `1.1` and `1.10` may be two codes."""
    declared = {
        name for name, column in spec.columns.items() if column.type == "categorical" or column.levels
    }
    return declared | (set(spec.used_columns) - set(spec.variables))


def _needs_numbers(category: pd.Series, spec: Spec) -> bool:
    name = str(category.name)
    is_continuous = spec.column(name).type == "continuous"
    return is_continuous or (_holds_quantity(name, spec) and not category.cat.ordered)


def _holds_quantity(name: str, spec: Spec) -> bool:
    moved = any(action.lever == name and action.verb != "set" for action in spec.actions.values())
    return moved or name == spec.outcome.column or spec.column(name).type in ("continuous", "ordinal")


def _unit_matters(name: str, spec: Spec) -> bool:
    """A covariate's scale changes no answer, unless the spec states one of its values."""
    stated = [column for action in spec.actions.values() if action.rule for column in action.rule.columns]
    stated += [column for scenario in spec.scenarios.values() for column in scenario.columns]
    return name in (spec.outcome.column, *spec.levers, *stated) or isinstance(spec.column(name).missing, Fill)

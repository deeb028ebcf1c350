"""The features stage: check a table against its spec, type it, and apply the missing-value policies."""

from collections.abc import MutableMapping
from dataclasses import replace
from typing import Protocol

import numpy as np
import pandas as pd
import pyarrow as pa

from whylever.errors import InputError, quote_all
from whylever.features.encoding import encode_column
from whylever.features.gaps import count_losses, fill_gaps
from whylever.features.moves import resolve_move
from whylever.features.redundancy import find_redundant
from whylever.features.result import Features
from whylever.features.variable import NO, YES, Array, Variable, level_key, spelling_key
from whylever.progress import report_if_long
from whylever.spec.base import as_text, naming
from whylever.spec.columns import Fill
from whylever.spec.model import Spec
from whylever.tables.cells import interpret_cells
from whylever.tables.layout import choose_columns
from whylever.tables.limits import check_size
from whylever.tables.numbers import locate
from whylever.tables.summaries import refuse_sums
from whylever.verdicts import Refusal

MIN_ROWS = 30
MIN_UNITS = 5
REPORTED_COLUMNS = 10

Encoded = MutableMapping[str, tuple[Variable, Array]]


class Columns(Protocol):
    """A frame, or anything else that gives one column at a time."""

    @property
    def index(self) -> pd.Index: ...

    def __getitem__(self, name: str, /) -> pd.Series: ...


def build_features(table: pd.DataFrame, spec: Spec, origin: str = "The table") -> Features | Refusal:
    """Type the columns that the spec names. Too few rows is a refusal; an unusable table is an error.

    `origin` names the table in messages. If its index is named `line`, they cite that as the file's line.
    """
    if not isinstance(table, pd.DataFrame):
        raise InputError(f"A table is a pandas DataFrame, not a {type(table).__name__}.")
    encoded: Encoded = {}
    with naming(origin):
        cells = interpret_cells(_select(table, spec), spec, spec.read)
        refuse_sums(cells, spec.read.footer_lines, may_have_footer=False)
        labels = type_columns(cells, spec, encoded)
        return labels if isinstance(labels, Refusal) else with_values(labels, encoded, spec)


def with_values(labels: Features, encoded: Encoded, spec: Spec) -> Features:
    values = pd.DataFrame({name: values for name, (_, values) in encoded.items()}, copy=False)
    features = replace(labels, values=values)
    for name, action in spec.actions.items():
        # A lever with one value is refused later: its vintage is at fault, and not the spec.
        if np.ptp(features.column(action.lever)) > 0:
            resolve_move(features, spec, name)
    return replace(features, dropped=find_redundant(features, spec))


def type_columns(table: Columns, spec: Spec, encoded: Encoded) -> Features | Refusal:
    """Put the finished columns into `encoded`, one at a time; return the features but for their values."""
    rows = len(table.index)
    if not rows:
        return _too_few("The table has no rows", f"{MIN_ROWS} rows")
    for count, name in enumerate(spec.variables, 1):
        if count % REPORTED_COLUMNS == 1:
            report_if_long(rows, f"typing column {count} of {len(spec.variables)}")
        encoded[name] = _encode(table[name], spec)
    keys = _read_keys(table, spec)
    gaps = {name: mask for name, (_, values) in encoded.items() if (mask := np.isnan(values)).any()}
    if spec.unit:
        gaps[spec.unit] = gaps.get(spec.unit, False) | (keys[spec.unit] == "").to_numpy()
    gaps = {name: mask for name, mask in gaps.items() if mask.any()}
    _require_policies(table, gaps, spec)
    lost = np.zeros(rows, dtype=bool)
    for name, mask in gaps.items():
        lost |= mask & (spec.column(name).missing == "drop")
    losses = [loss for lever in spec.levers if lost.any() for loss in count_losses(*encoded[lever], lost)]
    kept = int((~lost).sum())
    if kept < MIN_ROWS:
        dropped = f" after `missing: drop` removed {lost.sum():,}" if lost.any() else ""
        return _too_few(f"The table has {kept} rows{dropped}", f"{MIN_ROWS} rows")
    if lost.any():
        keys = keys[~lost].reset_index(drop=True)
        for name, (variable, values) in encoded.items():
            encoded[name] = variable, values[~lost]
    indicators = _fill(encoded, spec)
    encoded[spec.outcome.column] = _orient_outcome(*encoded[spec.outcome.column], spec, int(lost.sum()))
    features = Features(
        values=pd.DataFrame(index=pd.RangeIndex(kept)),
        keys=keys,
        lines=pd.DataFrame({"line": _line_labels(table.index)[~lost]}),
        variables={name: variable for name, (variable, _) in encoded.items()},
        unit=spec.unit,
        rows_read=rows,
        indicators=indicators,
        losses=tuple(losses),
    )
    if spec.unit and (units := features.keys[spec.unit].nunique()) < MIN_UNITS:
        return _too_few(f"The rows come from {units} values of {spec.unit!r}", f"{MIN_UNITS} such units")
    return features


def _select(table: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    headers = [str(as_text(header)) for header in table.columns]
    chosen = choose_columns(headers, [*spec.used_columns, *spec.columns])
    check_size(len(table), len(chosen))
    columns = {name: table.iloc[:, chosen[name]].array for name in spec.used_columns}
    return pd.DataFrame(columns, index=table.index, copy=False)


def _encode(raw: pd.Series, spec: Spec) -> tuple[Variable, Array]:
    name = str(raw.name)
    declared = spec.column(name)
    actions = [action for action in spec.actions.values() if action.lever == name]
    # Scaling a lever, or moving it by a fraction, says that it is a quantity and not a set of steps.
    is_quantity = any(action.scale is not None or (action.shift or 0) % 1 for action in actions)
    variable, values = encode_column(raw, declared, stepwise=not is_quantity)
    if np.isnan(values).all():
        raise InputError(
            f"column {name!r} is empty. Remove it from the spec, or supply its values. Formulas have none "
            "until a spreadsheet program has opened and saved the file."
        )
    if isinstance(declared.missing, Fill):
        variable = replace(variable, filled=int(raw.isna().sum()))
    return variable, values


def _read_keys(table: Columns, spec: Spec) -> pd.DataFrame:
    """The `id` and `unit` columns as text. A unit's spellings are one unit, as a level's are one level."""
    keys = {name: _as_text(table[name]) for name in spec.used_columns if name in (*spec.id, spec.unit)}
    if spec.unit and spec.unit not in spec.id and table[spec.unit].dtype.kind not in "iuf":
        codes, cells = pd.factorize(keys[spec.unit], sort=True)
        spellings = (
            pd.Series(cells).groupby(cells.map(spelling_key(len(cells))).to_numpy()).transform("first")
        )
        keys[spec.unit] = spellings.take(codes).reset_index(drop=True)
    return pd.DataFrame(keys, index=pd.RangeIndex(len(table.index)))


def _as_text(raw: pd.Series) -> pd.Series:
    if raw.dtype.kind == "f" or isinstance(raw.dtype, pd.CategoricalDtype):
        codes, cells = pd.factorize(raw)
        return (
            pd.Series([*(str(as_text(cell)).strip() for cell in cells), ""])
            .take(codes)
            .reset_index(drop=True)
        )
    if raw.dtype.kind in "iu":
        # pandas would make a Python string of each.
        raw = pa.array(raw).cast(pa.large_string()).to_pandas()
    return raw.astype("str").fillna("").reset_index(drop=True)


def _line_labels(index: pd.Index) -> np.ndarray:
    return index.to_numpy() if pd.api.types.is_integer_dtype(index) else np.arange(len(index))


def _require_policies(table: Columns, gaps: dict[str, np.ndarray], spec: Spec) -> None:
    open_gaps = [name for name in gaps if spec.column(name).missing == "fail"]
    if open_gaps:
        counts = "; ".join(
            f"{name!r} has {gaps[name].sum():,} of {len(table.index):,}, at {locate(table[name], gaps[name])}"
            for name in open_gaps
        )
        raise InputError(
            f"there are missing values with no policy: {counts}. Give each column one, like "
            f"`columns: {{{open_gaps[0]}: {{missing: drop}}}}`; the policies are median, mean, level, drop "
            "and {fill: VALUE}. Dropping rows can bias the answer."
        )
    for name in gaps:
        policy = spec.column(name).missing
        if policy != "drop" and name in (spec.outcome.column, spec.unit):
            raise InputError(
                f"column {name!r} has gaps, and guessing them would invent results. Use `missing: drop`"
                + (
                    ", or `missing: {fill: VALUE}` if a gap has a known meaning."
                    if name != spec.unit
                    else "."
                )
            )


def _fill(encoded: Encoded, spec: Spec) -> dict[str, str]:
    """Fill what gaps remain, in place, and name the marker columns that this adds."""
    indicators = {}
    for name in list(encoded):
        variable, values = encoded[name]
        gaps = np.isnan(values)
        if gaps.all():
            raise InputError(f"column {name!r} is empty in every row that `missing: drop` keeps.")
        if not gaps.any():
            continue
        encoded[name] = fill_gaps(variable, values, str(spec.column(name).missing))
        if encoded[name][0].kind != "categorical":
            marker = f"{name} (missing)"
            while marker in encoded:
                marker += "_"
            encoded[marker] = (Variable(marker, "binary", ("0", "1")), gaps.astype(float))
            indicators[name] = marker
    return indicators


def _orient_outcome(variable: Variable, values: Array, spec: Spec, lost: int) -> tuple[Variable, Array]:
    """Make the outcome a number, or a binary variable whose second level is the event."""
    name, positive = variable.name, spec.outcome.positive
    if np.ptp(values) == 0:
        after = f" once `missing: drop` has removed {lost:,} rows" if lost else ""
        raise InputError(
            f"the outcome {name!r} has one value, {variable.show(values[0])!r}{after}. "
            "Nothing can be learnt from it: supply rows in which it differs."
        )
    if positive is not None:
        if variable.kind == "continuous":
            raise InputError(
                f"the outcome {name!r} is continuous, so it has no `positive` value. Remove the key."
            )
        if len(variable.levels) > 2:
            raise InputError(
                f"the outcome {name!r} has {len(variable.levels)} values ({quote_all(variable.levels)}), and "
                "`positive` needs two. Correct stray values, or list those that mark a gap under "
                "`read: {missing_values: [...]}`."
            )
        if variable.code(positive) == 0:
            return replace(variable, kind="binary", levels=variable.levels[::-1]), 1 - values
        return replace(variable, kind="binary"), values
    keys = [level_key(level) for level in variable.levels]
    if len(keys) == 2 and keys[0] in NO and keys[1] in YES:
        return replace(variable, kind="binary"), values
    numbers = variable.numbers
    if variable.kind == "continuous" or (variable.kind == "ordinal" and numbers is None):
        return variable, values
    if numbers is not None and variable.kind != "categorical":
        return replace(variable, kind="continuous", levels=()), numbers[values.astype(int)]
    remedy = (
        "Say which is the event, with `positive`"
        if len(keys) == 2
        else "It must be a number or two-valued: list marks of a gap under `read: {missing_values: [...]}`"
    )
    raise InputError(f"the outcome {name!r} has the values {quote_all(variable.levels)}. {remedy}.")


def _too_few(found: str, needed: str) -> Refusal:
    return Refusal(
        "too_few_rows",
        f"{found}; an interval needs at least {needed}.",
        "Gather more rows, or make this vintage cover a longer period.",
    )

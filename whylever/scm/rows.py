"""A caller's rows to stored values, and stored values back to cells like the caller's."""

from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype

from whylever.errors import InputError, suggest
from whylever.features.encoding import encode_column
from whylever.features.variable import YES, Array, Variable, level_key
from whylever.spec.columns import Column
from whylever.spec.model import Spec
from whylever.spec.reading import Reading
from whylever.tables.cells import interpret_cells
from whylever.tables.numbers import locate


def find_column(rows: pd.DataFrame, name: str) -> Any | None:
    """The header that stands for a variable: its name, or else one that differs in case or spacing."""
    headers = [header for header in rows.columns if header == name]
    headers = headers or [header for header in rows.columns if level_key(header) == level_key(name)]
    if len(headers) > 1:
        raise InputError(f"The rows have {len(headers)} columns named {name!r}. Keep one.")
    return headers[0] if headers else None


def read_column(
    rows: pd.DataFrame, variable: Variable, spec: Spec | None = None, filler: float | None = None
) -> tuple[Array, Array]:
    """A variable's stored values, with `filler` in the gaps, and a marker of those gaps."""
    header = find_column(rows, variable.name)
    if header is None:
        raise InputError(
            f"The rows have no column {variable.name!r}, which this question needs. "
            + suggest(variable.name, map(str, rows.columns))
        )
    table = interpret_cells(rows[header].to_frame(variable.name), spec, spec.read if spec else Reading())
    cells = table[variable.name]
    values = encode_column(cells, Column(type=variable.kind, levels=variable.levels))[1]
    gaps = np.isnan(values)
    if filler is not None:
        return np.where(gaps, filler, values), gaps.astype(float)
    if gaps.any():
        raise InputError(
            f"The rows have no value of {variable.name!r} at {locate(cells, gaps)}. "
            "Supply it, or leave out the row."
        )
    return values, gaps.astype(float)


def as_cells(variable: Variable, values: Array, like: pd.Series | None = None) -> np.ndarray:
    """Levels by their names: as numbers or truth values where the column `like` has them so."""
    if variable.kind == "continuous":
        return values
    codes, numbers = values.astype(int), variable.numbers
    if like is not None and is_bool_dtype(like):
        return np.array([level_key(level) in YES for level in variable.levels])[codes]
    if numbers is not None and (like is None or is_numeric_dtype(like)):
        return (numbers if np.any(numbers % 1) else numbers.astype(int))[codes]
    return np.array(variable.levels, dtype=object)[codes]

"""What each column of a table seems to be, and what a draft spec should say of it."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np
import pandas as pd

from whylever.errors import InputError, quote_all
from whylever.features.encoding import encode_column
from whylever.features.text_numbers import UniqueText, holds_dates
from whylever.features.variable import Array, Variable, level_key
from whylever.spec.columns import Column

_ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|uuid|key|index|no|nr|number|ref))$|[a-z](Id|ID|Number)$|^(?i:id)[\W_]"
)
_CODE_NAME = re.compile(
    r"(^|[\W_])(code|store|shop|branch|site|zip|postcode|region|state|county|district|school|clinic|hospital|"
    r"team|dept|department|category|segment|type|sku)$",
    re.IGNORECASE,
)
_NUMBERED_HEADER = re.compile(r"(.*?) ?\(column \d+\)", re.DOTALL)
# With fewer values, a repeated identifier is more likely a category than a grouping of rows.
FEWEST_GROUPS = 20
FEWEST_ROWS_PER_CODE = 3


@dataclass(frozen=True)
class Profile:
    """`keys` are the column's entry under `columns`. `variable` is None where it could not be typed."""

    role: Literal["variable", "id", "group", "unused"]
    note: str
    keys: dict[str, Any] = field(default_factory=dict)
    variable: Variable | None = None
    values: Array | None = None


def profile_columns(table: pd.DataFrame, outcome: str) -> dict[str, Profile]:
    numbered = {name: found[1] for name in table if (found := _NUMBERED_HEADER.fullmatch(name))}
    return {
        name: Profile("unused", "its header is empty or repeated; name it in the file to use it")
        if name in numbered or name in numbered.values()
        else _as_variable(raw)
        if name == outcome
        else _profile(raw)
        for name, raw in table.items()
    }


def _profile(raw: pd.Series) -> Profile:
    filled = raw.dropna()
    distinct = filled.nunique()
    if distinct <= 1:
        return Profile("unused", "it has one value" if distinct else "it is empty")
    if holds_dates(filled.drop_duplicates()) and distinct > FEWEST_GROUPS:
        return Profile(
            "unused", "it holds dates; to use it as a count of days, declare it `type: continuous`"
        )
    whole = raw.dtype.kind not in "iuf" or bool((filled % 1 == 0).all())
    named_so = whole and bool(_ID_NAME.search(str(raw.name)))
    counts_rows = raw.dtype.kind in "iuf" and whole and np.ptp(filled) == len(raw) - 1 > FEWEST_GROUPS
    if distinct == len(raw) and (named_so or counts_rows):
        return Profile("id", "")
    if named_so and distinct >= FEWEST_GROUPS:
        return Profile("group", f"it seems to identify {distinct:,} groups of rows; see `unit`")
    profile = _as_variable(raw)
    if whole and raw.dtype.kind in "iuf" and _may_be_codes(filled, profile):
        check = (
            "CHECK: if these numbers are codes, write `type: categorical`; or, if rows that share one are "
            "not independent, name the column as `unit`"
        )
        return replace(profile, note=f"{profile.note}; {check}")
    return profile


def _may_be_codes(filled: pd.Series, profile: Profile) -> bool:
    """Whole numbers that repeat, and are named like codes or run from 0 or 1 with hardly a gap."""
    distinct, kind = filled.nunique(), profile.keys.get("type")
    if kind not in ("continuous", "ordinal") or len(filled) < FEWEST_ROWS_PER_CODE * distinct:
        return False
    numbered = kind == "continuous" and filled.min() in (0, 1) and distinct >= 0.9 * filled.max()
    return bool(numbered or _CODE_NAME.search(str(filled.name)) or _ID_NAME.search(str(filled.name)))


def _as_variable(raw: pd.Series) -> Profile:
    try:
        variable, values = encode_column(raw, Column())
    except UniqueText:
        return Profile("id", "it is text that differs in nearly every row")
    except InputError as error:
        return Profile("variable", f"TO SETTLE: {error}")
    gaps = np.isnan(values)
    keys: dict[str, Any] = {"type": variable.kind}
    if variable.kind == "ordinal" and variable.numbers is None:
        keys["levels"] = list(variable.levels)
    if variable.kind == "continuous":
        note = f"{np.nanmin(values):.6g} to {np.nanmax(values):.6g}"
    else:
        note = quote_all([level[:30] for level in variable.levels], most=5)
    if gaps.any():
        keys["missing"] = "median" if variable.kind in ("continuous", "ordinal") else "level"
        note += f"; {gaps.sum():,} missing ({gaps.mean():.1%})"
    if marks := [level for level in variable.levels if level_key(level) in ("na", "n/a", "null", "nan", "?")]:
        note += f"; if {marks[0]!r} marks a gap, list it under `read: {{missing_values: [...]}}`"
    return Profile("variable", note, keys, variable, values)

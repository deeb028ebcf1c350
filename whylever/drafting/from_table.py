"""The commented draft that `whylever init` writes. It is a valid spec, and every guess in it is marked."""

import os
import re
from pathlib import Path
from typing import Any

import numpy as np

from whylever.drafting.profiles import Profile, profile_columns
from whylever.drafting.yaml_text import inline, write_yaml
from whylever.errors import InputError, quote_all, suggest
from whylever.features.variable import NO, YES, level_key
from whylever.spec.base import Location, naming
from whylever.spec.reading import Reading
from whylever.tables.reader import read_table

_UNWANTED = re.compile(
    r"churn|attrit|default|fraud|delinq|cancel|terminat|quit|fail|death|died|mortal|readmi|defect|complain|"
    r"(?<![a-z])(bad|left|late|delay|cost|loss|wait|error)",
    re.IGNORECASE,
)
_LEVER = re.compile(
    r"treat|^price|_price|discount|offer|dose|program|campaign|coupon|promo|bonus|plan", re.IGNORECASE
)

_COMMENTS: dict[Location, str] = {
    (
        "data",
    ): 'One file for each vintage, or one pattern, like "q/{vintage}.csv". Vintages are never pooled.',
    ("outcome",): "Add `value`, the worth of one unit of the outcome, to rank actions by net benefit.",
    ("outcome", "goal"): "CHECK: increase or decrease",
    ("id",): "These seem to identify rows. They are kept for look-up, and no model uses them.",
    (
        "columns",
    ): "Types: continuous, binary, ordinal (list text `levels` from lowest to highest), categorical. "
    "Numbers that are only codes are categorical.\n"
    "Gaps: fail, median, mean, level, drop or {fill: VALUE}. CHECK each `missing`.",
    ("graph",): "SORT THE COLUMNS in the order in which they are settled. A column may cause any in a later "
    "tier, and none in its own. Put a column that a lever can move in a tier after that lever; remove one "
    'that comes after the outcome. Declare a hidden common cause with `edges: ["a <-> b"]`.',
    ("graph", "tiers", 0): "Settled before any lever",
    ("actions",): "REPLACE THE EXAMPLE. An action has a lever and one of set (with versus), shift, scale, "
    "cap and floor. `cost` is per changed row.",
}


def draft_spec(
    data: str | os.PathLike[str],
    outcome: str,
    *,
    folder: str | os.PathLike[str] = ".",
    name: str | None = None,
    reading: Reading | None = None,
) -> str:
    """A draft for the table in the file `data`, to be saved in `folder`."""
    path = Path(data)
    table = read_table(path, reading=reading)
    same = [column for column in table if level_key(column) == level_key(outcome)]
    if not same:
        raise InputError(f"{path} has no column {outcome!r}. {suggest(outcome, table.columns)}")
    if table.empty:
        raise InputError(f"{path} has a header and no rows. Draft the spec from a file that has some.")
    outcome = outcome if outcome in same else same[0]
    with naming(path):
        profiles = profile_columns(table, outcome)
        outcome_keys = describe_outcome(outcome, profiles[outcome])
        lever = _choose_lever(profiles, outcome)
    used = {column: profile for column, profile in profiles.items() if profile.role == "variable"}
    columns = {column: profile.keys for column, profile in used.items()}
    if "missing" in columns[outcome]:
        columns[outcome] = columns[outcome] | {"missing": "drop"}
    earlier = [column for column in used if column not in (lever, outcome)]
    stem = re.sub(r"\W+", "_", path.name.split(".")[0]).strip("_")[:60] or "table"
    mapping = {
        "name": name or stem,
        "data": {stem: Path(os.path.relpath(path.resolve(), Path(folder).resolve())).as_posix()},
        "read": reading.model_dump(exclude_defaults=True) if reading else {},
        "outcome": outcome_keys,
        "id": [column for column, profile in profiles.items() if profile.role == "id"],
        "columns": columns,
        "graph": {"tiers": [earlier, [lever], [outcome]]},
        "actions": {"example": {"lever": lever, **_example_change(profiles[lever])}},
    }
    comments = _COMMENTS | {("columns", column): profile.note for column, profile in used.items()}
    comments[()] = _introduction(path, len(table), profiles)
    comments["graph", "tiers", 1] = "Levers: what you can change"
    comments["graph", "tiers", 2] = "The outcome"
    comments["outcome", "positive"] = "CHECK: the value that counts as the event"
    return write_yaml({key: value for key, value in mapping.items() if value}, comments)


def _introduction(path: Path, rows: int, profiles: dict[str, Profile]) -> str:
    lines = [
        f"A draft from {path.name}: {rows:,} rows, {len(profiles):,} columns. It yields no effect until you "
        "review it and approve it with `whylever lock`."
    ]
    for column, profile in profiles.items():
        if profile.role in ("group", "unused"):
            lines.append(f"Left out: {column!r}, because {profile.note}.")
    group = next((column for column, profile in profiles.items() if profile.role == "group"), "COLUMN")
    lines.append("If rows that share a store, a team or a person are not independent, add the line")
    return "\n".join([*lines, f"unit: {inline(group)}"])


def describe_outcome(name: str, profile: Profile) -> dict[str, str]:
    keys = {"column": name, "goal": "decrease" if _UNWANTED.search(name) else "increase"}
    variable, values = profile.variable, profile.values
    if profile.role != "variable":
        raise InputError(f"{name!r} cannot be the outcome: {profile.note}.")
    if variable is None or values is None or variable.kind in ("continuous", "ordinal"):
        return keys
    levels = variable.levels
    if len(levels) != 2:
        raise InputError(
            f"the outcome {name!r} has {quote_all(levels) or 'no value'}. It must be "
            "a number that varies, or have two values. Correct stray values, or name another column."
        )
    if level_key(levels[0]) in NO and level_key(levels[1]) in YES:
        return keys if variable.numbers is not None else keys | {"positive": levels[1]}
    rarer = int(np.nanmean(values) <= 0.5)
    return keys | {"positive": levels[rarer]}


def _choose_lever(profiles: dict[str, Profile], outcome: str) -> str:
    """A column for the example: by its name, else one without gaps and with two values."""
    ranks = {
        name: (bool(_LEVER.search(name)), "missing" not in profile.keys, profile.variable.kind == "binary")
        for name, profile in profiles.items()
        if name != outcome and profile.variable and len(profile.variable.levels) != 1
    }
    if not ranks:
        raise InputError("no column but the outcome varies and can be read, so there is no lever. Add one.")
    return max(ranks, key=ranks.__getitem__)


def _example_change(profile: Profile) -> dict[str, Any]:
    variable, values = profile.variable, profile.values
    assert variable is not None and values is not None
    if variable.kind == "continuous":
        return {"shift": float(f"{np.nanstd(values) / 4:.1g}") or 1}
    if variable.kind == "ordinal":
        return {"shift": 1}
    counts = np.bincount(values[~np.isnan(values)].astype(int))
    versus, target = sorted(np.argsort(-counts, kind="stable")[:2])
    return {"set": variable.levels[target], "versus": variable.levels[versus]}

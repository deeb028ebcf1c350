"""The table that every later stage reads."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.features.variable import Array, Variable


@dataclass(frozen=True)
class ArmLoss:
    """Rows lost to `missing: drop` at one value (or in one half) of a lever."""

    lever: str
    arm: str
    rows: int
    lost: int


@dataclass(frozen=True)
class Features:
    """Complete, numeric columns.

    `values` has a float column per variable (see `Variable`) and no gaps. `keys` has the spec's `id`
    and `unit` columns as text, on the same rows. Both have a plain 0..n-1 index; `lines` gives each
    row's label in the raw table. `dropped` names the constant and collinear columns, with the reason:
    they stay in `values` for look-up, and no model adjusts for them. Where gaps in a number were
    filled, `indicators` names the column of `values` that marks them.
    """

    values: pd.DataFrame
    keys: pd.DataFrame
    lines: pd.DataFrame
    variables: dict[str, Variable]
    unit: str | None = None
    rows_read: int = 0
    dropped: dict[str, str] = field(default_factory=dict)
    indicators: dict[str, str] = field(default_factory=dict)
    losses: tuple[ArmLoss, ...] = ()

    @property
    def rows(self) -> int:
        return len(self.values)

    @property
    def clusters(self) -> NDArray[np.intp] | None:
        """Each row's unit as a number from 0, or None where rows are independent."""
        return pd.factorize(self.keys[self.unit], sort=True)[0] if self.unit else None

    def column(self, name: str) -> Array:
        return self.values[name].to_numpy()

    def numeric(self, name: str) -> Array:
        """A column in its own unit: an ordinal's numbers where its levels are numbers, else as stored."""
        variable = self.variables[name]
        numbers = variable.numbers if variable.kind == "ordinal" else None
        return self.column(name) if numbers is None else numbers[self.column(name).astype(int)]

    def usable(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """The columns with which a model adjusts for `names`: less the constant ones, plus gap markers."""
        marked = [self.indicators[name] for name in names if name in self.indicators]
        return tuple(name for name in (*names, *marked) if np.ptp(self.column(name)) > 0)

    def take(self, rows: NDArray[Any]) -> "Features":
        """The rows at these positions, or under this mask."""
        values, keys, lines = (
            frame.iloc[rows].reset_index(drop=True) for frame in (self.values, self.keys, self.lines)
        )
        return replace(self, values=values, keys=keys, lines=lines)

    def sample(self, most: int, rng: np.random.Generator) -> "Features":
        """At most `most` rows, drawn without replacement and kept in the table's order."""
        return self if self.rows <= most else self.take(np.sort(rng.choice(self.rows, most, replace=False)))

    def resample(self, rng: np.random.Generator) -> "Features":
        """A bootstrap replicate, by unit. A unit drawn twice stays one unit, so no fold sees its copy."""
        clusters = self.clusters
        units = np.arange(self.rows) if clusters is None else clusters
        count = units.max() + 1
        draws = np.bincount(rng.integers(count, size=count), minlength=count)
        return self.take(np.repeat(np.arange(self.rows), draws[units]))

    def readable(self) -> pd.DataFrame:
        """The table as a person looks it up: identifiers first, and levels by name."""
        columns: dict[str, Any] = dict(self.keys.items())
        for name, variable in self.variables.items():
            if variable.kind == "continuous" or (variable.kind == "ordinal" and variable.numbers is not None):
                columns[name] = self.numeric(name)
            else:
                columns[name] = np.array(variable.levels, dtype=object)[self.column(name).astype(int)]
        return pd.DataFrame(columns)

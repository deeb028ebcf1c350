"""The table that every later stage reads."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.features.variable import Array, Variable

PART_CELLS = 4_000_000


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
    filled, `indicators` names the column of `values` that marks them. If these rows are only a sample of a
    streamed table, `sampled_from` is the number that it has.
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
    sampled_from: int | None = None

    @property
    def rows(self) -> int:
        return len(self.values)

    @property
    def all_rows(self) -> int:
        """The rows of the slice, of which a streamed one holds only some."""
        return self.sampled_from or self.rows

    @property
    def clusters(self) -> NDArray[np.intp] | None:
        """Each row's unit as a number from 0, or None where rows are independent."""
        return pd.factorize(self.keys[self.unit], sort=True)[0] if self.unit else None

    def column(self, name: str) -> Array:
        if name not in self._columns:
            self._columns[name] = self.values[name].to_numpy()
        return self._columns[name]

    @cached_property
    def _columns(self) -> dict[str, Array]:
        """Views of `values`, kept because a look-up in pandas costs more than most uses of the column."""
        return {}

    def numeric(self, name: str) -> Array:
        """A column in its own unit: an ordinal's numbers where its levels are numbers, else as stored."""
        variable = self.variables[name]
        numbers = variable.numbers if variable.kind == "ordinal" else None
        return self.column(name) if numbers is None else numbers[self.column(name).astype(int)]

    def usable(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """The columns with which a model adjusts for `names`: less the constant ones, plus gap markers."""
        marked = [self.indicators[name] for name in names if name in self.indicators]
        return tuple(name for name in (*names, *marked) if np.ptp(self.column(name)) > 0)

    def take(self, rows: NDArray[Any] | slice) -> "Features":
        """The rows at these positions, or under this mask."""
        values, keys, lines = (
            frame.iloc[rows].reset_index(drop=True) for frame in (self.values, self.keys, self.lines)
        )
        return replace(self, values=values, keys=keys, lines=lines)

    def parts(self, width: int | None = None) -> Iterator["Features"]:
        """So many rows at a time that a matrix of this width, or of the table's, takes little memory."""
        step = max(PART_CELLS // (width or len(self.variables)), 1)
        return (self.take(slice(start, start + step)) for start in range(0, self.rows, step))

    def sample(self, most: int, rng: np.random.Generator) -> "Features":
        """At most `most` rows, drawn without replacement and kept in the table's order."""
        return self if self.rows <= most else self.take(np.sort(rng.choice(self.rows, most, replace=False)))

    def resample(self, rng: np.random.Generator) -> "Features":
        """A bootstrap replicate, by unit. A unit drawn twice stays one unit, so no fold sees its copy."""
        return self.take(np.repeat(np.arange(self.rows), self.resample_counts(rng)))

    def resample_counts(self, rng: np.random.Generator) -> NDArray[np.intp]:
        """How often each row is in the replicate that `resample` draws with the same generator."""
        clusters = self.clusters
        count = self.rows if clusters is None else clusters.max() + 1
        draws = np.bincount(rng.integers(count, size=count), minlength=count)
        return draws if clusters is None else draws[clusters]

    def readable(self) -> pd.DataFrame:
        """The table as a person looks it up: identifiers first, and levels by name."""
        columns: dict[str, Any] = dict(self.keys.items())
        for name, variable in self.variables.items():
            if variable.kind == "continuous" or (variable.kind == "ordinal" and variable.numbers is not None):
                columns[name] = self.numeric(name)
            else:
                columns[name] = np.array(variable.levels, dtype=object)[self.column(name).astype(int)]
        return pd.DataFrame(columns)

"""Rows of data, with the unit of independence that the bootstrap respects."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from whylever.errors import InputError, suggest
from whylever.features.variable import Array
from whylever.mechanisms.graph import NameOrNames, as_names

# Past this many values, numbers with fractions are a measurement, and not levels.
MOST_FRACTIONAL_LEVELS = 50

Levels = tuple[Any, ...]


class Dataset:
    """`unit` names the column whose rows are not independent. `measures` are numbers, never levels.

    `domains` may list a variable's levels, with those that no row has. `weights` is how many rows each
    row stands for. A column is read when it is first needed, and the frame is never changed.
    """

    def __init__(
        self,
        frame: pd.DataFrame,
        unit: str | None = None,
        measures: NameOrNames = (),
        domains: Mapping[str, Iterable[Hashable]] | None = None,
        weights: Array | None = None,
    ) -> None:
        if not isinstance(frame, pd.DataFrame):
            raise InputError(f"The data are a pandas DataFrame or a Dataset, not a {type(frame).__name__}.")
        if not len(frame):
            raise InputError("The data have no rows.")
        self.frame, self.unit, self.measures, self.weights = (
            frame.copy(deep=False),
            unit,
            as_names(measures),
            weights,
        )
        self._domains = {name: tuple(levels) for name, levels in (domains or {}).items()}
        self._encoded: dict[str, tuple[Levels, NDArray[Any]]] = {}
        for name in (*self.measures, *([] if unit is None else [unit])):
            self._column(name)

    @classmethod
    def from_records(
        cls,
        records: Iterable[Mapping[str, Any]],
        unit: str | None = None,
        measures: NameOrNames = (),
        domains: Mapping[str, Iterable[Hashable]] | None = None,
    ) -> Self:
        return cls(pd.DataFrame(list(records)), unit, measures, domains)

    @classmethod
    def from_counts(
        cls,
        table: Mapping[Levels, int],
        names: Sequence[str],
        domains: Mapping[str, Iterable[Hashable]] | None = None,
    ) -> Self:
        """`table` maps each tuple of values, in the order of `names`, to its number of rows."""
        for key, count in table.items():
            if not isinstance(key, tuple) or len(key) != len(names) or not count >= 0 or count % 1:
                raise InputError(
                    f"{key!r}: {count!r} is not a value for each of {list(names)} with a whole count."
                )
        if not any(table.values()):
            raise InputError("The data have no rows: every count is zero.")
        counts = np.array(list(table.values()), dtype=float)
        return cls(pd.DataFrame(list(table), columns=list(names)), domains=domains, weights=counts)

    @property
    def rows(self) -> int:
        return len(self.frame) if self.weights is None else round(self.weights.sum())

    @property
    def units(self) -> int:
        return self.rows if self.clusters is None else int(self.clusters.max()) + 1

    @cached_property
    def clusters(self) -> NDArray[np.intp] | None:
        return None if self.unit is None else pd.factorize(self._column(self.unit))[0]

    def levels(self, name: str) -> Levels:
        return self._encode(name)[0]

    def codes(self, name: str) -> NDArray[Any]:
        """Each row's position in `levels`."""
        return self._encode(name)[1]

    def numbers(self, name: str) -> Array:
        values = pd.to_numeric(self._column(name), errors="coerce").to_numpy(dtype=float)
        if not np.isfinite(values).all():
            wrong = self.frame[name].iloc[int(np.argmin(np.isfinite(values)))]
            raise InputError(f"The mean of {name!r} needs finite numbers, and it holds {str(wrong)!r}.")
        return values

    def _column(self, name: str) -> pd.Series:
        if name not in self.frame.columns:
            raise InputError(
                f"The data have no column {name!r}. {suggest(name, map(str, self.frame.columns))}"
            )
        column = self.frame[name]
        if isinstance(column, pd.DataFrame):
            raise InputError(f"{column.shape[1]} columns are named {name!r}. Rename all but one.")
        whole = isinstance(column.dtype, np.dtype) and column.dtype.kind in "biu"
        if not whole and (gaps := int(column.isna().sum())):
            raise InputError(
                f"The column {name!r} has {gaps:,} missing values. Fill them, or drop those rows."
            )
        return column

    def _encode(self, name: str) -> tuple[Levels, NDArray[Any]]:
        if name not in self._encoded:
            codes, found = pd.factorize(self._column(name).values, sort=True)
            levels = tuple(found.tolist())
            fractional = found.dtype.kind == "f" and np.any(found % 1 != 0)
            if name in self.measures or (fractional and len(levels) > MOST_FRACTIONAL_LEVELS):
                raise InputError(
                    f"{name!r} is a continuous measure, and the estimand needs its levels. Cut it into bins; "
                    "or, if it is the outcome, ask `identify_expectation` for its mean."
                )
            if name in self._domains:
                position = {level: at for at, level in enumerate(self._domains[name])}
                if stray := [level for level in levels if level not in position]:
                    raise InputError(
                        f"{name!r} has the value {stray[0]!r}, which its domain lacks. Add it there."
                    )
                levels, codes = self._domains[name], np.array([position[level] for level in levels])[codes]
            self._encoded[name] = levels, codes.astype(np.min_scalar_type(len(levels)))
        return self._encoded[name]

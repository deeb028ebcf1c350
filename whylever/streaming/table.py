"""The features of a long table: all of it in memory, or a sample there and all of it on the disk."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO, Any

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from whylever.features.build import Encoded, type_columns, with_values
from whylever.features.redundancy import find_redundant
from whylever.features.result import PART_CELLS, Features
from whylever.spec.model import Spec
from whylever.streaming.parquet import StoredColumns, scan, write_parts
from whylever.streaming.scope import can_stream, sample_suffices
from whylever.streaming.spill import Spill
from whylever.verdicts import Refusal

ALL_ROWS_FILE = "all-rows.parquet"
SAMPLE_ROWS = 100_000
# Whole units are drawn only if the sample is sure to hold this many.
LEAST_SAMPLED_UNITS = 1_000

_UNIT = "unit"


@dataclass(frozen=True)
class Streamed:
    """A sample, and all the rows, those of one unit together. `labels` has their keys and lines."""

    sample: Features
    labels: Features
    units: NDArray[np.intp] | None
    values: Spill

    def parts(self) -> Iterator[Features]:
        for rows in self._spans():
            values = pd.DataFrame({name: self.values.read(name, rows) for name in self.values}, copy=False)
            yield replace(self.labels.take(rows), values=values)

    def write(self, path: Path) -> None:
        """The file that `read_parts` reads. Its columns are numbered, as SQL ignores letter case."""

        def part(rows: slice) -> pa.Table:
            columns = {str(at): self.values.read(name, rows) for at, name in enumerate(self.sample.variables)}
            return pa.table(columns if self.units is None else columns | {_UNIT: self.units[rows]})

        write_parts(map(part, self._spans()), path)

    def _spans(self) -> Iterator[slice]:
        step = PART_CELLS // len(self.values)
        return (slice(start, start + step) for start in range(0, self.labels.rows, step))


def read_parts(path: Any, sample: Features, rows: int) -> Iterator[tuple[Features, NDArray[np.intp] | None]]:
    """The table that `Streamed.write` stored, so many rows at a time: their values, and their units."""
    for batch in scan(path, rows):
        columns = {name: batch.column(at).to_numpy() for at, name in enumerate(sample.variables)}
        values = pd.DataFrame(columns, copy=False)
        part = Features(values, values.iloc[:, :0], values.iloc[:, :0], sample.variables)
        yield part, batch.column(_UNIT).to_numpy() if sample.unit else None


def read_whole(path: Any, sample: Features) -> Features:
    """All of that table in memory, for work that the sample cannot stand in for. Its units are numbered."""
    values, units, start = np.empty((len(sample.variables), sample.all_rows)), [], 0
    for part, own in read_parts(path, sample, PART_CELLS // len(values)):
        values[:, start : start + part.rows] = part.values.T
        units += [] if own is None else [own]
        start += part.rows
    lines = pd.DataFrame({"line": np.arange(start)})
    return replace(
        sample,
        values=pd.DataFrame(values.T, columns=list(sample.variables), copy=False),
        keys=pd.DataFrame({sample.unit: np.concatenate(units)} if sample.unit else {}, lines.index),
        lines=lines,
        sampled_from=None,
    )


def build_long_features(stream: IO[bytes], spec: Spec, scratch: Path) -> Features | Streamed | Refusal:
    """What `build_features` gives for a stored table, from the same code, but a column at a time."""
    table = StoredColumns(stream, spec)
    columns: Encoded = Spill(scratch, len(table.index)) if can_stream(spec) else {}
    labels = type_columns(table, spec, columns)
    if isinstance(labels, Refusal):
        return labels
    if isinstance(columns, Spill):
        units = labels.clusters
        rows = _draw(labels.rows, units, np.random.default_rng(spec.seed))
        values = pd.DataFrame({name: column[rows] for name, (_, column) in columns.items()}, copy=False)
        sample = replace(labels.take(rows), values=values, sampled_from=labels.rows)
        if sample_suffices(sample, spec):
            return _streamed(sample, labels, units, columns, spec)
    return with_values(labels, columns, spec)


def _draw(rows: int, units: NDArray[np.intp] | None, rng: np.random.Generator) -> NDArray[np.intp]:
    """Whole units where all are small. A few large ones would not stand for the table, so rows are drawn."""
    if units is not None and (sizes := np.bincount(units)).max() * LEAST_SAMPLED_UNITS <= SAMPLE_ROWS:
        order = rng.permutation(len(sizes))
        return np.flatnonzero(np.isin(units, order[sizes[order].cumsum() <= SAMPLE_ROWS], kind="table"))
    return np.sort(rng.choice(rows, min(rows, SAMPLE_ROWS), replace=False))


def _streamed(
    sample: Features, labels: Features, units: NDArray[np.intp] | None, columns: Spill, spec: Spec
) -> Streamed:
    if units is not None:
        order = np.argsort(units, kind="stable")
        labels, units = labels.take(order), units[order]
        for name, (variable, values) in columns.items():
            columns[name] = variable, values[order]
    table = Streamed(sample, labels, units, columns)
    return replace(table, sample=replace(sample, dropped=find_redundant(sample, spec, table.parts)))

"""Parquet files that are read a column at a time, and written and scanned a part at a time."""

import glob
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from whylever.features.result import PART_CELLS
from whylever.progress import is_long
from whylever.spec.base import naming
from whylever.spec.model import Spec
from whylever.tables.cells import interpret_cells, shown_marks
from whylever.tables.layout import choose_columns
from whylever.tables.limits import check_size
from whylever.tables.reader import PARQUET_SUFFIXES, explaining_damage, parquet_column

SCANNER: dict[str, Any] = {
    "threads": 1,
    "memory_limit": "500MB",
    "temp_directory": "",
    "enable_external_file_cache": False,
}


class StoredColumns:
    """A stored table that gives each column as `interpret_cells` would, had it seen them all at once."""

    def __init__(self, stream: IO[bytes], spec: Spec) -> None:
        self._file, self._spec = pq.ParquetFile(stream), spec
        self.index: pd.Index = self._file.read([], use_pandas_metadata=True).to_pandas().index
        schema = self._file.schema_arrow
        self._shown = {
            mark
            for name in {*spec.used_columns, *spec.columns}
            if not pa.types.is_primitive(schema.field(name).type)
            for mark in shown_marks(self._read(name), spec, spec.read)
        }

    def __getitem__(self, name: str) -> pd.Series:
        return interpret_cells(self._read(name), self._spec, self._spec.read, shown=self._shown)[name]

    def _read(self, name: str) -> pd.DataFrame:
        return parquet_column(self._file, name).set_axis(self.index).to_frame(name)


@dataclass(frozen=True)
class Survey:
    """The spec's columns in a long Parquet file: each one's header there, and its description."""

    rows: int
    headers: dict[str, str]
    columns: list[dict[str, object]]


def describe_column(name: str, cells: pd.Series) -> dict[str, object]:
    return {"column": name, "type": str(cells.dtype), "missing": int(cells.isna().sum())}


def survey_long_file(path: Path, spec: Spec) -> Survey | None:
    """None for any other file. Each column is read once, so that damage shows as it does in `read_table`."""
    if path.suffix.lower() not in PARQUET_SUFFIXES or not path.is_file():
        return None
    with naming(path), explaining_damage(path), path.open("rb") as stream:
        file = pq.ParquetFile(stream)
        if not is_long(rows := file.metadata.num_rows):
            return None
        found = file.schema_arrow.names
        chosen = choose_columns(found, [*spec.used_columns, *spec.columns])
        check_size(rows, len(chosen))
        headers = {name: found[at] for name, at in chosen.items()}
        columns = [describe_column(name, parquet_column(file, header)) for name, header in headers.items()]
    return Survey(rows, headers, columns)


def copy_columns(source: Path, headers: Mapping[str, str], target: Path) -> None:
    """Copy the columns that `headers` gives for each name, as a frame whose `line` counts from 1."""
    with pq.ParquetFile(source, pre_buffer=False) as file:
        lines = pd.DataFrame(index=pd.RangeIndex(1, file.metadata.num_rows + 1, name="line"))
        index, wanted = pa.Schema.from_pandas(lines).metadata, list(headers.values())
        batches = file.iter_batches(PART_CELLS // len(wanted), columns=wanted, use_threads=False)
        tables = (pa.table(batch.select(wanted).columns, list(headers), metadata=index) for batch in batches)
        write_parts(tables, target)


def write_parts(parts: Iterable[pd.DataFrame | pa.Table], path: Path) -> None:
    """Tables with the same columns, one under another. A frame's index is left out."""
    with ExitStack() as files:
        writer = None
        for part in parts:
            table = part if isinstance(part, pa.Table) else pa.Table.from_pandas(part, preserve_index=False)
            # Trying a dictionary on measurements would take most of the time.
            repeating = [field.name for field in table.schema if not pa.types.is_floating(field.type)]
            writer = writer or files.enter_context(
                pq.ParquetWriter(path, table.schema, use_dictionary=repeating)
            )
            writer.write(table)


def scan(path: Any, part_rows: int) -> Iterator[pa.RecordBatch]:
    """A file's rows in order, through DuckDB. `path` is a `Path`, or a `UPath` in an object store."""
    import duckdb

    with duckdb.connect(config=SCANNER) as connection:
        # It would be drawn on standard output, which `--json` needs for itself.
        connection.execute("SET enable_progress_bar = false")
        if not isinstance(path, Path):
            connection.register_filesystem(path.fs)
        rows = connection.read_parquet(glob.escape(str(path)), hive_partitioning=False)
        yield from rows.to_arrow_reader(part_rows)

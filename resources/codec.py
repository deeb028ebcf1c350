"""A stage's result as files: a frozen dataclass is JSON, and each of its tables is Parquet."""

from collections.abc import Hashable
from dataclasses import fields, make_dataclass
from functools import cache, partial
from typing import Any, TypeVar, cast, get_type_hints

import pandas as pd
import pyarrow.parquet as pq
from pydantic import TypeAdapter

from resources.lake import Content, Lake
from resources.records import Stored
from whylever.progress import is_long

RESULT_FILE = "result.json"

Result = TypeVar("Result")


def encode(result: Any) -> dict[str, Content]:
    """The files for `Lake.store`. A table with neither rows nor columns needs none."""
    plain, adapter, tables = _layout(cast(Hashable, type(result)))
    rest = plain(**{field.name: getattr(result, field.name) for field in fields(plain)})
    files: dict[str, Content] = {RESULT_FILE: adapter.dump_json(rest, indent=1)}
    for name in tables:
        table = getattr(result, name)
        if any(table.shape):
            # Parquet keeps no rows without columns, unless their index is written out.
            files[f"{name}.parquet"] = partial(
                table.to_parquet,
                index=None if table.shape[1] else True,
                use_dictionary=not is_long(len(table)),
            )
    return files


def decode(kind: type[Result], lake: Lake, stored: Stored, with_tables: bool = True) -> Result:
    """Without its tables, which have a row per record, a result is small however long its slice."""
    _, adapter, tables = _layout(cast(Hashable, kind))
    rest = adapter.validate_json(lake.path(stored, RESULT_FILE).read_bytes())
    frames = {
        name: read_frame(lake, stored, f"{name}.parquet") if with_tables else pd.DataFrame()
        for name in tables
    }
    return kind(**vars(rest), **frames)


def read_frame(lake: Lake, stored: Stored, name: str) -> pd.DataFrame:
    if name not in stored.files:
        return pd.DataFrame()
    with lake.path(stored, name).open("rb") as stream:
        file = pq.ParquetFile(stream)
        if not is_long(file.metadata.num_rows):
            return pd.read_parquet(stream)
        # Read at once, a table would be in memory as Parquet, as Arrow and as pandas.
        columns = [
            file.read([column], use_pandas_metadata=True).to_pandas() for column in file.schema_arrow.names
        ]
        return pd.concat(columns, axis="columns")


@cache
def _layout(kind: Any) -> tuple[Any, TypeAdapter[Any], list[str]]:
    """A twin of the dataclass without its tables, the twin's adapter, and the tables' names."""
    hints = get_type_hints(kind, include_extras=True)
    names = [field.name for field in fields(kind)]
    tables = [name for name in names if hints[name] is pd.DataFrame]
    plain = make_dataclass(kind.__name__, [(name, hints[name]) for name in names if name not in tables])
    return plain, TypeAdapter(plain), tables

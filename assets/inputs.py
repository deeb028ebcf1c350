"""The assets that read what the analyst brings: the spec with its lock, the table, and the typed features."""

from functools import partial
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
from pydantic import TypeAdapter

from assets.assembly import DATA_SUMMARY_FILE
from assets.factory import slice_asset
from assets.work import SliceWork, Staged
from resources.catalogue import spec_files
from resources.codec import read_frame
from resources.lake import Content
from resources.views import long_view_file
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.progress import is_long
from whylever.slice_result import DataSummary
from whylever.spec.base import as_text, naming
from whylever.streaming.parquet import copy_columns, describe_column, survey_long_file
from whylever.streaming.table import ALL_ROWS_FILE, Streamed, build_long_features
from whylever.tables.reader import read_table
from whylever.verdicts import Check, Refusal

TABLE_FILE = "table.parquet"


@slice_asset("inputs", gates=["spec"])
def locked_spec(work: SliceWork) -> Staged:
    """The spec as it was approved. A draft, or a spec edited since its lock, ends the slice here."""
    lock, refusal = work.locked.lock, work.locked.refusal
    if refusal:
        return _refused("spec", refusal)
    assert lock is not None
    return Staged(
        checks=(Check("spec", True, f"Locked by {lock.by} on {lock.at[:10]}.", blocking=True),),
        files=spec_files(work.locked, {work.slice.vintage: TABLE_FILE}),
        facts={
            "spec": str(work.domain.spec_path),
            "locked by": lock.by,
            "locked at": lock.at,
            "outcome": work.spec.outcome.column,
            "actions": list(work.spec.action_names),
        },
    )


@slice_asset("inputs", gates=["data"])
def raw_table(work: SliceWork) -> Staged:
    """The columns that the spec names, as the file had them, kept so that the result can be reproduced."""
    path = work.domain.table_path(work.slice.vintage, work.lake)
    if survey := survey_long_file(path, work.spec):
        return _read(path, survey.rows, survey.columns, partial(copy_columns, path, survey.headers))
    table = read_table(path, work.locked)
    for name in table.columns:
        # A Parquet column has one type, and a spreadsheet's may mix numbers and text.
        if pd.api.types.infer_dtype(table[name]).startswith("mixed"):
            table[name] = table[name].map(lambda cell: str(as_text(cell)), na_action="ignore")
    columns = [describe_column(str(name), cells) for name, cells in table.items()]
    return _read(path, len(table), columns, table.to_parquet)


@slice_asset("inputs", deps=[raw_table], gates=["data"])
def features(work: SliceWork) -> Staged:
    """The table typed and completed under the spec's policies, with its identifiers kept for look-up."""
    table = _build(work)
    if isinstance(table, Refusal):
        return _refused("data", table)
    built, keys, files = table, None, {}
    if isinstance(table, Streamed):
        built, keys, files = table.sample, table.labels.keys, {ALL_ROWS_FILE: table.write}
    assert isinstance(built, Features)
    summary = TypeAdapter(DataSummary).dump_json(DataSummary.of(built, keys))
    readable = (pd.concat([part.lines, part.readable()], axis="columns") for part in table.parts())
    message = f"The table fits the spec: {built.all_rows:,} of {built.rows_read:,} rows are used."
    return Staged(
        built,
        checks=(Check("data", True, message, blocking=True),),
        files={DATA_SUMMARY_FILE: summary, **files, **long_view_file("features", readable)},
        facts={
            "dagster/row_count": built.all_rows,
            "rows dropped": built.rows_read - built.all_rows,
            "variables": [
                {
                    "column": name,
                    "type": variable.kind,
                    "declared": variable.declared,
                    "levels": len(variable.levels),
                    "filled": variable.filled,
                    "left out": built.dropped.get(name, ""),
                }
                for name, variable in built.variables.items()
            ],
        },
    )


def _read(path: Path, rows: int, columns: list[dict[str, object]], write: Content) -> Staged:
    return Staged(
        checks=(Check("data", True, f"{path.name} was read: {rows:,} rows.", blocking=True),),
        files={TABLE_FILE: write},
        facts={"file": str(path), "dagster/row_count": rows, "columns": columns},
    )


def _build(work: SliceWork) -> Features | Streamed | Refusal:
    origin, stored = str(work.domain.table_path(work.slice.vintage, work.lake)), work.demand("raw_table")
    with work.lake.path(stored, TABLE_FILE).open("rb") as stream:
        if is_long(pq.read_metadata(stream).num_rows):
            with work.lake.writing(), naming(origin):
                return build_long_features(stream, work.spec, work.lake.local_folder("_scratch"))
    return build_features(read_frame(work.lake, stored, TABLE_FILE), work.spec, origin)


def _refused(gate: str, refusal: Refusal) -> Staged:
    check = Check(gate, False, f"{refusal.message} {refusal.next_step}", blocking=True)
    return Staged(checks=(check,), refusal=refusal)

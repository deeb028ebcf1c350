"""The assets that read what the analyst brings: the spec with its lock, the table, and the typed features."""

import pandas as pd
from pydantic import TypeAdapter

from assets.assembly import DATA_SUMMARY_FILE
from assets.factory import slice_asset
from assets.work import SliceWork, Staged
from resources.catalogue import spec_files
from resources.codec import read_frame
from whylever.features.build import build_features
from whylever.slice_result import DataSummary
from whylever.spec.base import as_text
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
    table = read_table(path, work.locked)
    for name in table.columns:
        # A Parquet column has one type, and a spreadsheet's may mix numbers and text.
        if pd.api.types.infer_dtype(table[name]).startswith("mixed"):
            table[name] = table[name].map(lambda cell: str(as_text(cell)), na_action="ignore")
    return Staged(
        checks=(Check("data", True, f"{path.name} was read: {len(table):,} rows.", blocking=True),),
        files={TABLE_FILE: table.to_parquet},
        facts={
            "file": str(path),
            "dagster/row_count": len(table),
            "columns": [
                {"column": str(name), "type": str(cells.dtype), "missing": int(cells.isna().sum())}
                for name, cells in table.items()
            ],
        },
    )


@slice_asset("inputs", deps=[raw_table], gates=["data"])
def features(work: SliceWork) -> Staged:
    """The table typed and completed under the spec's policies, with its identifiers kept for look-up."""
    origin = work.domain.table_path(work.slice.vintage, work.lake)
    table = read_frame(work.lake, work.demand("raw_table"), TABLE_FILE)
    built = build_features(table, work.spec, str(origin))
    if isinstance(built, Refusal):
        return _refused("data", built)
    message = f"The table fits the spec: {built.rows:,} of {built.rows_read:,} rows are used."
    return Staged(
        built,
        checks=(Check("data", True, message, blocking=True),),
        files={DATA_SUMMARY_FILE: TypeAdapter(DataSummary).dump_json(DataSummary.of(built))},
        views={"features": pd.concat([built.lines, built.readable()], axis="columns")},
        facts={
            "dagster/row_count": built.rows,
            "rows dropped": built.rows_read - built.rows,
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


def _refused(gate: str, refusal: Refusal) -> Staged:
    check = Check(gate, False, f"{refusal.message} {refusal.next_step}", blocking=True)
    return Staged(checks=(check,), refusal=refusal)

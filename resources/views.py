"""SQL over the lake: in-memory DuckDB views of each slice's current result, which no statement can change."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from resources.lake import Content, Lake
from resources.records import Pointer, Slice, Stored
from resources.summaries import current_comparison, current_stability
from whylever.errors import InputError

if TYPE_CHECKING:
    import duckdb
    import pandas as pd
    import pyarrow as pa

# The columns that a view has even when no slice fills it, after `domain` and `vintage`.
VIEWS = {
    "slices": "status TEXT, rows BIGINT, best TEXT, headline TEXT, locked_by TEXT, spec_hash TEXT, "
    "data_hash TEXT, code_hash TEXT, seed TEXT",
    "effects": "action TEXT, status TEXT, lever TEXT, strategy TEXT, estimate DOUBLE, lower DOUBLE, "
    "upper DOUBLE, units TEXT, population TEXT, warnings TEXT, reason TEXT, message TEXT, next_step TEXT",
    "checks": "name TEXT, action TEXT, passed BOOLEAN, blocking BOOLEAN, tested BOOLEAN, message TEXT",
    "group_effects": "action TEXT, sensitive TEXT, level TEXT, estimate DOUBLE, lower DOUBLE, upper DOUBLE",
    "decisions": "action TEXT, rank BIGINT, recommended BOOLEAN, verdict TEXT, why TEXT, gain DOUBLE, "
    "gain_lower DOUBLE, gain_upper DOUBLE, cost DOUBLE, net_benefit DOUBLE, net_benefit_lower DOUBLE, "
    "net_benefit_upper DOUBLE, probability_best DOUBLE",
    "edges": "source TEXT, mark TEXT, target TEXT, origin TEXT, stability DOUBLE",
    "heterogeneity": "action TEXT, found BOOLEAN, p_value DOUBLE, learner TEXT, message TEXT",
    "fairness": "sensitive TEXT, action TEXT, level TEXT, rows BIGINT, receives DOUBLE, gain DOUBLE, "
    "gain_lower DOUBLE, gain_upper DOUBLE, verdict TEXT",
    "scenarios": "scenario TEXT, variable TEXT, level TEXT, before DOUBLE, after DOUBLE, estimate DOUBLE, "
    "lower DOUBLE, upper DOUBLE, standing TEXT",
    "attribution": "variable TEXT, role TEXT, rank BIGINT, mean_absolute DOUBLE, share DOUBLE, reading TEXT",
    "reviews": "action TEXT, status TEXT, ruling TEXT, reviewer TEXT, reason TEXT, reviewed_at TEXT",
    "stability": "action TEXT, replicates BIGINT, refused BIGINT, same_sign DOUBLE, ranked_first DOUBLE, "
    "estimate DOUBLE, lower DOUBLE, upper DOUBLE",
    "replicates": "replicate BIGINT, action TEXT, estimate DOUBLE, rank BIGINT, reason TEXT",
    "drift": "earlier TEXT, action TEXT, effect_changed BOOLEAN, difference DOUBLE, difference_lower DOUBLE, "
    "difference_upper DOUBLE, p_value DOUBLE, population_changed BOOLEAN, graph_changed BOOLEAN",
    "features": "line BIGINT",
    "policy": "line BIGINT, action TEXT, predicted_gain DOUBLE, cost DOUBLE",
    "anomalies": "line BIGINT, score DOUBLE, variable TEXT, chance DOUBLE",
    "counterfactuals": "scenario TEXT, line BIGINT, observed DOUBLE, counterfactual DOUBLE",
}
HISTORY = "history"

_SLICE_COLUMNS = ("domain", "vintage")
_RESERVED_SCHEMAS = {"main", "temp", "system", "memory", "information_schema", "pg_catalog"}


def view_columns(view: str) -> dict[str, str]:
    """A view's fixed columns, each with its SQL type."""
    return dict(column.split() for column in VIEWS[view].split(", "))


def view_files(tables: Mapping[str, "pd.DataFrame"]) -> dict[str, Content]:
    """The files that put a stage's tables into the views of those names. A table with no rows needs none."""
    return {_file(view): partial(_write, [table]) for view, table in tables.items() if len(table)}


def long_view_file(view: str, parts: Iterable["pd.DataFrame"]) -> dict[str, Content]:
    """Like `view_files`, for a table that comes in parts."""
    return {_file(view): partial(_write, parts)}


def query(lake: Lake, sql: str) -> "pa.Table":
    """Answer one reading statement. Each view holds all domains, and `DOMAIN.VIEW` holds one."""
    import duckdb

    try:
        with duckdb.connect(config={"enable_external_access": False, "temp_directory": ""}) as connection:
            connection.execute("SET enable_progress_bar = false")
            statements = connection.extract_statements(sql)
            if len(statements) != 1 or statements[0].type != duckdb.StatementType.SELECT:
                raise InputError(
                    "`query` only reads: give it one SELECT, DESCRIBE, SHOW or SUMMARIZE statement."
                )
            # Only files of the views that the statement names are checked and opened.
            named = [view for view in (*VIEWS, HISTORY) if view in sql.casefold()]
            pointers = lake.pointers()
            for view in named or [*VIEWS, HISTORY]:
                if view == HISTORY:
                    connection.from_arrow(_history(lake)).create_view(HISTORY)
                else:
                    _create_views(connection, view, lake, pointers, sql)
            return connection.sql(sql).to_arrow_table()
    except duckdb.Error as error:
        raise InputError(f"{error}\nThe views are {', '.join([*VIEWS, HISTORY])}.") from None


def _create_views(
    connection: "duckdb.DuckDBPyConnection", view: str, lake: Lake, pointers: list[Pointer], sql: str
) -> None:
    columns = dict.fromkeys(_SLICE_COLUMNS, "TEXT") | view_columns(view)
    typed = ", ".join(f"NULL::{kind} AS {_quoted(name)}" for name, kind in columns.items())
    empty = f"SELECT {typed} WHERE false"
    parts: dict[str, list[str]] = {pointer.identity.slice.domain: [] for pointer in pointers}
    for number, (domain, dataset) in enumerate(_datasets(view, lake, pointers)):
        connection.register(f"_{view}_{number}", dataset)
        parts[domain].append(f"SELECT * FROM _{view}_{number}")

    def create(name: str, selects: list[str]) -> None:
        connection.execute(
            f"CREATE OR REPLACE VIEW {name} AS " + " UNION ALL BY NAME ".join([empty, *selects])
        )

    connection.execute(f"SET max_expression_depth = {1000 + 2 * len(pointers)}")
    for domain, selects in parts.items():
        if domain.casefold() in sql.casefold() and domain.casefold() not in _RESERVED_SCHEMAS:
            connection.execute(f"CREATE SCHEMA IF NOT EXISTS {_quoted(domain)}")
            create(f"{_quoted(domain)}.{view}", selects)
    create(view, [select for selects in parts.values() for select in selects])


def _datasets(view: str, lake: Lake, pointers: list[Pointer]) -> list[tuple[str, Any]]:
    """A domain's files of one schema as one Arrow dataset, so that DuckDB itself needs no access to files."""
    import pyarrow as pa
    import pyarrow.dataset as ds
    import pyarrow.parquet as pq
    from pyarrow.fs import FSSpecHandler, LocalFileSystem, PyFileSystem

    local = isinstance(lake.root, Path)
    files = LocalFileSystem() if local else PyFileSystem(FSSpecHandler(lake.root.fs))
    alike: dict[tuple[str, Any], dict[str, Any]] = defaultdict(dict)
    added = _summaries(view, lake, pointers)
    for pointer in pointers:
        where = pointer.identity.slice
        for stored in (*pointer.outputs.values(), *([added[where]] if where in added else [])):
            if _file(view) in stored.files:
                path = lake.path(stored, _file(view)).path
                own = pq.read_schema(path, filesystem=files)
                schema = pa.schema([*((name, pa.string()) for name in _SLICE_COLUMNS), *own])
                partition = (ds.field("domain") == where.domain) & (ds.field("vintage") == where.vintage)
                alike[where.domain, schema][path] = partition
    form = ds.ParquetFileFormat()
    return [
        (domain, ds.FileSystemDataset.from_paths(list(paths), schema, form, files, list(paths.values())))
        for (domain, schema), paths in alike.items()
    ]


def _summaries(view: str, lake: Lake, pointers: list[Pointer]) -> dict[Slice, Stored]:
    """What a backfill or a comparison of vintages has added to this view, for each current result."""
    found: dict[Slice, Stored | None] = {}
    if view in ("stability", "replicates", "checks"):
        found = {pointer.identity.slice: current_stability(lake, pointer) for pointer in pointers}
    elif view == "drift":
        for domain, own in groupby(pointers, key=lambda pointer: pointer.identity.slice.domain):
            if comparison := current_comparison(lake, list(own)):
                found |= {Slice(domain, vintage): stored for vintage, stored in comparison.parts.items()}
    return {where: stored for where, stored in found.items() if stored}


def _history(lake: Lake) -> "pa.Table":
    """Where each earlier result lies, by its hashes. It shows none of their numbers."""
    import pyarrow as pa

    names = [*_SLICE_COLUMNS, "published", "status", "spec_hash", "data_hash", "code_hash", "seed", "folder"]
    rows = [
        (
            pointer.identity.slice.domain,
            pointer.identity.slice.vintage,
            pointer.published,
            pointer.status,
            *pointer.identity.hashes.values(),
            str(lake.root / pointer.outputs["report"].folder),
        )
        for pointer in lake.history()
    ]
    return pa.table({name: pa.array([row[at] for row in rows], pa.string()) for at, name in enumerate(names)})


def _write(parts: Iterable["pd.DataFrame"], path: Path) -> None:
    from whylever.streaming.parquet import write_parts

    write_parts(map(_with_distinct_names, parts), path)


def _with_distinct_names(table: "pd.DataFrame") -> "pd.DataFrame":
    """SQL ignores letter case, so a column that would clash with an earlier one gains an underscore."""
    taken, names = set(_SLICE_COLUMNS), []
    for name in map(str, table.columns):
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        names.append(name)
    return table.set_axis(names, axis="columns")


def _file(view: str) -> str:
    return f"view-{view}.parquet"


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

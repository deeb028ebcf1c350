"""Read a table from CSV, TSV, Parquet, xlsx or Stata, compressed or not."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING
from warnings import catch_warnings

import pandas as pd
import pyarrow as pa

from whylever.errors import InputError, suggest
from whylever.spec.base import naming
from whylever.spec.locking import LockedSpec
from whylever.spec.model import Spec
from whylever.spec.reading import Reading
from whylever.tables.cells import interpret_cells
from whylever.tables.files import TableFile, find_table
from whylever.tables.layout import choose_columns
from whylever.tables.limits import check_size
from whylever.tables.summaries import refuse_sums

if TYPE_CHECKING:
    from pyarrow.parquet import ParquetFile

PARQUET_SUFFIXES = (".parquet", ".pq", ".parq")

_TYPED_SUFFIXES = (*PARQUET_SUFFIXES, ".dta")
_OTHER_FORMATS = re.compile(r"\.(xlsb?|ods|numbers|jsonl?|sav|sas7bdat|rds|feather|pkl|tar|tgz|7z|pdf|ya?ml)")


def read_table(
    path: str | os.PathLike[str], spec: Spec | LockedSpec | None = None, *, reading: Reading | None = None
) -> pd.DataFrame:
    """The spec's columns under the spec's spelling, or every column. `reading` replaces the spec's `read`.

    The index, `line`, is a record's line in a text file, its row in a sheet, and else its number from 1.
    """
    if isinstance(spec, LockedSpec):
        with spec.citing():
            return read_table(path, spec.spec, reading=reading)
    path = Path(path)
    reading = reading or (spec.read if spec else Reading())
    names = [*spec.used_columns, *spec.columns] if spec else []
    _require_file(path)
    with naming(path):
        with explaining_damage(path):
            file = find_table(path)
            table, usual_mark = _read(file, names, reading)
        table = interpret_cells(table, spec, reading, usual_mark)
        refuse_sums(table, reading.footer_lines, may_have_footer=file.suffix not in _TYPED_SUFFIXES)
        return table


def _require_file(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 (unlike Path's, these never raise)
        raise InputError(f"{path} is a folder. Name the table's file.")
    if not os.path.isfile(path):  # noqa: PTH113
        beside = [found.name for found in path.parent.glob("*") if found.suffix == path.suffix]
        advice = suggest(path.name, beside) or "Check the path: in a spec, it starts from the spec's folder."
        raise InputError(f"{path} does not exist. {advice}")


@contextmanager
def explaining_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except PermissionError:
        raise InputError(
            "it may not be read. Check its permissions, and close it in other programs."
        ) from None
    # Each format's library has its own errors for a damaged file, from KeyError to struct.error.
    except Exception as error:
        raise InputError(
            f"it cannot be read as a {''.join(path.suffixes[-2:]) or 'text'} file ({str(error)[:200]}). "
            "It may be damaged, half written or misnamed: save it again."
        ) from error


def _read(file: TableFile, names: Sequence[str], reading: Reading) -> tuple[pd.DataFrame, str | None]:
    """The table, and the decimal mark that its format suggests."""
    if _OTHER_FORMATS.fullmatch(file.suffix):
        raise InputError(f"{file.suffix} files are not read. Save it as CSV, TSV, Parquet, xlsx or Stata.")
    if file.suffix in (".xlsx", ".xlsm"):
        from whylever.tables.workbook import read_workbook

        with file.open_seekable() as stream:
            return read_workbook(stream, names, reading), None
    if file.suffix in _TYPED_SUFFIXES:
        with file.open_seekable() as stream:
            table = _read_stata(stream, names) if file.suffix == ".dta" else _read_parquet(stream, names)
        return table.set_axis(pd.RangeIndex(1, len(table) + 1, name="line")), "."
    from whylever.tables.delimited import read_delimited

    table, separator = read_delimited(file, names, reading)
    return table, "." if separator == "," else None


def _read_parquet(stream: IO[bytes], names: Sequence[str]) -> pd.DataFrame:
    """A column at a time, so that the table is never in memory twice."""
    from pyarrow.parquet import ParquetFile

    file = ParquetFile(stream)
    headers = file.schema_arrow.names
    chosen = choose_columns(headers, names)
    check_size(file.metadata.num_rows, len(chosen))
    return pd.DataFrame({name: parquet_column(file, headers[at]) for name, at in chosen.items()}, copy=False)


def parquet_column(file: "ParquetFile", header: str) -> pd.Series:
    column = file.read([header], use_threads=False).column(0)
    if column.null_count and pa.types.is_integer(column.type):
        # As floats, long identifiers would lose their last digits.
        return column.to_pandas(types_mapper=pd.ArrowDtype)
    # Arrow's own memory is read-only.
    return column.to_pandas().copy()


def _read_stata(stream: IO[bytes], names: Sequence[str]) -> pd.DataFrame:
    """A labelled value reads as its label. Stata does not say whether labels have an order."""
    with (
        catch_warnings(action="ignore"),
        pd.read_stata(stream, iterator=True, convert_categoricals=False) as file,
    ):
        headers = list(file.variable_labels())
        chosen = choose_columns(headers, names)
        table = file.read(columns=[headers[at] for at in chosen.values()], convert_categoricals=True)
    check_size(len(table), len(chosen))
    labelled = table.select_dtypes("category").columns
    return table.astype(dict.fromkeys(labelled, object)).set_axis(list(chosen), axis="columns")

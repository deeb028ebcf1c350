"""One sheet of an xlsx workbook. A cell gives its stored value, whatever its format shows."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import islice
from typing import IO, Any
from warnings import catch_warnings
from zipfile import ZipFile

import pandas as pd
from openpyxl import load_workbook

from whylever.errors import InputError, quote_all, suggest
from whylever.features.variable import level_key
from whylever.spec.base import as_text
from whylever.spec.reading import Reading
from whylever.tables.layout import HEAD_ROWS, choose_columns, find_header, refuse_total
from whylever.tables.limits import check_size, check_unpacked


def read_workbook(stream: IO[bytes], names: Sequence[str], reading: Reading) -> pd.DataFrame:
    check_unpacked(sum(entry.file_size for entry in ZipFile(stream).infolist()))
    # openpyxl warns of styles and extensions that it cannot keep, which no value depends on.
    with catch_warnings(action="ignore", category=UserWarning):
        sheets = load_workbook(stream, read_only=True, data_only=True).worksheets
        sheet = _choose_sheet(sheets, names, reading)
        head = _head(sheet, reading)
        at = find_header(head[:1] if reading.header_line else head, names)
        header = head[at]
        while not header[-1].strip():
            header.pop()
        chosen = choose_columns(header, names)
        first = (reading.header_line or 1) + at + 1
        records = {}
        for line, row in enumerate(_rows(sheet, first, len(header)), first):
            if any(isinstance(cell, int | float) or _text(cell).strip() for cell in row):
                records[line] = row
                check_size(len(records), len(header))
    lines = list(records)[: max(0, len(records) - (reading.footer_lines or 0))]
    refuse_total([(line, [*map(_text, records[line])]) for line in lines[-HEAD_ROWS:]], reading.footer_lines)
    columns = {name: _column([records[line][at] for line in lines]) for name, at in chosen.items()}
    return pd.DataFrame(columns).set_axis(pd.Index(lines, name="line", dtype=int))


def _choose_sheet(sheets: list[Any], names: Sequence[str], reading: Reading) -> Any:
    titles = {sheet.title: sheet for sheet in sheets}
    if reading.sheet is not None:
        if reading.sheet not in titles:
            raise InputError(f"it has no sheet {reading.sheet!r}. {suggest(reading.sheet, titles)}")
        return titles[reading.sheet]
    keys = {level_key(name) for name in names}
    scores = {}
    for title, sheet in titles.items():
        rows = [{level_key(cell) for cell in row} - {""} for row in _head(sheet, reading)]
        found = max((len(keys & row) for row in rows), default=0)
        is_table = sum(len(row) > 1 for row in rows) > 1
        scores[title] = (found, is_table, any(rows), sheet.sheet_state == "visible")
    best = [title for title, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 and scores[best[0]][1]:
        raise InputError(
            f"the sheets {quote_all(best)} could each be the table. Choose one with `read: {{sheet: NAME}}`."
        )
    return titles[best[0]]


def _rows(sheet: Any, first: int, width: int | None = None) -> Iterator[Sequence[Any]]:
    # Some programs record a sheet's extent wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    return sheet.iter_rows(min_row=first, max_col=width, values_only=True)


def _head(sheet: Any, reading: Reading) -> list[list[str]]:
    return [[*map(_text, row)] for row in islice(_rows(sheet, reading.header_line or 1), HEAD_ROWS)]


def _text(cell: Any) -> str:
    if isinstance(cell, datetime) and cell.time() == time():
        return cell.date().isoformat()
    return "" if cell is None else str(as_text(cell))


def _column(cells: list[Any]) -> pd.Series:
    if all(cell is None or type(cell) in (int, float) for cell in cells):
        return pd.Series(cells, dtype=None if any(cells) else float)
    return pd.Series([*map(_text, cells)], dtype="str")

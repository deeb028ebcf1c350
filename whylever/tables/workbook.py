"""One sheet of an xlsx workbook. A cell gives its stored value, whatever its format shows."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, time
from itertools import islice
from typing import IO, Any
from warnings import catch_warnings
from zipfile import ZipFile

import pandas as pd
from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from whylever.errors import InputError, quote_all, suggest
from whylever.features.variable import level_key
from whylever.spec.base import as_text
from whylever.spec.reading import Reading
from whylever.tables.layout import HEAD_ROWS, choose_columns, find_header
from whylever.tables.limits import check_size, check_unpacked
from whylever.tables.numbers import MARKS, WrittenNumbers, settle_mark
from whylever.tables.summaries import refuse_labelled

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')


def read_workbook(stream: IO[bytes], names: Sequence[str], reading: Reading) -> pd.DataFrame:
    archive = ZipFile(stream)
    check_unpacked(sum(entry.file_size for entry in archive.infolist()))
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
                records[line] = list(row)
                check_size(len(records), len(header))
    lines = list(records)[: max(0, len(records) - (reading.footer_lines or 0))]
    ends = sorted({*lines[:HEAD_ROWS], *lines[-HEAD_ROWS:]})
    refuse_labelled([(line, [*map(_text, records[line])]) for line in ends], reading.footer_lines)
    if any(records[line][at] is None for line in lines for at in chosen.values()):
        # In its streaming mode, openpyxl neither lists merged cells nor gives the sheet's path in public.
        _fill_merged(records, archive.read(sheet._worksheet_path))
    index = pd.Index(lines, name="line", dtype=int)
    columns = {
        name: pd.Series([records[line][at] for line in lines], index, object, name)
        for name, at in chosen.items()
    }
    return pd.DataFrame({name: _column(cells, reading) for name, cells in columns.items()}, index)


def _fill_merged(records: dict[int, list[Any]], source: bytes) -> None:
    """A cell that is merged down a column stores its value in the top row alone."""
    end = max(records)
    for reference in _MERGED.findall(source):
        column, top, _, bottom = (int(bound or 0) for bound in range_boundaries(reference.decode()))
        if top in records and column <= len(records[top]):
            for line in filter(records.__contains__, range(top + 1, min(bottom, end) + 1)):
                records[line][column - 1] = records[top][column - 1]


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


def _column(cells: pd.Series, reading: Reading) -> pd.Series:
    stored = cells.map(lambda cell: type(cell) in (int, float)).astype(bool)
    if (stored | cells.isna()).all():
        return pd.Series(list(cells), cells.index, None if any(cells) else float)
    texts = cells.map(_text).astype("str")
    if stored.any() and _typed_mark(texts[~stored].str.strip(), reading) == ",":
        return texts.mask(stored, texts.str.replace(".", ","))
    return texts


def _typed_mark(typed: pd.Series, reading: Reading) -> str | None:
    """The decimal mark of the numbers that were typed as text. Stored numbers have none, and no say."""
    written = WrittenNumbers(typed)
    numbers = WrittenNumbers(typed[written.readable(MARKS[0]) | written.readable(MARKS[1])])
    if reading.decimal or not numbers.marks:
        return reading.decimal
    return settle_mark(numbers, ())

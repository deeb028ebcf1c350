"""A slice as an xlsx workbook. Numbers are stored unrounded, and text is never a formula."""

import os
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from whylever.errors import InputError
from whylever.report.markup import COLOURS, printable, shorten
from whylever.report.sheets import Record, Records, sheets_of
from whylever.slice_result import SliceResult

# Excel's own limits.
MOST_ROWS = 1_048_576
MOST_CHARACTERS = 32_767

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
WIDEST_COLUMN = 80
ROWS_MEASURED = 200


def write_workbook(result: SliceResult, path: str | os.PathLike[str], notice: str = "") -> Path:
    """Write a sheet for each part of the result that has rows. A longer table goes on in further sheets."""
    book = Workbook(write_only=True)
    book.properties.creator = "whylever"
    for title, records in sheets_of(result, notice).items():
        rest, part = iter(records), 1
        while (first := next(rest, None)) is not None:
            page = chain([first], islice(rest, MOST_ROWS - 2))
            _add_sheet(book, title if part == 1 else f"{title} {part}", page)
            part += 1
    content = BytesIO()
    book.save(content)
    try:
        Path(path).write_bytes(content.getvalue())
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Name another file.") from None
    return Path(path)


def _add_sheet(book: Workbook, title: str, records: Records) -> None:
    sheet, rest = book.create_sheet(title), iter(records)
    sample: list[Record] = list(islice(rest, ROWS_MEASURED))
    sheet.freeze_panes = "A2"
    header = []
    for at, name in enumerate(sample[0], 1):
        texts = [name, *(record[name] for record in sample if isinstance(record[name], str))]
        sheet.column_dimensions[get_column_letter(at)].width = min(
            max(10, *map(len, texts)) + 3, WIDEST_COLUMN
        )
        cell = _text_cell(sheet, name)
        cell.font = Font(bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor=COLOURS["ink"].removeprefix("#"))
        header.append(cell)
    sheet.append(header)
    for record in chain(sample, rest):
        sheet.append([_text_cell(sheet, cell) if isinstance(cell, str) else cell for cell in record.values()])


def _text_cell(sheet: Any, text: str) -> Cell:
    cell = WriteOnlyCell(sheet, shorten(printable(text), MOST_CHARACTERS))
    cell.data_type = "s"
    if text.startswith(FORMULA_STARTS):
        # Keeps the cell text even after someone edits it.
        cell.quotePrefix = True
    if len(text) > WIDEST_COLUMN:
        cell.alignment = Alignment(wrap_text=True, vertical="top")
    return cell

"""CSV and its kin, streamed. Every cell comes out as text, under the number of its line in the file."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from clevercsv import Detector
from pyarrow import csv as arrow_csv

from whylever.errors import InputError
from whylever.features.variable import as_number
from whylever.spec.base import UnknownWord
from whylever.spec.decoding import find_encoding
from whylever.spec.reading import Reading
from whylever.tables.files import CHUNK_BYTES, TableFile
from whylever.tables.layout import HEAD_ROWS, choose_columns, find_header
from whylever.tables.limits import MAX_LINE_BYTES, check_size
from whylever.tables.summaries import refuse_labelled

SEPARATORS = [",", ";", "\t", "|"]
COUNTED_FROM_ROWS = 500_000
SNIFFED_CHARACTERS = 30_000


@dataclass(frozen=True)
class Layout:
    encoding: str
    separator: str
    header: list[str]
    header_end: int
    header_width: int
    width: int


def read_delimited(file: TableFile, names: Sequence[str], reading: Reading) -> tuple[pd.DataFrame, str]:
    """The named columns, or all, and the separator."""
    try:
        layout = _sniff(file, names, reading)
        try:
            chosen = choose_columns(layout.header, names)
        except UnknownWord as error:
            raise UnknownWord(f"{error}{_doubts(layout, reading)}", error.word) from None
        return _Body(layout, chosen, reading.footer_lines).read(file), layout.separator
    except UnicodeError:
        raise _not_text(reading) from None
    except pa.ArrowInvalid as error:
        if "UTF8" in str(error):
            raise _not_text(reading) from None
        if "straddl" in str(error):
            raise _too_long() from None
        raise


def _sniff(file: TableFile, names: Sequence[str], reading: Reading) -> Layout:
    with file.open() as stream:
        sample = stream.read(MAX_LINE_BYTES)
    # The sample must not end inside a character. UTF-16 needs an even length.
    while len(sample) > MAX_LINE_BYTES - 1000 and sample[-1] > 127:
        sample = sample[:-4]
    encoding = reading.encoding or find_encoding(sample)
    text = sample.decode(encoding).removeprefix("\ufeff")
    if "\0" in text:
        raise _not_text(reading)
    skipped = (reading.header_line or 1) - 1
    lines = list(islice(io.StringIO(text, newline=""), skipped, skipped + 4 * HEAD_ROWS))
    if any(len(line) > MAX_LINE_BYTES // 2 for line in lines):
        raise _too_long()
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    separator = reading.separator or _find_separator(lines)
    records = csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ")
    head = [(row, records.line_num) for row in islice(records, HEAD_ROWS)]
    rows = [row for row, _ in head]
    at = find_header(rows[:1] if reading.header_line else rows, names)
    header = rows[at]
    while not header[-1].strip():
        header = header[:-1]
    # Some programs end the header, or each record, with one more separator.
    widths = Counter(
        len(row) for row in rows[at + 1 :] if not any(row[len(rows[at]) :]) and len(row) >= len(header)
    )
    width = widths.most_common(1)[0][0] if widths else len(rows[at])
    return Layout(encoding, separator, header, skipped + head[at][1], len(rows[at]), width)


def _find_separator(lines: list[str]) -> str:
    sample = "".join(line for line in lines[:HEAD_ROWS] if line.strip())[:SNIFFED_CHARACTERS]
    dialect = Detector().detect(sample, delimiters=SEPARATORS) if sample else None
    return (dialect and dialect.delimiter) or ","


class _Body:
    """The records under the header."""

    def __init__(self, layout: Layout, chosen: dict[str, int], footer_lines: int | None) -> None:
        self.layout, self.chosen = layout, chosen
        self.stated_footer, self.footer_lines = footer_lines, footer_lines or 0
        self.skipped: list[int] = []
        self.ragged: list[arrow_csv.InvalidRow] = []
        # For each record with line breaks inside its cells: its position among the records, and their count.
        self.breaks: dict[int, int] = {}
        self.records = 0

    def read(self, file: TableFile) -> pd.DataFrame:
        parts, positions = [], [np.empty(0, dtype=int)]
        head = tail = pa.table(dict.fromkeys(self._fields(), pa.array([], pa.string())))
        parts.append(tail.select(list(self.chosen.values())))
        for batch in self._batches(file):
            self._count_breaks(batch)
            kept = self._holds_record(batch)
            self._refuse_overflow(batch)
            positions.append(self.records + np.flatnonzero(kept))
            self.records += batch.num_rows
            check_size(self.records, len(self.chosen))
            if self.records - batch.num_rows <= COUNTED_FROM_ROWS < self.records:
                self._check_length(file)
            records = pa.table(batch if kept.all() else batch.filter(kept))
            parts.append(records.select(list(self.chosen.values())))
            head = pa.concat_tables([head, records])[:HEAD_ROWS]
            tail = pa.concat_tables([tail, records])[-(HEAD_ROWS + self.footer_lines) :]
        lines = self._lines(np.concatenate(positions))
        count = self._count_above_footer(lines)
        tail = tail[: max(0, len(tail) - (len(lines) - count))]
        ends = pa.concat_tables([head[: count - len(tail)], tail])
        end_lines = [*lines[: len(ends) - len(tail)], *lines[count - len(tail) : count]]
        end_rows = zip(*(column.to_pylist() for column in ends.columns), strict=True)
        refuse_labelled(list(zip(end_lines, end_rows, strict=True)), self.stated_footer)
        table = pa.concat_tables(parts)[:count].to_pandas().set_axis(list(self.chosen), axis="columns")
        return table.set_axis(pd.Index(lines[:count], name="line"))

    def _check_length(self, file: TableFile) -> None:
        """Counting the lines ahead takes no memory, which holding them up to the limit would."""
        lines = -self.layout.header_end
        with file.open() as stream:
            while chunk := stream.read(CHUNK_BYTES):
                lines += chunk.count(b"\n")
                check_size(lines, len(self.chosen))

    def _fields(self) -> list[str]:
        return [str(at) for at in range(self.layout.width)]

    def _batches(self, file: TableFile) -> Iterator[pa.RecordBatch]:
        layout, fields = self.layout, self._fields()
        # With threads, Arrow does not number the rows that it rejects.
        reading = arrow_csv.ReadOptions(
            use_threads=False,
            block_size=MAX_LINE_BYTES,
            skip_rows=layout.header_end,
            column_names=fields,
            encoding=layout.encoding,
        )
        parsing = arrow_csv.ParseOptions(
            delimiter=layout.separator,
            newlines_in_values=True,
            ignore_empty_lines=False,
            invalid_row_handler=self._note_ragged,
        )
        typing = arrow_csv.ConvertOptions(column_types=dict.fromkeys(fields, pa.string()))
        try:
            with file.open() as stream, arrow_csv.open_csv(stream, reading, parsing, typing) as batches:
                yield from batches
        except pa.ArrowInvalid as error:
            if len(self.ragged) > self.footer_lines:
                raise self._ragged_error() from None
            if not str(error).startswith(("Empty CSV file", "Could not skip initial")):
                raise

    def _note_ragged(self, row: arrow_csv.InvalidRow) -> str:
        self.skipped.append(row.number)
        # 0x1a is the mark with which DOS programs end a file.
        if row.text.strip(f' \t"\x1a{self.layout.separator}'):
            self.ragged.append(row)
        return "error" if len(self.ragged) > max(self.footer_lines, HEAD_ROWS) else "skip"

    def _holds_record(self, batch: pa.RecordBatch) -> np.ndarray:
        """False for an empty row, and for the header where two files were joined."""
        header = [*self.layout.header, *[""] * self.layout.width][: self.layout.width]
        titles = _as_titles(pa.array(header))
        empty, repeated, titled = np.ones((3, batch.num_rows), dtype=bool)
        for column, title in zip(batch.columns, titles, strict=True):
            if not (empty.any() or titled.any()):
                break
            cells = _as_titles(column)
            empty &= np.asarray(pc.equal(pc.utf8_trim_whitespace(column), ""))
            repeated &= np.asarray(pc.equal(cells, title))
            titled &= np.asarray(pc.is_in(cells, titles))
        repeated &= titled
        for at in np.flatnonzero(titled & ~repeated & ~empty):
            row = _as_titles(pa.array([column[at] for column in batch.columns]))
            if row.sort().equals(titles.sort()):
                raise InputError(
                    f"line {self._lines(np.array([self.records + at]))[0]} is a second header, with the "
                    "columns in another order. Put the columns of the joined files in one order."
                )
        return ~(empty | repeated)

    def _count_breaks(self, batch: pa.RecordBatch) -> None:
        broken = [column for column in batch.columns if b"\n" in bytes(column.buffers()[2] or b"")]
        if not broken:
            return
        counts = np.asarray(reduce(pc.add, (pc.count_substring(column, "\n") for column in broken)))
        self.breaks |= {self.records + int(at): int(counts[at]) for at in np.flatnonzero(counts)}
        for at in np.flatnonzero(counts > 1):
            for column in broken:
                inner = column[at].as_py().splitlines()[1:]
                whole = sum(line.count(self.layout.separator) == self.layout.width - 1 for line in inner)
                if whole > len(inner) / 2:
                    raise InputError(
                        f"line {self._lines(np.array([self.records + at]))[0]} opens a quote that it does "
                        "not close, so the rows below it read as one cell. Close the quote, or remove it."
                    )

    def _refuse_overflow(self, batch: pa.RecordBatch) -> None:
        """Where every record ends in a separator, a value after it shows that the cells have slipped."""
        for column in batch.columns[self.layout.header_width :]:
            if len(filled := np.flatnonzero(pc.not_equal(pc.utf8_trim_whitespace(column), ""))):
                raise InputError(
                    f"line {self._lines(self.records + filled[:1])[0]} has a value beyond the header's last "
                    f"column. Quote a cell that holds {self.layout.separator!r}, or name the column."
                )

    def _lines(self, positions: np.ndarray) -> np.ndarray:
        """The line on which each record starts, given its position among those that Arrow accepted."""
        first = self.layout.header_end + 1
        accepted_before = np.array(self.skipped, dtype=int) - first - np.arange(len(self.skipped))
        extra = np.cumsum([0, *self.breaks.values()])[np.searchsorted(list(self.breaks), positions)]
        return first + positions + np.searchsorted(accepted_before, positions, side="right") + extra

    def _ragged_line(self, row: arrow_csv.InvalidRow) -> int:
        before = row.number - self.layout.header_end - 1 - self.skipped.index(row.number)
        return row.number + sum(count for at, count in self.breaks.items() if at < before)

    def _count_above_footer(self, lines: np.ndarray) -> int:
        ragged = [self._ragged_line(row) for row in self.ragged]
        last = sorted([*lines[-self.footer_lines - 1 :], *ragged])
        footer = last[-self.footer_lines :] if self.footer_lines else []
        if not set(ragged) <= set(footer):
            at_foot = len(lines) > 0 and ragged[0] > lines[-1]
            raise self._ragged_error(len(ragged) if at_foot else 0)
        return len(lines) - (len(footer) - len(ragged))

    def _ragged_error(self, lines_at_foot: int = 0) -> InputError:
        row = self.ragged[0]
        remedy = (
            "If the file was cut short, save it again. If this is a note, leave it out with "
            f"`read: {{footer_lines: {lines_at_foot}}}`"
            if lines_at_foot
            else f"Give it a cell for each column, quoting one that holds {self.layout.separator!r}; "
            "or, if the file is misread, set `separator` or `header_line` under `read`"
        )
        return InputError(
            f"line {self._ragged_line(row)} has {row.actual_columns} cells, where the table has "
            f"{row.expected_columns}: {row.text[:60]!r}. {remedy}."
        )


def _as_titles(cells: pa.Array) -> pa.Array:
    """A joined file may have brought its byte-order mark, which also hides a quote from the parser."""
    return pc.utf8_lower(pc.utf8_trim_whitespace(pc.utf8_trim(cells, '\ufeff"')))


def _doubts(layout: Layout, reading: Reading) -> str:
    """Which guess about the file could have hidden a column."""
    if len(layout.header) == 1:
        return ' The header reads as one column: name the separator, like `read: {separator: ";"}`.'
    if reading.encoding is None and layout.encoding == "cp1252":
        return " The file was read as Windows-1252: name another encoding like `read: {encoding: cp1251}`."
    if sum(as_number(cell) is not None for cell in layout.header) > 1:
        return f" Line {layout.header_end} seems to be no header: add one, or set `read: {{header_line: N}}`."
    return ""


def _not_text(reading: Reading) -> InputError:
    return InputError(
        f"it is not text in {reading.encoding or 'UTF-8, UTF-16 or Windows-1252'} throughout. Save it as "
        "UTF-8, or name its encoding, like `read: {encoding: cp1251}`. A Parquet, xlsx or Stata file needs "
        "its suffix, as does a compressed one."
    )


def _too_long() -> InputError:
    return InputError(
        f"a row is longer than {MAX_LINE_BYTES // 2:,} bytes, the limit. Look for an unclosed quote."
    )

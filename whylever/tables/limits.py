"""The largest table that is read. Each limit is checked before the memory is spent."""

from whylever.errors import InputError

MAX_ROWS = 50_000_000
MAX_COLUMNS = 20_000
MAX_CELLS = 1_000_000_000
MAX_LINE_BYTES = 4_000_000
# Parquet and text are streamed; the other formats, and compressed Parquet, are unpacked in memory.
MAX_UNPACKED_BYTES = 1_000_000_000


def check_size(rows: int, columns: int) -> None:
    """`columns` counts those that are kept."""
    if rows > MAX_ROWS:
        raise InputError(
            f"it has over {MAX_ROWS:,} rows, the limit. Draw a sample, or split it into vintages."
        )
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"the {columns:,} columns to be read hold over {MAX_CELLS:,} cells, the limit. "
            "Draw a sample, or name fewer columns."
        )


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(
            f"it has {columns:,} columns; the limit is {MAX_COLUMNS:,}. Save those that you need."
        )


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise InputError(
            f"it unpacks to over {MAX_UNPACKED_BYTES:,} bytes, the limit for its format. "
            "Save it as a plain .parquet or .csv file."
        )

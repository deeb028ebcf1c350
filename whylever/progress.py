"""What a long run is doing. The command line shows these messages; a program may handle the logger."""

import logging

progress = logging.getLogger("whylever.progress")

LONG_ROWS = 1_000_000


def is_long(rows: int) -> bool:
    """Whether a table is handled in parts, and its work reported within each stage."""
    return rows > LONG_ROWS


def report_if_long(rows: int, message: str) -> None:
    if is_long(rows):
        progress.info("  %s", message)

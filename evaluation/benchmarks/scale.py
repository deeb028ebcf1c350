"""Peak memory and time of `whylever run`, report included, on long, wide and many-levelled tables."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from evaluation.commands import Ended, run_command, write_locked
from evaluation.timing import Comparison
from evaluation.worlds import large_tables

ROWS = 10_000_000
MOST_MEGABYTES = {"linear": 2_000, "auto": 8_000}
MOST_GROWTH = 12
SHAPED_ROWS = 30_000
# What is measured, the table's shape, and the spec's keys.
SHAPES: tuple[tuple[str, dict[str, int], dict[str, Any]], ...] = (
    ("300 columns", {"columns": 300}, {}),
    ("5,000 levels, as covariate and sensitive column", {"stores": 5_000}, {"sensitive": ["store"]}),
    ("5,000 levels, as unit", {"stores": 5_000}, {"unit": "store"}),
)


def run(rows: int = ROWS) -> list[Comparison]:
    """Ten million rows need 10 GB of free disk."""
    return [
        *(found for method in MOST_MEGABYTES for found in measure_length(rows, method)),
        *measure_shapes(),
    ]


def measure_length(rows: int, method: str) -> list[Comparison]:
    (tenth, _), (whole, agrees) = (_answer(length, {}, {"method": method}) for length in (rows // 10, rows))
    work, most = f"{rows:,} rows x 27 columns, method: {method}", MOST_MEGABYTES[method]
    peak, met = whole.peak_megabytes, whole.cpu_seconds <= MOST_GROWTH * tenth.cpu_seconds
    target = f"at most {MOST_GROWTH} times"
    return [
        Comparison(work, peak, "MB", f"under {most:,} MB", peak < most, agrees=agrees),
        Comparison(work, whole.cpu_seconds, "CPU s", target, met, "a tenth of the rows", tenth.cpu_seconds),
    ]


def measure_shapes() -> list[Comparison]:
    found = []
    for name, shape, keys in SHAPES:
        ended, agrees = _answer(SHAPED_ROWS, shape, keys)
        work = f"{SHAPED_ROWS:,} rows, {name}"
        found.append(
            Comparison(work, ended.cpu_seconds, "CPU s", "answered", ended.status == 0, agrees=agrees)
        )
    return found


def _answer(rows: int, shape: dict[str, int], keys: dict[str, Any]) -> tuple[Ended, bool]:
    """The run, and whether it counted every row and came within four standard errors of each true effect."""
    with TemporaryDirectory() as scratch:
        columns = large_tables.write_table(Path(scratch, "all.parquet"), rows, **shape)
        spec = large_tables.spec(columns, data="{vintage}.parquet", **keys)
        path = write_locked(Path(scratch, "spec.yaml"), spec)
        ended = run_command("run", path, "--json", "--lake", Path(scratch, "lake"))
    if ended.status:
        return ended, False
    (document,) = json.loads(ended.out)["slices"]
    return ended, document["rows"] == rows and all(
        "estimate" in found
        and abs(found["estimate"] - large_tables.TRUTH[name]) < 4 * found["standard_error"]
        for name, found in document["actions"].items()
    )

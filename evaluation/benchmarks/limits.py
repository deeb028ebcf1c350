"""Files and specs just past each stated limit, run under a cap on memory and time."""

import gzip
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from evaluation.commands import run_command, write_locked
from evaluation.timing import Comparison
from evaluation.worlds import large_tables
from whylever.features.encoding import MAX_LEVELS
from whylever.tables import limits

MOST_SECONDS = 30
MOST_MEGABYTES = 2_000
CAPS = {"RLIMIT_CPU": MOST_SECONDS, "RLIMIT_DATA": MOST_MEGABYTES * 2**20}
UNUSABLE = 2
NARROW = [*large_tables.LEVERS, "spend", "store"]
WIDE = [*NARROW, *(f"x{number}" for number in range(45))]


def run() -> list[Comparison]:
    found = []
    with TemporaryDirectory() as scratch:
        for work, spec in _past_limits(Path(scratch)):
            ended = run_command("run", spec, "--lake", spec.parent / "lake", caps=CAPS)
            refused = ended.status == UNUSABLE and "limit" in ended.err and "Traceback" not in ended.err
            target = f"names the limit within {MOST_SECONDS} s and {MOST_MEGABYTES:,} MB"
            found.append(Comparison(f"Refuse {work}", ended.cpu_seconds, "CPU s", target, refused))
    return found


def _past_limits(scratch: Path) -> Iterator[tuple[str, Path]]:
    header = ",".join(NARROW).encode() + b"\n"
    tables: dict[str, tuple[str, list[str], Callable[[Path], object]]] = {
        "too many Parquet rows": ("parquet", NARROW, lambda path: _empty(path, NARROW, limits.MAX_ROWS + 1)),
        "too many cells": (
            "parquet",
            WIDE,
            lambda path: _empty(path, WIDE, limits.MAX_CELLS // len(WIDE) + 1),
        ),
        "too many text rows": (
            "csv.gz",
            NARROW,
            lambda path: _pack(path, header, b"1,2,1,4,5\n", limits.MAX_ROWS),
        ),
        "too many columns": (
            "csv",
            NARROW,
            lambda path: path.write_bytes(b"c," * limits.MAX_COLUMNS + header),
        ),
        "too many levels": ("parquet", NARROW, _many_levels),
        "an endless line": ("csv.gz", NARROW, lambda path: _pack(path, header, b"1", 100_000_000)),
        "too much to unpack": (
            "parquet.gz",
            NARROW,
            lambda path: _pack(path, b"", b"0", limits.MAX_UNPACKED_BYTES),
        ),
    }
    for work, (suffix, columns, write) in tables.items():
        (scratch / work).mkdir()
        write(scratch / work / f"all.{suffix}")
        yield (
            work,
            write_locked(
                scratch / work / "spec.yaml", large_tables.spec(columns, data=f"{{vintage}}.{suffix}")
            ),
        )
    aliases = "".join(f"a{at + 1}: &a{at + 1} [{f'*a{at}, ' * 10}]\n" for at in range(9))
    specs = {
        "a graph of 1,001 columns": yaml.safe_dump(
            large_tables.spec([f"x{number}" for number in range(997)])
        ),
        "a spec of 50 MB": "name: " + "x" * 50_000_000,
        "a deeply nested spec": "name: " + "[" * 100_000,
        "a spec whose aliases multiply": f"a0: &a0 x\n{aliases}",
    }
    for work, text in specs.items():
        (scratch / "spec.yaml").write_text(text, encoding="utf-8")
        yield work, scratch / "spec.yaml"


def _empty(path: Path, columns: list[str], rows: int) -> None:
    pq.write_table(pa.table(dict.fromkeys(columns, pa.nulls(rows))), path)


def _pack(path: Path, head: bytes, repeated: bytes, times: int) -> None:
    """A little over so many times."""
    with gzip.open(path, "wb", compresslevel=1) as file:
        file.write(head)
        for _ in range(times // 1_000_000 + 1):
            file.write(repeated * 1_000_000)


def _many_levels(path: Path) -> None:
    large_tables.sample(10 * MAX_LEVELS, np.random.default_rng(0), stores=2 * MAX_LEVELS).to_parquet(path)

"""Kill `whylever run` at random moments: a reader must see a whole result, and the next run must end well."""

import json
import multiprocessing
import os
import time
from contextlib import redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from evaluation.commands import write_locked
from evaluation.timing import Comparison
from evaluation.worlds import large_tables

KILLS = 50
ROWS = 400
# Each part of the answer comes from another stage's files.
SQL = """
    select (select sum(spend) from features) as spend, (select data_hash from slices) as data,
        (select sum(estimate) from effects) as effects, (select sum(score) from anomalies) as anomalies
"""
# Runs are forked with these imported, so that the kills fall in the work and not among the imports.
PRELOADED = [
    __name__,
    *("orchestration.cli", "orchestration.running", "orchestration.execution", "whylever.report.page"),
    *(
        f"whylever.{stage}.stage"
        for stage in ("effects", "discovery", "anomalies", "attribution", "fairness")
    ),
    *("lightgbm", "duckdb", "sklearn.linear_model", "pyarrow.dataset"),
]


def run(kills: int = KILLS) -> list[Comparison]:
    rng = np.random.default_rng(0)
    whole = mended = killed = 0
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        table = large_tables.sample(ROWS, rng, columns=10)
        table.to_csv(folder / "all.csv")
        spec = large_tables.spec(list(table), data="{vintage}.csv", method="linear")
        answer = ["run", str(write_locked(folder / "spec.yaml", spec))]
        process, started = _start(folder, answer), time.monotonic()
        process.join()
        span, old = time.monotonic() - started, _read(folder)
        while killed < kills:
            table = large_tables.sample(ROWS, rng, columns=10)
            table.to_csv(folder / "all.csv")
            process, started = _start(folder, answer), time.monotonic()
            process.join(rng.uniform(0, span))
            if not process.is_alive():
                span, old = time.monotonic() - started, _read(folder)
                continue
            process.kill()
            process.join()
            seen = _read(folder)
            status, new = _finish(folder, answer), _read(folder)
            killed += 1
            whole += seen is not None and seen in (old, new)
            mended += status == 0 and new is not None and bool(np.isclose(new["spend"], table["spend"].sum()))
            old = new
    return [
        Comparison(f"{kills} killed runs: {what}", count, "runs", "all", count == kills)
        for what, count in (("a reader sees a whole result", whole), ("the next run answers", mended))
    ]


def _start(folder: Path, arguments: list[str]) -> BaseProcess:
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(PRELOADED)
    process = context.Process(target=_command, args=(folder, arguments))
    process.start()
    return process


def _finish(folder: Path, arguments: list[str]) -> int | None:
    process = _start(folder, arguments)
    process.join()
    return process.exitcode


def _read(folder: Path) -> dict[str, Any] | None:
    failed = _finish(folder, ["query", SQL, "--json"])
    return None if failed else json.loads((folder / "out").read_bytes())[0]


def _command(folder: Path, arguments: list[str]) -> None:
    (command,) = entry_points(group="console_scripts", name="whylever")
    os.environ.pop("DAGSTER_HOME", None)
    with (
        (folder / "out").open("w") as out,
        (folder / "err").open("a") as err,
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        command.load()([*arguments, "--lake", str(folder / "lake")])

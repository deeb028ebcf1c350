"""What Dagster and the lake add to a bootstrap, and what a second worker gains. Both are in elapsed time."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml

from evaluation.timing import Comparison
from evaluation.worlds.attrition import AttritionWorld
from whylever.spec.locking import lock

MOST_OVERHEAD = 1.25
LEAST_SPEEDUP = 1.7

# The same replicates from the library alone, in a fresh process, so that both sides pay for their imports.
_PLAIN_LOOP = """
import json, sys
import whylever
from whylever.features.build import build_features
from whylever.identification.stage import identify_actions
from whylever.stability.replicate import replicate_slice
from whylever.tables.reader import read_table

locked = whylever.load_spec("spec.yaml")
features = build_features(read_table("table.parquet", locked), locked.spec)
plans = identify_actions(locked.spec, features)
answered = json.loads(sys.argv[2])
numbers = range(int(sys.argv[1]))
made = [replicate_slice(features, locked, plans, "one", number, answered=answered) for number in numbers]
print(json.dumps({name: [one.estimates[name] for one in made if name in one.estimates] for name in answered}))
"""


def run(rows: int = 10_000, replicates: int = 200) -> list[Comparison]:
    with TemporaryDirectory() as scratch:
        folder, world = Path(scratch), AttritionWorld()
        world.sample(rows, np.random.default_rng(0)).to_parquet(folder / "table.parquet")
        (folder / "spec.yaml").write_text(yaml.safe_dump(world.spec() | {"data": {"one": "table.parquet"}}))
        lock(folder / "spec.yaml", by="the benchmark")
        _timed(folder, _whylever("run", "--lake", "answered"))
        (one, by_one), (two, by_two) = (_backfill(folder, replicates, workers) for workers in (1, 2))
        plain, printed = _timed(
            folder, [sys.executable, "-c", _PLAIN_LOOP, replicates, json.dumps([*by_one])]
        )
    work = f"{replicates} replicates of {rows:,} rows"
    return [
        Comparison(
            f"{work}, by `whylever backfill`",
            one,
            "seconds",
            f"at most {MOST_OVERHEAD} times the loop's",
            one <= MOST_OVERHEAD * plain,
            "a plain loop",
            plain,
            agrees=by_one == json.loads(printed),
        ),
        Comparison(
            f"{work}, on two one-thread workers",
            two,
            "seconds",
            f"at least {LEAST_SPEEDUP} times as fast",
            one >= LEAST_SPEEDUP * two,
            "one worker",
            one,
            agrees=by_two == by_one,
        ),
    ]


def _backfill(folder: Path, replicates: int, workers: int) -> tuple[float, dict[str, list[float]]]:
    """The time on a fresh copy of the answered lake, and each action's estimates."""
    lake = shutil.copytree(folder / "answered", folder / f"lake{workers}")
    options = ("--replicates", replicates, "--workers", workers, "--lake", lake, "--json")
    seconds, printed = _timed(folder, _whylever("backfill", *options))
    actions = json.loads(printed)["slices"][0]["stability"]["actions"]
    return seconds, {name: found["estimates"] for name, found in actions.items()}


def _whylever(command: str, *options: object) -> list[object]:
    return [Path(sys.executable).with_name("whylever"), command, "spec.yaml", *options]


def _timed(folder: Path, command: list[object]) -> tuple[float, str]:
    inherited = {
        name: value for name, value in os.environ.items() if not name.startswith(("WHYLEVER_", "DAGSTER_"))
    }
    one_thread = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
    started = time.perf_counter()
    printed = subprocess.check_output([*map(str, command)], cwd=folder, env=inherited | one_thread, text=True)
    return time.perf_counter() - started, printed

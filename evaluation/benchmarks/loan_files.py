"""The peak memory of preparing a year of Freddie Mac's files, on invented loans in the true layout."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from evaluation.commands import run_command
from evaluation.timing import Comparison
from evaluation.worlds.loan_files import random_loans, write_loan_files

LOANS = 50_000
MONTHS_EACH = 60
LIMIT_MB = 1000


def run() -> list[Comparison]:
    with TemporaryDirectory() as scratch:
        loans = random_loans(LOANS, np.random.default_rng(0), MONTHS_EACH)
        _, performance = write_loan_files(Path(scratch, "freddie_mac"), 2007, loans, "new")
        with performance.open("rb") as file:
            monthly_rows = sum(1 for _ in file)
        command = ["fetch", "freddie_mac", "--vintage", "2007", "--lake", str(Path(scratch, "lake"))]
        peak = run_command(*command, environment=os.environ | {"WHYLEVER_DATA": scratch}).peak_megabytes
        prepared = pd.read_parquet(next(Path(scratch, "lake").rglob("*2007.parquet")))
    work = f"Prepare {LOANS:,} loans with {monthly_rows:,} monthly rows"
    return [
        Comparison(work, peak, "MB", f"under {LIMIT_MB} MB", peak < LIMIT_MB, agrees=len(prepared) == LOANS)
    ]

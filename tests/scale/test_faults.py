"""Faults in real processes. `tests/pipeline` has those that can be staged inside one."""

import errno
import os

import numpy as np
import pytest

import whylever
from evaluation.benchmarks import kills
from evaluation.commands import write_locked
from evaluation.worlds import large_tables
from orchestration import materialize


def test_runs_killed_at_random_moments_leave_a_whole_result_and_are_mended():
    assert [found.ours for found in kills.run(kills=2)] == [2, 2]


def test_a_disk_that_fills_while_columns_are_spilled_is_a_clear_error(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("whylever.progress.LONG_ROWS", 100)
    monkeypatch.setattr("whylever.streaming.spill.Spill.__setitem__", full)
    table = large_tables.sample(400, np.random.default_rng(0), columns=10)
    table.to_parquet(tmp_path / "all.parquet")
    spec = large_tables.spec(list(table), method="linear", data="{vintage}.parquet")
    with pytest.raises(whylever.InputError, match=r"lake at .* cannot be written: No space left"):
        materialize(write_locked(tmp_path / "spec.yaml", spec), lake=tmp_path / "lake")
    assert not list((tmp_path / "lake" / "_scratch").iterdir())

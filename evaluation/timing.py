"""What every benchmark shares: the clock, and the row that it reports."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

Result = TypeVar("Result")


@dataclass(frozen=True)
class Comparison:
    """Our figure beside a peer's, or beside a fixed limit. `agrees` says that the answers matched."""

    work: str
    ours: float
    units: str
    target: str
    met: bool
    peer: str = ""
    theirs: float | None = None
    agrees: bool | None = None


def cpu_seconds(work: Callable[[], Result]) -> tuple[float, Result]:
    """The processor time that `work` takes, in all threads and finished child processes, and its result."""
    before = sum(os.times()[:4])
    result = work()
    return sum(os.times()[:4]) - before, result

"""A study: one question about the methods, asked of repeated draws and judged against targets."""

import pkgutil
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Literal

import numpy as np
import pandas as pd

from evaluation import studies
from whylever.spec.locking import LockedSpec

Rung = Literal["known worlds", "real trials", "planted effects", "stress", "real observational"]
# Real slices by "domain/vintage": the raw table and its locked spec.
Tables = Mapping[str, tuple[pd.DataFrame, LockedSpec]]
# One draw's figures, by method and then by measure, such as {"whylever": {"error": 0.01, "coverage": 1}}.
Measures = Mapping[str, Mapping[str, float]]


@dataclass(frozen=True)
class Target:
    """Limits on a measure's mean over the draws, or on its ratio to the mean of the method `over`."""

    method: str
    measure: str
    low: float | None = None
    high: float | None = None
    over: str | None = None

    def value(self, means: pd.Series) -> float:
        """`means` is indexed by (method, measure)."""
        own = float(means.get((self.method, self.measure), np.nan))
        return own / float(means.get((self.over, self.measure), np.nan)) if self.over else own

    def met(self, value: float) -> bool:
        low, high = (-np.inf if self.low is None else self.low), (np.inf if self.high is None else self.high)
        return bool(low <= value <= high)


@dataclass(frozen=True)
class Study:
    """`baselines`, if given, gets a generator in the same state as `draw`, so both see the same data."""

    name: str
    rung: Rung
    question: str
    draws: int
    draw: Callable[[np.random.Generator, Tables], Measures]
    targets: tuple[Target, ...] = ()
    tables: tuple[str, ...] = ()
    baselines: Callable[[np.random.Generator, Tables], Measures] | None = None
    baseline_draws: int = 100


def all_studies() -> dict[str, Study]:
    modules = (
        import_module(f"{studies.__name__}.{found.name}") for found in pkgutil.iter_modules(studies.__path__)
    )
    return {study.name: study for module in modules for study in getattr(module, "STUDIES", ())}


def run_draws(
    study: Study, draws: Iterable[int], tables: Tables | None = None, baselines: bool = False
) -> pd.DataFrame:
    """A row per draw, method and measure. A draw's seed depends on the study's name and its number alone."""
    function = study.baselines if baselines else study.draw
    rows = []
    for draw in draws if function else ():
        assert function is not None
        rng = np.random.default_rng([zlib.crc32(study.name.encode()), draw])
        for method, measures in function(rng, tables or {}).items():
            rows += [(draw, method, measure, float(value)) for measure, value in measures.items()]
    return pd.DataFrame(rows, columns=["draw", "method", "measure", "value"])


def mean_measures(rows: pd.DataFrame) -> pd.Series:
    return rows.groupby(["method", "measure"], sort=False)["value"].mean()

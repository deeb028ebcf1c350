"""Three levers' effects on 30,000 rows, and their whole slice, beside DoWhy, DoubleML and statsmodels."""

import logging
import warnings
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import whylever
from evaluation.commands import run_command, write_locked
from evaluation.timing import Comparison, cpu_seconds
from evaluation.worlds import wide
from whylever.effects.result import Effects
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.identification.stage import identify_actions
from whylever.stability.replicate import Replicator

ROWS = 30_000
WARM_UP_ROWS = 500
PLACEBOS = 100
REPLICATES = 200
INPUTS = [*wide.COVARIATES, *wide.LEVERS]


def run(rows: int = ROWS) -> list[Comparison]:
    """Each side first runs on a few rows, so that no import is timed."""
    table = wide.sample(rows, np.random.default_rng(0))
    specs = {method: whylever.lock(wide.spec(method=method), by="benchmark") for method in ("linear", "auto")}
    ours = {}
    for method, locked in specs.items():
        whylever.estimate(table.head(WARM_UP_ROWS), locked)
        ours[method] = cpu_seconds(partial(whylever.estimate, table, locked))
    _with_dowhy(table.head(WARM_UP_ROWS), placebos=2)
    dowhy = cpu_seconds(partial(_with_dowhy, table))
    _with_doubleml(table.head(WARM_UP_ROWS))
    doubleml = cpu_seconds(partial(_with_doubleml, table))
    return [
        _compare("`method: linear`, with all checks", ours["linear"], "DoWhy", dowhy, 100, tolerance=1e-6),
        _compare("The default effects, with all checks", ours["auto"], "DoWhy", dowhy, 3, tolerance=3),
        _compare(
            "The default effects, with all checks",
            ours["auto"],
            "DoubleML with LightGBM",
            doubleml,
            2,
            tolerance=3,
        ),
        _bootstrap(table, specs["linear"]),
        *_commands(table, dowhy[0]),
    ]


def _with_dowhy(table: pd.DataFrame, placebos: int = PLACEBOS) -> list[float]:
    """Fast identification, a regression and its placebos, for each lever."""
    from dowhy import CausalModel

    logging.getLogger("dowhy").setLevel(logging.ERROR)
    effects = []
    with warnings.catch_warnings(action="ignore"):
        for lever in wide.LEVERS:
            causes = [name for name in INPUTS if name != lever]
            model = CausalModel(table, lever, wide.OUTCOME, common_causes=causes, effect_modifiers=[])
            estimand = model.identify_effect(method_name="maximal-adjustment")
            estimate = model.estimate_effect(estimand, method_name="backdoor.linear_regression")
            model.refute_estimate(
                estimand,
                estimate,
                "placebo_treatment_refuter",
                placebo_type="permute",
                num_simulations=placebos,
            )
            effects.append(wide.SHIFT * float(estimate.value))
    return effects


def _with_doubleml(table: pd.DataFrame) -> list[float]:
    from doubleml import DoubleMLData, DoubleMLPLR
    from lightgbm import LGBMRegressor

    learner = LGBMRegressor(n_jobs=1, verbose=-1)
    with warnings.catch_warnings(action="ignore"):
        data = DoubleMLData(table, wide.OUTCOME, list(wide.LEVERS), list(wide.COVARIATES))
        return (wide.SHIFT * DoubleMLPLR(data, learner, learner).fit().coef).tolist()


def _compare(
    work: str,
    ours: tuple[float, Effects],
    peer: str,
    theirs: tuple[float, list[float]],
    speedup: int,
    tolerance: float,
) -> Comparison:
    """The answers agree within `tolerance` standard errors."""
    values = [effect.value for effect in ours[1].answered.values()]
    agrees = all(
        abs(value.estimate - other) < tolerance * value.standard_error
        for value, other in zip(values, theirs[1], strict=True)
    )
    return _row(work, ours[0], peer, theirs[0], speedup, agrees)


def _bootstrap(table: pd.DataFrame, locked: whylever.LockedSpec) -> Comparison:
    from statsmodels.regression.linear_model import OLS

    features = build_features(table, locked.spec)
    assert isinstance(features, Features)
    identification = identify_actions(locked.spec)
    design, outcome = np.column_stack([table[INPUTS], np.ones(len(table))]), table[wide.OUTCOME].to_numpy()

    def ours() -> list[list[float]]:
        replicate = Replicator(features, locked, identification, None, wide.LEVERS)
        return [list(replicate(number).estimates.values()) for number in range(REPLICATES)]

    def theirs() -> list[list[float]]:
        counts = (
            features.resample_counts(np.random.default_rng([0, number])) for number in range(REPLICATES)
        )
        draws = (np.repeat(np.arange(len(table)), own) for own in counts)
        return [wide.SHIFT * OLS(outcome[rows], design[rows]).fit().params[-4:-1] for rows in draws]

    (our_time, our_values), (their_time, their_values) = cpu_seconds(ours), cpu_seconds(theirs)
    work = f"{REPLICATES} linear bootstrap replicates"
    return _row(work, our_time, "statsmodels", their_time, 8, np.allclose(our_values, their_values))


def _commands(table: pd.DataFrame, dowhy_seconds: float) -> list[Comparison]:
    """Whole processes, imports included; DoWhy's time leaves its own out."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        table.to_parquet(folder / "table.parquet")
        spec = write_locked(folder / "spec.yaml", wide.spec(data={"one": "table.parquet"}))
        first, again = (run_command("run", spec, "--lake", folder / "lake") for _ in range(2))
    work = "The whole slice through Dagster, report included"
    quick = {"An unchanged slice again": (again, 3.0), "`whylever --help`": (run_command("--help"), 0.3)}
    return [
        _row(work, first.cpu_seconds, "DoWhy", dowhy_seconds, 1, first.status == 0),
        *(
            Comparison(
                name,
                ended.cpu_seconds,
                "CPU seconds",
                f"{most:g} s",
                ended.cpu_seconds <= most and not ended.status,
            )
            for name, (ended, most) in quick.items()
        ),
    ]


def _row(work: str, ours: float, peer: str, theirs: float, speedup: int, agrees: bool) -> Comparison:
    met = agrees and theirs >= speedup * ours
    return Comparison(
        work,
        ours,
        "CPU seconds",
        f"{speedup} times as fast" if speedup > 1 else "faster",
        met,
        peer,
        theirs,
        agrees,
    )

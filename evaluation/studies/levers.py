"""Whether intervals cover for every kind of lever and action, and with many covariates."""

import warnings
from functools import partial
from importlib.util import find_spec

import numpy as np
import pandas as pd

from evaluation.accuracy import measure_accuracy, our_answers
from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds import many_covariates
from evaluation.worlds.levers import LEVER_WORLDS
from whylever.effects.inference import with_interval
from whylever.spec.locking import lock
from whylever.verdicts import Estimate

SURFACES: tuple[many_covariates.Surface, ...] = ("smooth", "steps")
PEER = "DoubleML with LightGBM"


def _draw_levers(rng: np.random.Generator, tables: Tables) -> Measures:
    answers: dict[str, Estimate] = {}
    truths = {name: world.truth for name, world in LEVER_WORLDS.items()}
    for name, world in LEVER_WORLDS.items():
        found = our_answers(world.sample(2_000, rng), lock(world.spec(), by="whylever evaluate"))
        answers |= {name: found["act"]} if found else {}
    overall = measure_accuracy(answers, truths)
    measures = {name: overall[name] for name in ("coverage", "refused")}
    for name in answers:
        measures[f"coverage, {name}"] = measure_accuracy(answers, {name: truths[name]})["coverage"]
    return {"whylever": measures}


def _draw_many(peer: bool, rng: np.random.Generator, tables: Tables) -> Measures:
    answers: dict[str, Estimate] = {}
    truths: dict[str, float] = {}
    for surface in SURFACES:
        table, truths[surface] = many_covariates.sample(surface, 4_000, rng)
        locked = lock(many_covariates.spec(table), by="whylever evaluate")
        found = {"act": _with_doubleml(table)} if peer else our_answers(table, locked)
        answers |= {surface: found["act"]} if found else {}
    measures = measure_accuracy(answers, truths)
    for kind in answers:
        own = measure_accuracy(answers, {kind: truths[kind]})
        measures |= {f"{name}, {kind}": own[name] for name in ("error", "coverage")}
    return {PEER if peer else "whylever": measures}


def _with_doubleml(table: pd.DataFrame) -> Estimate:
    from doubleml import DoubleMLData, DoubleMLIRM
    from lightgbm import LGBMClassifier, LGBMRegressor
    from sklearn.model_selection import KFold

    covariates = pd.get_dummies(table.iloc[:, :-2], dtype=float).to_numpy()
    data = DoubleMLData.from_arrays(covariates, table["outcome"].to_numpy(), table["treated"].to_numpy())
    learners = (kind(n_jobs=1, verbose=-1) for kind in (LGBMRegressor, LGBMClassifier))
    model = DoubleMLIRM(data, *learners, score="ATTE", draw_sample_splitting=False)
    model.set_sample_splitting(list(KFold(5).split(covariates)))
    with warnings.catch_warnings(action="ignore"):
        model.fit()
    return with_interval(model.coef[0], model.se[0], len(table))


_HAS_PEER = find_spec("doubleml") is not None

STUDIES = (
    Study(
        "levers_and_actions",
        "known worlds",
        "Do intervals cover for skewed, bounded, lumpy, ordinal and categorical levers, under every action?",
        60,
        _draw_levers,
        (Target("whylever", "coverage", 0.92, 0.98), Target("whylever", "refused", high=0.01)),
    ),
    Study(
        "many_covariates",
        "known worlds",
        "With 60 mixed covariates, is the effect on the treated found better than by DoubleML?",
        50,
        partial(_draw_many, False),
        (
            Target("whylever", "coverage", 0.92),
            *([Target("whylever", "error", high=0.8, over=PEER)] if _HAS_PEER else []),
            *(
                Target("whylever", f"error, {surface}", high=1, over=PEER)
                for surface in SURFACES
                if _HAS_PEER
            ),
        ),
        baselines=partial(_draw_many, True) if _HAS_PEER else None,
        baseline_draws=20,
    ),
)

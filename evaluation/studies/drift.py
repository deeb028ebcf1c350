"""Does drift tell an effect that halved from a population that moved?"""

import numpy as np
import pandas as pd

from evaluation.study import Measures, Study, Tables, Target
from evaluation.worlds.vintages import ChurnVintage
from whylever.drift.changes import compare_effects, find_population_shifts
from whylever.drift.pairing import pair_vintages
from whylever.drift.result import VintageResults
from whylever.effects.stage import estimate_effects
from whylever.features.build import build_features
from whylever.features.result import Features
from whylever.identification.stage import identify_actions
from whylever.spec.locking import LockedSpec, lock
from whylever.verdicts import Estimate

ROWS = 30_000
LATER = {"effect halves": ChurnVintage(strength=0.5), "population moves": ChurnVintage(tenure=0.7, price=0.3)}


def answer_vintage(frame: pd.DataFrame, locked: LockedSpec) -> VintageResults:
    features = build_features(frame, locked.spec)
    assert isinstance(features, Features)
    plans = identify_actions(locked.spec, features)
    return VintageResults(features, estimate_effects(features, locked, plans, evidence=False))


def _differ(first: Estimate, second: Estimate) -> bool:
    return abs(second.estimate - first.estimate) > 1.96 * np.hypot(
        first.standard_error, second.standard_error
    )


def _draw(rng: np.random.Generator, _: Tables) -> Measures:
    locked = lock(ChurnVintage.spec(), by="study")
    earlier = answer_vintage(ChurnVintage().sample(ROWS, rng), locked)
    ours, unstandardized = {}, {}
    for case, world in LATER.items():
        later = answer_vintage(world.sample(ROWS, rng), locked)
        pair = pair_vintages(earlier.features, later.features, locked.spec)
        change = compare_effects(pair, earlier, later, locked.spec)[0]["cut_price"]
        ours[f"raised where the {case}"] = change.changed
        ours[f"population flagged where the {case}"] = bool(find_population_shifts(pair, locked.spec))
        unstandardized[f"raised where the {case}"] = _differ(change.earlier, change.later)
    return {"whylever": ours, "effects side by side": unstandardized}


STUDIES = (
    Study(
        "drift",
        "stress",
        "At 30,000 rows, is drift raised where an effect halves, and not where only the population moves?",
        60,
        _draw,
        (
            Target("whylever", "raised where the effect halves", low=0.90),
            Target("whylever", "raised where the population moves", high=0.08),
        ),
    ),
)
